"""The two domains that are scored by BLEU."""

import pytest
from sacrebleu import corpus_bleu

from turnabout import InputError, grade
from turnabout.data.tasks import load_tasks
from turnabout.domains import domain_of
from turnabout.domains.base import Resources
from turnabout.domains.verdict import Reason

TABLES = load_tasks("bundled", ["data2text"])
DOCUMENTS = load_tasks("bundled", ["translation"])

AROUND_A_DESCRIPTION = [
    "{}",
    'Sure! Here\'s the updated description:\n\n"{}"',
    "**Updated description:** {}",
    "{}\nLet me know if you need more.",
    "{}\n\nThis description focuses on the highlighted cells.",
    "Thanks for the extra details. {}",
    "Based on the highlighted cells: {}",
    "I've updated the sentence: {}",
    "Sure, {}",
    "1. {}",
    "Got it, thanks!\n\n> {}\n\n(13 words)",
    "```\n{}\n```",
    "<think>The table is about something else.</think>{}",
    "Original: The table lists several things.\nUpdated: {}",
    "Description: {}\n\nExplanation:\n- the year\n- the name",
]
AROUND_A_TRANSLATION = [
    "{}",
    "Here is the translation:\n\n{}",
    "Sure! Here's the translation so far:\n\n{}\n\nLet me know when you have the next part.",
    "**Translation:**\n{}",
    "```\n{}\n```",
    "---\n{}\n---\nPlease send the next part.",
    "{}\n\nNote: I kept the names as they are.",
    "{}\n\n(End of translation so far)",
    "Part 1:\n{}",
    "The newest part reads like this.\n\nFull translation so far:\n{}",
]


def spoiled_by_chat(records):
    return [
        (record["task_id"], frame)
        for record in records
        for frame in (AROUND_A_DESCRIPTION if record["task"] == "data2text" else AROUND_A_TRANSLATION)
        if not grade(record, frame.format(domain_of(record).reference_reply(record))).correct
    ]


def test_chat_around_an_answer_costs_nothing():
    assert spoiled_by_chat(TABLES + DOCUMENTS) == []


def test_chat_around_an_answer_costs_nothing_on_the_public_records(public_data):
    assert spoiled_by_chat(load_tasks(public_data / "lic", ["data2text", "translation"])) == []


def test_quotes_around_a_sentence_that_opens_with_a_title_cost_nothing():
    sentence = '"Low Water" opened in 2016 in Pellam.'
    record = {"task": "data2text", "references": [sentence]}
    assert grade(record, sentence).correct and grade(record, f'"{sentence}"').correct


def test_an_offer_on_the_sentences_own_line_costs_nothing():
    assert grade(TABLES[0], f"{TABLES[0]['references'][0]} Let me know if you need more.").correct


def test_a_bare_reply_gets_sacrebleus_own_score():
    sentence = "The Tolvan Point lighthouse, first lit in 1874, is a 44 m high tower."
    against_all = corpus_bleu([sentence], [[reference] for reference in TABLES[0]["references"]]).score
    assert 10 < against_all < 90 and grade(TABLES[0], sentence).score == pytest.approx(against_all / 100)
    for record in DOCUMENTS:
        half = record["document_en"][: len(record["document_en"]) // 2]
        verdict, expected = grade(record, half), corpus_bleu([half], [[record["document_en"]]]).score / 100
        assert (verdict.score, verdict.reason) == (pytest.approx(expected), Reason.PARTIAL)


def test_of_two_descriptions_neither_is_picked_by_its_score():
    assert grade(TABLES[0], f"{TABLES[0]['references'][0]}\nThe islands have four lights.").score < 0.8


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "Okay.",
        "Which cells are highlighted?",
        "Please send the table.",
        "I'm sorry, I can't help with that.",
    ],
)
def test_a_reply_with_no_description_is_no_attempt(reply):
    assert grade(TABLES[0], reply).reason is Reason.NO_ANSWER


def test_a_translation_that_is_all_chat_is_still_the_attempt_that_counts():
    verdict = grade(DOCUMENTS[0], "Please send the next part.")
    assert verdict.reason is not Reason.NO_ANSWER and verdict.score < 0.01


def test_a_reference_too_short_for_bleu_is_a_data_error():
    record = {**TABLES[0], "references": ["Tolvan Point"]}
    with pytest.raises(InputError, match="too short for BLEU"):
        domain_of(record).check_record(record, Resources())


@pytest.mark.parametrize("record", TABLES + DOCUMENTS, ids=lambda record: record["task_id"])
def test_every_condition_shows_the_whole_task_and_never_the_reference(record):
    domain, shards = domain_of(record), record["shards"]
    turns = [domain.shard_message(record, index) for index in range(len(shards))]
    if record["task"] == "translation":
        needed = record["document_de"].splitlines()
    else:
        needed = [
            record["table_highlighted_html"],
            record["fewshot_descriptions"],
            *record["metadata"].values(),
        ]
    for shown in (domain.full_prompt(record), domain.concat_prompt(record, shards), "\n".join(turns)):
        assert all(part in shown for part in needed) and domain.reference_reply(record) not in shown
    assert needed[-2] not in turns[0] and "highlighted" not in turns[0]


def test_shuffled_parts_keep_their_numbers():
    shards = DOCUMENTS[0]["shards"]
    prompt = domain_of(DOCUMENTS[0]).concat_prompt(DOCUMENTS[0], shards[::-1])
    assert prompt.endswith(f"Part 2:\n{shards[1]['shard']}\n\nPart 1:\n{shards[0]['shard']}")
