"""lm-eval's own flags, and ours in `--metadata`."""

import json
import shutil

import pytest
from lm_eval import evaluate
from lm_eval.loggers import EvaluationTracker
from lm_eval.tasks import TaskManager
from lm_eval.utils import make_table

from benchmarks.loopback import by_history
from tests.graders import literal_grader
from tests.harness.logs import last_words
from tests.lm_eval.running import STUBS, Batching, conversations, described, run, run_served, table
from turnabout.domains import CHANGEABLE_DOMAINS, DOMAINS
from turnabout.errors import InputError, MachineError
from turnabout.protocols import BENCHMARKS

GRADER = {"grader": "openai-api/loop/grader"}


def with_grader(body):
    return literal_grader(last_words(body)) if body["model"] == "grader" else by_history(body)


def test_there_is_a_task_for_each_benchmark_and_domain():
    assert set(TaskManager(include_path=STUBS, include_defaults=False).all_tasks) == {
        *BENCHMARKS,
        *(f"intent_eval_{domain}" for domain in CHANGEABLE_DOMAINS),
        *(f"lost_in_conversation_{domain}" for domain in DOMAINS),
    }


def test_each_round_is_one_batch_on_the_models_own_replies():
    model = Batching()
    results = run("intent_eval_math", model, limit=3)
    played = conversations(results)
    assert len(played) == 3 * 8
    assert {one["row"]["domain"] for one in played} == {"math"}
    rounds = [set() for _ in model.batches]
    for one in played:
        replies = [n for n, message in enumerate(one["messages"]) if message["role"] == "assistant"]
        for batch, end in zip(rounds, replies, strict=False):
            batch.add(prompt := model.apply_chat_template(one["messages"][:end]))
            assert one["messages"][end]["content"] == by_history(
                {"messages": [{"role": "", "content": prompt}]}
            )
    assert [sorted(batch) for batch in model.batches] == [sorted(batch) for batch in rounds]
    assert sum(map(len, rounds)) == described(results)["calls"]["assistant"]
    assert sum(map(len, rounds)) < sum(one["row"]["turns"] for one in played)


def test_samples_and_a_fractional_limit_choose_sources():
    def sources(**settings):
        results = run("lost_in_conversation_math", Batching(), {"sources": 4}, **settings)
        found = [sample["doc"]["source"] for sample in results["samples"]["lost_in_conversation_math"]]
        assert described(results)["sources"] == len(found)
        return found

    four = sources()
    assert sources(limit=0.5) == four[:2]
    assert sources(limit=9) == four
    assert sources(samples={"lost_in_conversation_math": [1, 3]}) == four[1::2]


def test_a_loaded_task_can_run_again():
    tasks = TaskManager(include_path=STUBS, include_defaults=False).load("intent_eval_math")
    for limit in (1, 2):
        model = Batching()
        results = evaluate(lm=model, task_dict=tasks, limit=limit)
        assert table(results)["conversations"] == 8 * limit
        assert sum(map(len, model.batches)) == described(results)["calls"]["assistant"]


def test_the_table_shows_standard_errors(serve):
    results = run_served("intent_eval_math", serve(lambda _: "The answer is 0."), limit=2)
    (line,) = [line for line in make_table(results).splitlines() if "|rejection_drop " in line]
    assert float(line.split("±")[1].strip(" |")) == table(results)["rejection_drop_stderr"]


@pytest.mark.parametrize(
    ("task", "given", "limits", "temperature"),
    [
        ("intent_eval", None, {1000, 4096}, 0),
        ("lost_in_conversation", None, {1000}, 1),
        ("lost_in_conversation", "do_sample=false,max_gen_toks=7", {7}, 0),
        ("intent_eval", "temperature=0.5,max_new_tokens=9", {9}, 0.5),
    ],
)
def test_gen_kwargs_reach_every_turn(serve, apples, task, given, limits, temperature):
    server = serve()
    run_served(task, server, {"data": apples}, gen_kwargs=given)
    assert {body["max_tokens"] for body in server.requests} == limits
    assert {body["temperature"] for body in server.requests} == {temperature}
    assert not any(body["stop"] for body in server.requests)


def test_the_system_instruction_goes_before_the_tasks_own(serve, apples, logged):
    server = serve()
    plain = conversations(run_served("intent_eval", server, {"data": apples}))[0]["messages"][0]["content"]
    server.requests.clear()
    results = run_served(
        "intent_eval", server, {"data": apples}, system_instruction="Be brief.", write_out=True
    )
    sent = [body["messages"] for body in server.requests] + [
        one["messages"] for one in conversations(results)
    ]
    assert {messages[0]["content"] for messages in sent} == {f"Be brief.\n\n{plain}"}
    assert "Be brief." in logged.text


def test_apply_chat_template_changes_nothing(serve, apples):
    server = serve()
    runs = [
        run_served("intent_eval", server, {"data": apples}, apply_chat_template=on) for on in (True, False)
    ]
    assert conversations(runs[0]) == conversations(runs[1])


