from pathlib import Path

import pytest

from launcher import paths
from launcher.environment import Environment
from launcher.project import Project

ENVIRONMENT = Environment(("openjdk",))


@pytest.fixture(autouse=True)
def plain_cache(monkeypatch):
    monkeypatch.setenv("GRIDWALK_CACHE", "/cache")


def test_spaces_and_any_letters_are_fine():
    assert paths.unusable_path(Project(Path("/home/王 Zoë/gridwalk")), ENVIRONMENT) is None


def test_a_colon_is_named_with_the_way_out(monkeypatch):
    assert paths.unusable_path(Project(Path("/home/CS 1: Java")), ENVIRONMENT) == (
        '/home/CS 1: Java has a ":" in it, which Java and Python take for the end of a path;'
        " move or rename the folder, say to ~/gridwalk"
    )
    monkeypatch.setenv("GRIDWALK_CACHE", "/a:b")
    assert "set GRIDWALK_CACHE" in paths.unusable_path(Project(Path("/home")), ENVIRONMENT)


def test_only_a_letter_outside_the_code_page_is_refused(monkeypatch):
    monkeypatch.setattr(paths, "COMMAND_LINE_ENCODING", "cp1252")
    assert paths.unusable_path(Project(Path("/Users/Zoë")), ENVIRONMENT) is None
    assert "code page lacks" in paths.unusable_path(Project(Path("/Users/王")), ENVIRONMENT)
