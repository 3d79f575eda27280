"""Runs a submission's cells and has nbgrader score its checks. Code that ruins the kernel costs only itself."""

import shutil
import tempfile
from collections import deque
from pathlib import Path
from typing import Literal, TypedDict

from nbformat import v4
from nbgrader.utils import determine_grade

from kernel import GradingError, Kernel, Report

# The teacher's given cells may take longer than a student's.
SECONDS_FOR_GIVEN = 120

MAX_TEXT = 10_000

# Causes are those of gridwalk.exercise.internal.Cause, and values those of Outcome.Value in classroom.grading.
LASTING_DAMAGE = {"OUT_OF_MEMORY", "OUT_OF_TIME"}  # the heap may still be full, or a thread still running
FAILING_VALUES = {"WRONG", "NOT_ATTEMPTED", "FALSE"}

WHY_STOPPED = {
    "OUT_OF_TIME": "Stopped: it did not finish in {seconds} seconds.",
    "OUT_OF_MEMORY": "Stopped: it ran out of memory.",
    "FLOOD": "Stopped: it printed too much.",
    "EXIT": "Stopped: it ended the kernel, as System.exit does.",
    "SKIPPED": "Skipped: the cells before it used up the time.",
}


class Cell(TypedDict):
    role: Literal["GIVEN", "ANSWER", "ADDED", "CHECK"]
    source: str
    points: float


class Asked(TypedDict):
    """What the checks may see of a student's cells."""

    names: list[str]
    imports: list[str]


class Outcome(TypedDict):
    points: float
    error: str
    text: str
    html: str
    value: str
    cause: str
    advice: str


def autograde(cells: list[Cell], asked: Asked, lib: Path, seconds: int) -> list[Outcome]:
    """Returns an outcome for each cell, allowing each so many seconds of work."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        shutil.copytree(lib, Path(scratch, "lib"))  # Windows lets only an administrator make a link
        folder = Path(scratch, "notebooks")
        folder.mkdir()
        return run_all(cells, asked, folder, seconds)


def run_all(cells: list[Cell], asked: Asked, folder: Path, seconds: int) -> list[Outcome]:
    outcomes: dict[int, Outcome] = {}
    seconds_left = 3.0 * seconds
    waiting = deque(enumerate(cell["source"] for cell in cells))
    while len(outcomes) < len(cells):
        definitions: list[tuple[int, str]] = []  # the code that a fresh kernel must run again
        with Kernel(folder) as kernel:
            while waiting:
                index, source = waiting.popleft()
                role = cells[index]["role"]
                if role == "ADDED" and index not in outcomes and seconds_left <= 0:
                    outcomes[index] = outcome_of(cells[index], Report(stopped="SKIPPED"), seconds)
                    continue
                allowed = SECONDS_FOR_GIVEN if role == "GIVEN" else seconds
                order = {"role": role, "seconds": allowed, "askedNames": asked["names"]}
                report = kernel.run(source, order | {"askedImports": asked["imports"]})
                outcome = outcome_of(cells[index], report, allowed)
                if role != "GIVEN" and index not in outcomes:
                    seconds_left -= report.facts.get("seconds", 0)
                outcomes.setdefault(index, outcome)
                is_ruined = bool(report.stopped) or outcome["cause"] in LASTING_DAMAGE
                if role == "GIVEN" and (is_ruined or outcome["cause"] == "EXIT"):
                    raise GradingError(f"a cell of the assignment's own failed. {outcome['error']}")
                if role != "CHECK" or "declares" in report.facts:
                    definitions.append((index, sound_part(report) if is_ruined else source))
                if is_ruined:
                    waiting.extendleft(reversed(definitions))
                    break
    return [outcomes[index] for index in range(len(cells))]


def sound_part(report: Report) -> str:
    """Returns the code before the snippet that ruined the kernel.

    If the cell ran to its end all the same, its last snippet is taken for the culprit.
    """
    came_to_an_end = "ended" in report.facts
    return "".join(report.ran[:-1] if came_to_an_end else report.ran)


def outcome_of(cell: Cell, report: Report, seconds: int) -> Outcome:
    shown = report.value or {}
    value = "NONE" if report.value is None else report.facts.get("value", "OTHER")
    cause, error = report.facts.get("cause", "NONE"), ""
    if report.stopped:
        cause, error = report.stopped, WHY_STOPPED[report.stopped].format(seconds=seconds)
    elif report.error:
        cause = report.facts.get("cause", "EXCEPTION")
        error = "\n".join(report.error["traceback"])
    return Outcome(
        points=score(cell["points"], has_failed=bool(error) or value in FAILING_VALUES),
        error=error[:MAX_TEXT],
        text=shown.get("text/plain", "")[:MAX_TEXT],
        html=shown.get("text/html", "") if cell["role"] == "CHECK" else "",
        value=value,
        cause=cause,
        advice=report.facts.get("advice", ""),
    )


def score(points: float, *, has_failed: bool) -> float:
    """Tells nbgrader only of pass or fail. It would take stderr for a failure, and a number for partial credit."""
    errors = [v4.new_output("error", ename="Failed", evalue="", traceback=[])] if has_failed else []
    check = v4.new_code_cell(outputs=errors, metadata={"nbgrader": {"grade": True, "points": points}})
    return float(determine_grade(check)[0])
