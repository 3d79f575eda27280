"""Brings a release's notebooks into a folder, and keeps whatever its owner has done to them."""

from datetime import datetime
from pathlib import Path

from .files import checksum, unused, write_whole
from .matching import match
from .merge import merge
from .messages import say
from .notebook import Notary, Notebook, notary, parse, to_bytes
from .originals import Originals, Release
from .project import Project
from .stamp import KEY, ancestor


def new_backup(project: Project) -> Path:
    """Returns a folder for what an update replaces. It is made only when something is put in it."""
    return unused(project.state / "backups" / datetime.now().strftime("%Y-%m-%d-%H%M%S"))


class Delivery:
    """Each file is replaced whole, and then listed as shipped. So an interrupted delivery can be repeated."""

    def __init__(self, project: Project, backup: Path, source: Project | None = None) -> None:
        """The source is the folder that the release came from. It may have a merge base that the project lacks."""
        self._project = project
        self._backup = backup
        self._originals = Originals(project)
        self._stores = [self._originals, *([Originals(source)] if source else [])]
        self.report: list[str] = []
        self.troubles: list[str] = []

    def deliver(self, release: Release) -> None:
        with self._project.lock("notebooks"), notary(self._project) as trusted:
            sums = self._originals.checksums()
            for name, new in release.items():
                try:
                    self._originals.keep(name, new)
                    self._deliver_file(name, sums.get(name), new, trusted)
                    if sums.get(name) != checksum(new):
                        sums[name] = checksum(new)
                        self._originals.record(sums)
                except (OSError, Unmergeable) as fault:
                    self.troubles.append(f"{name} was left as it is: {getattr(fault, 'strerror', fault)}")

    def _base(self, name: str, digest: str | None) -> bytes | None:
        found = (store.find(name, digest) for store in self._stores if digest)
        return next((content for content in found if content is not None), None)

    def _deliver_file(self, name: str, digest: str | None, new: bytes, trusted: Notary) -> None:
        is_known = digest == checksum(new)
        recorded = new if is_known else self._base(name, digest)
        if recorded is not None and not is_known:
            self._originals.supersede(name, recorded)
        earlier = self._originals.earlier(name, digest) if digest and name.endswith(".ipynb") else []
        earlier = [each for each in earlier if checksum(each) != checksum(new)]
        has_own = (self._originals.own_folder / name).is_file()
        for path in [f".own/{name}", name] if has_own else [name]:
            file = self._project.notebooks / path
            mine = file.read_bytes() if file.exists() else None
            base = ancestor(mine, recorded, earlier) if mine and recorded else recorded
            if mine is None or base is None or checksum(base) != checksum(new):
                self._update(path, base, mine, new, trusted)

    def _update(self, name: str, base: bytes | None, mine: bytes | None, new: bytes, trusted: Notary) -> None:
        base_notebook, my_notebook, new_notebook = (parse(name, content) for content in (base, mine, new))
        if name.endswith(".ipynb") and not new_notebook:
            raise Unmergeable("the new one cannot be read as a notebook")

        content, is_safe = new, True
        if mine is None:
            outcome = "new"
        elif checksum(mine) == checksum(new):
            content, outcome = mine, ""
        elif base is not None and checksum(mine) == checksum(base):
            outcome = "updated"
        elif my_notebook and new_notebook and (base_notebook or _are_related(my_notebook, new_notebook)):
            merged = merge(base_notebook, my_notebook, new_notebook)
            merged.notebook["metadata"][KEY] = checksum(new)
            content = to_bytes(merged.notebook)
            is_safe = trusted.check_signature(my_notebook) or not _has_foreign_outputs(
                merged.notebook, base_notebook, new_notebook
            )
            outcome = f"your work is kept, and {merged.updated} cell(s) updated"
            if merged.folded:
                why = "that you had changed too" if base_notebook else "that differ, perhaps by your edits,"
                outcome += f"; {merged.folded} {why} stay yours, with the new version folded below"
        else:
            content, is_safe = mine, False
            outcome = f'yours is kept, as it cannot be merged; ./run fresh "{name}" puts the new one beside it'

        if is_safe and (notebook := parse(name, content)):
            trusted.sign(notebook)
        if content != mine:
            if mine is not None:
                write_whole(self._backup / "notebooks" / name, mine)
            write_whole(self._project.notebooks / name, content)
        if outcome:
            self.report.append(f"{name}: {outcome}")


def catch_up(project: Project) -> None:
    """Merges the folder's release again into any notebook that was saved from an editor that held an older one."""
    originals, release = Originals(project), {}
    for name, digest in originals.checksums().items():
        if (project.notebooks / name).is_file() and originals.earlier(name, digest):
            release[name] = originals.find(name, digest)
    delivery = Delivery(project, new_backup(project))
    delivery.deliver({name: content for name, content in release.items() if content is not None})
    for line in delivery.report:
        say(f"a save had undone the last update of {line}")


class Unmergeable(Exception):
    """A file of the release is damaged."""


def _are_related(mine: Notebook, new: Notebook) -> bool:
    """A student's own notebook may happen to have the name of a new one."""
    return 2 * len(match(new["cells"], mine["cells"])) > len(new["cells"])


def _has_foreign_outputs(merged: Notebook, *shipped: Notebook | None) -> bool:
    """Tells whether an output that could hold a script came from somewhere other than a release."""
    ours = [shown for notebook in shipped if notebook for shown in _rich_outputs(notebook)]
    return any(shown not in ours for shown in _rich_outputs(merged))


def _rich_outputs(notebook: Notebook) -> list[dict[str, object]]:
    shown = [output.get("data", {}) for cell in notebook["cells"] for output in cell.get("outputs", [])]
    return [data for data in shown if set(data) - {"text/plain", "image/png"}]
