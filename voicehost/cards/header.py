"""Which row is the header, if any: a title may stand above it, and "text" may be a mere entry in a plain list."""

from collections.abc import Sequence

from voicehost.cards.table import COLUMNS, HEADER_WITHIN, Row, keyword

MOST_TITLE_ROWS = 5
"""Above a header that names `text` alone. More would let that word, deep in a plain list, hide the entries above it."""


def known_columns(cells: Sequence[str]) -> set[str]:
    return {keyword(cell) for cell in cells}.intersection(COLUMNS)


def find_header(rows: Sequence[Row]) -> int | None:
    """The header's place among the filled rows."""
    named = [known_columns(row.cells) for row in rows[:HEADER_WITHIN]]
    with_text = [place for place, names in enumerate(named) if "text" in names]
    beyond_doubt = (place for place in with_text if len(named[place]) > 1)
    return next(beyond_doubt, next((place for place in with_text if _under_a_title(rows, place)), None))


def _under_a_title(rows: Sequence[Row], place: int) -> bool:
    if place == 0:
        return True
    if place > MOST_TITLE_ROWS or place == len(rows) - 1:
        return False
    set_apart = rows[place].number > rows[place - 1].number + 1
    has_company = sum(bool(cell.strip()) for cell in rows[place].cells) > 1
    titles = [" ".join(row.cells).strip() for row in rows[:place]]
    return set_apart or has_company or not any(title[0].islower() for title in titles)
