"""Runs one lesson in many kernels at once, and reports each kernel's peak memory. Linux only."""

import argparse
import asyncio
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import get_kernel_spec
from jupyter_client.manager import AsyncKernelManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from nbclient import NotebookClient

LIMIT_MB = 260
PATIENCE_SECONDS = 1200


def peak_megabytes(kernel: AsyncKernelManager) -> float:
    """Returns the most memory that the kernel has held, less the files that all kernels share, in millions of bytes."""
    assert isinstance(kernel.provisioner, LocalProvisioner)
    status = Path(f"/proc/{kernel.provisioner.pid}/status").read_text()
    kilobytes = dict(re.findall(r"(\w+):\s*(\d+) kB", status))
    return (int(kilobytes["VmHWM"]) - int(kilobytes["RssFile"])) * 1024 / 1e6


async def run_lesson(kernel: AsyncKernelManager, lesson: Path) -> float:
    """Runs every cell, failing at the first error. Returns the kernel's peak, and leaves it running."""
    await kernel.start_kernel(cwd=str(lesson.parent), stderr=subprocess.DEVNULL)
    client = NotebookClient(
        nbformat.read(lesson, as_version=4), km=kernel, startup_timeout=PATIENCE_SECONDS, timeout=PATIENCE_SECONDS
    )
    try:
        await client.async_execute()
    finally:
        if client.kc:
            client.kc.stop_channels()
    return peak_megabytes(kernel)


async def run_class(lesson: Path, size: int) -> list[float | BaseException]:
    """Returns each kernel's peak, or why it failed. No kernel is stopped until all have ended the lesson."""
    kernels = [AsyncKernelManager(kernel_name="java") for _ in range(size)]
    try:
        return await asyncio.gather(*(run_lesson(kernel, lesson) for kernel in kernels), return_exceptions=True)
    finally:
        await asyncio.gather(*(kernel.shutdown_kernel(now=True) for kernel in kernels if kernel.has_kernel))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lesson", type=Path)
    parser.add_argument("kernels", type=int)
    arguments = parser.parse_args()
    if not arguments.lesson.is_file():
        parser.error(f"lesson = {arguments.lesson}, but there is no such file")
    if arguments.kernels < 1:
        parser.error(f"kernels = {arguments.kernels}, but it must be at least 1")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    print("Java's flags:", *(word for word in get_kernel_spec("java").argv if word.startswith("-X")), flush=True)
    start = time.monotonic()
    results = asyncio.run(run_class(arguments.lesson, arguments.kernels))
    peaks = [result for result in results if isinstance(result, float)]
    print(
        f"{len(peaks)} of {len(results)} kernels finished {arguments.lesson.name} in {time.monotonic() - start:.0f} s"
    )
    for result in results:
        if isinstance(result, BaseException):
            sys.exit(f"The first failure: {getattr(result, 'evalue', '')}\n{result}")
    print(f"Peak MB: least {min(peaks):.0f}, median {statistics.median(peaks):.0f}, most {max(peaks):.0f}")
    if max(peaks) > LIMIT_MB:
        sys.exit(f"That is over the limit of {LIMIT_MB} MB a kernel.")


if __name__ == "__main__":
    main()
