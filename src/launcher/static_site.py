"""Writes the released lessons as a static site, or brings one up to date."""

import re
import sys
import tempfile
from pathlib import Path

from .environment import Environment
from .files import write_whole
from .messages import Failure, Refusal, say
from .originals import Originals
from .programs import run
from .project import CODE, Project
from .release import name_what_stays, release_of
from .start import enter, environment_of

LESSON = re.compile(r"[0-9][0-9]-[^/]*\.ipynb")

# Every page that any release has written has this in its head.
SIGNATURE = b'Gridwalk</title>\n<link rel="stylesheet" href="site.css">'


def write_site(project: Project, out: Path) -> int:
    is_unused = not out.exists() or (out.is_dir() and all(file.name.startswith(".") for file in out.iterdir()))
    if not is_unused and not _is_our_page(out / "index.html"):
        raise Refusal(
            f"OUT = {out}, but it must be a new or empty folder, or a site that this command wrote,"
            " so that nothing is overwritten"
        )
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "site")
        if status := _draft(project, _stage(project, Path(scratch, "notebooks")), draft):
            return status
        _publish(draft, out)
    print(f"Wrote the lessons. Open {out.absolute() / 'index.html'}")
    return 0


def _stage(project: Project, folder: Path) -> Path:
    """Writes the released lessons and other files into a folder, which is all that the site's writer sees."""
    originals = Originals(project)
    others = [name for name in originals.names() if name.endswith(".ipynb") and not LESSON.fullmatch(name)]
    release = release_of(project, (name for name in originals.names() if name not in others))
    if not any(map(LESSON.fullmatch, release)):
        raise Failure(f"{project.notebooks} has no shipped lessons; their names look like 03-trapped-knight.ipynb")
    for name, content in release.items():
        write_whole(folder / name, content)
    name_what_stays(project, "the site")
    for name in others:
        say(f"{name} is not in the site, since it is not named as a lesson is, like 03-trapped-knight.ipynb")
    return folder


def _draft(project: Project, lessons: Path, draft: Path) -> int:
    mathjax, environment = Environment.of(CODE / "launcher/site/environment.yml"), environment_of(project)
    mathjax.install()
    enter(project, environment)
    # It is one file, with its glyphs and every TeX extension inside.
    script = next(mathjax.prefix.glob("**/mathjax/es5/tex-svg-full.js"))
    # The script's stderr is buffered in a file, so that Ctrl-C does not show its traceback.
    log = draft.with_name("log")
    with log.open("wb") as errors:
        writer = CODE / "launcher/site/write_site.py"
        status = run(environment.python, "-P", writer, lessons, script, draft, errors=errors)
    sys.stderr.write(log.read_text(errors="replace"))
    return status


def _publish(draft: Path, out: Path) -> None:
    """The index is written first, so that the next run recognises a half-written site as ours."""
    names = sorted((file.name for file in draft.iterdir()), key=lambda name: name != "index.html")
    for page in (out / name for name in names if name.endswith(".html")):
        if page.exists() and not _is_our_page(page):
            raise Refusal(f"{page} was not written by this command, and a lesson's page needs its name")
    for name in names:
        write_whole(out / name, (draft / name).read_bytes())
    for page in out.glob("[0-9][0-9]-*.html"):
        if page.name not in names and _is_our_page(page):
            page.unlink()


def _is_our_page(file: Path) -> bool:
    return file.is_file() and SIGNATURE in file.read_bytes()
