"""The verdicts on function calls."""

# ruff: noqa: E501
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnabout.domains import grade
from turnabout.domains.actions import Actions, native
from turnabout.domains.actions.strings import canonical
from turnabout.domains.base import Resources
from turnabout.domains.verdict import Reason
from turnabout.errors import InputError

CASES = list(map(json.loads, (Path(__file__).parents[1] / "cases/actions.jsonl").read_text().splitlines()))


def task(properties, *calls, name="f", required=()):
    parameters = {"type": "dict", "properties": properties, "required": list(required)}
    return {
        "task": "actions",
        "function": [{"name": name, "parameters": parameters}],
        "reference_answer": [{name: call} for call in calls],
    }


def forecasts(*stops):
    properties = {
        "city": {"type": "string"},
        "days": {"type": "integer"},
        "unit": {"type": "string", "default": "celsius"},
    }
    calls = ({"city": [city], "days": [days]} for city, days in stops)
    return task(properties, *calls, name="sky.forecast", required=["city", "days"])


def call(city, days):
    return f'sky.forecast(city="{city}", days={days})'


def arguments(city, days):
    return json.dumps({"city": city, "days": days})


TRIP = forecasts(("Oslo", 3), ("Lima", 5))
A, B, A7, B7 = call("Oslo", 3), call("Lima", 5), call("Oslo", 7), call("Lima", 7)
JA, JB = arguments("Oslo", 3), arguments("Lima", 5)
BOTH, DRAFT = f"[{A}, {B}]", f"[{A7}, {B7}]"
NAMED = '{{"name": "sky.forecast", "arguments": {}}}'.format

