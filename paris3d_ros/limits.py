"""The sizes of input that are accepted. Past them, the refusal comes before any work."""

from paris3d_ros.errors import LimitError, QueryError

MAX_POINTS = 20_000_000
MAX_QUERY_CHARACTERS = 1_000
MAX_VIEWS = 64


def check_point_count(count: int) -> None:
    """Refuse a cloud of more than `MAX_POINTS` points, invalid ones counted."""
    if count > MAX_POINTS:
        raise LimitError(
            f"the cloud has {count:,} points and the limit is {MAX_POINTS:,}: crop or thin it"
        )


def check_query(query: str) -> None:
    """Refuse a query that is not text, is blank, or is over `MAX_QUERY_CHARACTERS`."""
    if not isinstance(query, str):
        raise QueryError(f"the query must be text, not {type(query).__name__}")
    if len(query) > MAX_QUERY_CHARACTERS:
        raise LimitError(
            f"the query has {len(query):,} characters and the limit is {MAX_QUERY_CHARACTERS:,}"
        )
    if not query.strip():
        raise QueryError('the query is empty: ask for a part, such as "where do I hold it?"')
