"""Every reply that a run has paid for, kept on disk so that no later run pays for it again."""

import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from turnabout.chat import Chat, Message, Reply, Stop
from turnabout.data.records import digest
from turnabout.dialogue.tree import Tree, request_key
from turnabout.errors import InputError, MachineError

_APPLICATION_ID = int.from_bytes(b"turn")


class Journal:
    """SQLite, so that a kill leaves no half-written entry, and a second run is locked out."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.paid = 0
        self.reused = 0
        self._in_flight = Tree()
        try:
            self._database = sqlite3.connect(path, timeout=0, isolation_level=None)
        except sqlite3.Error as error:
            raise InputError(f"{path} cannot be opened ({error}). Choose another --out.") from None
        try:
            self._claim()
        except sqlite3.Error as error:
            self.close()
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise InputError(f"Another run is using {path}. Wait for it to end.") from None
            raise InputError(
                f"{path} cannot hold this run's calls ({error}). Choose another --out."
            ) from None

    def _claim(self) -> None:
        run = self._database.execute
        run("PRAGMA locking_mode = EXCLUSIVE")
        run("BEGIN EXCLUSIVE")
        if run("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            if run("SELECT 1 FROM sqlite_master").fetchone():
                raise sqlite3.DatabaseError("it is another program's database")
            run(f"PRAGMA application_id = {_APPLICATION_ID}")
            run("CREATE TABLE kept (key TEXT PRIMARY KEY, value TEXT NOT NULL)")
        run("COMMIT")

    def close(self) -> None:
        self._database.close()

    def get(self, key: str) -> Any:
        row = self._database.execute("SELECT value FROM kept WHERE key = ?", [key]).fetchone()
        return json.loads(row[0]) if row else None

    def put(self, key: str, value: object) -> None:
        try:
            self._database.execute("REPLACE INTO kept VALUES (?, ?)", [key, json.dumps(value)])
        except sqlite3.Error as error:
            raise JournalError(f"{self.path} cannot be written ({error}). Mend that and run again.") from None

    def remembering(self, chat: Chat, max_tokens: int, *asker: object) -> Chat:
        """`asker` tells apart equal requests that each need a reply of their own."""

        async def fetch(key: str, messages: Sequence[Message]) -> Reply:
            kept = self.get(key)
            if kept and not (kept["stop"] == Stop.CUT_OFF and kept["max_tokens"] < max_tokens):
                self.reused += 1
                return Reply(kept["text"], Stop(kept["stop"]))
            reply = await chat(messages)
            self.paid += 1
            self.put(key, {"text": reply.text, "stop": reply.stop, "max_tokens": max_tokens})
            return Reply(reply.text, reply.stop)

        async def remembering_chat(messages: Sequence[Message]) -> Reply:
            key = request_key(digest(asker), messages)
            return await self._in_flight.once(key, lambda: fetch(key, messages))

        return remembering_chat


class JournalError(MachineError):
    """A reply could not be kept, so further calls would be wasted."""
