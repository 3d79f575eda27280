"""Starts the Java kernel in the current folder, and runs a cell for each line of JSON on stdin.

It answers with a line of the cell's outputs, and presses Interrupt whenever a cell prints "press Interrupt".
"""

import json
import sys
from queue import Empty
from subprocess import DEVNULL

from jupyter_client.manager import start_new_kernel

# These only end a hang.
SECONDS_TO_START = 300
SECONDS_OF_SILENCE = 600


def start():
    return start_new_kernel(SECONDS_TO_START, kernel_name="java", stdin=DEVNULL, stdout=sys.stderr)


def messages_about(request_id):
    silence = 0
    while silence < SECONDS_OF_SILENCE and manager.is_alive():
        try:
            message = client.get_iopub_msg(timeout=1)
        except Empty:
            silence += 1
            continue
        if message["parent_header"].get("msg_id") == request_id:
            if message["content"].get("execution_state") == "idle":
                return
            yield message["msg_type"], message["content"]
    sys.exit("the kernel has died, or does not answer")


def run(source, metadata):
    client.session.metadata = metadata
    outputs = []
    for kind, content in messages_about(client.execute(source, allow_stdin=False, stop_on_error=False)):
        if kind in ("stream", "display_data", "execute_result", "error"):
            outputs.append(content | {"output_type": kind})
        elif kind == "clear_output":
            outputs.clear()
        elif kind == "update_display_data":
            for output in outputs:
                if output.get("transient") == content["transient"]:
                    output["data"] = content["data"]
        if kind == "stream" and "press Interrupt" in content["text"]:
            client.control_channel.send(client.session.msg("interrupt_request", {}))
    return outputs


try:
    manager, client = start()
except RuntimeError:  # A test beside this one can take a port between its choice and its use.
    manager, client = start()
try:
    for line in sys.stdin:
        print(json.dumps(run(**json.loads(line))), flush=True)
finally:
    client.stop_channels()
    manager.shutdown_kernel(now=True)
