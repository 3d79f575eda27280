"""Reads, writes and trusts notebooks."""

# Importing nbformat is half of the launcher's start, and most commands read no notebook.
# ruff: noqa: PLC0415

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from .project import Project

if TYPE_CHECKING:
    from nbformat.sign import NotebookNotary

type Notary = NotebookNotary
type Cell = dict[str, Any]
type Notebook = dict[str, Any]


def parse(name: str, content: bytes | None) -> Notebook | None:
    """Returns nothing for a file that is missing, of another kind, or damaged."""
    if content is None or not name.endswith(".ipynb"):
        return None
    import nbformat

    try:
        with warnings.catch_warnings(action="ignore"):  # nbformat mends missing ids, and says so
            notebook: Notebook = nbformat.convert(nbformat.reader.reads(content.decode("utf-8-sig")), 4)
            nbformat.validator.isvalid(notebook)
    except (ValueError, TypeError, KeyError, AttributeError, AssertionError, nbformat.ValidationError):
        return None
    is_sound = all("cell_type" in cell and isinstance(cell.get("source"), str) for cell in notebook["cells"])
    return notebook if is_sound else None


def to_bytes(notebook: Notebook) -> bytes:
    import nbformat

    return f"{nbformat.v4.writes(nbformat.from_dict(notebook))}\n".encode(errors="backslashreplace")


@contextmanager
def notary(project: Project) -> Iterator[Notary]:
    """Opens the folder's record of trusted notebooks. JupyterLab runs the stored scripts of those alone."""
    from nbformat.sign import NotebookNotary

    project.jupyter_data.mkdir(parents=True, exist_ok=True)
    record = NotebookNotary(data_dir=str(project.jupyter_data))
    try:
        yield record
    finally:
        record.store.close()