def test_predict_only_judges_nothing_and_the_cache_spares_every_call(serve, locks, tmp_path):
    server = serve(with_grader)
    options, cache = {"data": locks, "user": "openai-api/loop/user", **GRADER}, str(tmp_path / "cache")

    def roles_called(**settings):
        server.requests.clear()
        results = run_served("carryon", server, options, use_cache=cache, **settings)
        return {body["model"] for body in server.requests}, conversations(results)

    called, predicted = roles_called(predict_only=True)
    assert called == {"assistant", "user"}
    assert not any("score" in one for one in predicted)
    called, scored = roles_called()
    assert called == {"grader"}
    assert [one["messages"] for one in scored] == [one["messages"] for one in predicted]
    called, again = roles_called()
    assert called == set()
    assert [one["score"] for one in again] == [one["score"] for one in scored]


def test_epochs_share_neither_seed_nor_cache(serve, apples, tmp_path):
    server = serve(lambda body: f"The answer is {37 if body['seed'] % 2 else 1}.")
    options = {"data": apples, "epochs": 6, "conditions": "full"}
    found = table(run_served("lost_in_conversation", server, options, use_cache=str(tmp_path / "cache")))
    assert (found["full"], found["full_aptitude"], found["full_unreliability"]) == (0.5, 1, 1)


def test_two_tasks_share_one_run_and_one_grader(serve, logged):
    server = serve(with_grader)
    options = {"classifier": True, **GRADER}
    results = run_served("carryon,lost_in_conversation_math", server, options, {"num_concurrent": 4}, limit=1)
    calls = [config["metadata"]["calls"]["grader"] for config in results["configs"].values()]
    assert all(calls)
    assert sum(calls) == len(server.histories("grader"))
    assert "carryon ignores turnabout_classifier" in logged.text


@pytest.mark.parametrize(
    ("task", "options", "unsafe"),
    [
        ("intent_eval", {}, True),
        ("lost_in_conversation_code", {}, True),
        ("intent_eval", {"domains": "actions,database,math"}, False),
        ("lost_in_conversation_database", {}, False),
    ],
)
def test_only_code_needs_confirming(task, options, unsafe):
    model = Batching()
    if unsafe:
        with pytest.raises(ValueError, match="confirm_run_unsafe_code"):
            run(task, model, options, limit=1)
    else:
        run(task, model, options, limit=1)
    assert bool(model.batches) != unsafe


def test_the_files_hold_the_conversations_and_no_key(serve, locks, tmp_path, monkeypatch):
    server = serve(lambda body: with_grader(body) + " \ud83d")
    monkeypatch.setenv("LOOP_API_KEY", "hush-5")
    monkeypatch.setenv("OPENAI_API_KEY", "hush-6")
    keys = {"api_key": "hush-1", "auth_token": "hush-2", "header": {"Authorization": "Bearer hush-3"}}
    arguments = {**keys, "base_url": f"{server.url}/chat/completions?api-key=hush-4&v=1"}
    tracker = EvaluationTracker(output_path=str(tmp_path / "out"))
    results = run_served("carryon", server, {"data": locks, **GRADER}, arguments, evaluation_tracker=tracker)
    samples = results.pop("samples")
    tracker.save_results_aggregated(results, samples)
    tracker.save_results_samples("carryon", samples["carryon"])

    summary, lines = (path.read_text() for path in sorted((tmp_path / "out/assistant").iterdir()))
    assert "hush" not in summary + lines
    assert json.loads(summary)["config"]["model_args"]["model"] == "assistant"
    assert [one["score"] for one in json.loads(lines)["doc"]["conversations"]] == [0] * 17


@pytest.mark.parametrize(
    ("task", "options", "cause"),
    [
        ("carryon", {"gradr": "x"}, "no option turnabout_gradr.*turnabout_grader"),
        ("carryon", {"grader": "nobody/nothing"}, "'nobody/nothing' cannot be used"),
        ("carryon", {"grader": True}, "must name an Inspect model"),
        ("carryon", {"epochs": 0}, "turnabout_epochs cannot be 0"),
        ("carryon", {"data": "missing.jsonl"}, "missing.jsonl"),
        ("intent_eval_math", {"conditions": "sideways"}, "`conditions` cannot be 'sideways'"),
        ("intent_eval_math", {"domains": "code"}, "leaves out math"),
        ("intent_eval_actions", {"native_tools": True}, "needs Inspect"),
        ("lost_in_conversation_math,lost_in_conversation_summary", {}, "needs a grader.*turnabout_grader"),
    ],
)
def test_bad_input_is_refused_before_any_call(task, options, cause):
    model = Batching()
    with pytest.raises(InputError, match=cause):
        run(task, model, options, limit=1)
    assert not model.batches


def test_an_option_without_its_prefix_is_pointed_out(serve, apples, logged):
    run_served("intent_eval", serve(), {"data": apples}, {"user": "openai/gpt-4o-mini"})
    assert "Did you mean turnabout_user?" in logged.text


def test_a_task_outside_the_evaluator_says_where_it_runs():
    task = TaskManager(include_path=STUBS, include_defaults=False).load("carryon")["tasks"]["carryon"]
    with pytest.raises(MachineError, match="simple_evaluate"):
        task.build_all_requests(limit=1)


def test_a_users_own_yaml_can_hold_options(tmp_path):
    shutil.copy(STUBS / "intent_eval.yaml", own := tmp_path / "own.yaml")
    own.write_text(
        f"{own.read_text()}metadata: {{turnabout_domains: math, turnabout_conditions: retained}}\n"
    )
    assert [one["condition"] for one in conversations(run(str(own), Batching(), limit=2))] == ["retained"] * 2
