"""A folder's notebooks as they were released: the base of every merge, and what `fresh` puts back."""

import glob
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath

from .files import checksum, files_in, write_whole
from .git import versions_of
from .messages import Failure
from .project import Project

# The files of a release, by their paths under notebooks/.
type Release = dict[str, bytes]


def parse_list(content: bytes) -> dict[str, str]:
    """Reads a .shipped file, whose format is sha256sum's. Returns the checksum of each name."""
    sums = {}
    for line in filter(None, content.decode("utf-8-sig").splitlines()):
        digest, _, name = line.partition("  ")
        path = PureWindowsPath(name)  # the stricter reading, with either kind of slash
        if not name or path.anchor or ".." in path.parts:
            raise Failure(f'notebooks/.shipped has the line "{line}", but each must be a checksum and a name inside it')
        sums[name] = digest
    return sums


@dataclass(frozen=True)
class Originals:
    project: Project

    @property
    def own_folder(self) -> Path:
        """Holds what a teacher has shipped. It is their release, but never the base when they take an update."""
        return self.project.notebooks / ".own"

    def checksums(self) -> dict[str, str]:
        listing = self.project.notebooks / ".shipped"
        return parse_list(listing.read_bytes()) if listing.is_file() else {}

    def own_names(self) -> list[str]:
        """Leaves out what is hidden, such as an editor's checkpoints."""
        names = (file.relative_to(self.own_folder).as_posix() for file in files_in(self.own_folder))
        return [name for name in names if "/." not in f"/{name}"]

    def own(self) -> Release:
        return {name: (self.own_folder / name).read_bytes() for name in self.own_names()}

    def names(self) -> list[str]:
        return sorted({*self.checksums(), *self.own_names()})

    def released(self, name: str) -> bytes | None:
        """Returns the teacher's own version, or else the one that was delivered to this folder."""
        own = self.own_folder / name
        return own.read_bytes() if own.is_file() else self.find(name, self.checksums()[name])

    def unedited(self) -> Release:
        sums = self.checksums() | {name: checksum(content) for name, content in self.own().items()}
        files = {name: self.project.notebooks / name for name in sums}
        present = {name: file.read_bytes() for name, file in files.items() if file.is_file()}
        return {name: content for name, content in present.items() if checksum(content) == sums[name]}

    def find(self, name: str, digest: str) -> bytes | None:
        return next((content for content in self._versions(name) if checksum(content) == digest), None)

    def earlier(self, name: str, recorded: str) -> list[bytes]:
        """Returns the other versions that this folder has had. An editor may still hold one, and save it again."""
        # What a teacher shipped is among the copies too, and as a base it would make their edits look untouched.
        may_be_own = self.own_folder.exists()
        copies = {checksum(content): content for content in self._copies(name)}
        return [
            content
            for digest, content in copies.items()
            if digest != recorded and (not may_be_own or (self.project.state / "superseded" / digest).exists())
        ]

    def supersede(self, name: str, content: bytes) -> None:
        """Keeps a version that an update is about to replace."""
        self.keep(name, content)
        write_whole(self.project.state / "superseded" / checksum(content), b"")

    def keep(self, name: str, content: bytes) -> None:
        copy = self.project.state / "shipped" / f"{checksum(content)[:12]}-{PurePosixPath(name).name}"
        if not copy.is_file():
            write_whole(copy, content)

    def record(self, sums: dict[str, str]) -> None:
        listing = "".join(f"{digest}  {name}\n" for name, digest in sorted(sums.items()))
        write_whole(self.project.notebooks / ".shipped", listing.encode())

    def add(self, release: Release) -> None:
        """Records these files as the originals, in place of any of the same names."""
        for name, content in release.items():
            self.keep(name, content)
            self.record(self.checksums() | {name: checksum(content)})

    def _copies(self, name: str) -> Iterator[bytes]:
        folder, last = self.project.state / "shipped", glob.escape(PurePosixPath(name).name)
        return (file.read_bytes() for file in sorted([*folder.glob(last), *folder.glob(f"{'?' * 12}-{last}")]))

    def _versions(self, name: str) -> Iterator[bytes]:
        yield from self._copies(name)
        if (file := self.project.notebooks / name).is_file():
            yield file.read_bytes()
        # The newest commit may hold a student's own edits.
        yield from versions_of(self.project.root, f"notebooks/{name}")
