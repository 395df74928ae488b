"""Checking that shards still hold the task: put back together, they must score nearly as well as it does."""

from collections.abc import Callable
from fractions import Fraction

from anyio import to_thread

from turnabout.chat import Chat, Message, Stop
from turnabout.data.records import Record, seeded
from turnabout.domains import domain_of
from turnabout.domains.base import Resources
from turnabout.sharding.splitting import DroppedError

KEPT_SHARE = Fraction(4, 5)
CONDITIONS = ("full", "concat", "shuffle_concat")


async def verify(
    record: Record, sampler: Callable[[int], Chat], runs: int, resources: Resources
) -> dict[str, float]:
    """Each condition's mean score, or `DroppedError`. `sampler(run)` is the model, asked afresh."""
    domain = domain_of(record)
    system = Message("system", domain.system_prompt(record))
    right: dict[str, int] = {}
    for condition in CONDITIONS:
        right[condition] = cut_off = 0
        for run in range(runs):
            reply = await sampler(run)([system, Message("user", _prompt(record, condition, run))])
            verdict = await to_thread.run_sync(domain.grade, record, reply.text, resources)
            right[condition] += verdict.correct
            cut_off += reply.stop is Stop.CUT_OFF
        detail = f"right of {runs}: " + ", ".join(f"{name} {count}" for name, count in right.items())
        detail += f"; {cut_off} cut off, so raise --max-tokens" if cut_off else ""
        if not right["full"]:  # Any shards would keep 80% of nothing.
            raise DroppedError("never solved in full", detail)
        if right[condition] < KEPT_SHARE * right["full"]:
            raise DroppedError(f"{condition} under {float(KEPT_SHARE):.0%} of full", detail)
    return {condition: count / runs for condition, count in right.items()}


def _prompt(record: Record, condition: str, run: int) -> str:
    domain, shards = domain_of(record), list(record["shards"])
    if condition == "full":
        return domain.full_prompt(record)
    chance = seeded("shuffle", run, *(shard["shard"] for shard in shards))
    while condition == "shuffle_concat" and shards == record["shards"]:
        chance.shuffle(shards)
    return domain.concat_prompt(record, shards)
