"""The stamp in a notebook's metadata, which says what release its cells come from.

A list beside the notebooks cannot say that: an editor that was open during an update saves the older cells again.
"""

import json
from collections import Counter
from typing import Any

from .files import checksum

KEY = "gridwalk_release"


def stamped(name: str, content: bytes) -> bytes:
    """Stamps a notebook with a hash of the rest of it, so stamping again changes nothing. Other files pass through."""
    notebook = _read(content) if name.endswith(".ipynb") else {}
    if not notebook:
        return content
    notebook["metadata"].pop(KEY, None)
    notebook["metadata"][KEY] = checksum(json.dumps(notebook, sort_keys=True).encode())
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode(errors="backslashreplace")


def ancestor(mine: bytes, recorded: bytes, earlier: list[bytes]) -> bytes:
    """Returns the released version that a user's notebook was made from.

    A stamp is a release's own, or after a merge its checksum. Git's lessons and older releases have none, and an
    editor may drop it. Then the version with the fewest different lines is taken.
    """
    if not earlier or checksum(mine) == checksum(recorded):
        return recorded
    notebook = _read(mine)
    stamp, lines = _stamp_in(notebook), _lines_in(notebook)
    versions = {each: _read(each) for each in (recorded, *earlier)}
    named = [each for each, version in versions.items() if stamp in (_stamp_in(version), checksum(each))]

    def distance(content: bytes) -> int:
        others = _lines_in(versions[content])
        return (lines - others).total() + (others - lines).total()

    return min(named if stamp and named else [*named, recorded], key=distance) if notebook else recorded


def _read(content: bytes) -> dict[str, Any]:
    """nbformat is slower, and gives random ids to cells that have none. What is no notebook is read as empty."""
    try:
        notebook: dict[str, Any] = json.loads(content)
        _stamp_in(notebook)
        _lines_in(notebook)
    except (ValueError, TypeError, KeyError, AttributeError):
        return {}
    return notebook if {"metadata", "cells"} <= notebook.keys() else {}


def _stamp_in(notebook: dict[str, Any]) -> object:
    return notebook.get("metadata", {}).get(KEY)


def _lines_in(notebook: dict[str, Any]) -> Counter[str]:
    return Counter(line for cell in notebook.get("cells", []) for line in "".join(cell["source"]).splitlines())
