"""Whether a reply attempts an answer, and how good the attempt is."""

from anyio import to_thread

from turnabout.data.records import Record, digest
from turnabout.dialogue.stage import Stage
from turnabout.domains import domain_of
from turnabout.domains.base import JudgedDomain
from turnabout.domains.reading import strip_reasoning
from turnabout.domains.verdict import Reason, Verdict
from turnabout.errors import InputError
from turnabout.judges import attempts, coverage

_EXTRACTED_BY_MODEL = ("math", "database")
_ALWAYS_AN_ATTEMPT = ("summary", "translation")


def calls_per_reply(record: Record, *, classify: bool, extract: bool) -> int:
    task = record["task"]
    return (classify and task not in _ALWAYS_AN_ATTEMPT) + (extract and task in _EXTRACTED_BY_MODEL)


async def verdict_on(
    record: Record, reply: str, stage: Stage, *, classify: bool = False, extract: bool = False
) -> Verdict | None:
    """A reply that is no attempt has the reason "no answer". None means that the grader failed."""
    key = digest(["verdict", reply, classify, extract])
    return await stage.tree.once(key, lambda: _verdict_on(record, reply, stage, classify, extract))


async def _verdict_on(
    record: Record, reply: str, stage: Stage, classify: bool, extract: bool
) -> Verdict | None:
    domain = domain_of(record)
    classify &= record["task"] not in _ALWAYS_AN_ATTEMPT
    extract &= record["task"] in _EXTRACTED_BY_MODEL
    if classify or extract or isinstance(domain, JudgedDomain):
        if stage.grader is None:
            raise InputError(f"Scoring {record['task_id']} needs a model: add --model-role grader=MODEL.")
        if isinstance(domain, JudgedDomain):
            return await coverage.judge(domain, record, reply, stage.grader)
        reply = strip_reasoning(reply)
        if classify:
            shards = [shard["shard"] for shard in record["shards"]]
            found = await attempts.classify(stage.grader, shards, reply)
            if found is None:
                return None
            if found != attempts.ATTEMPT:
                return Verdict.failed(Reason.NO_ANSWER, detail=f"the grader classed it as {found}")
        if extract and reply.strip():
            if (answer := await attempts.extract(stage.grader, reply)) is None:
                return None
            reply = answer
    return await to_thread.run_sync(domain.grade, record, reply, stage.resources)
