"""The database domain's prompts, and its place in the benchmarks."""

from collections.abc import Sequence

from turnabout.data.records import Change, Record, required
from turnabout.domains.base import ChangeableDomain, Resources
from turnabout.domains.database.derive import derive
from turnabout.domains.database.faults import change_faults, uses_inactive
from turnabout.domains.database.scoring import judge
from turnabout.domains.database.stores import reference_of, reference_result, stores_of
from turnabout.domains.verdict import Verdict

_SYSTEM_PROMPT = """\
You write SQLite queries for a user of the database below. Answer with one SELECT query in a ```sql block, \
returning just the columns that the user wants. If something that you need is unclear, you may ask.

{schema}"""


class Database(ChangeableDomain):
    final_request = "Please give me the complete SQL query now."

    def system_prompt(self, record: Record) -> str:
        return _SYSTEM_PROMPT.format(schema=required(record, "schema_sql").strip())

    def full_prompt(self, record: Record) -> str:
        return str(required(record, "fully_specified_question"))

    def concat_prompt(self, record: Record, shards: Sequence[Record]) -> str:
        return f"Write one query that meets all of these:\n{super().concat_prompt(record, shards)}"

    def expected(self, record: Record) -> str:
        return reference_of(record).strip()

    def reference_reply(self, record: Record) -> str:
        return f"```sql\n{self.expected(record)}\n```"

    def check_record(self, record: Record, resources: Resources) -> None:
        for store in stores_of(record, resources):
            reference_result(record, store)

    def check_answer(self, record: Record, text: str, resources: Resources) -> Verdict:
        return judge(record, text, stores_of(record, resources))

    def derive(self, record: Record, resources: Resources) -> Record:
        return derive(record, stores_of(record, resources))

    def change_faults(self, record: Record, change: Change, resources: Resources) -> list[str]:
        return change_faults(record, change, stores_of(record, resources))

    def uses_inactive(self, active: Record, inactive: Record, text: str, resources: Resources) -> bool:
        return uses_inactive(active, inactive, text, stores_of(active, resources))
