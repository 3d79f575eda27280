"""./run update, ./run ship and ./run fresh, on small folders."""

import os
import shutil
from itertools import count

import pytest

from folders import ROOT, code, edit, folder, git, is_trusted, lesson, notebook, packed, put, run, sources
from launcher.clone import FIRST_RELEASE
from launcher.delivery import Delivery, catch_up
from launcher.files import checksum
from launcher.notebook import to_bytes
from launcher.originals import Originals
from launcher.packing_list import write_packing_list
from launcher.project import Project
from launcher.release import release_of
from launcher.server import handouts
from launcher.stamp import stamped

NAME = "01-lesson.ipynb"
OLD = {NAME: lesson("a tpyo", "todo", "the end"), "Sum.java": b"class Sum {}"}
NEW = {NAME: lesson("a typo", "todo", "the end"), "Sum.java": b"class Sum { }", "02-next.ipynb": lesson("next")}
MERGED = ["a typo", "my answer", "the end"]


@pytest.fixture
def student(tmp_path):
    project = folder(tmp_path / "Zoë's (1)", OLD)
    edit(project.notebooks / NAME, "todo", "my answer")
    return project


@pytest.fixture
def newer(tmp_path):
    return folder(tmp_path / "new/gridwalk", NEW, program="2")


@pytest.mark.parametrize("kind", ["gztar", "tar", "zip"])
def test_an_archive_updates_all_and_keeps_the_work(student, newer, kind, capsys):
    before = (student.notebooks / NAME).read_bytes()
    (student.lib / "own.jar").write_text("mine")
    archive = packed(newer, kind).rename(newer.root.with_name("gridwalk (2).download"))
    assert run(student, "update", archive) == 0
    assert sources(student.notebooks / NAME) == MERGED
    assert is_trusted(student, NAME) and is_trusted(student, "02-next.ipynb")
    assert (student.lib / "setup.jsh").read_text() == "2" and (student.lib / "own.jar").read_text() == "mine"
    assert os.access(student.root / "run", os.X_OK)
    assert [file.read_bytes() for file in student.state.glob(f"backups/*/notebooks/{NAME}")] == [before]
    assert f"{NAME}: your work is kept, and 1 cell(s) updated" in capsys.readouterr().err

    assert run(student, "update", archive) == 0
    assert "already up to date" in capsys.readouterr().err
    assert run(student, "fresh", "1") == 0
    assert (student.notebooks / NAME).read_bytes() == stamped(NAME, NEW[NAME])


def test_an_update_can_be_interrupted_at_every_file(tmp_path, newer, monkeypatch):
    archive, replace = packed(newer), os.replace
    for stop in count():
        student, calls = folder(tmp_path / str(stop), OLD), count()
        edit(student.notebooks / NAME, "todo", "my answer")

        def interrupted(here, there, calls=calls, stop=stop):
            if next(calls) == stop:
                raise KeyboardInterrupt
            replace(here, there)

        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", interrupted)
            status = run(student, "update", archive)
        assert "my answer" in sources(student.notebooks / NAME)
        assert run(student, "update", archive) == 0
        assert sources(student.notebooks / NAME) == MERGED and is_trusted(student, NAME)
        assert (student.notebooks / "Sum.java").read_bytes() == NEW["Sum.java"]
        if status == 0:
            break
    assert stop > 8


@pytest.mark.parametrize("is_stamped", [True, False])
@pytest.mark.parametrize("is_teacher", [False, True])
def test_a_save_from_an_editor_that_was_open_does_not_undo_an_update(tmp_path, newer, is_stamped, is_teacher, capsys):
    user = folder(tmp_path / "user", {NAME: stamped(NAME, OLD[NAME]) if is_stamped else OLD[NAME]})
    file, archive = user.notebooks / NAME, packed(newer)
    edit(file, "todo", "my answer")
    if is_teacher:
        assert run(user, "ship", "01") == 0
    in_the_editor = file.read_bytes()
    assert run(user, "update", archive) == 0
    for mend in (lambda: run(user, "update", archive), lambda: catch_up(user)):
        file.write_bytes(in_the_editor)
        mend()
        assert sources(file) == MERGED and is_trusted(user, NAME)
    assert "already up to date" not in capsys.readouterr().err

    file.write_bytes(in_the_editor)
    assert run(user, "update", packed(folder(tmp_path / "third", {NAME: lesson("a typo", "todo", "fin")}))) == 0
    assert sources(file) == ["a typo", "my answer", "fin"]


