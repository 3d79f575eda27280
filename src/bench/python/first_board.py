"""Times a kernel's first board. Usage: first_board.py FOLDER KERNEL_SPEC SECONDS_OF_READING

It prints the seconds from the start, the seconds from the set-up line, the kernel's peak megabytes, and the board.
"""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

from jupyter_client.manager import KernelManager

SECONDS_TO_WAIT = 120


def peak_megabytes(pid):
    """Only Linux keeps this figure."""
    status = Path(f"/proc/{pid}/status")
    return int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) // 1024 if status.exists() else 0


folder, spec, reading = sys.argv[1], json.loads(Path(sys.argv[2]).read_bytes()), float(sys.argv[3])
manager = KernelManager(kernel_name="java")
manager.kernel_spec.argv, manager.kernel_spec.env = spec["argv"], spec["env"]
messages = []
start = time.perf_counter()
manager.start_kernel(cwd=folder, stderr=subprocess.DEVNULL)
try:
    client = manager.client()
    client.start_channels(hb=False)
    client.kernel_info(reply=True, timeout=SECONDS_TO_WAIT)
    time.sleep(max(0, start + reading - time.perf_counter()))
    asked = time.perf_counter()
    client.execute("%load ../lib/setup.jsh", reply=True, timeout=SECONDS_TO_WAIT)
    client.execute_interactive("TrappedKnight.initializeBoard(2)", output_hook=messages.append, timeout=SECONDS_TO_WAIT)
    end = time.perf_counter()
    print(end - start, end - asked, peak_megabytes(manager.provisioner.pid), end=" ")
    print(*(each["content"]["data"]["text/plain"] for each in messages if each["msg_type"] == "execute_result"))
    client.stop_channels()
finally:
    manager.shutdown_kernel(now=True)
