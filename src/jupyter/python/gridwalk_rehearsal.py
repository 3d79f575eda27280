"""Runs a few typical cells in the kernel that its arguments start, as the training run for Java's AOT cache."""

import sys

from jupyter_client.manager import KernelManager

SECONDS_TO_WAIT = 300

CELLS = [
    "%load ../lib/setup.jsh",
    "int mine(int n) { return IntStream.range(0, n).map(i -> i + n).sum(); }",
    "new int[][] {{1, 2}, {3, 4}}",
    "Trace.of(() -> mine(2))",
    "Check.ringEnd(ring -> mine(ring))",
    "Show.plot(Walker.knight().walk())",
]


def rehearse(command: list[str]) -> int:
    """Returns Java's exit status."""
    manager = KernelManager(kernel_name="java")
    manager.kernel_spec.argv = command
    manager.start_kernel()
    try:
        client = manager.client()
        client.start_channels(hb=False)
        client.wait_for_ready(SECONDS_TO_WAIT)
        for cell in CELLS:
            client.execute(cell, reply=True, timeout=SECONDS_TO_WAIT)
        client.shutdown()  # Java writes the cache as it exits
        status: int = manager.provisioner.process.wait(SECONDS_TO_WAIT)
        client.stop_channels()
        return status
    finally:
        manager.shutdown_kernel(now=True)


if __name__ == "__main__":
    sys.exit(rehearse(sys.argv[1:]))
