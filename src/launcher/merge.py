"""Merges a newer notebook into a student's, cell by cell. It is safe to merge the result again.

nbdime would merge the lines inside a cell, or mark a conflict there, and either can break an answer that ran.
"""

import re
from dataclasses import dataclass
from typing import Any

from .files import checksum
from .matching import match
from .notebook import Cell, Notebook

FOLD = "<details><summary>The newer release has its own version of "


@dataclass(frozen=True)
class Merged:
    notebook: Notebook
    updated: int  # cells that the release changed, added or removed
    folded: int  # cells that both changed


@dataclass(eq=False)
class Lineage:
    """One cell in three versions: the old release's, the student's and the new release's. Any may be missing."""

    base: Cell | None = None
    mine: Cell | None = None
    new: Cell | None = None

    @property
    def is_edited(self) -> bool:
        return _text(self.mine) != _text(self.base)

    @property
    def is_revised(self) -> bool:
        return _text(self.new) not in (_text(self.base), _text(self.mine))

    def kept(self) -> Cell | None:
        """Returns the cell that stays, if any."""
        if self.mine is None or self.new is None:
            return self.mine if self.is_edited else self.new
        base = self.base or {}
        has_own_outputs = not self.is_revised and self.mine.get("outputs") != base.get("outputs")
        cell = self.mine if self.is_edited or has_own_outputs else self.new
        metadata = _merge_settings(base.get("metadata", {}), self.mine["metadata"], self.new["metadata"])
        return cell | {"metadata": metadata}


def merge(base: Notebook | None, mine: Notebook, new: Notebook) -> Merged:
    """With no base, every cell that differs counts as changed by both."""
    lineages = _in_order(base["cells"] if base else [], mine["cells"], new["cells"])
    conflicts = [each for each in lineages if each.is_edited and each.is_revised and each.new]
    outdated = {_folded(each.base, each)["source"] for each in conflicts if each.base}
    present = {cell["source"] for cell in mine["cells"]}
    cells, folded = [], 0
    for lineage in lineages:
        if (cell := lineage.kept()) and cell["source"] not in outdated:
            cells.append(cell)
        if lineage in conflicts and lineage.new and (fold := _folded(lineage.new, lineage))["source"] not in present:
            cells.append(fold)
            folded += 1
    metadata = _merge_settings(base["metadata"] if base else {}, mine["metadata"], new["metadata"])
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": _with_unique_ids(cells)}
    return Merged(notebook, sum(each.is_revised and not each.is_edited for each in lineages), folded)


def _in_order(base: list[Cell], mine: list[Cell], new: list[Cell]) -> list[Lineage]:
    """Follows the release's order, unless the student has moved cells. An added cell stays behind its neighbour."""
    came = [Lineage(base=cell) for cell in base]
    from_base = match(new, base)
    now = [came[from_base[index]] if index in from_base else Lineage() for index in range(len(new))]
    for lineage, cell in zip(now, new, strict=True):
        lineage.new = cell
    # The student may have a new cell already, from an update that was interrupted.
    known = came + [lineage for lineage in now if lineage.base is None]
    from_known = _match_either(mine, known)
    own = [known[from_known[index]] if index in from_known else Lineage() for index in range(len(mine))]
    for lineage, cell in zip(own, mine, strict=True):
        lineage.mine = cell

    has_moved = [each for each in own if each.base] != [each for each in came if each.mine]
    leading, following = (own, now) if has_moved else (now, own)
    order, place = list(leading), 0
    for lineage in following:
        if lineage in order:
            place = order.index(lineage)
        else:
            while has_moved and place < len(order) and order[place].new is None:
                place += 1  # what the student put behind a cell stays right behind it
            order.insert(place, lineage)
        place += 1
    return order


def _match_either(mine: list[Cell], known: list[Lineage]) -> dict[int, int]:
    """Matches the student's cells with lineages, by the new version where they have it, and otherwise by the base."""
    present = [(cell.get("id"), _text(cell)) for cell in mine]

    def face(lineage: Lineage) -> Cell:
        has_new = lineage.new and (lineage.new.get("id"), _text(lineage.new)) in present
        return (lineage.new if has_new else lineage.base or lineage.new) or {}

    unfolded = [index for index, cell in enumerate(mine) if not cell["source"].startswith(FOLD)]
    # What the student added cannot be an edit of a cell that they never had.
    has_base = any(lineage.base for lineage in known)
    unseen = [index for index, lineage in enumerate(known) if has_base and not lineage.base]
    pairs = match([mine[index] for index in unfolded], [face(lineage) for lineage in known], unseen)
    return {unfolded[index]: other for index, other in pairs.items()}


def _text(cell: Cell | None) -> object:
    return cell and (cell["cell_type"], cell["source"], repr(cell.get("attachments") or None))


def _merge_settings(base: dict[str, Any], mine: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Takes each setting from the release, unless the student has changed it."""
    chosen = {key: (new if mine.get(key) == base.get(key) else mine).get(key) for key in mine | new}
    return {key: value for key, value in chosen.items() if value is not None}


def _folded(cell: Cell, lineage: Lineage) -> Cell:
    """Returns the cell as collapsed Markdown, which can never run in the place of the student's."""
    body = cell["source"]
    if cell["cell_type"] != "markdown":
        fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", body)))
        body = f"{fence}java\n{body}\n{fence}"
    which = "the cell above; yours was kept" if lineage.mine else "a cell that you had deleted"
    source = f"{FOLD}{which}. Click to see it.</summary>\n\n{body}\n\n</details>"
    pictures = {"attachments": cell["attachments"]} if cell.get("attachments") else {}
    return {"cell_type": "markdown", "metadata": {}, "source": source} | pictures


def _with_unique_ids(cells: list[Cell]) -> list[Cell]:
    unique: dict[str, Cell] = {}
    for cell in cells:
        name = cell.get("id") or checksum(ascii(cell["source"]).encode())[:8]
        while name in unique:
            name = checksum(name.encode())[:8]
        unique[name] = cell | {"id": name}
    return list(unique.values())
