"""Runs one lesson in many kernels at once, and prints each one's peak memory in MB. Linux only.

Usage: class_memory.py LESSON KERNELS
"""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import nbformat
from jupyter_client.manager import AsyncKernelManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from nbclient import NotebookClient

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


async def run_class(lesson: Path, size: int) -> list[float]:
    """Returns each kernel's peak. No kernel is stopped until all have ended the lesson."""
    kernels = [AsyncKernelManager(kernel_name="java") for _ in range(size)]
    try:
        return await asyncio.gather(*(run_lesson(kernel, lesson) for kernel in kernels))
    finally:
        await asyncio.gather(*(kernel.shutdown_kernel(now=True) for kernel in kernels if kernel.has_kernel))


print(*(round(peak) for peak in asyncio.run(run_class(Path(sys.argv[1]), int(sys.argv[2])))))