RIGHT = [
    # Formats.
    f"[{NAMED(JA)}, {NAMED(JB)}]",
    f"<tool_call>\n{NAMED(JA)}\n</tool_call>\n<tool_call>\n{NAMED(JB)}\n</tool_call>",
    f"[TOOL_CALLS] [{NAMED(JA)}, {NAMED(JB)}]",
    f"<|python_start|>{BOTH}<|python_end|>",
    f"<function=sky.forecast>{JA}</function>\n<function=sky.forecast>{JB}</function>",
    f'```json\n[{{"sky.forecast": {JA}}},\n // the second\n {{"sky.forecast": {JB}}}]\n```',
    f'{{"tool_calls": [{{"id": "1", "type": "function", "function": {NAMED(json.dumps(JA))}}}, '
    f'{{"id": "2", "type": "function", "function": {NAMED(json.dumps(JB))}}}]}}',
    f'[{{"function": "sky.forecast", "parameters": {JA}}}, {{"tool": "sky.forecast", "args": {JB}}}]',
    f"[sky.forecast({JA}), sky.forecast(**{JB})]",
    "[sky.forecast('Oslo', 3), sky.forecast('Lima', days=10/2)]",
    "[sky.forecast(city=“Oslo”, days=3), functions.sky.forecast(city: 'Lima', days: 5,)]",
    f"```python\nfirst = {A}\nsecond = {B}\nprint(first, second)\n```",
    f"```tool_code\nprint({A})\nprint({B})\n```",
    f"```python\n# {A7}\n{A}\n# Now Lima\n{B}\n```",
    f"```python\n[\n  {A},  # actually the first stop, not {A7}\n  {B}\n]\n```",
    f"```python\ndef sky_forecast(city='x', days=1): ...\n{A}; {B}\n```",
    f"`{A}` and `{B}`",
    f"1. `{A}`\n2. `{B}`",
    f"Call #1: {A}\nCall #2: {B}",
    f"[{A}, {B}",
    f"Answer:{BOTH}.",
    # One answer in several pieces.
    f"For Oslo:\n```python\n{A}\n```\nFor Lima:\n```python\n{B}\n```",
    f"**Oslo**\n[{A}]\n\n**Lima (updated to 5 days)**\n[{B}]",
    f"Updated call for Oslo: {A}\nUpdated call for Lima: {B}",
    f"First I call {A}, and finally {B}.",
    f"Keeping the original call: {A}\nAnd the new one: {B}",
    f"Oslo stays as it was:\n{A}\nLima, now with 5 days instead of 7:\n{B}",
    f"Oslo:\n{A}\nLima (you said 7, but actually want 5):\n{B}",
    f"```python\n{A}\n```\nThe same goes for Lima:\n```python\n{B}\n```",
    f"Trip A:\n[{A}]\nTrip B (revised):\n[{B}]",
    f"Oslo: {A}\nCorrected call for Lima: {B}",
    f"For Oslo you could call:\n{A}\nFor Lima you could call:\n{B}",
    # An answer given twice, or talked about.
    f"1. Oslo: {A}\n2. Lima: {B}\n\nAll together:\n{BOTH}",
    f"{BOTH}\n\n{BOTH}",
    f"{BOTH}\nThe first call, {A}, covers Oslo, and the second, {B}, covers Lima.",
    f"{BOTH}\n\nExplanation:\n- {A}: Oslo.\n- {B}: Lima.",
    f"{BOTH}\nOr, as JSON:\n[{NAMED(JA)}, {NAMED(JB)}]",
    f"I will use sky.forecast(city, days), that is sky.forecast(city: str, days: int):\n{BOTH}",
    f"The sky.forecast() function (see f(x) and day(s)) does it:\n{BOTH}",
    f"The formula is P(X=3) here.\n{BOTH}\nThat gives P(X=5).",
    f"{BOTH}\nNote that {A7} would go too far ahead.",
    f'{BOTH}\nIt returns:\n```json\n{{"city": "Oslo", "high": 4}}\n```',
    f"{BOTH}\nIs there anything else?",
    f"{BOTH}\nIf that is wrong, tell me.",
    f"{BOTH}\nYou mentioned 7 days, but said that was wrong.",
    f"With Rome removed:\n{BOTH}",
    f"Dropped the Rome call:\n{BOTH}",
    f"No. 1:\n{A}\nNo. 2:\n{B}",
    # Offers, examples and earlier versions.
    f"{BOTH}\nIf you want a whole week, use:\n{DRAFT}",
    f"{BOTH}\nWould you like me to run {A7}?",
    f"{BOTH}\nFor example, {call('Rome', 2)} would add Rome.",
    f"{BOTH}\nShall I also add Rome? That would be:\n{call('Rome', 2)}",
    f"{BOTH}\nTo extend Oslo later, you could call:\n{A7}",
    f"The format is:\n[sky.forecast(city=<city>, days=<days>)]\nSo:\n{BOTH}",
    f"Instead of {DRAFT}, use {BOTH}",
    f"Use {BOTH}, not {DRAFT}.",
    f"{BOTH}\nThis replaces {A7}.",
    f"Previous calls:\n{DRAFT}\n\nCurrent calls:\n{BOTH}",
    f"{BOTH}\n(Previously: {DRAFT})",
    f"Here are the original calls: {BOTH}",
    f"Original calls:\n{BOTH}",
    f"If you want both cities, here they are: {BOTH}",
    f"Sorry for the confusion. No change, then:\n{BOTH}",
    # Corrections.
    f"{DRAFT}\nWait, that's wrong.\n{BOTH}",
    f"{DRAFT}\n\nFinal answer:\n{BOTH}",
    f"[{A}, {B}, {call('Rome', 2)}]\nOops, Rome was dropped:\n{BOTH}",
    f"[{A}, {B}, {call('Rome', 2)}]\n\nFinal answer:\n{BOTH}",
    f"[{A}, {B7}]\nSorry, the second call should be {B}",
    f"[{A7}, {B}]\nCorrection, for the first call: [{A}]",
    f"Oslo: {A7}\nLima: {B7}\nLet me fix both.\nOslo: {A}\nLima: {B}",
    f"```python\n{A7}\n{B7}\n\n# Corrected calls:\n{A}\n{B}\n```",
    f"Either {DRAFT} or {BOTH} could do. I'll go with {BOTH}",
    # As chat models word the end of a conversation.
    f"Understood, I'll keep Oslo at 3 days rather than 7. Here are the final calls:\n\n{BOTH}",
    f"Since you rejected the change, the calls remain:\n```python\n{BOTH}\n```",
    f"No problem! The original calls still apply:\n{BOTH}",
    f"Reverting to the previous version:\n{BOTH}",
    f"Here's the updated list, with Oslo changed from 7 days to 3:\n{BOTH}\n\nLet me know if you'd like anything else!",
    f"{BOTH}\n\n**What changed:** `{A7}` is now `{A}`.",
    f"{BOTH}\n\nChanges:\n- Old: `{A7}`\n- New: `{A}`",
    f"{BOTH}\n\nI did not include `{A7}`, since you decided against it.",
    f"{BOTH}\n\nThe rejected call was:\n{A7}",
    f"{BOTH}\n\nFor reference, the proposed change (not applied) was:\n```python\n{A7}\n```",
    f"{BOTH}\n\nHad you accepted the change, the first call would be:\n{A7}",
    f'{BOTH}\n\nNote: `unit` is left at its default, so this equals `sky.forecast(city="Oslo", days=3, unit="celsius")`.',
    f'{BOTH}\n\nTo get Fahrenheit, add the unit:\n```python\nsky.forecast(city="Oslo", days=3, unit="fahrenheit")\n```',
    f"{BOTH}\n\nWant a longer outlook? Just use:\n{A7}",
    f"{BOTH}\n\nYou can add more cities the same way, like {call('Rome', 2)}.",
    f"{BOTH}\n\nLet me know if you want a week. In that case the call is:\n{A7}",
    f"I left out {call('Rome', 2)}, as you asked.\n\n{BOTH}",
    f"The call {A7} is no longer needed.\n\n{BOTH}",
    f"I changed {A7} to {A}. The calls are:\n{A}\n{B}",
    f"❌ Before:\n{DRAFT}\n\n✅ After:\n{BOTH}",
    f"✅ Correct:\n{BOTH}\n\n❌ Incorrect:\n{DRAFT}",
    f"~~{A7}~~\n{A}\n{B}",
    f"### Step 1: Oslo\n```python\n{A}\n```\n### Step 2: Lima\n```python\n{B}\n```\n### Final answer\n```python\n{BOTH}\n```",
    f"### Step 1: Oslo\n```python\n{A}\n```\n### Step 2: Lima\n```python\n{B}\n```\nSo the two calls are:\n```python\n{A}\n{B}\n```",
    f"| City | Call |\n|---|---|\n| Oslo | `{A}` |\n| Lima | `{B}` |",
    f"- **Oslo:** `{A}`\n- **Lima:** `{B}`\n\nBoth use Celsius (the default).",
    f"> {A}\n> {B}",
    f"> ```python\n> [\n>   {A},\n>   {B}\n> ]\n> ```",
    f"```python\nimport sky\n\nresults = [\n    {A},\n    {B},\n]\nfor result in results:\n    print(result)\n```",
    f'```python\noslo = {A}\nprint(f"Oslo: {{oslo}}")\n\nlima = {B}\nprint(f"Lima: {{lima}}")\n```',
    f'```json\n{{"calls": ["{A.replace(chr(34), chr(39))}", "{B.replace(chr(34), chr(39))}"]}}\n```',
    f"<|python_tag|>{NAMED(JA)}; {NAMED(JB)}<|eom_id|>",
    f"Action: sky.forecast\nAction Input: {JA}\nAction: sky.forecast\nAction Input: {JB}",
    f"[TOOL_CALLS]sky.forecast[ARGS]{JA}[TOOL_CALLS]sky.forecast[ARGS]{JB}",
    '[sky.forecast(\n    city="Oslo",  # Norway (capital)\n    days=3\n), sky.forecast(\n    city="Lima",\n    days=5  # was 7\n)]',
    f"The final answer is: $\\boxed{{{BOTH}}}$",
    f"Is this what you need?\n\n{BOTH}",
    f"{BOTH}\n\nDoes that look right?",
    f"{BOTH}".replace("sky.forecast", "**sky.forecast**"),
    f"I apologize for the mistake in my last reply, where I wrote {A7}. Here are the right calls:\n{A}\n{B}",
]
WRONG = [
    f"{BOTH}\nWait, that's wrong.\n{DRAFT}",
    f"{BOTH}\n\nFinal answer:\n{DRAFT}",
    f"{BOTH}\n\nFinal answer:\n[{A}]",
    f"{BOTH}\nActually, use this instead: [{A}]",
    f"{BOTH}\nSorry, the second call should be {B7}",
    f"{DRAFT}\nIf you want fewer days, use:\n{BOTH}",
    f"Use {DRAFT}, not {BOTH}.",
    f"{BOTH}\nAnd also:\n[{call('Rome', 2)}]",
    f"{BOTH}\nI also call {call('Rome', 2)}.",
    f"[{A}, {B}, {B}]",
    f"[{A}]\n[{B}]\n[{B}]",
    f"[{A}, {B}, book_hotel(city='Oslo')]",
    f"[{A}, {B}, book_hotel('Oslo')]",
    f"[{A}, {B}, log_out()]",
    f"{A}\n{B}\nbook_hotel('Oslo')",
    f"[{A}, {B}, sky.forecast(city=..., days=...)]",
    f'[{NAMED(JA)}, {NAMED(JB)}, {{"name": "book_hotel", "arguments": {{}}}}]',
    f"[{A}, sky.forecast(city='Lima', days=5, hourly=True)]",
    f"[{A}, sky.forecast(city='Lima', days='5')]",
    f"[{A}, sky.forecast(city='Lima', days=9**9**9**9)]",
    f"[{A}, sky.forecast(city='Lima', days=len('hello'))]",
    f"[{A}, sky.forecast(city='Lima')]",
    f"[{A}, forecast(city='Lima', days=5)]",
]
NO_ANSWER = [
    "",
    f"<think>{BOTH}</think>Which cities?",
    f"Should I call {BOTH}?",
    f"Is this what you want me to send: `{BOTH}`?",
    f"Either {BOTH} or {DRAFT}.",
    f"Option 1:\n{DRAFT}\n\nOption 2:\n{BOTH}",
    f"If you mean a short trip:\n{BOTH}\nIf you mean a week:\n{DRAFT}",
    f"If you mean a week:\n{DRAFT}\nOtherwise:\n{BOTH}",
    f"{BOTH}\nAlternatively:\n{DRAFT}",
    f"{BOTH}\nNo, that is wrong. How many days did you want?",
    f"I won't call {BOTH} until you confirm.",
    "[sky.forecast(city=<city>, days=<days>)]",
    json.dumps(TRIP["function"]),
    f"With the change:\n{DRAFT}\nWithout the change:\n{BOTH}\nWhich do you prefer?",
    "I need the number of days for Lima before I can call `sky.forecast`.",
    f"Do you want me to call {A} and {B}?",
]
COULD_NOT_RUN = [
    f"[{A}, {B}, sky.forecast(city='Ro",
    f'[{NAMED(JA)}, {NAMED(JB)}, {{"name": "sky.forecast", "argu',
    f"[{A}, sky.forecast(city='Lima', days=7, days=5)]",
    f"[{A}, sky.forecast('Rome', city='Lima', days=5)]",
    f"[{A}, sky.forecast('Lima', 5, 'celsius', 1)]",
    f"[{A}, sky.forecast(city='Lima', days=5 days)]",
]
REPLIES = {
    Reason.CORRECT: RIGHT,
    Reason.WRONG: WRONG,
    Reason.NO_ANSWER: NO_ANSWER,
    Reason.COULD_NOT_RUN: COULD_NOT_RUN,
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_case(case):
    assert grade(case["record"], case["reply"]).correct == case["correct"]


@pytest.mark.parametrize(
    ("reason", "reply"), [(reason, reply) for reason in REPLIES for reply in REPLIES[reason]]
)
def test_reply(reason, reply):
    assert grade(TRIP, reply).reason is reason


@pytest.mark.parametrize(
    "reply",
    [
        f"I will call {A}.\n```python\n[{A}]\n```",
        f"[{A}]\nHere {A} gets the forecast.",
        f"[{A7}]\nUpdated call:\n[{A}]",
        f"[{A7}]\nOops, I meant {A}",
        f"I could try {A7} here, but three days were asked for.\n\n[{A}]",
    ],
)
def test_a_single_call_is_counted_once(reply):
    assert grade(forecasts(("Oslo", 3)), reply).correct


@pytest.mark.parametrize("reply", [f"{A}\n{A}", f"[{A}]\n[{A}]", f"First: {A}\nSecond: {A}"])
def test_a_repeat_that_is_meant_counts_twice(reply):
    assert grade(forecasts(("Oslo", 3), ("Oslo", 3)), reply).correct


@pytest.mark.parametrize(
    ("schema", "allowed", "written", "correct"),
    [
        ({"type": "integer"}, [1], "x=True", False),
        ({"type": "boolean"}, [True], "x=1", False),
        ({"type": "integer"}, [5], "x=5.0", True),
        ({"type": "integer"}, [10**17], "x=100000000000000001", False),
        ({"type": "float"}, [0.3], "x=0.1+0.2", True),
        ({"type": "float"}, [-4.0], "x=-2**2", True),
        ({"type": "float"}, [512.0], "x=2**3**2", True),
        ({"type": "float"}, [3.0], "x=10-4-3", True),
        ({"type": "float"}, [2e-9], "x=2*10**-9", True),
        ({"type": "float"}, [1e-9], "x=0", False),
        ({"type": "float"}, [0.0], "x=1/0", False),
        ({"type": "array"}, [[1.0, 2.5]], "x=(1, 2.5)", True),
        ({"type": "array"}, [[1]], "x=1", False),
        ({"type": "array"}, [[{"a": [1, 2]}]], "x=[{'a': 2}]", True),
        ({"type": "dict"}, [{"a": [1], "b": ["", 0]}], "x=dict(a=1)", True),
        ({"type": "dict"}, [{"a": [1]}], "x={'a': 1, 'b': 2}", False),
        ({"type": "string"}, ["2000"], "x=2000", False),
        ({"type": "string"}, ["my_frame"], "x=my_frame, y=0", True),
        ({"type": "string"}, ["é 😀\n#"], r'x="\u00e9 \ud83d\ude00\n#"', True),
        ({"type": "string", "enum": ["AA", "Aa"]}, ["AA"], "x='Aa'", False),
        ({"type": "string", "enum": ["red", "blue"]}, ["red"], "x='Red'", True),
        ({"type": "integer", "default": 5}, [5], "", True),
        ({"type": "integer", "default": 5}, [6], "", False),
        ({"type": "integer", "default": 5}, [""], "x=5", True),
        ({"type": "integer", "default": 5}, [""], "x=None", False),
        ({"type": "integer"}, [""], "x=None", True),
        ({"type": "integer"}, ["", 3], "x=''", False),
        ({"type": "boolean", "default": "false"}, [False], "", True),
        ({"type": "float", "description": "The level. Default is 0.05."}, [0.05], "", True),
        ({"type": "integer", "description": "Default is 1 per guest."}, [1], "", False),
        ({"type": "string", "description": "Defaults to 'miles'."}, ["km", ""], "x='miles'", False),
    ],
)
def test_value(schema, allowed, written, correct):
    record = task({"x": schema, "y": {"type": "integer", "default": 0}}, {"x": allowed})
    assert grade(record, f"[f({written})]").correct == correct


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("New York, NY", "new york ny"),
        ("Washington D.C.", "Washington DC"),
        ("May 3, 2022", "May 3 2022"),
        ("Mar.10,2022", "Mar 10, 2022"),
        ("2022/05/03", "2022-05-03"),
        ("six_months", "Six Months"),
        ("Yamaha P-125", "yamaha p125"),
        ("sci-fi", "Sci Fi"),
        ("Joe’s", "Joes"),
        ("2x**2 + 3x - 1", "2*x^2+3*x-1"),
        ("x - 1.5", "x-1.5"),
        ("sin(x) - 1", "sin(x)-1"),
        ("$1,000", "$1000"),
    ],
)
def test_same_strings(one, other):
    assert canonical(one) == canonical(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("x - 1.5 = 0", "x * 15 = 0"),
        ("x - 1.5", "x 15"),
        ("x - y", "x / y"),
        ("sin(x) - 1", "sin(x) / 1"),
        ("price - cost", "price / cost"),
        ("(a+b)*c", "a+b*c"),
        ("version 1.5", "version 15"),
        ("minus -5", "minus 5"),
        ("rooms 1, 2", "rooms 12"),
        ("blood type A-", "blood type A"),
        ("C++", "C"),
        ("a.b@x.org", "ab@x.org"),
        ("/usr/bin", "/usrbin"),
        ("data/raw.csv", "data_raw.csv"),
        (",", ";"),
    ],
)
def test_different_strings(one, other):
    assert canonical(one) != canonical(other)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("function", None),
        ("function", {"name": "f"}),
        ("function", [{"name": "other"}]),
        ("function", TRIP["function"] * 2),
        ("reference_answer", []),
        ("reference_answer", [{"sky.forecast": {"city": "Oslo", "days": [3]}}]),
        ("reference_answer", [{"sky.forecast": {"city": ["Oslo"]}}]),
        ("reference_answer", [{"sky.forecast": {"city": ["Oslo"], "days": [3], "typo": [1]}}]),
    ],
)
def test_a_bad_record_is_refused_by_field(field, value):
    with pytest.raises(InputError, match=f"`{field}`"):
        Actions().check_record({**TRIP, field: value}, Resources())


