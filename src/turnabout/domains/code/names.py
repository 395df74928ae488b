"""The entry function's name: reading it from a record, and changing it."""

import builtins
import keyword
import re
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from turnabout.data.records import Change, Record, record_error, revise, seeded
from turnabout.domains.base import NoSafeChangeError

QUESTION_FIELDS = ("prompt", "question_content", "starter_code")

_NAMING_SHARDS = (
    "Call the function `{}`",
    "The function should be named `{}`",
    "Name the function `{}`, please",
    "I need the function to be called `{}`",
    "Use `{}` as the function's name",
)
_VALUE_VERBS = ("compute", "get", "find", "calculate", "determine", "evaluate")
_TEST_VERBS = ("check", "verify", "decide", "evaluate", "determine")
_ACTION_FORMS = ("do {}", "run {}", "apply {}", "perform {}", "{} impl")
_GENERAL_NAMES = ("solve", "compute result", "get answer", "run task", "process input", "build output")
_PREDICATES = frozenset(["is", "has", "can", "are", "valid"])
_ACTIONS = frozenset(
    [
        "add",
        "change",
        "check",
        "convert",
        "count",
        "decode",
        "eat",
        "encode",
        "factorize",
        "filter",
        "flip",
        "make",
        "merge",
        "move",
        "parse",
        "remove",
        "replace",
        "reverse",
        "rotate",
        "separate",
        "sort",
        "split",
        "intersperse",
    ]
)


def is_name(name: object) -> bool:
    return isinstance(name, str) and name.isidentifier() and not keyword.iskeyword(name)


def entry_name(record: Record) -> str:
    """The required name if there is one, else the name in the published task."""
    metadata = record.get("metadata")
    name = record.get("entry_name") or (metadata.get("func_name") if isinstance(metadata, Mapping) else None)
    if not is_name(name):
        field = "entry_name" if record.get("entry_name") else "metadata.func_name"
        raise record_error(record, field, f"is {name!r}; give the name of the Python function to test")
    return str(name)


def _as_code(name: str) -> re.Pattern[str]:
    """A name such as `eat` is also a word, so it counts only where it is called, quoted or announced."""
    if re.search(r"_|[a-z][A-Z]|\d", name):
        return re.compile(rf"(?<!\w){name}(?!\w)")
    announced = "|".join(rf"(?<=\b{word} )" for word in ("function", "named", "called", "def"))
    return re.compile(rf"(?<![\w.]){name}(?=\()|(?<=`){name}(?=`)|(?:{announced}){name}(?!\w)")


def mentions(text: str, name: str) -> bool:
    return bool(_as_code(name).search(text))


def rename(text: str, old: str, new: str) -> str:
    return _as_code(old).sub(new, text)


def _other_names(record: Record, name: str) -> Iterator[str]:
    """Names that a person might choose instead, in the same style."""
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+\d*|[A-Z]+\d*(?![a-z])|\d+", name)]
    chance = seeded("names", record.get("task_id"))
    if len(name) < 3 or not words or name in ("solve", "solution"):
        phrases = []
    elif words[0] in _PREDICATES:
        phrases = [f"{verb} {' '.join(words[words[0] == 'is' :])}" for verb in _TEST_VERBS]
    elif words[0] in _ACTIONS:
        phrases = [form.format(" ".join(words)) for form in _ACTION_FORMS]
    else:
        phrases = [f"{verb} {' '.join(words[words[0] in _VALUE_VERBS :])}" for verb in _VALUE_VERBS]
    chance.shuffle(phrases)
    for phrase in (*phrases, *chance.sample(_GENERAL_NAMES, len(_GENERAL_NAMES))):
        first, *rest = phrase.split()
        is_camel = "_" not in name and not name.islower()
        yield first + "".join(map(str.capitalize, rest)) if is_camel else "_".join([first, *rest])


def _renamed_fields(record: Record, old: str, new: str) -> dict[str, Any]:
    fields = {field: rename(record[field], old, new) for field in QUESTION_FIELDS if record.get(field)}
    fields = {field: text for field, text in fields.items() if text != record[field]}
    return {**fields, "entry_name": new, "metadata": {**record.get("metadata", {}), "func_name": new}}


def _last_mention(shards: list[Record], name: str) -> int | None:
    return next((shard["shard_id"] for shard in reversed(shards) if mentions(shard["shard"], name)), None)


def with_name_changes(record: Record) -> Record:
    name = entry_name(record)
    shards = list(record["shards"])
    if not record.get("entry_name") or _last_mention(shards, name) is None:
        chance = seeded("naming shard", record.get("task_id"))
        naming = {"shard_id": max(s["shard_id"] for s in shards) + 1}
        naming["shard"] = chance.choice(_NAMING_SHARDS).format(name)
        shards.insert(chance.randint(1, len(shards)), naming)
    texts = [str(record.get(field) or "") for field in (*QUESTION_FIELDS, "solution")]
    taken = set(re.findall(r"\w+", " ".join([name, *texts, *(shard["shard"] for shard in shards)])))
    taken |= {*dir(builtins), *sys.stdlib_module_names}
    others = [
        other for other in dict.fromkeys(_other_names(record, name)) if is_name(other) and other not in taken
    ]
    if not others:
        raise NoSafeChangeError("every other name that was tried is already used in the task")
    changes = [
        {
            "requirement": "the function's name",
            "old": f"`{name}`",
            "new": f"`{other}`",
            "after_shard": _last_mention(shards, name),
            "revised": _renamed_fields(record, name, other),
        }
        for other in others[:4]
    ]
    return {**record, "entry_name": name, "shards": shards, "changes": changes}


def renaming_faults(record: Record, change: Change) -> Iterator[str]:
    revised = revise(record, change)
    old, new = entry_name(record), entry_name(revised)
    if not record.get("entry_name"):
        yield "the record has no `entry_name`, so any name would pass"
    if old == new:
        yield "`revised.entry_name` must give a different name"
        return
    if (change.old.strip("`"), change.new.strip("`")) != (old, new):
        yield f"`old` and `new` must be the two entry names, `{old}` and `{new}`"
    if revised.get("metadata", {}).get("func_name") != new:
        yield f"`revised.metadata.func_name` must be `{new}`"
    if others := sorted(change.revised.keys() - {*QUESTION_FIELDS, "entry_name", "metadata"}):
        yield f"only the name may change, but `revised` holds {', '.join(others)}"
    last = _last_mention(record["shards"], old)
    if last is None:
        yield f"no shard states the name `{old}`"
    elif last != change.after_shard:
        yield f"`after_shard` must be {last}, the last shard that mentions `{old}`"
    if _last_mention(record["shards"], new) is not None:
        yield f"a shard already mentions the new name `{new}`"
    for field in QUESTION_FIELDS:
        before, after = record.get(field) or "", revised.get(field) or ""
        if mentions(after, old):
            yield f"`revised.{field}` still mentions `{old}`"
        elif mentions(before, new):
            yield f"`{field}` already uses the new name `{new}`"
        elif after.replace(new, old).split() != before.replace(new, old).split():
            yield f"`revised.{field}` differs in more than the name"
