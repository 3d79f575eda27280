"""JupyterLab's view of the files: the docs appear as a folder for reading, and a new notebook has the set-up line."""

from functools import cached_property
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from nbformat import v4

PROJECT = Path(__file__).resolve().parents[3]

type Model = dict[str, Any]


class NotebooksAndDocs(AsyncLargeFileManager):  # type: ignore[misc]  # the linter does not install Jupyter
    async def get(self, path: str, *arguments: object, **options: object) -> Model:
        if self._is_doc(path):
            model: Model = await self._project.get(path, *arguments, **options)
            return model | {"writable": False}
        model = await super().get(path, *arguments, **options)
        if not path.strip("/") and model["content"] is not None and self._is_doc("docs"):
            model["content"].append(await self.get("docs", content=False))
        return model

    async def new(self, model: Model | None = None, path: str = "") -> Model:
        if path.endswith(".ipynb") and "content" not in (model or {}):
            set_up = f"%load {'../' * len(Path(path.strip('/')).parts)}lib/setup.jsh"
            notebook = v4.new_notebook(cells=[v4.new_code_cell(set_up), v4.new_code_cell()])
            notebook.metadata.kernelspec = {"name": "java", "display_name": "Java", "language": "java"}
            model = (model or {}) | {"type": "notebook", "format": "json", "content": notebook}
        created: Model = await super().new(model, path)
        return created

    async def list_checkpoints(self, path: str) -> list[Model]:
        """JupyterLab would make a checkpoint of a page that has none, and with it a folder named docs."""
        if self._is_doc(path):
            return [{"id": "checkpoint", "last_modified": (await self.get(path, content=False))["last_modified"]}]
        checkpoints: list[Model] = await super().list_checkpoints(path)
        return checkpoints

    @cached_property
    def _project(self) -> AsyncLargeFileManager:
        return AsyncLargeFileManager(root_dir=str(PROJECT))

    def _is_doc(self, path: str) -> bool:
        """Tells whether the path is in the project's docs. A user's own file of the same name takes precedence."""
        name = path.strip("/")
        page = (PROJECT / name).resolve()
        return page.is_relative_to(PROJECT / "docs") and page.exists() and not Path(self.root_dir, name).exists()
