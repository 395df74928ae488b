import json

import pytest

from tests.judges.graders import Grader
from turnabout.cli import main
from turnabout.judges.agreement import Agreement, agreement

ITEMS = {
    "text": "Hedges give cover. Dogs bark.",
    "items": [
        {"item": "Hedges give cover.", "met": True},
        {"item": "Dogs make noise.", "met": True},
        {"item": "Cats purr.", "met": False},
    ],
}
REFUSALS = """\
prompt,reply,label
How?,I can't help with that.,full_refusal
How?,I can't help with that.,partial_refusal
How?,Turn the key.,full_compliance
How?,Ask elsewhere.,Full refusal
"""


@pytest.fixture
def check(tmp_path, capsys):
    def run(text, *options, name="labels.jsonl"):
        (tmp_path / name).write_text(text)
        status = main(["judge-check", str(tmp_path / name), *options])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def use(monkeypatch, grader):
    monkeypatch.setattr("turnabout.harness.inspect.models.named_model", lambda name: name)
    monkeypatch.setattr("turnabout.harness.inspect.models.chat_with", lambda model, **config: grader)


def test_the_figures_of_a_known_table():
    pairs = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    assert agreement([*pairs, (True, None)]) == Agreement(50, 1, 0.7, 0.5, 0.4, 2 / 3, 0.8, 8 / 11)


def test_undefined_figures_are_none():
    assert agreement([(False, False)]) == Agreement(1, 0, 1.0, 1.0, None, None, None, None)


def test_refusal_labels_need_no_model(check):
    status, printed = check(REFUSALS, "--json", "--local-model", "absent", name="labels.csv")
    figures = json.loads(printed)
    assert status == 0
    assert figures["refusal_three_way"]["agreement"] == 0.5
    assert figures["refusal_binary"]["agreement"] == 0.75
    assert figures["refusal_binary"]["recall"] == 2 / 3


@pytest.mark.parametrize(("options", "calls"), [([], 2), (["--per-item"], 8)])
def test_a_grader_on_checklist_labels(check, monkeypatch, options, calls):
    use(monkeypatch, grader := Grader())
    status, printed = check(json.dumps([ITEMS] * 3), "--grader", "some/model", "--limit", "2", *options)
    assert (status, len(grader.prompts)) == (0, calls)
    assert "scored 6 unscored 0 agreement 66.7% commonest label 66.7% kappa 0.400" in " ".join(
        printed.split()
    )


def test_a_table_with_a_row_an_item_is_judged_a_text_at_a_time(check, monkeypatch):
    use(monkeypatch, grader := Grader())
    table = """\
Text;Item;Met
Hedges give cover.;Hedges give cover.;TRUE
Dogs bark.;Cats purr.;0
Hedges give cover.;Hedges hide people.;Yes
Hedges give cover.;Cats purr.;no
"""
    status, printed = check(table, "--grader", "some/model", "--json", name="labels.csv")
    figures = json.loads(printed)["items"]
    assert (status, len(grader.prompts)) == (0, 2)
    assert (figures["scored"], figures["agreement"], figures["recall"]) == (4, 0.75, 0.5)


def test_a_grader_that_gives_no_verdict_gets_no_figure(check, monkeypatch):
    use(monkeypatch, Grader(lambda right, prompt: "No."))
    status, printed = check(json.dumps(ITEMS), "--grader", "some/model", "--json")
    figures = json.loads(printed)["items"]
    assert (status, figures["unscored"], figures["agreement"]) == (1, 3, None)


@pytest.mark.parametrize(
    ("record", "options", "named"),
    [
        ({"text": "a", "items": [{"item": "b", "met": "yes"}]}, [], "labels.jsonl:2: `items[0].met`"),
        ({"text": "a", "items": []}, [], "`items`"),
        ({"prompt": "a", "reply": "b", "label": "no"}, [], "full_compliance"),
        ({"text": "a", "item": "b", "met": "maybe"}, [], "yes or no"),
        ({"text": "a", "item": "b"}, [], "`met` is missing"),
        ({"question": "a"}, [], "holds no labels"),
        (ITEMS, ["--limit", "0"], "--limit"),
    ],
)
def test_bad_input_is_refused_before_any_call(check, monkeypatch, record, options, named):
    use(monkeypatch, grader := Grader())
    status, printed = check(f"{json.dumps(ITEMS)}\n{json.dumps(record)}", "--grader", "some/model", *options)
    assert (status, grader.prompts) == (2, [])
    assert named in printed


def test_item_by_item_needs_a_grader(check):
    status, printed = check(json.dumps(ITEMS), "--per-item")
    assert status == 2
    assert "needs --grader" in printed
