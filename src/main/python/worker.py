"""Serves nbgrader to gridwalk.classroom: a line of JSON in, a line of JSON out.

It stays alive between requests because importing nbgrader takes seconds.
"""

import json
import signal
import sys
from pathlib import Path
from typing import Any

import nbformat
from nbgrader import preprocessors

from autograde import autograde


def release(master: str) -> str:
    """Returns the students' copy, by the steps of generate_assignment that need no gradebook."""
    notebook = nbformat.reads(master, as_version=4)
    for step in (
        preprocessors.CheckCellMetadata(),
        preprocessors.LockCells(),
        preprocessors.ClearSolutions(code_stub={"java": "return Check.todo();"}),
        preprocessors.ClearHiddenTests(),
        preprocessors.ClearMarkScheme(),
        preprocessors.ClearOutput(),
        preprocessors.ComputeChecksums(),
    ):
        notebook, _ = step.preprocess(notebook, {})
    return str(nbformat.writes(notebook))


def answer(request: dict[str, Any]) -> dict[str, Any]:
    try:
        if "master" in request:
            return {"release": release(request["master"])}
        return {"outcomes": autograde(request["cells"], request["asked"], Path(request["lib"]), request["seconds"])}
    except Exception as fault:  # noqa: BLE001 - the caller reports it, and the batch goes on
        return {"fault": str(fault.__context__ or fault)}


if __name__ == "__main__":
    # On Ctrl-C the caller ends our kernel, which it can find only while we live.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for line in sys.stdin.buffer:
        print(json.dumps(answer(json.loads(line))), flush=True)
