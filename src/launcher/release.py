"""Chooses the notebooks that go to students, and names those that stay behind."""

from collections.abc import Iterable

from .messages import Failure, Refusal, say
from .notebook import parse
from .originals import Originals, Release
from .private import secret_in
from .project import Project
from .shipping import files_among_notebooks
from .solutions import as_given_out, is_withholding
from .stamp import stamped


def release_of(project: Project, names: Iterable[str] | None = None) -> Release:
    """Returns the files as shipped, not with the answers that may have been typed into them since."""
    originals, release = Originals(project), {}
    for name in originals.names() if names is None else names:
        content = originals.released(name)
        if content is None:
            raise Failure(
                f"{project.notebooks / name} is edited or gone, and no unedited copy was found."
                f" In that folder, ./run ship {name} ships it as it is."
            )
        # An older ship let some masters through, and a file can be copied there by hand.
        if (own := originals.own_folder / name).is_file() and (secret := secret_in(name, content)):
            raise Failure(f"{own} {secret}, so nothing was given out; delete that copy")
        release[name] = stamped(name, as_given_out(project, name, content))
    return release


def for_the_room(project: Project, name: str, content: bytes) -> bytes:
    """Returns a file that the teacher hands out in class, under the same rules as a release."""
    if secret := secret_in(name, content):
        raise Refusal(f"{name} was not handed out, since it {secret}")
    if name.endswith(".ipynb") and not parse(name, content):
        raise Refusal(f"{name} was not handed out, since it cannot be read as a notebook")
    return as_given_out(project, name, content)


def name_what_stays(project: Project, where: str) -> None:
    originals = Originals(project)
    if is_withholding(project):
        say(f"{where} has only the solutions that you have released; ./run solutions release gives out the rest")
    names, unedited = originals.names(), originals.unedited()
    for name in files_among_notebooks(project):
        if name not in unedited:
            fate = f"is edited; {where} has it as it was shipped" if name in names else f"is not in {where}"
            secret = secret_in(name, (project.notebooks / name).read_bytes())
            advice = f"It {secret}." if secret else f'To put yours in: ./run ship "{name}"'
            say(f"notebooks/{name} {fate}. {advice}")
