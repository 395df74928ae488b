"""Loading sharded tasks: the bundled suite, the public download, or a user's files."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from turnabout.data.files import Entry, read_entries
from turnabout.data.records import Record
from turnabout.data.schema import check, check_unique_ids, entry_error
from turnabout.errors import InputError

BUNDLED = "bundled"
PUBLIC = "lic"
SUITES = Path(__file__).parent / "suites"

_PUBLIC_REPOSITORY = "microsoft/lost_in_conversation"
_PUBLIC_FILE = "lost_in_conversation.json"
_PUBLIC_REVISION = "b6b71f418423c61cef0f439c610a4a655cc0e2d5"


def load_tasks(data: str | Path, domains: Collection[str] | None = None) -> list[Record]:
    """The records of these domains (by default, all), checked against their schemas."""
    if data == BUNDLED:
        folders = sorted((SUITES / "tasks").iterdir())
        return [
            r for folder in folders if domains is None or folder.name in domains for r in _bundled(folder)
        ]
    return checked_tasks(read_entries(_download() if data == PUBLIC else data), domains)


@cache
def _bundled(folder: Path) -> list[Record]:
    # `turnabout validate` and the tests check these, so that each run need not.
    return [entry.value for entry in read_entries(folder)]


def checked_tasks(entries: list[Entry], domains: Collection[str] | None) -> list[Record]:
    for entry in entries:
        _accept_shard_text(entry)
        check(entry, "task")
    chosen = [entry for entry in entries if domains is None or entry.value["task"] in domains]
    check_unique_ids(chosen)
    for entry in chosen:
        check(entry, entry.value["task"])
        _drop_blank_last_part(entry)
        _check_shards(entry)
        _check_changes(entry)
    return [entry.value for entry in chosen]


def _accept_shard_text(entry: Entry) -> None:
    """The public data's card calls the field `shard_text`, though its records say `shard`."""
    shards = entry.value.get("shards")
    for shard in shards if isinstance(shards, list) else ():
        if isinstance(shard, dict) and "shard_text" in shard and "shard" not in shard:
            shard["shard"] = shard.pop("shard_text")


def _drop_blank_last_part(entry: Entry) -> None:
    """In the public translations, a document's final line break can come out as a shard of its own."""
    shards = entry.value["shards"]
    if entry.value["task"] == "translation" and len(shards) > 1 and not shards[-1]["shard"].strip():
        shards.pop()


def _check_shards(entry: Entry) -> None:
    seen = set()
    for index, shard in enumerate(entry.value["shards"]):
        if shard["shard_id"] in seen:
            raise entry_error(entry, f"shards[{index}].shard_id", "is used twice; give each shard its own")
        if not shard["shard"].strip() and not shard.get("doc_idxs"):
            raise entry_error(entry, f"shards[{index}].shard", "is empty; write its text or remove it")
        shard["shard_id"] = int(shard["shard_id"])  # The schema lets 2.0 stand for 2.
        seen.add(shard["shard_id"])


def _check_changes(entry: Entry) -> None:
    shard_ids = [shard["shard_id"] for shard in entry.value["shards"]]
    for index, change in enumerate(entry.value.get("changes", ())):
        if change["after_shard"] not in shard_ids:
            raise entry_error(
                entry, f"changes[{index}].after_shard", f"is no shard's id; use one of {shard_ids}"
            )
        revised = Entry({**entry.value, **change["revised"]}, entry.place)
        check(revised, entry.value["task"], within=f"changes[{index}].revised.")


def _download() -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(
            hf_hub_download(_PUBLIC_REPOSITORY, _PUBLIC_FILE, repo_type="dataset", revision=_PUBLIC_REVISION)
        )
    except Exception as error:  # The hub's client and its HTTP library share no base class.
        address = f"https://huggingface.co/datasets/{_PUBLIC_REPOSITORY}/resolve/{_PUBLIC_REVISION}"
        raise InputError(
            f"The public tasks could not be downloaded ({type(error).__name__}). On a machine that is "
            f"online, save {address}/{_PUBLIC_FILE} and pass it by path: -T data=path/to/{_PUBLIC_FILE}"
        ) from error
