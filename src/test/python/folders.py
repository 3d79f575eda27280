"""Small notebooks and Gridwalk folders for the tests."""

import json
import shutil
import subprocess
from pathlib import Path

from launcher.commands import main
from launcher.files import checksum
from launcher.notebook import notary, parse, to_bytes
from launcher.originals import Originals
from launcher.project import Project

ROOT = Path(__file__).parents[3]


def code(name, source, html=None):
    outputs = [{"output_type": "display_data", "metadata": {}, "data": {"text/html": html}}] if html else []
    return {
        "id": name,
        "cell_type": "code",
        "metadata": {},
        "source": source,
        "execution_count": None,
        "outputs": outputs,
    }


def text(source, **metadata):
    return {"id": "text", "cell_type": "markdown", "metadata": metadata, "source": source}


def notebook(*cells, **metadata):
    return {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": list(cells)}


def lesson(*sources):
    return to_bytes(
        notebook(*(code(f"c{index}", source, "<script>player</script>") for index, source in enumerate(sources)))
    )


def folder(root, release, program="1"):
    """Returns a folder as an archive unpacks it."""
    project = Project(root)
    for part in ("lib/setup.jsh", "lib/launch.py", "docs/reference.md", "run"):
        (root / part).parent.mkdir(parents=True, exist_ok=True)
        (root / part).write_text(program)
    (root / "environment.yml").write_text("dependencies: [ijava]")
    project.notebooks.mkdir(exist_ok=True)
    for name, content in release.items():
        (project.notebooks / name).write_bytes(content)
        Originals(project).keep(name, content)
    Originals(project).record({name: checksum(content) for name, content in release.items()})
    return project


def put(project, *names, content=b"private"):
    for name in names:
        (project.root / name).parent.mkdir(parents=True, exist_ok=True)
        (project.root / name).write_bytes(content)


def packed(project, kind="gztar"):
    return Path(shutil.make_archive(project.root, kind, project.root.parent, project.root.name))


def edit(file, before, after):
    text = file.read_text()
    assert before in text
    file.write_text(text.replace(before, after))


def sources(file):
    return ["".join(cell["source"]) for cell in json.loads(file.read_bytes())["cells"]]


def is_trusted(project, name):
    with notary(project) as trusted:
        return trusted.check_signature(parse(name, (project.notebooks / name).read_bytes()))


def run(project, *words):
    return main(project.root, [str(word) for word in words])


def git(root, *words):
    identity = ["-c", "user.name=test", "-c", "user.email=test"]
    return subprocess.run(["git", *identity, "-C", root, *words], check=True, capture_output=True, text=True).stdout
