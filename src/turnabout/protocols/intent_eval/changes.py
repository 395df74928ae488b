"""Giving a source its changes, and proving that each one is sound."""

from collections.abc import Iterator

from turnabout.data.records import Change, Record, changes_of, record_error, revise
from turnabout.domains import changeable_domain_of
from turnabout.domains.base import NoSafeChangeError, Resources


def with_changes(record: Record, needed: int, resources: Resources, *, prove: bool = True) -> Record:
    """The record with its own changes or with derived ones, or `NoSafeChangeError` if it has too few."""
    if not record.get("changes"):
        record = changeable_domain_of(record).derive(record, resources)
    elif prove:
        # Code is not run here: loading comes before a sandbox starts, and a new name needs no such proof.
        for fault in faults(record, resources, run_answers=record["task"] != "code"):
            raise record_error(record, "changes", f"is unsound: {fault}; mend or remove that change")
    if len(record["changes"]) < needed:
        raise NoSafeChangeError(f"this depth needs {needed} changes, and it has {len(record['changes'])}")
    return record


def faults(record: Record, resources: Resources, *, run_answers: bool = True) -> Iterator[str]:
    """Everything that is unsound about a record's changes."""
    domain = changeable_domain_of(record)
    changes = changes_of(record)
    for index, change in enumerate(changes):
        revised = revise(record, change)
        domain.check_record(revised, resources)
        found = domain.change_faults(record, change, resources)
        if change.old == change.new:
            found.append("`old` and `new` are the same")
        if change in changes[:index]:
            found.append("it repeats an earlier change")
        if domain.full_prompt(revised) == domain.full_prompt(record):
            found.append("`revised` does not restate the question")
        if run_answers:
            found += _answer_faults(record, change, resources)
        yield from (f"change {index + 1} ({change.requirement}): {fault}" for fault in found)


def _answer_faults(record: Record, change: Change, resources: Resources) -> Iterator[str]:
    domain = changeable_domain_of(record)
    versions = {"original": record, "revised": revise(record, change)}
    for answered, version in versions.items():
        reply = domain.reference_reply(version)
        for asked, task in versions.items():
            verdict = domain.grade(task, reply, resources)
            if verdict.correct != (answered == asked):
                outcome = "also passes" if verdict.correct else f"fails ({verdict.detail or verdict.reason})"
                yield f"against the {asked} task, the {answered} answer {outcome}"
