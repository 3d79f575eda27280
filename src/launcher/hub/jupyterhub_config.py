"""JupyterHub's settings for ./run server. Students log in with their accounts on this machine."""

import os
from pathlib import Path

from jupyterhub.spawner import LocalProcessSpawner
from traitlets.config import Config


class TidySpawner(LocalProcessSpawner):  # type: ignore[misc]
    async def stop(self, now: bool = False) -> None:
        """Goes straight to SIGTERM. After the usual SIGINT, JupyterLab would leave its Java kernels running."""
        await super().stop(now=True)


c: Config = globals()["c"]  # JupyterHub supplies it

c.JupyterHub.ip = "127.0.0.1"
c.PAMAuthenticator.allowed_groups = {os.environ["STUDENTS_GROUP"]}
# Otherwise whoever has logged in once could still do so after leaving the group.
c.Authenticator.allow_existing_users = False

c.JupyterHub.spawner_class = TidySpawner
c.Spawner.cmd = [str(Path(__file__).parents[3] / "run"), "internal", "log-in"]
c.Spawner.default_url = "/lab/tree/00-start-here.ipynb"
c.Spawner.env_keep = ["PATH", "LANG", "LC_ALL", "GRIDWALK_CACHE", "GRIDWALK_HEAP"]
# A class logs in, and stops, all at once.
c.Spawner.http_timeout = 300
c.LocalProcessSpawner.term_timeout = 60
