"""The kinds of task: how each is asked, read, checked and changed."""

from functools import cache
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name

from turnabout.data.records import Record, record_error, required
from turnabout.domains.base import ChangeableDomain, Domain, Resources
from turnabout.domains.verdict import Verdict

# Named, not imported, so that no command pays for a domain's libraries before it needs them.
_CHANGEABLE = {
    "actions": "turnabout.domains.actions:Actions",
    "code": "turnabout.domains.code:Code",
    "database": "turnabout.domains.database:Database",
    "math": "turnabout.domains.math:Math",
}
_REGISTRY = {
    **_CHANGEABLE,
    "data2text": "turnabout.domains.data2text:Data2Text",
    "summary": "turnabout.domains.summary:Summary",
    "translation": "turnabout.domains.translation:Translation",
}
DOMAINS = tuple(_REGISTRY)
CHANGEABLE_DOMAINS = tuple(_CHANGEABLE)


@cache
def _instance(name: str) -> Domain:
    domain: Domain = resolve_name(_REGISTRY[name])()
    return domain


def domain_of(record: Record) -> Domain:
    name = required(record, "task")
    if name not in DOMAINS:
        raise record_error(record, "task", f"is {name!r}; use one of {', '.join(DOMAINS)}")
    return _instance(name)


def changeable_domain_of(record: Record) -> ChangeableDomain:
    domain = domain_of(record)
    if not isinstance(domain, ChangeableDomain):
        raise record_error(record, "task", f"takes no changes; use one of {', '.join(CHANGEABLE_DOMAINS)}")
    return domain


def grade(record: Record, reply: str, *, databases: str | PathLike[str] | None = None) -> Verdict:
    """Judge a reply to a task, with no model call. Safe to call from several threads.

    Args:
        record: A task in Lost in Conversation's format. Only the fields that the check reads are needed.
        reply: The model's text.
        databases: A folder holding `<db_id>/*.sqlite`, for database records that carry no `db_sql`.

    Raises:
        InputError: The record cannot be scored.
        MachineError: This machine could not run the check.
    """
    return domain_of(record).grade(record, reply, Resources(Path(databases) if databases else None))
