"""Runs a program under Linux's Landlock. Usage: confine.py [JAVA_HOME FILE_TO_READ... -- PROGRAM ARGUMENT...]

The program can write in the working folder, read what Java needs, and open no socket. With no arguments this only
finds out whether that can be done, and says so by its status.
"""

import ctypes
import os
import struct
import sys
from glob import glob

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
EXECUTE, WRITE_FILE, READ_FILE, READ_FOLDER, MAKE_SYMBOLIC_LINK = 1, 2, 4, 8, 1 << 12
NO_NEW_PRIVILEGES, SET_SECCOMP = 38, 22

# For each processor: its name to seccomp, and the number of the system call "socket".
MACHINES = {"x86_64": (0xC000003E, 41), "aarch64": (0xC00000B7, 198)}
IO_URING_SETUP = 425  # it could open a socket too

SYSTEM = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/fonts", "/etc/fonts", "/etc/ld.so.cache"]
MACHINE = ["/proc/self", "/proc/cgroups", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/fs/cgroup"]
DEVICES = ["/sys/devices/system/cpu", "/dev/null", "/dev/random", "/dev/urandom"]

libc = ctypes.CDLL(None, use_errno=True)


def checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def confine_files(readable: list[str], programs: list[str]) -> None:
    version = checked(libc.syscall(CREATE_RULESET, None, ctypes.c_size_t(0), 1))
    every_right = (1 << {1: 13, 2: 14, 3: 15, 4: 15}.get(version, 16)) - 1
    own_signals_only = 2 if version >= 6 else 0  # noqa: PLR2004 - the first version that can
    rules = checked(
        libc.syscall(CREATE_RULESET, struct.pack("QQQ", every_right, 0, own_signals_only), ctypes.c_size_t(24), 0)
    )
    rights = [(path, READ_FILE | (READ_FOLDER if os.path.isdir(path) else 0)) for path in readable]
    rights += [(path, READ_FILE | EXECUTE) for path in programs]
    rights += [(".", every_right & ~EXECUTE & ~MAKE_SYMBOLIC_LINK), ("/dev/null", WRITE_FILE)]
    for path, allowed in rights:
        if os.path.exists(path):
            checked(libc.syscall(ADD_RULE, rules, 1, struct.pack("=Qi", allowed, os.open(path, os.O_PATH)), 0))
    checked(libc.syscall(RESTRICT_SELF, rules, 0))


def refuse_sockets() -> None:
    """Landlock knows only TCP, and only in new kernels. So a seccomp filter makes every new socket fail."""
    machine, socket = MACHINES[os.uname().machine]
    load, if_equal, if_at_least, give = 0x20, 0x15, 0x35, 0x06
    allow, refuse, first_call_of_another_abi = 0x7FFF0000, 0x0005000D, 0x40000000
    steps = [
        (load, 0, 0, 4),
        (if_equal, 0, 5, machine),
        (load, 0, 0, 0),
        (if_at_least, 3, 0, first_call_of_another_abi),
        (if_equal, 2, 0, socket),
        (if_equal, 1, 0, IO_URING_SETUP),
        (give, 0, 0, allow),
        (give, 0, 0, refuse),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    checked(libc.prctl(SET_SECCOMP, 2, struct.pack("HP", len(steps), ctypes.addressof(code)), 0, 0))


def main(words: list[str]) -> None:
    given, command = (words[: words.index("--")], words[words.index("--") + 1 :]) if words else ([], [])
    environment = [f"{sys.prefix}/{folder}" for folder in ("lib", "etc/fonts", "fonts", "share/fonts")]
    checked(libc.prctl(NO_NEW_PRIVILEGES, 1, 0, 0, 0))
    confine_files([*SYSTEM, *MACHINE, *DEVICES, *environment, *given], [*glob("/lib*/ld-*.so*"), *command[:1]])
    refuse_sockets()
    if command:
        os.execv(command[0], command)


main(sys.argv[1:])
