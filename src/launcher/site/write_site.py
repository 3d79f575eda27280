"""Writes the lessons' stored outputs as pages that need no network. Usage: write_site.py LESSONS MATHJAX OUT"""

import base64
import mimetypes
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import jinja2
import nbformat
from bs4 import BeautifulSoup
from nbconvert import HTMLExporter
from pygments.formatters import HtmlFormatter

HERE = Path(__file__).parent
EXTENSION = HERE.parents[1] / "jupyter/labextensions/gridwalk"
PAGE = jinja2.Environment(loader=jinja2.FileSystemLoader(HERE), autoescape=True).get_template("page.html.j2")


@dataclass(frozen=True)
class Lesson:
    name: str
    body: BeautifulSoup

    @property
    def address(self) -> str:
        return quote(f"{self.name}.html")

    @property
    def title(self) -> str:
        return self.body.h1.get_text().removesuffix("¶") if self.body.h1 else self.name

    @property
    def opening(self) -> str:
        return self.body.p.get_text() if self.body.p else ""

    @property
    def has_formulas(self) -> bool:
        return any(mark in prose.get_text() for prose in self.body.select(".prose") for mark in ("$", r"\begin{"))


def convert(file: Path, exporter: HTMLExporter) -> Lesson:
    try:
        notebook = nbformat.read(file, as_version=4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
        sys.exit(f"Gridwalk: {file.name} is named like a lesson, but is not a notebook: {error}")
    html, _ = exporter.from_notebook_node(notebook)
    return Lesson(file.stem, BeautifulSoup(html, "html.parser"))


def mend_links(lesson: Lesson, addresses: dict[str, str]) -> None:
    """Points links to lessons at their pages. A link to any other file would be dead, so only its words stay."""
    for link in lesson.body.select("a[href]"):
        url = urlsplit(str(link["href"]))
        if url.path and not url.scheme:
            if address := addresses.get(unquote(url.path).removeprefix("./")):
                link["href"] = url._replace(path=address).geturl()
            else:
                link.unwrap()


def embed_pictures(lesson: Lesson, folder: Path) -> None:
    """nbconvert has an option for this, but it closes each <details> early, which gives the solutions away."""
    for picture in lesson.body.select('img[src]:not([src^="data:"])'):
        file = folder / unquote(str(picture["src"]))
        kind = mimetypes.guess_type(file)[0] or ""
        if kind.startswith("image/") and file.is_file() and file.resolve().is_relative_to(folder.resolve()):
            picture["src"] = f"data:{kind};base64,{base64.b64encode(file.read_bytes()).decode()}"
        else:
            note = f"left out {picture['src']}, which is not a picture that you have shipped"
            print(f"Gridwalk: {lesson.name}: {note}", file=sys.stderr)
            picture.replace_with(f"[Picture: {picture['alt']}]")


def write(lessons: list[Lesson], mathjax: Path, out: Path) -> None:
    sheets = [file.read_text("utf-8") for file in (HERE / "site.css", EXTENSION / "puzzle.css")]
    files = {
        "index.html": PAGE.render(lessons=lessons),
        "site.css": "\n".join([HtmlFormatter().get_style_defs(".highlight"), *sheets]),
        "puzzle.js": (EXTENSION / "puzzle.js").read_text("utf-8"),
    }
    for index, lesson in enumerate(lessons):
        files[f"{lesson.name}.html"] = PAGE.render(lessons=lessons, lesson=lesson, index=index)
    out.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (out / name).write_bytes(text.encode())
    if any(lesson.has_formulas for lesson in lessons):
        shutil.copyfile(mathjax, out / "mathjax.js")


def main(folder: Path, mathjax: Path, out: Path) -> None:
    exporter = HTMLExporter(template_file=str(HERE / "cells.html.j2"))
    lessons = [convert(file, exporter) for file in sorted(folder.glob("[0-9][0-9]-*.ipynb"))]
    addresses = {f"{lesson.name}.ipynb": lesson.address for lesson in lessons}
    for lesson in lessons:
        mend_links(lesson, addresses)
        embed_pictures(lesson, folder)
    write(lessons, mathjax, out)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
