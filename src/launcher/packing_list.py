"""An archive's record of when it was packed, and of which files in lib and docs are its own."""

import json
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Self

from .files import files_in, write_whole
from .project import Project

# It lies in lib, which the update of every release replaces.
PATH = "lib/.packed"


@dataclass(frozen=True)
class PackingList:
    time: str = ""  # in UTC, written so that the later one sorts last
    files: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, project: Project) -> Self:
        """A folder with sources, or from an older release, has an empty one."""
        try:
            return cls(**json.loads((project.root / PATH).read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return cls()


def write_packing_list(unpacked: Project) -> None:
    files = [*files_in(unpacked.lib), *files_in(unpacked.root / "docs")]
    names = [file.relative_to(unpacked.root).as_posix() for file in files]
    packed = PackingList(datetime.now(UTC).isoformat(" ", "microseconds"), names)
    write_whole(unpacked.root / PATH, json.dumps(asdict(packed), indent=1).encode())
