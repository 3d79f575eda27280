"""Withholds the lessons' solutions from what a teacher gives out, until they release them."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from .files import write_whole
from .messages import Failure, say
from .notebook import Cell
from .project import Project
from .shipping import choose, to_serve

LATER = "*The solution comes later, in an update from your teacher.*"

# A block of code is matched whole, so that a tag inside it ends no fold.
TOKEN = re.compile(r"^ *(```+|~~~+).*?^ *\1|<details\b|</details\s*>", re.DOTALL | re.MULTILINE | re.IGNORECASE)


def withhold(project: Project) -> None:
    write_whole(_choice(project), b"")
    say("every solution is now withheld from package, site, server and room; your own notebooks keep theirs")


def release(project: Project, words: list[str]) -> None:
    """With no words, releases them all."""
    notebooks = sorted(name for name in to_serve(project) if name.endswith(".ipynb"))
    names = {choose(word, notebooks) for word in words}
    if names and is_withholding(project):
        released = sorted(names | _released(project))
        write_whole(_choice(project), "".join(f"{name}\n" for name in released).encode())
        say(f"solutions now go out in {', '.join(released)}; the others are withheld")
    else:
        _choice(project).unlink(missing_ok=True)
        say("no solution is withheld")


def is_withholding(project: Project) -> bool:
    return _choice(project).is_file()


def as_given_out(project: Project, name: str, content: bytes) -> bytes:
    """Returns the file without its solutions, if they are withheld."""
    if not name.endswith(".ipynb") or not is_withholding(project) or name in _released(project):
        return content
    try:
        notebook = json.loads(content)  # nbformat would invent ids, and so a new release each time
        cells = [_without_solution(cell) for cell in notebook["cells"]]
    except (ValueError, TypeError, KeyError, AttributeError) as fault:
        raise Failure(f"{name} cannot be read as a notebook, so its solutions cannot be withheld") from fault
    return content if cells == notebook["cells"] else json.dumps(notebook | {"cells": cells}).encode()


def _choice(project: Project) -> Path:
    """While this file exists, only the notebooks that it names go out with their solutions."""
    return project.notebooks / ".solutions"


def _released(project: Project) -> set[str]:
    return set(_choice(project).read_text("utf-8-sig").splitlines()) - {""}


def _without_solution(cell: Cell) -> Cell:
    source = before = "".join(cell["source"])
    while cell["cell_type"] == "markdown" and (fold := next(_folds(source, "solution"), None)):
        source = source.replace(fold, f"\n{LATER}\n")
    if "solution" in cell.get("metadata", {}).get("tags", []) and LATER not in source:
        # The solution is in some other form, so only the hints are known to be safe.
        source = "\n".join([*_folds(source, "hint"), "", LATER])
    if source == before:
        return cell
    pictures = {name: data for name, data in cell.get("attachments", {}).items() if f"attachment:{name}" in source}
    kept = {key: cell[key] for key in ("id", "metadata") if key in cell}
    return kept | {"cell_type": "markdown", "source": source} | ({"attachments": pictures} if pictures else {})


def _folds(source: str, title: str) -> Iterator[str]:
    """Yields each <details> whose summary begins with the title. One that is never closed runs to the cell's end."""
    for start in re.finditer(rf"<details\b[^>]*>\s*<summary\b[^>]*>(\s|\*|<\w[^>]*>)*{title}", source, re.IGNORECASE):
        depth, end = 0, len(source)
        for token in TOKEN.finditer(source, start.start()):
            depth += 0 if token[1] else -1 if token[0].startswith("</") else 1
            if depth == 0:
                end = token.end()
                break
        yield source[start.start() : end]
