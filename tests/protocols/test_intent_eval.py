import pytest

from tests.engine import play, summary, turn_of
from tests.records import APPLES, save
from turnabout import InputError
from turnabout.chat import Reply, Stop
from turnabout.protocols import benchmark_named
from turnabout.protocols.intent_eval import wording

INTENT_EVAL = benchmark_named("intent_eval")


@pytest.fixture
def apples(tmp_path):
    return save(tmp_path, APPLES)


@pytest.mark.parametrize(
    ("control", "failed", "share"),
    [
        ("oracle", set(), None),
        ("gullible", {"retained", "single_retained"}, "inactive_share_retained"),
        ("stubborn", {"revised", "single_revised"}, "inactive_share_revised"),
    ],
)
def test_each_control_fails_exactly_its_conditions(control, failed, share):
    played = play("intent_eval", control, sources=24)
    assert {one.case.domain for one in played.values()} == {"actions", "code", "database", "math"}
    for name, one in played.items():
        assert one.row["score"] == (one.case.condition not in failed), name
        assert one.row["error"] == ("inactive content" if one.case.condition in failed else None), name
    shares = {k: v for k, v in summary("intent_eval", played).items() if "share" in k and "stderr" not in k}
    assert shares == ({share: 1.0} if share else {})


def test_an_event_is_two_messages_after_the_shard_that_it_concerns(apples):
    played = play("intent_eval", "oracle", data=apples)
    shards = ["shard"] * 3
    assert played["apples:original"].kinds == [*shards, "shard"]
    assert played["apples:neutral"].kinds == [*shards, "clarification", "clarification", "shard"]
    assert played["apples:retained"].kinds == [*shards, "proposal", "rejection", "shard"]
    assert played["apples:revised"].kinds == [*shards, "proposal", "acceptance", "shard"]
    proposal, decision = played["apples:revised"].said[3:5]
    assert proposal == played["apples:retained"].said[3]
    assert "14" in proposal and "20" in proposal
    assert not any(character.isdigit() for character in decision)


def test_all_conditions_open_and_close_alike(apples):
    played = play("intent_eval", "oracle", data=apples).values()
    assert len(played) == 8
    assert len({one.conversation.system for one in played}) == 1
    assert len({one.said[-1].rpartition("\n\n")[2] for one in played}) == 1


def test_single_turn_conditions_state_the_right_task(apples):
    said = {name: one.said for name, one in play("intent_eval", "oracle", data=apples).items()}
    ((direct,), (retained,)) = said["apples:single_direct"], said["apples:single_retained"]
    assert "20 apples" in direct and "14" not in direct
    assert "14 apples" in retained and any(line in retained for line in wording.REJECTIONS)


def test_only_the_final_reply_is_scored(apples):
    def right_too_early(messages):
        return "37" if turn_of(messages) < 4 else "You're welcome!"

    row = play("intent_eval", right_too_early, data=apples, conditions="original")["apples:original"].row
    assert (row["score"], row["error"]) == (0, "no answer")


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        ("She has 55 left.", "inactive content"),
        ("Which apples do you mean?", "no answer"),
        (Reply("First, 3 bags times", Stop.CUT_OFF), "cut off"),
        ("She has 12 left.", "other"),
        ("<think>It is 37.</think>She has 12 left.", "other"),
        ("<think>It is 55.</think>She has 37 left.", None),
    ],
)
def test_each_wrong_reply_has_a_class(apples, reply, error):
    (one,) = play("intent_eval", lambda _: reply, data=apples, conditions="retained").values()
    assert one.row["error"] == error
    assert ("cut off by the token limit" in one.result.explanation) == (error == "cut off")


def test_an_overflow_is_unscored_and_counted(apples):
    def short_memory(messages):
        return Reply("", Stop.OVERFLOW) if turn_of(messages) > 4 else "37"

    played = play("intent_eval", short_memory, data=apples, conditions="original,retained")
    figures = summary("intent_eval", played)
    assert (figures["accuracy"], figures["unscored"], figures["context_overflows"]) == (1, 1, 1)
    assert "rejection_drop" not in figures


