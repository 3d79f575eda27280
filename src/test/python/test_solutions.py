"""./run solutions: what goes out while they are withheld, and the update that brings them."""

import json
import re
import shutil
import zipfile

import pytest
from test_private import is_open

from folders import ROOT, code, edit, folder, is_trusted, notebook, put, run, sources, text
from launcher import archive, static_site
from launcher.files import files_in
from launcher.messages import Failure
from launcher.notebook import parse, to_bytes
from launcher.permissions import close_to_students
from launcher.release import release_of
from launcher.solutions import LATER, as_given_out

FIRST, SECOND = "01-first.ipynb", "02-second.ipynb"
HINT = "<details><summary>Hint 1</summary>\n\nCount.\n\n</details>\n"
SOLUTION = "<details><summary>Solution</summary>\n\n```java\nreturn secret;\n```\n\n</details>"
STUB = code("stub", "Check.todo()", "<script>player</script>") | {"metadata": {"tags": ["exercise"]}}
LESSON = to_bytes(notebook(STUB, text(HINT + SOLUTION, tags=["solution"])))


@pytest.fixture
def teacher(tmp_path, monkeypatch):
    project = folder(tmp_path / "gridwalk", {FIRST: LESSON, SECOND: LESSON})
    put(project, "pom.xml", "run.cmd", "src/launch.py", "src/launcher/student-README.md", content=b"ours")
    put(project, "notebooks/.ipynb_checkpoints/01-first-checkpoint.ipynb", content=LESSON)
    zipfile.ZipFile(project.lib / "gridwalk.jar", "w").close()
    monkeypatch.setattr(archive, "prepare", lambda project: None)
    monkeypatch.setattr(archive, "jars", lambda project: [])
    monkeypatch.setattr(archive, "students_copies", lambda project, names: {})
    assert run(project, "solutions", "withhold") == 0
    return project


def with_secret(root):
    return [file for file in files_in(root) if b"return secret" in file.read_bytes()]


def test_an_archive_has_none_and_updates_bring_them_to_the_students_work(teacher, tmp_path):
    put(teacher, "notebooks/11-own.ipynb", content=LESSON)
    assert run(teacher, "ship", "11") == run(teacher, "package") == 0
    student = archive.unpack(teacher.target / "gridwalk.zip", tmp_path / "student")
    assert with_secret(student.root) == []
    assert sources(student.notebooks / FIRST)[1] == f"{HINT}\n{LATER}\n"
    assert (teacher.notebooks / FIRST).read_bytes() == LESSON
    edit(student.notebooks / FIRST, "Check.todo()", "my answer")

    for names, count in [(["1"], 1), (["02"], 2), ([], 3)]:
        assert run(teacher, "solutions", "release", *names) == run(teacher, "package") == 0
        assert run(student, "update", teacher.target / "gridwalk.zip") == 0
        assert sources(student.notebooks / FIRST) == ["my answer", HINT + SOLUTION]
        assert is_trusted(student, FIRST) and len(with_secret(student.notebooks)) == count


def test_the_sites_writer_sees_only_those_released(teacher, monkeypatch, tmp_path):
    seen = tmp_path / "seen"
    monkeypatch.setattr(static_site, "_draft", lambda project, lessons, draft: bool(shutil.copytree(lessons, seen)))
    assert run(teacher, "solutions", "release", "02") == 0
    run(teacher, "site", tmp_path / "site")
    assert with_secret(seen) == [seen / SECOND] and (seen / FIRST).exists()


