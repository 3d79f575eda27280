"""Times a kernel from its start to its first board. Usage: first_board.py FOLDER KERNEL_SPEC"""

import json
import subprocess
import sys
import time
from pathlib import Path

from jupyter_client.manager import KernelManager

SECONDS_TO_WAIT = 120

folder, spec = sys.argv[1], json.loads(Path(sys.argv[2]).read_bytes())
manager = KernelManager(kernel_name="java")
manager.kernel_spec.argv, manager.kernel_spec.env = spec["argv"], spec["env"]
messages = []
start = time.perf_counter()
manager.start_kernel(cwd=folder, stderr=subprocess.DEVNULL)
try:
    client = manager.client()
    client.start_channels(hb=False)
    client.kernel_info(reply=True, timeout=SECONDS_TO_WAIT)
    client.execute("%load ../lib/setup.jsh", reply=True, timeout=SECONDS_TO_WAIT)
    client.execute_interactive("TrappedKnight.initializeBoard(2)", output_hook=messages.append, timeout=SECONDS_TO_WAIT)
    print(time.perf_counter() - start)
    print(*(each["content"]["data"]["text/plain"] for each in messages if each["msg_type"] == "execute_result"))
    client.stop_channels()
finally:
    manager.shutdown_kernel(now=True)
