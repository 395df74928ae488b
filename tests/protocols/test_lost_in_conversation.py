import json

import pytest

from tests.engine import play, summary, turn_of
from tests.graders import block, ticket
from tests.records import APPLES, save
from turnabout import InputError
from turnabout.protocols import benchmark_named

NAME = "lost_in_conversation"
ALL = "full,concat,shuffle_concat,sharded,recap,snowball"
SHARDS = [shard["shard"] for shard in APPLES["shards"]]


@pytest.fixture
def sharded(tmp_path):
    """Plays one condition on the apples, with these replies in turn."""

    def run(*replies, conditions="sharded", **settings):
        def assistant(messages):
            return replies[min(turn_of(messages), len(replies)) - 1]

        (one,) = play(
            NAME, assistant, data=save(tmp_path, APPLES), conditions=conditions, **settings
        ).values()
        return one

    return run


def test_the_oracle_gets_full_marks_in_every_condition():
    played = play(NAME, "oracle", sources=12, conditions=ALL)
    assert len({one.case.domain for one in played.values()}) == 6
    assert {one.row["score"] for one in played.values()} == {1}


def test_a_right_attempt_ends_the_conversation(sharded):
    one = sharded("Tell me more?", "She has 37 left.", "She has 2 left.")
    assert (one.said, one.row["score"], one.row["first_attempt"]) == (SHARDS[:2], 1, 0.5)


def test_otherwise_the_last_attempt_counts(sharded):
    one = sharded("It is 1.", "Now I think it is 2.", "Anything else?", "Anything else?")
    assert (one.result.answer, one.row["scored_turn"], one.row["turns"]) == ("2", 2, 4)
    assert (one.row["first_attempt"], one.row["answer_growth"]) == (0.25, 2.5)


def test_no_attempt_scores_zero(sharded):
    row = sharded("Tell me more?").row
    assert (row["score"], row["reason"], row["first_attempt"]) == (0, "no answer", None)


def test_final_scoring_reveals_everything_and_reads_the_last_reply(sharded):
    one = sharded("It is 37.", "It is 2.", scoring="final")
    assert (one.said, one.row["score"]) == (SHARDS, 0)


def test_snowball_repeats_what_was_said(sharded):
    last = sharded("Tell me more?", conditions="snowball").said[-1]
    assert [last.count(shard) for shard in SHARDS] == [1, 1, 1, 1]


def test_recap_continues_the_sharded_conversation_and_stands_alone(tmp_path):
    def assistant(messages):
        return "It is 37." if turn_of(messages) == 2 else "It is 2."

    played = play(NAME, assistant, data=save(tmp_path, APPLES), conditions="sharded,recap")
    recap = played["apples:recap"]
    assert (recap.kinds, recap.row["calls"]) == (["shard", "shard", "recap"], 1)
    assert all(shard in recap.said[-1] for shard in SHARDS)
    assert (played["apples:sharded"].row["score"], recap.row["score"]) == (1, 0)


def test_shuffled_concat_holds_the_same_shards_in_another_order(sharded):
    plain, shuffled = (sharded("37", conditions=c).said[0].splitlines() for c in ("concat", "shuffle_concat"))
    assert plain != shuffled and sorted(plain) == sorted(shuffled)


def test_a_user_model_picks_the_shard_that_answers_the_question(sharded):
    calls = []

    def user(messages):
        calls.append(messages)
        shard_id = [4, 3, 2][len(calls) - 1]
        return json.dumps({"shard_id": shard_id, "message": f"Well, {SHARDS[shard_id - 1]}."})

    one = sharded("How many does she eat?", user=user)
    assert [turn.move.shard_id for turn in one.conversation.turns] == [1, 4, 3, 2]
    assert (one.said[1], one.row["fallbacks"], len(calls)) == ("Well, she eats 5 of them.", [], 3)


