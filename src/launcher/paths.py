"""Finds a path from which Java or Jupyter could not start."""

import os
from pathlib import Path

from .environment import Environment
from .programs import WINDOWS
from .project import Project

# Windows hands Java its own location and its arguments in the system's code page (adoptium-support, issue 1066).
COMMAND_LINE_ENCODING = "mbcs" if WINDOWS else None


def unusable_path(project: Project, environment: Environment) -> str | None:
    """Returns the cause and the way out, if the Gridwalk folder or its environment is at such a path."""
    plain = "C:\\gridwalk" if WINDOWS else "~/gridwalk"
    places = [
        (project.root, f"move or rename the folder, say to {plain}"),
        (environment.prefix, f"set GRIDWALK_CACHE to another folder, such as {plain}-cache"),
    ]
    return next((f"{cause}; {remedy}" for path, remedy in places if (cause := fault_in(path))), None)


def fault_in(path: Path) -> str | None:
    if os.pathsep in str(path):
        return f'{path} has a "{os.pathsep}" in it, which Java and Python take for the end of a path'
    try:
        if COMMAND_LINE_ENCODING:
            str(path).encode(COMMAND_LINE_ENCODING)
    except UnicodeEncodeError:
        return f"{path} has a letter that this system's code page lacks, and Java cannot start from such a path"
    return None
