"""What ship, package, site and the class server give out, and what they keep in."""

import shutil
import stat
import zipfile

import pytest

from folders import ROOT, code, edit, folder, git, lesson, notebook, put, run, sources, text
from launcher import archive, static_site
from launcher.files import files_in
from launcher.listed import listed
from launcher.messages import Failure
from launcher.notebook import to_bytes
from launcher.originals import Originals
from launcher.permissions import close_to_students, make_private
from launcher.private import secret_in
from launcher.project import Project
from launcher.release import for_the_room, release_of
from launcher.server import handouts

NAME = "01-lesson.ipynb"
MASTER = to_bytes(notebook(text("Written answer: 2 points\n\nprivate")))
ANSWER = {"nbgrader": {"solution": True}}
SECRETS = [
    notebook(text("Written answer: 2 points\n\nIt is even.")),
    notebook(text("## Why?\n**Written answer - 2 points**\nIt is even.")),
    notebook(code("a", "// Hidden: 2 points\nf(2) == 3")),
    notebook(code("a", "// Hidden check\nf(2) == 3")),
    notebook(text("It is even.", **ANSWER), gridwalk_assignment="week-5"),
    notebook(code("a", "int f() { return 3; }") | {"metadata": ANSWER}),
    notebook(text("Points: 2"), gridwalk_marking={}),
]


@pytest.fixture
def teacher(tmp_path):
    project = folder(tmp_path / "gridwalk", {NAME: lesson("todo")})
    edit(project.notebooks / NAME, "todo", "private")
    put(project, "pom.xml", "run.cmd", "src/launch.py", "src/launcher/student-README.md", content=b"ours")
    put(project, "masters/week-5.ipynb", "notebooks/02-master.ipynb", content=MASTER)
    put(project, "notebooks/01-lesson-Copy1.ipynb", content=lesson("private"))
    put(project, "docs/notes.md", "docs/.ipynb_checkpoints/reference-checkpoint.md", "notebooks/answer.png")
    put(project, "notebooks/.own/.ipynb_checkpoints/a-checkpoint.ipynb", "lib/own.jar", "src/launcher/notes.txt")
    return project


@pytest.mark.parametrize("secret", SECRETS)
def test_a_master_of_any_kind_is_not_shipped_served_or_released(teacher, secret, tmp_path):
    put(teacher, "notebooks/11-own.ipynb", content=to_bytes(secret))
    assert run(teacher, "ship", "01", "11") == 2
    assert Originals(teacher).own() == {}
    assert "11-own.ipynb" not in handouts(teacher, Project(tmp_path / "student"))[0]
    put(teacher, "notebooks/.own/11-own.ipynb", content=to_bytes(secret))
    with pytest.raises(Failure, match="delete that copy"):
        release_of(teacher)
    for name in ("11-own.ipynb", "11-own.json"):
        with pytest.raises(Failure, match="not handed out"):
            for_the_room(teacher, name, to_bytes(secret))


def test_the_room_passes_data_as_it_is_and_refuses_a_notebook_that_it_cannot_read(teacher):
    assert for_the_room(teacher, "a.png", b'\x89"cells"\r\n') == b'\x89"cells"\r\n'
    with pytest.raises(Failure, match="cannot be read"):
        for_the_room(teacher, NAME, b'{"cells": [{"source": "Written answer: 2 points')


def test_our_masters_are_secret_and_our_lessons_and_handouts_are_not():
    handouts = [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("src/test/resources/released/02721c2/*.ipynb")]
    assert all(secret_in(file.name, file.read_bytes()) for file in ROOT.glob("src/homework/**/*.ipynb"))
    assert not any(secret_in(file.name, file.read_bytes()) for file in handouts)
    cells = text("YOUR ANSWER HERE", **ANSWER), code("a", "// Hidden check: 2 points"), code("b", "hidden = 3;\nf();")
    assert not secret_in(NAME, to_bytes(notebook(*cells, gridwalk_assignment="week-5")))


def test_a_model_program_is_not_shipped_or_served_under_any_name(teacher, tmp_path):
    put(teacher, "notebooks/sum.txt", content=b"// MODEL ANSWER. Gridwalk gives...\r\nclass Sum {}")
    assert run(teacher, "ship", "sum.txt") == 2
    assert "sum.txt" not in handouts(teacher, Project(tmp_path / "student"))[0]


@pytest.mark.parametrize(
    ("source", "is_answer"),
    [(b"class Sum {}", True), (b'class Sum { "not written yet" }', False), (b"class Summary {}", False)],
)
def test_an_unmarked_answer_to_a_program_is_shipped_with_a_warning(teacher, capsys, source, is_answer):
    put(teacher, "masters/sum.ipynb", content=lesson("%%program Sum.java\nclass Sum {}"))
    put(teacher, "notebooks/Mine.java", content=source)
    assert run(teacher, "ship", "Mine.java") == 0
    assert ("it is an answer to sum.ipynb" in capsys.readouterr().err) == is_answer


def test_a_python_notebook_is_not_shipped(teacher, capsys):
    python = notebook(kernelspec={"name": "python3", "display_name": "Python 3", "language": "python"})
    put(teacher, "notebooks/11-own.ipynb", content=to_bytes(python))
    assert run(teacher, "ship", "11") == 2
    assert "is a python notebook" in capsys.readouterr().err