def test_a_servers_students_can_read_none_until_they_are_released(teacher, tmp_path, capsys):
    student = folder(tmp_path / "student", {})
    shutil.rmtree(student.lib)
    (student.root / "run").unlink()
    for part in ("lib", "run"):
        (student.root / part).symlink_to(teacher.root / part)
    put(teacher, "notebooks/Copy.ipynb", content=LESSON)
    put(teacher, "notebooks/broken.ipynb", content=LESSON[:-9])
    put(teacher, "notebooks/closed.txt", ".gridwalk/hub/database")
    edit(teacher.notebooks / SECOND, "Check.todo()", "return secret")
    for path in tmp_path.rglob("*"):
        path.chmod(0o700 if path.name == "closed.txt" else 0o755)
    close_to_students(teacher, tmp_path / "cache")

    assert run(teacher, "solutions", "withhold") == run(student, "update") == 0
    assert "broken.ipynb cannot be read as a notebook" in capsys.readouterr().err
    assert [file for file in with_secret(teacher.root) if is_open(file, teacher.root)] == []
    assert is_open(teacher.served.notebooks / FIRST, teacher.root)
    assert with_secret(student.root) == []
    assert sorted(file.name for file in student.notebooks.glob("[!.]*")) == [FIRST, SECOND, "Copy.ipynb"]

    edit(student.notebooks / FIRST, "Check.todo()", "my answer")
    assert run(teacher, "solutions", "release", "01") == run(student, "update") == 0
    assert sources(student.notebooks / FIRST) == ["my answer", HINT + SOLUTION]
    assert with_secret(student.notebooks) == [student.notebooks / FIRST]

    (teacher.notebooks / "broken.ipynb").unlink()
    assert run(teacher, "solutions", "release") == run(student, "update") == 0
    assert sources(student.notebooks / SECOND) == ["Check.todo()", HINT + SOLUTION]
    assert is_open(teacher.notebooks / FIRST, teacher.root) and teacher.served == teacher


@pytest.mark.parametrize(
    "cell",
    [
        text(HINT + SOLUTION + SOLUTION.replace("Solution", "Solution 2")),
        text(HINT + "<DETAILS open>\n<summary> <b>solution</b></summary>secret"),
        text(HINT + SOLUTION.replace("return", '"</details>"')),
        text(f"{HINT}<details><summary>Solution</summary>{HINT}secret</details>"),
        text(f"<details><summary>The newer release</summary>{HINT}{SOLUTION}</details>"),
        text(HINT + SOLUTION.replace("Solution", "Answer"), tags=["solution"]),
        text(HINT + SOLUTION.replace("```\n", "```\n![](attachment:a)")) | {"attachments": {"a": {"a/b": "secret"}}},
        code("a", "secret", "secret") | {"metadata": {"tags": ["solution"]}},
    ],
)
def test_a_solution_in_a_teachers_own_form_is_withheld(teacher, cell):
    given = as_given_out(teacher, FIRST, to_bytes(notebook(cell)))
    source = parse(FIRST, given)["cells"][0]["source"]
    assert b"secret" not in given and LATER in source
    assert (HINT.strip() in source) == (HINT in cell["source"])


def test_our_lessons_lose_every_solution_and_no_hint(teacher):
    for file in ROOT.glob("notebooks/*.ipynb"):
        before = "".join(sources(file))
        given = json.loads(as_given_out(teacher, file.name, file.read_bytes()))
        after = "".join("".join(cell["source"]) for cell in given["cells"])
        blocks = re.findall(r"(?s)<summary>Solution</summary>.*?```java\n(.*?)```", before)
        assert after.count(LATER) == len(blocks) > 0
        assert [block for block in blocks if block in after] == []
        assert after.count("<summary>Hint") == before.count("<summary>Hint")


def test_bad_input_is_named_and_releases_nothing(teacher, capsys):
    assert run(teacher, "solutions", "release", "01", "77") == 2
    assert "NAME = 77, but it must be one of 01 02" in capsys.readouterr().err
    assert run(teacher, "solutions", "withhold", "01") == 2
    assert b"secret" not in release_of(teacher)[FIRST]
    put(teacher, "notebooks/.own/11-own.ipynb", content=LESSON[:-9])
    with pytest.raises(Failure, match=r"11-own\.ipynb cannot be read"):
        release_of(teacher)