@pytest.mark.parametrize("had_answered", [False, True])
def test_a_student_may_change_a_cell_back(tmp_path, newer, had_answered, capsys):
    student = folder(tmp_path / "student", OLD)
    if had_answered:
        edit(student.notebooks / NAME, "todo", "my answer")
    assert run(student, "update", packed(newer)) == 0
    edit(student.notebooks / NAME, "a typo", "a tpyo")
    assert run(student, "update", packed(newer)) == 0
    assert sources(student.notebooks / NAME)[0] == "a tpyo"
    assert "already up to date" in capsys.readouterr().err


def test_an_update_by_an_older_launcher_is_not_undone_either(student):
    in_the_editor = (student.notebooks / NAME).read_bytes()
    folder(student.root, {NAME: stamped(NAME, NEW[NAME])})
    (student.notebooks / NAME).write_bytes(in_the_editor)
    catch_up(student)
    assert sources(student.notebooks / NAME) == MERGED


@pytest.mark.parametrize("is_dated", [True, False])
def test_an_older_archive_is_refused_unless_the_user_insists(tmp_path, student, newer, is_dated, capsys):
    older = folder(tmp_path / "older", OLD)
    for each in [older, newer] if is_dated else [newer]:
        write_packing_list(each)
    assert run(student, "update", packed(newer)) == 0
    assert run(student, "update", packed(older)) == run(older, "update", "--into", student.root) == 2
    assert "add --force" in capsys.readouterr().err
    assert sources(student.notebooks / NAME) == MERGED and (student.lib / "setup.jsh").read_text() == "2"
    assert run(student, "update", packed(older), "--force") == run(student, "update", packed(older)) == 0
    assert sources(student.notebooks / NAME) == ["a tpyo", "my answer", "the end"]


def test_an_archive_that_differs_only_in_its_notebooks_still_moves_the_date_on(student, newer, capsys):
    write_packing_list(newer)
    first = packed(newer, "zip")
    assert run(student, "update", first) == 0
    capsys.readouterr()
    write_packing_list(folder(newer.root, OLD, program="2"))
    assert run(student, "update", packed(newer)) == 0
    assert "replaced lib" not in capsys.readouterr().err
    assert run(student, "update", first) == 2


def test_added_files_stay_at_any_depth_and_dropped_ones_go(student, newer):
    added = ["lib/own.jar", "lib/launcher/own.py", "lib/jupyter/own/a.js", "docs/more/own.md"]
    for project, names in ((student, ["lib/dropped.jar"]), (newer, ["lib/launcher/a.py", "docs/more/a.md"])):
        put(project, *names)
        write_packing_list(project)
    put(student, *added)
    (student.lib / "link").symlink_to("nowhere")
    assert run(student, "update", packed(newer)) == 0
    assert all((student.root / name).is_file() for name in added) and (student.lib / "link").is_symlink()
    assert not (student.lib / "dropped.jar").exists()


def test_a_strangers_script_is_not_trusted_by_an_update(student, newer):
    edit(student.notebooks / NAME, "player", "a stranger's")
    assert run(student, "update", packed(newer)) == 0
    assert not is_trusted(student, NAME)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (NAME, b"<<<<<<< not JSON"),
        (NAME, b'{"cells": 1}'),
        (NAME, b"[]"),
        ("Sum.java", b"mine"),
        ("02-next.ipynb", None),
    ],
)
def test_what_cannot_be_merged_is_kept(student, newer, name, content, capsys):
    content = content or lesson("notes of my own").replace(b'"c0"', b'"x"')
    (student.notebooks / name).write_bytes(content)
    assert run(student, "update", packed(newer)) == 0
    assert (student.notebooks / name).read_bytes() == content
    assert f'./run fresh "{name}"' in capsys.readouterr().err
    assert run(student, "fresh", name) == 0
    assert (student.notebooks / f"my-{name}").read_bytes() == content
    assert (student.notebooks / name).read_bytes() == stamped(name, NEW[name])


def test_a_notebook_saved_on_windows_merges_alike(student, newer):
    file = student.notebooks / NAME
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert run(student, "update", packed(newer)) == 0
    assert sources(file) == MERGED


