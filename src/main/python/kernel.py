"""A Java kernel that reports on each cell as data. Its other half is gridwalk.notebook.internal.Grading."""

import json
import time
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty
from subprocess import DEVNULL
from typing import Any, Self

from jupyter_client.manager import KernelManager

SECONDS_TO_START = 300

# The kernel times a cell by its CPU time. The wall clock only keeps a batch from hanging, and never decides a mark.
WALL_SECONDS_FOR_EACH = 20

# A full heap would kill the kernel's threads one by one. With this flag Java names the error and exits with status 3.
JAVA_OPTIONS = ["-XX:+ExitOnOutOfMemoryError"]
OUT_OF_MEMORY_STATUS = 3


class GradingError(Exception):
    """Grading failed through no fault of the student's, so there is no mark."""


@dataclass
class Report:
    """What came of a cell."""

    facts: dict[str, Any] = field(default_factory=dict)  # the newest fact of each kind
    ran: list[str] = field(default_factory=list)  # the snippets that ran to their end
    value: dict[str, str] | None = None  # by MIME type
    error: dict[str, Any] | None = None
    stopped: str = ""  # the cause, if the kernel ended


class Kernel:
    """Starts on entering a `with`, and is killed on leaving it."""

    def __init__(self, folder: Path) -> None:
        """Cells run in the folder, and the kernel's own files go beside it."""
        self._folder = folder
        self._facts = folder.with_name("facts.jsonl")
        self._log = folder.with_name("java.log")

    def __enter__(self) -> Self:
        try:
            self._start()
        except RuntimeError:  # another program can take a port between its choice and its use
            self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._client.stop_channels()
        self._manager.shutdown_kernel(now=True)

    def _start(self) -> None:
        self._manager = KernelManager(kernel_name="java")
        self._manager.kernel_spec.argv[1:1] = JAVA_OPTIONS
        with self._log.open("wb") as log:
            self._manager.start_kernel(cwd=str(self._folder), stdout=log, stderr=DEVNULL)
        self._client = self._manager.client()
        self._client.start_channels(hb=False)
        try:
            self._client.wait_for_ready(SECONDS_TO_START)
        except RuntimeError:
            self.__exit__()
            raise

    def run(self, source: str, order: dict[str, Any]) -> Report:
        """Runs a cell, and drops what it prints or displays. The order gives its role and its time limit."""
        self._facts.write_bytes(b"")
        request = self._client.session.msg(
            "execute_request",
            {"code": source, "silent": False, "store_history": True, "user_expressions": {}, "allow_stdin": False},
            metadata={"gridwalk": order | {"factsFile": str(self._facts)}},
        )
        self._client.shell_channel.send(request)
        report = Report()
        status = self._listen(request["msg_id"], report, WALL_SECONDS_FOR_EACH * order["seconds"])
        for line in self._facts.read_bytes().split(b"\n")[:-1]:
            fact = json.loads(line)
            report.facts |= fact
            if "ran" in fact:
                report.ran.append(fact["ran"])
        if status is not None:
            report.stopped = report.facts.get("stopped") or self._cause_of_exit(status)
        return report

    def _listen(self, request_id: str, report: Report, seconds: int) -> int | None:
        """Fills in the cell's value and error. Returns the kernel's exit status if it ends before the cell does."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            try:
                message = self._client.get_iopub_msg(timeout=0.2)
            except Empty:
                status: int | None = self._manager.provisioner.process.poll()
                if status is not None:
                    return status
                continue
            kind, content = message["msg_type"], message["content"]
            if message["parent_header"].get("msg_id") != request_id:
                continue
            if kind == "execute_result":
                report.value = content["data"]
            elif kind == "error":
                report.error = content
            elif kind == "status" and content["execution_state"] == "idle":
                return None
        raise GradingError(f"a cell got too little of the processor to finish in {seconds} seconds")

    def _cause_of_exit(self, status: int) -> str:
        if status < 0:
            raise GradingError(f"the kernel was killed by signal {-status}")
        is_full = status == OUT_OF_MEMORY_STATUS and b"java.lang.OutOfMemoryError" in self._log.read_bytes()
        return "OUT_OF_MEMORY" if is_full else "EXIT"