def test_an_archive_holds_the_release_and_the_rest_is_named(teacher, monkeypatch, capsys):
    ours, replaced = "homework-1-square-construction.ipynb", "homework-2-magic-squares.ipynb"
    put(teacher, f"src/homework/{ours}", f"src/homework/{replaced}", f"masters/{replaced}", "src/homework/exam.ipynb")
    put(teacher, "lib/a-library.jar", content=b"ours")
    with zipfile.ZipFile(teacher.lib / "gridwalk.jar", "w") as jar:
        jar.writestr("META-INF/MANIFEST.MF", "Class-Path: a-lib\r\n rary.jar\r\n")
    monkeypatch.setattr(archive, "prepare", lambda project: None)
    monkeypatch.setattr(archive, "students_copies", lambda project, names: dict.fromkeys(names, lesson("todo")))
    assert run(teacher, "package") == 0

    unpacked = archive.unpack(teacher.target / "gridwalk.zip", teacher.target / "unpacked")
    assert [file for file in files_in(unpacked.root) if b"private" in file.read_bytes()] == []
    assert Originals(unpacked).names() == [NAME, ours] and (unpacked.lib / "a-library.jar").exists()
    said = capsys.readouterr().err
    for name in (NAME, "Copy1", "02-master", "docs/notes.md", "lib/own.jar", "week-5", "exam", replaced):
        assert name in said


def test_the_list_has_every_page_master_and_file_of_the_launcher():
    folders = ["docs", "src/homework", "src/jupyter", "src/launcher"]
    tracked = {ROOT / name for name in git(ROOT, "ls-files", *folders).splitlines()}
    left = tracked - {file for each in folders for file in listed(Project(ROOT), each)}
    assert sorted(file.name for file in left) == ["master.ipynb", "student-README.md"], "see for-students.txt"


def test_the_sites_writer_sees_only_the_release(teacher, monkeypatch, tmp_path, capsys):
    put(teacher, "notebooks/11-own.ipynb", "notebooks/week-6.ipynb", content=lesson("shipped"))
    assert run(teacher, "ship", "11", "week-6") == 0
    seen = tmp_path / "seen"
    monkeypatch.setattr(static_site, "_draft", lambda project, lessons, draft: bool(shutil.copytree(lessons, seen)))
    run(teacher, "site", tmp_path / "site")
    assert {file.name: sources(file) for file in files_in(seen)} == {NAME: ["todo"], "11-own.ipynb": ["shipped"]}
    said = capsys.readouterr().err
    for name in ("01-lesson-Copy1.ipynb", "02-master.ipynb", "answer.png", "week-6.ipynb"):
        assert f"{name} is not in the site" in said


def test_a_server_hands_out_an_assignment_that_was_shipped_from_its_master(teacher, tmp_path):
    put(teacher, "notebooks/.own/week-5.ipynb", content=lesson("todo"))
    assert "week-5.ipynb" in handouts(teacher, Project(tmp_path / "student"))[0]


def test_a_starter_file_that_the_teacher_has_filled_in_is_served_as_it_was(teacher, tmp_path):
    starter = b'throw new UnsupportedOperationException("not written yet");'
    put(teacher, "notebooks/.own/Sum.java", content=starter)
    put(teacher, "notebooks/Sum.java")
    assert handouts(teacher, Project(tmp_path / "student"))[0]["Sum.java"] == starter


def is_open(path, root):
    folders = [each for each in path.parents if each.is_relative_to(root)]
    return path.stat().st_mode & stat.S_IROTH and all(each.stat().st_mode & stat.S_IXOTH for each in folders)


def test_a_served_folder_is_closed_but_for_what_students_need(teacher, tmp_path, monkeypatch):
    put(teacher, ".git/HEAD", "marks/grades.csv", "exam.zip", ".gridwalk/backups/1/a", "cache/env/python")
    put(teacher, "notebooks/.ipynb_checkpoints/a.ipynb", f"notebooks/my-{NAME}", "../elsewhere/a", "../shared/a")
    (teacher.root / "link").symlink_to(tmp_path / "shared")
    for path in tmp_path.rglob("*"):
        path.chmod(0o755)
    monkeypatch.setenv("GRIDWALK_MASTERS", str(tmp_path / "elsewhere"))
    close_to_students(teacher, teacher.root / "cache/env")

    readable = [file.relative_to(teacher.root) for file in files_in(teacher.root) if is_open(file, teacher.root)]
    assert {path.as_posix() for path in readable if path.parts[0] != "lib" and "shipped" not in str(path)} == {
        *("run", "environment.yml", "docs/reference.md", "cache/env/python"),
        *(f"notebooks/{name}" for name in (NAME, "01-lesson-Copy1.ipynb", "answer.png")),
    }
    assert [is_open(tmp_path / name / "a", tmp_path / name) > 0 for name in ("elsewhere", "shared")] == [False, True]

    (teacher.state / "hub").mkdir()
    make_private(teacher, str(tmp_path / "out"))
    assert stat.S_IMODE((tmp_path / "out").stat().st_mode) == 0o700
    monkeypatch.setenv("GRIDWALK_MASTERS", str(tmp_path))
    with pytest.raises(Failure, match="a folder of their own"):
        close_to_students(teacher, teacher.root / "cache/env")
