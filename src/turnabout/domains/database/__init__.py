"""Text to SQL, checked by running the query."""

from turnabout.domains.database.domain import Database

__all__ = ["Database"]
