"""Other people's text, made safe to show."""


def plain(text: str, limit: int = 1_000) -> str:
    """One line of at most `limit` printable characters.

    Queries and frame names come from the network. Without line breaks, terminal escapes and
    direction overrides, they cannot forge a log line or garble a marker.
    """
    line = "".join(c if c.isprintable() else " " for c in text[: limit + 1])
    return line if len(line) <= limit else line[: limit - 3] + "..."
