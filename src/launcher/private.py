"""Recognises what is for the teacher's eyes alone."""

import re

from .notebook import Cell, parse

REGION = re.compile(rb"BEGIN (SOLUTION|HIDDEN TESTS)")

# This is looser than a master's marks, since a mistyped mark stands above a model answer all the same.
SECRET_MARK = re.compile(
    r"[\W_]*(hidden|written|model)( \w+)?[\W_]+\d[\d.,]*\s*(points?|pts?|marks?)\b.*"
    r"|[\W_]*(hidden (check|test)|written answer)[\W_\d]*",
    re.IGNORECASE,
)

# A students' copy has one of these in the place of what was taken out.
PLACEHOLDER = re.compile(r"\W*your answer here\W*|// A hidden check runs here.*", re.IGNORECASE)

# ./run homework begins a model program with this.
MODEL_MARK = re.compile(rb"^// MODEL ANSWER\b", re.MULTILINE)

STARTERS_STUB = b'"not written yet"'


def secret_in(name: str, content: bytes) -> str | None:
    """Says what a file holds that students must not get. A students' copy of an assignment holds nothing such."""
    if REGION.search(content):
        return "holds solutions or hidden checks"
    if MODEL_MARK.search(content):
        return "is marked as a model answer"
    # A browser may have saved a notebook as .json or .txt.
    notebook = parse(f"{name}.ipynb" if b'"cells"' in content else name, content) or {"cells": [], "metadata": {}}
    if "gridwalk_marking" in notebook["metadata"]:
        return "is a marking page"
    for number, cell in enumerate(notebook["cells"], 1):
        if _is_secret(cell, is_handout="gridwalk_assignment" in notebook["metadata"]):
            return f"has a model answer or a hidden check in cell {number}"
    return None


def answered_exercises(name: str, content: bytes) -> int:
    """Counts the exercises of a lesson or a homework whose stub has been replaced."""
    return sum(
        cell["cell_type"] == "code"
        and ("exercise" in cell.get("metadata", {}).get("tags", []) or _is_answer(cell))
        and "Check.todo" not in cell["source"]
        for cell in (parse(name, content) or {"cells": []})["cells"]
    )


def answers_program(content: bytes, master: bytes) -> bool:
    """Tells whether a file declares the class that a master asks for, and is no starter."""
    asked = re.search(rb"%%program +(\w+)\.java", master)
    return bool(asked and re.search(rb"\bclass\s+%b\b" % asked[1], content)) and STARTERS_STUB not in content


def has_more_answers(name: str, content: bytes, before: bytes) -> bool:
    if name.endswith(".java"):
        return content.count(STARTERS_STUB) < before.count(STARTERS_STUB)
    return answered_exercises(name, content) > answered_exercises(name, before)


def _is_secret(cell: Cell, is_handout: bool) -> bool:
    lines = [line.strip() for line in cell["source"].splitlines()]
    lines = [line for line in lines if line and not PLACEHOLDER.fullmatch(line)]
    if any(map(SECRET_MARK.fullmatch, lines[:-1])):
        return True
    is_stub = cell["cell_type"] == "code" and (is_handout or "Check.todo" in cell["source"])
    return _is_answer(cell) and not is_stub and not all(map(SECRET_MARK.fullmatch, lines))


def _is_answer(cell: Cell) -> bool:
    return bool(cell.get("metadata", {}).get("nbgrader", {}).get("solution"))