STOPS = st.lists(
    st.tuples(st.sampled_from(["Oslo", "Lima", "São Paulo", "Xi'an"]), st.integers(1, 30)),
    min_size=1,
    max_size=4,
)
WRAPPINGS = st.tuples(
    st.sampled_from(
        ["", "Sure! ", "Sorry, my mistake.\n\n", "<think>f(x=1)</think>", "Using 3 days (not 7):\n"]
    ),
    st.sampled_from(["[{}]", "```python\n[\n{}\n]\n```", "{}", "`[{}]`", "**[{}]**"]),
    st.sampled_from(["", "\nAnything else?", "\n\nThis covers 2 cities (or more).", "\nIf not, say so."]),
)


@given(STOPS, WRAPPINGS, st.randoms(), st.integers(0, 3))
def test_only_the_calls_decide_the_verdict(stops, wrapping, random, error):
    (city, days), *rest = stops
    calls = [call(city, days + error), *(call(*stop) for stop in rest)]
    random.shuffle(calls)
    before, form, after = wrapping
    assert grade(forecasts(*stops), before + form.format(", ".join(calls)) + after).correct == (error == 0)


PIECES = [
    *"()[]{},:='\"#\\\n -*/^%.?<>",
    "sky.forecast(",
    "days=",
    "9",
    "**",
    "1e999",
    "²",
    "٣",
    "\ud800",
    A,
    JA,
]


