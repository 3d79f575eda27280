"""Sets up JupyterLab, and starts it."""

import json
import os
from pathlib import Path
from typing import NoReturn

from .delivery import catch_up
from .files import checksum, write_whole
from .messages import say
from .programs import WINDOWS, hand_over
from .project import Project
from .shipping import trust_release
from .start import prepare

PAGE = {
    # Otherwise a first start asks every student whether they want Jupyter's news.
    "disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True},
    # Our extensions need no build, and the check would start Node for every page that is opened.
    "buildCheck": False,
}

SETTINGS = {"@jupyterlab/docmanager-extension:plugin": {"defaultViewers": {"markdown": "Markdown Preview"}}}


def configure(project: Project) -> None:
    """A flag given twice is an error to JupyterLab, so the defaults that a user may override go in a file."""
    server = {
        "ServerApp": {
            "ip": "127.0.0.1",
            "allow_root": True,
            # By default a server with no terminal of its own starts a login shell, which drops our javac from PATH.
            "terminado_settings": {} if WINDOWS else {"shell_command": [os.environ.get("SHELL") or "sh"]},
            "root_dir": str(project.notebooks),
            "contents_manager_class": "gridwalk_contents.NotebooksAndDocs",
        },
        # The environment has a Python kernel too, in which a lesson's first line would be nonsense.
        "KernelSpecManager": {"allowed_kernelspecs": ["java"]},
        "MultiKernelManager": {"default_kernel_name": "java"},
        # The search for language servers runs npm, which is slow and writes to the home folder.
        "LanguageServerManager": {"autodetect": False},
        "LabApp": {
            "default_url": "/lab/tree/00-start-here.ipynb",
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "news_url": None,
            "extension_manager": "readonly",
        },
    }
    write_whole(project.jupyter_config / "jupyter_server_config.json", json.dumps(server).encode())
    write_whole(project.jupyter_config / "labconfig/page_config.json", json.dumps(PAGE).encode())
    write_whole(project.jupyter_config / "labconfig/default_setting_overrides.json", json.dumps(SETTINGS).encode())


def open_lessons(project: Project, flags: list[str], folder: Path | None = None) -> NoReturn:
    environment = prepare(project)
    if not project.has_sources:  # in a clone, git may have put an older notebook there on purpose
        catch_up(project)
    trust_release(project)
    configure(project)
    os.chdir(folder or project.notebooks)  # a terminal opens in the server's own folder
    say("starting JupyterLab; press Ctrl-C twice here to stop it")
    # Python's -P keeps a student's own random.py, in the current folder, from standing in for the library.
    hand_over(environment.python, "-P", "-m", "jupyterlab", *flags)


def open_folder(project: Project, folder: Path, page: str, flags: list[str]) -> NoReturn:
    """Opens JupyterLab on a folder that may lie anywhere."""
    folder = folder.absolute()
    # Otherwise JupyterLab would reopen the tabs of the lessons, which are not in this folder.
    os.environ["JUPYTERLAB_WORKSPACES_DIR"] = str(project.state / "jupyter/workspaces" / checksum(bytes(folder))[:12])
    kernels = "--ServerApp.kernel_manager_class=gridwalk_kernels.BesideTheLessons"
    own_flags = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url={page}", kernels]
    open_lessons(project, own_flags + flags, folder)