@pytest.mark.parametrize("kind", ["gztar", "zip"])
def test_half_a_download_changes_nothing(student, newer, kind, capsys):
    archive = packed(newer, kind)
    archive.write_bytes(archive.read_bytes()[: archive.stat().st_size // 2])
    assert run(student, "update", archive) == 2
    assert "download it again" in capsys.readouterr().err
    assert (student.lib / "setup.jsh").read_text() == "1"


def test_a_release_cannot_name_a_file_outside_notebooks(student, newer, capsys):
    (newer.notebooks / ".shipped").write_text("0  ../run\n")
    assert run(student, "update", packed(newer)) == 1
    assert "a name inside it" in capsys.readouterr().err


def test_a_teachers_edit_is_their_release_and_takes_updates_too(student, newer):
    teacher = student
    assert run(teacher, "ship", "01") == 0
    edit(teacher.notebooks / NAME, "the end", "scribbled in class")
    assert run(teacher, "update", packed(newer)) == 0
    assert sources(teacher.notebooks / NAME) == ["a typo", "my answer", "scribbled in class"]
    assert run(teacher, "fresh", "01") == 0
    assert sources(teacher.notebooks / NAME) == MERGED and is_trusted(teacher, NAME)
    assert release_of(teacher)[NAME] == stamped(NAME, (teacher.notebooks / NAME).read_bytes())


def test_a_bad_handout_costs_only_that_file(student, newer):
    (newer.notebooks / "gone.ipynb").symlink_to("nowhere")
    os.mkfifo(newer.notebooks / "pipe.ipynb")
    (newer.notebooks / "broken.ipynb").write_text("{")
    (newer.notebooks / f"my-{NAME}").write_text("the teacher's answers, which fresh set aside")
    (newer.notebooks / "week 2").mkdir()
    (newer.notebooks / "week 2/grid.csv").write_text("1")
    release, troubles = handouts(newer, student)
    delivery = Delivery(student, student.state / "backup", newer)
    delivery.deliver(release)
    assert len(troubles) == 2 and [each.split()[0] for each in delivery.troubles] == ["broken.ipynb"]
    assert Originals(student).names() == sorted([*NEW, "week 2/grid.csv"])
    assert sources(student.notebooks / NAME) == MERGED


@pytest.fixture
def clone(tmp_path):
    """A clone with a student's answer in it, one commit behind its upstream."""
    upstream = folder(tmp_path / "upstream", OLD).root
    (upstream / "pom.xml").write_text("1")
    (upstream / ".gitignore").write_text(".gridwalk\n")
    git(upstream, "init")
    git(upstream, "add", ".")
    git(upstream, "commit", "-m", "old")
    git(tmp_path, "clone", "upstream", "clone")
    folder(upstream, NEW, program="2")
    git(upstream, "add", ".")
    git(upstream, "commit", "-m", "new")
    edit(tmp_path / "clone/notebooks" / NAME, "todo", "my answer")
    return Project(tmp_path / "clone")


@pytest.mark.parametrize("has_committed", [False, True])
def test_a_clone_is_updated_from_git(clone, has_committed):
    (clone.root / "notes.txt").write_text("mine")
    if has_committed:
        git(clone.root, "add", ".")
        git(clone.root, "commit", "-m", "mine")
    assert run(clone, "update") == 0
    assert sources(clone.notebooks / NAME) == MERGED and is_trusted(clone, NAME)
    assert (clone.lib / "setup.jsh").read_text() == "2" and (clone.root / "notes.txt").exists()
    assert git(clone.root, "log", "HEAD..@{upstream}") == ""
    assert git(clone.root, "status", "--short", "--untracked-files=no") == f" M notebooks/{NAME}\n"


def test_a_clone_takes_an_update_again_after_a_stale_save(clone):
    in_the_editor = (clone.notebooks / NAME).read_bytes()
    for _ in range(2):
        (clone.notebooks / NAME).write_bytes(in_the_editor)
        assert run(clone, "update") == 0
        assert sources(clone.notebooks / NAME) == MERGED


@pytest.mark.parametrize("has_committed", [False, True])
def test_a_clash_outside_the_notebooks_changes_nothing(clone, has_committed, capsys):
    (clone.lib / "setup.jsh").write_text("mine")
    if has_committed:
        git(clone.root, "commit", "-am", "mine")
    before = git(clone.root, "status", "--short"), git(clone.root, "rev-parse", "HEAD")
    assert run(clone, "update") == 1
    assert "lib/setup.jsh" in capsys.readouterr().err
    assert (git(clone.root, "status", "--short"), git(clone.root, "rev-parse", "HEAD")) == before


@pytest.mark.parametrize("has_committed", [False, True])
def test_an_edit_recorded_in_the_first_releases_way_is_kept(clone, has_committed):
    originals = Originals(clone)
    originals.record(originals.checksums() | {NAME: checksum((clone.notebooks / NAME).read_bytes())})
    if has_committed:
        git(clone.root, "commit", "-am", "mine")
    for _ in range(2):
        assert run(clone, "update") == 0
        assert sources(clone.notebooks / NAME) == sources(originals.own_folder / NAME) == MERGED


def test_a_clone_of_a_teachers_repository_takes_their_own_lessons(clone):
    teacher, name = Project(clone.root.with_name("upstream")), "11-own.ipynb"
    for week, wording in enumerate(["a tpyo", "a typo", "no typo"]):
        (teacher.notebooks / name).write_bytes(lesson(wording, "todo"))
        assert run(teacher, "ship", "11") == 0
        git(teacher.root, "add", ".")
        git(teacher.root, "commit", "-m", wording)
        if week == 0:
            git(clone.root.parent, "clone", "upstream", "student")
            student = Project(clone.root.with_name("student"))
            edit(student.notebooks / name, "todo", "my answer")
        assert run(student, "update") == 0
        assert sources(student.notebooks / name) == [wording, "my answer"]


def exercise(source):
    return to_bytes(notebook(code("a", source) | {"metadata": {"tags": ["exercise"]}}))


def test_a_teachers_answers_are_not_served_and_a_master_is_not_shipped(tmp_path):
    teacher = folder(tmp_path, {NAME: exercise("Check.todo()")})
    (teacher.notebooks / NAME).write_bytes(exercise("answered at the projector"))
    (teacher.notebooks / "homework.ipynb").write_bytes(exercise("tried out after it was handed out"))
    student = folder(tmp_path / "student", {"homework.ipynb": exercise("Check.todo()")})
    release, notes = handouts(teacher, student)
    assert release == dict.fromkeys([NAME, "homework.ipynb"], stamped(NAME, exercise("Check.todo()")))
    assert ["new answers" in note for note in notes] == [True, True]

    (teacher.notebooks / NAME).write_bytes(exercise("// BEGIN SOLUTION"))
    assert run(teacher, "ship", "01") == 2
    assert Originals(teacher).own() == {}


def test_this_release_can_be_pointed_at_a_folder_of_the_first(tmp_path):
    git(ROOT, "archive", f"--output={tmp_path}/old.tar", FIRST_RELEASE)
    shutil.unpack_archive(tmp_path / "old.tar", tmp_path / "old", filter="data")
    old, name = Project(tmp_path / "old"), "03-trapped-knight.ipynb"
    for file in old.notebooks.glob("*.ipynb"):
        edit(file, "%load ../lib/setup.jsh", "%load ../lib/setup.jsh\\n// mine")
    edit(old.notebooks / name, "return Check.todo();", "return mine;")
    edit(old.root / "src/homework/homework-2-magic-squares.ipynb", "isMagic", "isMagical")

    assert run(Project(ROOT), "update", "--into", old.root) == 0
    for file in old.notebooks.glob("0[0-7]*.ipynb"):
        assert "%load ../lib/setup.jsh\n// mine" in sources(file) and is_trusted(old, file.name)
        kept = [each for each in sources(file) if "mine" not in each and "The newer release has" not in each]
        assert set(kept) <= set(sources(ROOT / "notebooks" / file.name))
    assert sum("return mine;" in each for each in sources(old.notebooks / name)) >= 4
    assert (old.root / "src/launch.py").exists() and not (old.lib / "launcher").exists()
    assert [file.name for file in old.own_masters.iterdir()] == ["homework-2-magic-squares.ipynb"]


def test_homework_from_the_first_release_keeps_its_answers_without_a_base(tmp_path):
    name = "homework-2-magic-squares.ipynb"
    first = (ROOT / "src/test/resources/released/02721c2" / name).read_bytes()
    student = folder(tmp_path / "old", {})
    (student.notebooks / name).write_bytes(first.replace(b"  return Check.todo();", b"  return mine;"))
    answered = sources(student.notebooks / name)
    assert any("return mine;" in each for each in answered)
    newer = folder(tmp_path / "new", {name: first.replace(b"# Homework", b"# Mended homework")})
    assert run(newer, "update", "--into", student.root) == 0
    merged = (student.notebooks / name).read_text()
    assert "# Mended homework" in merged
    assert set(answered) <= set(sources(student.notebooks / name))


def test_an_archive_replaces_the_launcher_of_a_folder_with_sources(student, newer):
    (student.root / "src").mkdir()
    for name in ("pom.xml", "src/launch.py"):
        (student.root / name).write_text("old")
    assert run(student, "update", packed(newer)) == 0
    assert not student.has_sources and not (student.root / "src/launch.py").exists()
    assert (student.lib / "launch.py").read_text() == "2"