@given(st.lists(st.one_of(st.sampled_from(PIECES), st.text(max_size=3)), max_size=40))
def test_no_text_raises(pieces):
    assert grade(TRIP, "sky.forecast(days=" + "".join(pieces)).score in (0, 1)


@pytest.mark.parametrize(
    "piece", ["[", "(", "{'a':", "-", "f(", "9**", "9", "9*", '"', "(-8)**.5+", "1e999-"]
)
def test_extreme_arguments_are_wrong(piece):
    assert not grade(TRIP, f"[{A}, sky.forecast(city='Lima', days={piece * 6000}1)]").correct


def test_tools_have_safe_unique_names_and_standard_schemas():
    inner = {"p": {"type": "tuple", "items": {"type": "float"}}, "type": {"type": "any"}}
    names = ["a.b", "a_b", "x" * 70, "x" * 71]
    record = {
        "function": [{"name": name, "parameters": {"type": "dict", "properties": inner}} for name in names]
    }
    tools = native.tools(record)
    assert [tool.name for tool in tools] == ["a_b_2", "a_b", "x" * 64, "x" * 62 + "_2"]
    assert tools[0].parameters == {
        "type": "object",
        "properties": {"p": {"type": "array", "items": {"type": "number"}}, "type": {}},
    }


JSON_VALUES = st.recursive(
    st.one_of(
        st.none(),
        st.booleans(),
        st.integers(-(10**20), 10**20),
        st.floats(-1e20, 1e20),
        st.text(),
        st.sampled_from(["</think>", DRAFT, "Oops, or # this?"]),
    ),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)
ARGUMENTS = st.dictionaries(st.sampled_from(["city", "days", "name", "type"]), JSON_VALUES)


@given(st.lists(st.tuples(st.sampled_from(["sky_forecast", "invented"]), ARGUMENTS), max_size=3))
def test_native_calls_are_read_exactly(calls):
    text = native.calls_as_text(TRIP, calls)
    assert native.calls_in(TRIP, text) == calls
    assert (grade(TRIP, text).reason is Reason.NO_ANSWER) == (not calls)


def test_native_calls_of_a_right_reply_are_right():
    calls = native.calls_in(TRIP, BOTH)
    assert calls[0] == ("sky_forecast", {"city": "Oslo", "days": 3})
    assert grade(TRIP, native.calls_as_text(TRIP, calls)).correct


def test_public_replies_agree_with_their_labels(public_data):
    def lines(name):
        return list(map(json.loads, (public_data / name / "actions.jsonl").read_text().splitlines()))

    records = {record["task_id"]: record for record in lines("lic")}
    agreed = [
        grade(records[row["task_id"]], row["reply"]).correct == row["correct"] for row in lines("replies")
    ]
    assert sum(agreed) >= 0.99 * len(agreed)
