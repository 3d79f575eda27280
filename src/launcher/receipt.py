"""The record of what Gridwalk has put into someone else's environment, so that nothing else is replaced or removed."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from .files import checksum, write_whole
from .messages import Failure

# Gridwalk's own folder in the environment.
HOME = "share/gridwalk"
PATH = f"{HOME}/receipt.json"


@dataclass
class Receipt:
    """Every name is a path from the prefix."""

    prefix: Path
    # A file has two checksums while it is being replaced, since an interrupt may leave either version.
    files: dict[str, list[str]] = field(default_factory=dict)
    folders: list[str] = field(default_factory=list)  # those that did not exist before

    @classmethod
    def of(cls, prefix: Path) -> Self:
        """An environment without Gridwalk has an empty one."""
        try:
            record = json.loads((prefix / PATH).read_bytes())
            receipt = cls(prefix, dict(record["files"]), list(record["folders"]))
            if any(Path(name).anchor or ".." in Path(name).parts for name in [*receipt.files, *receipt.folders]):
                raise ValueError("it names a path outside the environment")
        except FileNotFoundError:
            return cls(prefix)
        except (ValueError, KeyError, TypeError) as fault:
            raise Failure(f"{prefix / PATH} is damaged, so nothing was changed: {fault}") from fault
        return receipt

    @property
    def exists(self) -> bool:
        return (self.prefix / PATH).is_file()

    def owns(self, name: str) -> bool:
        """A file that someone has since edited or replaced is theirs."""
        file = self.prefix / name
        return file.is_file() and not file.is_symlink() and checksum(file.read_bytes()) in self.files.get(name, [])

    def require_free(self, names: list[str]) -> None:
        for name in names:
            if os.path.lexists(self.prefix / name) and not self.owns(name):
                raise Failure(
                    f"{self.prefix / name} is not as Gridwalk installed it, and will not be replaced."
                    " Move it away, and try again."
                )

    def save(self) -> None:
        self._note_folders_of(PATH)
        write_whole(self.prefix / PATH, json.dumps({"files": self.files, "folders": self.folders}, indent=1).encode())

    def put(self, contents: dict[str, bytes]) -> None:
        """Writes these files, in order, and removes those of an earlier install that are not among them."""
        self.require_free(list(contents))
        for name, content in contents.items():
            self.files.setdefault(name, []).append(checksum(content))
            self._note_folders_of(name)
        self.save()
        for name, content in contents.items():
            write_whole(self.prefix / name, content)
        self._remove_files([name for name in self.files if name not in contents])
        self._remove_empty_folders()
        self.files = {name: [checksum(content)] for name, content in contents.items()}
        self.save()

    def undo(self) -> list[Path]:
        """Returns the files that stay because they have been changed."""
        self._remove_files(list(self.files))
        (self.prefix / PATH).unlink()
        self._remove_empty_folders()
        return [self.prefix / name for name in self.files if os.path.lexists(self.prefix / name)]

    def _note_folders_of(self, name: str) -> None:
        missing = [folder.as_posix() for folder in Path(name).parents if not (self.prefix / folder).exists()]
        self.folders = sorted({*self.folders, *missing})

    def _remove_files(self, names: list[str]) -> None:
        for name in filter(self.owns, names):
            (self.prefix / name).unlink()

    def _remove_empty_folders(self) -> None:
        for folder in sorted(self.folders, reverse=True):
            with suppress(OSError):  # it holds something, or is gone
                (self.prefix / folder).rmdir()