@pytest.mark.parametrize(
    ("answer", "fallback", "stalls"),
    [
        ('{"shard_id": 77, "message": "hello"}', "invented shard id", 0),
        ('{"shard_id": 1, "message": "hello"}', "invented shard id", 0),
        ('{"shard_id": 2, "mess', "malformed JSON", 0),
        ('{"shard_id": "second", "message": "hello"}', "malformed JSON", 0),
        ('{"shard_id": -1, "message": "No idea."}', "kept stalling", 6),
    ],
)
def test_a_user_model_that_misbehaves_is_overruled_and_counted(sharded, answer, fallback, stalls):
    one = sharded("Tell me more?", user=lambda _: answer)
    assert [text for text in one.said if text != "No idea."] == SHARDS
    assert (one.row["fallbacks"], one.row["stalls"]) == ([fallback] * 3, stalls)


def classifier(messages):
    prompt = messages[-1].text
    reply = block("reply", prompt)
    kind = "hedge" if "perhaps" in reply else "answer_attempt"
    return json.dumps({"ticket": ticket(prompt), "class": kind, "answer": reply.split()[0]})


def test_the_papers_classifier_gates_attempts_and_extracts_the_answer(sharded):
    one = sharded("37 perhaps", "37 is left, so the answer is 2.", grader=classifier, classifier=True)
    assert (one.row["score"], one.row["turns"], one.result.answer) == (1, 2, "37")


def test_a_failed_classifier_leaves_the_conversation_unscored(sharded):
    assert sharded("It is 37.", grader=lambda _: "no", classifier=True).row["score"] is None


def test_summary_is_left_out_with_a_notice_when_there_is_no_grader():
    benchmark = benchmark_named(NAME)
    suite = benchmark.load(benchmark.options.read({"sources": 14}), has_grader=False)
    assert "summary" not in suite.domains and "summary tasks are left out" in suite.warnings[0]


@pytest.mark.parametrize("options", [{"domains": "summary"}, {"domains": "math", "classifier": True}])
def test_asking_for_what_needs_a_grader_is_an_error(options):
    with pytest.raises(InputError, match="needs a grader: name one with --model-role grader=MODEL"):
        play(NAME, "oracle", sources=1, **options)


def rows(right, of, condition="sharded", source="a"):
    common = {"overflow": False, "cut_off": 0, "filtered": 0, "fallbacks": [], "domain": "math"}
    return [
        {**common, "source": source, "condition": condition, "epoch": epoch, "score": float(epoch < right)}
        for epoch in range(of)
    ]


@pytest.mark.parametrize(
    ("right", "aptitude", "unreliability"), [(0, 0, 0), (1, 0.1, 0.1), (5, 1, 1), (9, 1, 0.1), (10, 1, 0)]
)
def test_percentiles_are_linear_and_per_task(right, aptitude, unreliability):
    figures = benchmark_named(NAME).summary(rows(right, 10) + rows(0, 10, source="b"))
    assert figures["sharded_aptitude"] == pytest.approx(aptitude / 2)
    assert figures["sharded_unreliability"] == pytest.approx(unreliability / 2)


def test_too_few_epochs_give_no_percentiles():
    figures = benchmark_named(NAME).summary(rows(1, 4) + rows(2, 4, "full"))
    assert not [name for name in figures if "aptitude" in name or "unreliability" in name]
    assert (figures["tasks_with_too_few_epochs"], figures["sharded_to_full"]) == (1, 0.5)


def test_every_public_record_runs_in_every_condition(public_data):
    databases = public_data / "spider" / "databases"
    domains = "actions,code,database,math,data2text,translation"
    played = play(
        NAME, "oracle", data=public_data / "lic", databases=databases, domains=domains, conditions=ALL
    )
    assert len(played) == 6 * (105 + 44 + 47 + 103 + 44 + 30)
    assert summary(NAME, played)["unscored"] == 0
    assert [name for name, one in played.items() if one.row["score"] != 1] == []