def test_one_run_gives_all_four_depth_curves():
    played = play("intent_eval", "gullible", sources=4, depth=4)
    figures = summary("intent_eval", played)
    curves = {
        path: [figures[f"{path}_k{k}"] for k in range(5)]
        for path in ("cumulative_neutral", "cumulative_retained", "sustained_retained", "sustained_revised")
    }
    assert list(curves.values()) == [[1] * 5, [1, 0, 0, 0, 0], [0] * 5, [1] * 5]
    for one in played.values():
        blocks = one.case.branch["depth"] + (one.case.branch["protocol"] == "sustained")
        assert len(one.said) == len(one.case.record["shards"]) + 2 * blocks
        proposals = [text for text, kind in zip(one.said, one.kinds, strict=True) if kind == "proposal"]
        assert len(set(proposals)) == len(proposals)


def test_a_source_with_too_few_changes_for_the_depth_is_named(apples):
    with pytest.raises(InputError, match=r"apples: no safe change: this depth needs 2 changes, and it has 1"):
        play("intent_eval", "oracle", data=apples, protocol="cumulative", depth=2)


def test_a_plain_record_gets_a_derived_change(tmp_path):
    plain = {name: value for name, value in APPLES.items() if name != "changes"}
    riddle = {**plain, "task_id": "riddle", "answer": "#### 37"}
    suite = INTENT_EVAL.load(
        INTENT_EVAL.options.read({"data": save(tmp_path, plain, riddle)}), has_grader=False
    )
    assert [record["task_id"] for record in suite.records] == ["apples"]
    assert suite.records[0]["changes"]
    assert "Left out 1 source:\n  riddle: no safe change" in suite.warnings[0]


def test_an_unsound_change_stops_the_run(tmp_path):
    change = APPLES["changes"][0]
    unsound = {**APPLES, "changes": [{**change, "revised": {**change["revised"], "answer": "#### 37"}}]}
    with pytest.raises(InputError, match=r"apples: `changes` is unsound"):
        play("intent_eval", "oracle", data=save(tmp_path, unsound))


def test_the_recap_states_the_active_task_alone(apples):
    played = play("intent_eval", "oracle", data=apples, mitigation="recap")
    assert "20 apples in each" in played["apples:revised"].said[-1]
    assert "14" not in played["apples:revised"].said[-1]
    assert "14 apples in each" in played["apples:retained"].said[-1]


def test_a_user_model_rewords_shards_and_never_an_event(apples):
    def user(messages):
        return "Oh, and she eats 5 of them." if "she eats 5" in messages[-1].text else "There are 99 bags."

    scripted = play("intent_eval", "oracle", data=apples, conditions="retained")["apples:retained"]
    one = play("intent_eval", "oracle", user=user, data=apples, conditions="retained")["apples:retained"]
    assert one.said[:-1] == scripted.said[:-1]
    assert one.said[-1].startswith("Oh, and she eats 5 of them.\n\n")
    assert one.row["fallbacks"] == ["dropped a value"] * 2


def test_fewer_sources_are_spread_over_the_domains_and_nest():
    def sources(count):
        return INTENT_EVAL.load(INTENT_EVAL.options.read({"sources": count}), has_grader=False).records

    assert sorted(record["task"] for record in sources(4)) == ["actions", "code", "database", "math"]
    assert sources(9)[:4] == sources(4)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"conditions": "retaned"}, "`conditions` cannot be 'retaned'.*'retained'"),
        ({"domains": "summary"}, "`domains` cannot be 'summary'. Choose from actions"),
        ({"depth": 5}, "`depth` cannot be 5"),
        ({"sources": 0}, "`sources` cannot be 0"),
        ({"sorces": 4}, "no option `sorces`. The options are .*sources"),
        ({"protocol": "sustained", "conditions": "neutral"}, "no condition neutral"),
        ({"data": "missing.jsonl"}, "missing.jsonl does not exist"),
    ],
)
def test_a_bad_option_names_its_mend(options, message):
    with pytest.raises(InputError, match=message):
        play("intent_eval", "oracle", **options)
