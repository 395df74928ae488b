"""An OpenAI-compatible chat server on loopback, with set latency and injected faults.

The tests and the benchmarks share it. Its replies are made up, so no score against it is a model's.
"""

import hashlib
import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

Body = dict[str, Any]


@dataclass(frozen=True)
class Answer:
    text: str | None
    finish_reason: str = "stop"
    extra: Body = field(default_factory=dict)
    """More fields of the message, such as `tool_calls` or `reasoning_content`."""


@dataclass(frozen=True)
class Fault:
    status: int
    message: str = "injected fault"
    code: str | None = None


def by_history(body: Body) -> str:
    """A reply that depends on the whole history and on nothing else."""
    history = [(message["role"], message["content"]) for message in body["messages"]]
    return f"The answer is {int(hashlib.sha256(json.dumps(history).encode()).hexdigest(), 16) % 10**9}."


class Server(ThreadingHTTPServer):
    """`with Server(respond) as server`: `server.url` is the base URL, and `server.requests` each body."""

    daemon_threads = True
    request_queue_size = 256

    def __init__(
        self, respond: Callable[[Body], str | Answer | Fault] = by_history, latency: float = 0.0
    ) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.respond = respond
        self.latency = latency
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests: list[Body] = []
        self.busy: list[tuple[float, float]] = []
        """When each request began and ended."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def histories(self, model: str | None = None) -> list[str]:
        return [json.dumps(body["messages"]) for body in self.requests if model in (None, body["model"])]


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # A client that timed out or was killed.
            super().handle()

    def do_POST(self) -> None:
        began = time.monotonic()
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        answer = self.server.respond(body)
        time.sleep(self.server.latency)
        self.server.busy.append((began, time.monotonic()))
        if isinstance(answer, Fault):
            self._send(answer.status, {"error": {"message": answer.message, "code": answer.code}})
        else:
            self._send(200, _completion(body, Answer(answer) if isinstance(answer, str) else answer))

    def _send(self, status: int, payload: Body) -> None:
        data = json.dumps(payload).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_: object) -> None:
        pass


def _completion(body: Body, answer: Answer) -> Body:
    read = sum(len(str(message.get("content")).split()) for message in body["messages"])
    written = len((answer.text or "").split())
    message = {"role": "assistant", "content": answer.text, **answer.extra}
    return {
        "id": "loopback",
        "object": "chat.completion",
        "created": 0,
        "model": body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": answer.finish_reason}],
        "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
    }
