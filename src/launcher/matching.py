"""Finds which cell of one version of a notebook became which cell of another."""

from collections.abc import Callable, Container, Hashable
from difflib import SequenceMatcher

from .notebook import Cell

# Below this share of common words, two cells with different ids have nothing to do with each other.
LEAST_LIKENESS = 0.6

# Keys to match by, the surest first. An id outlives an edit, but not a cut and paste, and older notebooks have none.
SIGNS: list[Callable[[Cell], Hashable]] = [
    lambda cell: cell.get("id") and (cell["id"], cell["source"]),
    lambda cell: cell["source"] and (cell["cell_type"], cell["source"]),
    lambda cell: cell.get("id"),
]


def match(cells: list[Cell], others: list[Cell], strangers: Container[int] = ()) -> dict[int, int]:
    """Returns the index of each cell's counterpart among the others.

    The strangers are indexes of others that only an equal id or source can match, and never a similar text.
    """
    pairs: dict[int, int] = {}
    free = list(range(len(others)))

    def pair(index: int, other: int) -> None:
        if index not in pairs and other in free:
            pairs[index] = other
            free.remove(other)

    for sign in SIGNS:
        for index, cell in enumerate(cells):
            for other in [other for other in free if sign(cell) and sign(cell) == sign(others[other])]:
                pair(index, other)
    left = [index for index in range(len(cells)) if index not in pairs]
    likenesses = [(_likeness(cells[index], others[other]), index, other) for index in left for other in free]
    for likeness, index, other in sorted(likenesses, key=lambda each: -each[0]):
        if likeness >= LEAST_LIKENESS and other not in strangers:
            pair(index, other)
    return pairs


def _likeness(cell: Cell, other: Cell) -> float:
    if cell["cell_type"] != other["cell_type"]:
        return 0
    return SequenceMatcher(None, cell["source"].split(), other["source"].split()).ratio()
