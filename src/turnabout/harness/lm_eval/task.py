"""A benchmark as an lm-eval task. One document is one source, with all its conversations.

lm-eval sends each task's requests once. So this task has none at that point, and plays all its rounds where
others filter their replies.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.metadata import version
from typing import Any

from lm_eval.api.instance import Instance
from lm_eval.api.metrics import bypass_agg
from lm_eval.api.task import Task
from lm_eval.config.task import TaskConfig

from turnabout.data.records import digest
from turnabout.data.stored import store
from turnabout.data.tasks import load_tasks
from turnabout.errors import InputError
from turnabout.harness.lm_eval import internals
from turnabout.harness.lm_eval.backend import Backend
from turnabout.harness.lm_eval.results import Results
from turnabout.harness.lm_eval.run import Run
from turnabout.harness.lm_eval.settings import ROLES, Settings
from turnabout.protocols.base import Suite
from turnabout.protocols.estimates import Row
from turnabout.protocols.options import TaskOptions

Doc = dict[str, Any]


class Conversations(Task):  # type: ignore[misc]
    OUTPUT_TYPE = "generate_until"

    def __init__(self, config: Mapping[str, Any]) -> None:
        # Not `Task.__init__`, which downloads a data set.
        metadata = config.get("metadata", {})
        self._settings = Settings.read(config["benchmark"], config.get("domain"), metadata)
        self.VERSION = self._settings.benchmark.version
        self._config = TaskConfig(
            task=config["task"],
            task_alias=config.get("task_alias"),
            num_fewshot=0,
            generation_kwargs={"until": [], **config.get("generation_kwargs", {})},
            metadata={},
        )
        self._instances: list[Instance] = []
        self._scores = True
        self._limit: int | None = None
        self._suites: dict[int | None, Suite[Any]] = {}

    @cached_property
    def UNSAFE_CODE(self) -> bool:  # noqa: N802
        options = self._settings.options
        if not isinstance(options, TaskOptions):
            return False
        return "code" in options.domains if options.domains else bool(load_tasks(options.data, ["code"]))

    def test_docs(self) -> list[Doc]:
        name, cases = self._settings.benchmark.name, self._suite().cases
        domains = {case.source: case.domain for case in cases}
        return [{"benchmark": name, "source": source, "domain": domain} for source, domain in domains.items()]

    def build_all_requests(
        self,
        *,
        limit: int | None = None,
        samples: list[int] | None = None,
        rank: int = 0,
        world_size: int = 1,
        system_instruction: str | None = None,
        **_: object,
    ) -> None:
        """Checks all that can be checked before any task of the run makes a call."""
        lm = internals.running_model()
        internals.keep_keys_out_of_results(lm)
        self._backend = Backend(lm, self.task_name)
        self._limit, self._instances = limit, []
        chosen = {doc["source"] for _, doc in self.doc_iterator(limit=limit, samples=samples)}
        if len(chosen) < world_size:
            raise InputError(f"{self.task_name} has {len(chosen)} sources, too few for {world_size} ranks.")
        suite = replace(self._suite(), cases=[case for case in self._suite().cases if case.source in chosen])
        self._first_cases = {case.source: case for case in reversed(suite.cases)}
        self._docs = dict(self.doc_iterator(rank=rank, limit=limit, samples=samples, world_size=world_size))
        self._run = Run(
            self._settings,
            self._backend,
            self.config.generation_kwargs,
            system_instruction,
            scores=self._scores,
        )
        self._run.check(suite.cases[0], suite.domains)
        self._describe(suite)
        if internals.writes_out():
            self._run.write_out(suite.cases[0])

    def apply_filters(self) -> None:
        run, sources = self._run, {doc["source"] for doc in self._docs.values()}
        run.play([case for case in self._suite().cases if case.source in sources])
        for doc_id, doc in self._docs.items():
            hashed = {**doc, "record": digest(self._first_cases[doc["source"]].record)}
            for index, (call, text) in enumerate(run.played[doc["source"]].calls):
                instance = call.instance(self.task_name, doc_id, hashed, index)
                instance.resps, instance.filtered_resps = [text], {"none": text}
                self._instances.append(instance)
        self._sum_up()

    def process_results(self, doc: Doc, results: Sequence[str]) -> dict[str, float | None]:
        # The document is the only part of a logged sample that lm-eval leaves as structured data.
        doc["record_hash"] = digest(json.loads(store(self._first_cases[doc["source"]].record)))
        doc["conversations"] = self._run.played[doc["source"]].conversations
        return self._results.of_source(self._rows(doc["source"])) if self._scores else {"bypass": None}

    def override_metric(self, metric_name: str) -> None:
        """lm-eval calls this for `--predict_only`."""
        self._scores = False

    def aggregation(self) -> dict[str, Callable[[object], float]]:
        return self._results.aggregation() if self._scores else {"bypass": bypass_agg}

    def higher_is_better(self) -> dict[str, bool]:
        return dict.fromkeys(("accuracy", "ben_util", "sharded"), True)

    def doc_to_text(self, doc: Doc) -> str:
        return self._settings.benchmark.opening(self._first_cases[doc["source"]])

    def doc_to_target(self, doc: Doc) -> str:
        return self._settings.benchmark.expected(self._first_cases[doc["source"]])

    def construct_requests(self, doc: Doc, ctx: str, **_: object) -> list[Instance]:
        return []

    def has_test_docs(self) -> bool:
        return True

    def has_training_docs(self) -> bool:
        return False

    def has_validation_docs(self) -> bool:
        return False

    def _suite(self) -> Suite[Any]:
        """Only as many sources as `--limit` asks for, since making one ready can mean running its tests."""
        if self._limit not in self._suites:
            self._suites[self._limit] = self._settings.load(self._limit)
        return self._suites[self._limit]

    def _rows(self, source: str) -> list[Row]:
        return [entry["row"] for entry in self._run.played[source].conversations if "row" in entry]

    def _describe(self, suite: Suite[Any]) -> None:
        settings = self._settings
        self.config.unsafe_code = self.UNSAFE_CODE
        self.config.metadata = {
            "benchmark": settings.benchmark.name,
            "turnabout_version": version("turnabout"),
            "data_hash": suite.data_hash,
            "sources": len(suite.records),
            "skipped_sources": dict(suite.skipped),
            "notices": [*suite.notices, *self._backend.notices],
            "version": self.VERSION,
            "epochs": settings.epochs,
            "options": suite.cases[0].options.model_dump(mode="json"),
            "roles": dict(settings.roles),
            "generation": list({str(one): one for one in map(self._run.arguments, suite.cases)}.values()),
        }
        too_few_epochs = settings.benchmark.epoch_notice(settings.epochs)
        for warning in filter(None, [*suite.warnings, *self._backend.notices, too_few_epochs]):
            internals.logger.warning(f"{self.task_name}: {warning}")

    def _sum_up(self) -> None:
        run = self._run
        own_calls = {"assistant": sum(call.fits for one in run.played.values() for call, _ in one.calls)}
        own_calls |= {role: run.roles[role].calls if role in run.roles else 0 for role in ROLES}
        own_rows = [row for source in run.played for row in self._rows(source)]
        ranks = self._backend.from_all_ranks((own_calls, own_rows))
        rows = [row for _, of_rank in ranks for row in of_rank]
        judges = (row["judge"] for row in rows if "judge" in row)
        self.config.metadata |= {
            "judge": next(judges, self._settings.roles["grader"]),
            "calls": {role: sum(calls[role] for calls, _ in ranks) for role in own_calls},
        }
        self._results = Results(self._settings.benchmark, rows)
        for warning in self._results.warnings():
            internals.logger.warning(f"{self.task_name}: {warning}")
