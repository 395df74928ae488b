"""The verdict on a reply: run its query and the reference on every database, and compare."""

from collections.abc import Sequence

from turnabout.data.records import Record
from turnabout.domains.database.answer import committed_queries
from turnabout.domains.database.compare import difference
from turnabout.domains.database.stores import reference_of, reference_result
from turnabout.domains.verdict import Reason, Verdict
from turnabout.isolation.sql import QueryError, QueryTimeoutError, Store

_MOST_REWORDINGS = 4


def judge(record: Record, text: str, stores: Sequence[Store]) -> Verdict:
    expected = [reference_result(record, store) for store in stores]
    queries = committed_queries(text)
    if not queries:
        return Verdict.failed(Reason.NO_ANSWER, detail="the reply commits to no query")
    if len(queries) > 1 and not _say_the_same(queries, stores):
        return Verdict.failed(
            Reason.NO_ANSWER, detail=f"the reply offers {len(queries)} queries and picks none"
        )
    sql = queries[0]
    for store, result in zip(stores, expected, strict=True):
        try:
            given = store.query(sql)
        except QueryError as error:
            reason = Reason.TIMED_OUT if isinstance(error, QueryTimeoutError) else Reason.COULD_NOT_RUN
            return Verdict.failed(reason, sql, str(error))
        if fault := difference(store, reference_of(record), result, given):
            return Verdict.failed(Reason.WRONG, sql, f"on {store.name}, {fault}")
    return Verdict.right(sql)


def _say_the_same(queries: Sequence[str], stores: Sequence[Store]) -> bool:
    """A join and a subquery that give the same result are one answer, not a spread."""
    if len(queries) > _MOST_REWORDINGS:
        return False
    first, *others = queries
    try:
        for store in stores:
            result = store.query(first)
            if any(difference(store, first, result, store.query(other)) for other in others):
                return False
    except QueryError:
        return False
    return True
