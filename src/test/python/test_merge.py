"""Merges of generated edits on both sides, and the cases that the manual names."""

from copy import deepcopy
from itertools import count

import nbformat
from hypothesis import given, settings
from hypothesis import strategies as st

from folders import code, notebook
from launcher.merge import merge

KINDS = ["append", "rewrite", "insert", "delete", "move", "paste", "duplicate", "retype", "run"]
EDITS = st.lists(st.tuples(st.sampled_from(KINDS), st.integers(0, 20), st.integers(0, 20)), max_size=7)

# Real lessons repeat a cell now and then, and have cells that are nearly alike.
SOURCES = ["", "Show.play(walk)", "int f(int n) {\n return todo();\n}", "int g(int n) {\n return todo();\n}", "```"]
BASES = st.lists(st.sampled_from([*SOURCES, None]), max_size=7).map(
    lambda sources: notebook(*(code(f"b{i}", f"base {i}" if each is None else each) for i, each in enumerate(sources)))
)


def edited(base, edits, side):
    """Returns the notebook after the edits. Whatever they type has the side's name in it."""
    cells, marks = deepcopy(base["cells"]), (f"{side}-{number}" for number in count())
    for kind, here, there in edits:
        mark = next(marks)
        if kind == "insert" or not cells:
            cells.insert(here % (len(cells) + 1), code(mark, mark))
            continue
        index = here % len(cells)
        cell = cells[index]
        match kind:
            case "append":
                cell["source"] += f"\n{mark}"
            case "rewrite":
                cell["source"] = mark
            case "delete":
                del cells[index]
            case "move":
                cells.insert(there % len(cells), cells.pop(index))
            case "paste":
                cell["id"] = mark
            case "duplicate":
                cells.insert(index + 1, deepcopy(cell) | {"id": mark})
            case "retype":
                cells[index] = {"id": cell["id"], "cell_type": "markdown", "metadata": {}, "source": cell["source"]}
            case "run" if cell["cell_type"] == "code":
                cell["outputs"] = code("", "", mark)["outputs"]
    return notebook(*cells)


def without_ids(book):
    return book | {"cells": [{key: cell[key] for key in cell if key != "id"} for cell in book["cells"]]}


def texts(book):
    return [(cell["cell_type"], cell["source"]) for cell in book["cells"]]


@settings(max_examples=1500)
@given(BASES, EDITS, EDITS, st.booleans(), st.booleans())
def test_nothing_typed_on_either_side_is_lost(base, my_edits, new_edits, has_ids, has_base):
    mine, new = edited(base, my_edits, "student"), edited(base, new_edits, "teacher")
    if not has_ids:
        base, mine, new = map(without_ids, (base, mine, new))
    merged = merge(base if has_base else None, mine, new).notebook
    nbformat.validate(nbformat.from_dict(merged))

    def typed(book):
        return [text for text in texts(book) if text[1].startswith("student") or "\nstudent" in text[1]]

    assert sorted(typed(merged)) == sorted(typed(mine))
    for _, source in texts(new):
        assert "teacher" not in source or any(source in each for _, each in texts(merged))


@given(BASES, EDITS)
def test_a_side_that_changed_nothing_gets_the_other(base, edits):
    other = edited(base, edits, "other")
    assert texts(merge(base, base, other).notebook) == texts(other)
    assert texts(merge(base, other, base).notebook) == texts(other)


@given(st.integers(0, 7), EDITS, EDITS)
def test_merging_again_changes_nothing(size, my_edits, new_edits):
    base = notebook(*(code(f"b{index}", f"base{index}") for index in range(size)))
    # Once its original has gone, an exact copy of a shipped cell cannot be told from one that was cut and pasted.
    my_edits = [each for each in my_edits if each[0] != "duplicate"]
    mine, new = edited(base, my_edits, "student"), edited(base, new_edits, "teacher")
    once = merge(base, mine, new).notebook
    assert sorted(texts(merge(base, once, new).notebook)) == sorted(texts(once))


def test_a_cell_that_both_changed_stays_and_the_new_one_cannot_run():
    base, mine, new = (notebook(code("a", source), code("b", "end")) for source in ("todo", "mine", "``` </details>"))
    kept, fold, _ = merge(base, mine, new).notebook["cells"]
    assert kept == mine["cells"][0]
    assert fold["cell_type"] == "markdown"
    assert fold["source"].startswith("<details>") and "````java\n``` </details>\n````" in fold["source"]


def test_a_later_update_replaces_the_folded_cell():
    base, mine, second, third = (notebook(code("a", source)) for source in ("todo", "mine", "second", "third"))
    cells = merge(second, merge(base, mine, second).notebook, third).notebook["cells"]
    assert len(cells) == 2 and "third" in cells[1]["source"]


def test_an_added_cell_stays_behind_its_neighbour():
    base = notebook(code("a", "first"), code("b", "last"))
    mine = notebook(code("a", "first"), code("m", "my notes"), code("b", "last"))
    new = notebook(code("a", "first, mended"), code("n", "a new step"), code("b", "last"))
    assert [text for _, text in texts(merge(base, mine, new).notebook)] == [
        "first, mended",
        "my notes",
        "a new step",
        "last",
    ]


def test_outputs_are_the_students_if_they_ran_the_cell_and_else_the_new_ones():
    base = notebook(code("a", "a", "old"), code("b", "b", "old"), code("c", "c", "old"))
    mine = notebook(code("a", "a", "old"), code("b", "b", "mine"), code("c", "c", "mine"))
    new = notebook(code("a", "a", "new"), code("b", "b", "new"), code("c", "mended", "new"))
    shown = [cell["outputs"][0]["data"]["text/html"] for cell in merge(base, mine, new).notebook["cells"]]
    assert shown == ["new", "mine", "new"]


def test_an_added_cell_does_not_take_the_place_of_a_new_one_that_is_like_it():
    base = notebook(code("a", "first"))
    mine, new = (
        notebook(code("a", "first"), code("m", "int n = 5;")),
        notebook(code("n", "int rings = 5;"), code("a", "first")),
    )
    assert [text for _, text in texts(merge(base, mine, new).notebook)] == ["int rings = 5;", "first", "int n = 5;"]
