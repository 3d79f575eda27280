"""Moves a clone on to a newer commit. Git is kept away from the notebooks, which it would merge by the line."""

import tempfile
from pathlib import Path

from .files import write_whole
from .git import git, try_git
from .messages import Failure, say
from .originals import Originals, Release, parse_list
from .project import Project

FIRST_RELEASE = "02721c232d83d698473a1a700e023d1db151d048"
LISTING = "notebooks/.shipped"
MASTERS_ADVICE = "A master that you have edited belongs in masters/, where it takes the place of ours."


def pull(project: Project, source: Project | None) -> tuple[Release, int]:
    """Takes the source's commit, or else the upstream's. Returns its notebooks, and how many commits were new."""
    root = project.root
    if source:
        git(root, "fetch", source.root, "HEAD")
    elif try_git(root, "rev-parse", "@{upstream}"):
        git(root, "fetch")
    else:
        raise Failure("this clone is not on a branch that follows another, so git does not know where to look")
    newest = git(root, "rev-parse", "FETCH_HEAD" if source else "@{upstream}").decode().strip()
    shared = git(root, "merge-base", "HEAD", newest).decode().strip()
    release = shipped_at(root, newest) | _own_at(root, newest)
    adopt_recorded_edits(project, root, newest, shared)

    originals, own_before = Originals(project), _own_at(root, shared)
    commits = int(git(root, "rev-list", "--count", f"HEAD..{newest}"))
    if commits:
        tracked = _files_at(root, newest, "notebooks")
        paths = [LISTING, *(f"notebooks/{name}" for name in release if name in tracked)]
        joined = _joined(root, newest, paths)
        originals.add(own_before)  # git is about to replace these copies
        _advance(root, joined, paths)
    listed = originals.checksums()
    originals.add({name: content for name, content in own_before.items() if name not in listed})
    return release, commits


def adopt_recorded_edits(project: Project, repository: Path, newest: str, shared: str) -> None:
    """Copies to .own each edit that a teacher shipped by changing its checksum in .shipped.

    The first release did it that way, and a merge would take such a notebook for untouched and overwrite it.
    """
    originals = Originals(project)
    ever_shipped = git(repository, "log", "--patch", "--format=", newest, "--", LISTING).decode()
    came, upstreams_own = shipped_at(repository, shared), _own_at(repository, newest)
    for name, digest in originals.checksums().items():
        if name in came and name not in upstreams_own and digest not in ever_shipped:
            if not (originals.own_folder / name).exists() and (content := originals.find(name, digest)):
                write_whole(originals.own_folder / name, content)
                say(f"your version of {name} is now in notebooks/.own, as ./run ship would have put it")
            originals.add({name: came[name]})


def shipped_at(root: Path, commit: str) -> Release:
    names = parse_list(git(root, "show", f"{commit}:./{LISTING}"))
    return {name: git(root, "show", f"{commit}:./notebooks/{name}") for name in names}


def _own_at(root: Path, commit: str) -> Release:
    """Returns the files in notebooks/.own at a commit, since the upstream may be a teacher's repository."""
    names = _files_at(root, commit, "notebooks/.own")
    return {name: git(root, "show", f"{commit}:notebooks/.own/{name}") for name in names}


def _files_at(root: Path, commit: str, folder: str) -> list[str]:
    listing = try_git(root, "ls-tree", "-r", "-z", "--name-only", f"{commit}:{folder}") or b""
    return listing.decode().split("\0")[:-1]


def _joined(root: Path, newest: str, paths: list[str]) -> str:
    """Returns a commit that merges the newest with the user's own. Their edited notebooks stay in the work tree."""
    if try_git(root, "merge-base", "--is-ancestor", "HEAD", newest) is not None:
        return newest
    author = [] if try_git(root, "var", "GIT_AUTHOR_IDENT") else ["-c", "user.name=Gridwalk", "-c", "user.email="]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Path(folder)
        git(root, "clone", "--quiet", "--shared", ".", scratch)
        try_git(scratch, *author, "merge", "--no-commit", newest)
        git(scratch, "checkout", newest, "--", *paths)
        if conflicts := git(scratch, "diff", "--name-only", "--diff-filter=U").decode().splitlines():
            raise Failure(
                f"your commits and the new ones both changed {', '.join(conflicts)}, so nothing was changed."
                f" Merge them with git, and then update again. {MASTERS_ADVICE}"
            )
        tree = git(scratch, "write-tree").decode().strip()
        git(scratch, "-c", "user.name=Gridwalk", "-c", "user.email=", "commit", "--no-verify", "--no-gpg-sign", "-m.")
        git(root, "fetch", scratch, "HEAD")
    parents = ["-p", "HEAD", "-p", newest]
    return git(root, *author, "commit-tree", tree, *parents, "-m", "Merge the newer release").decode().strip()


def _advance(root: Path, commit: str, paths: list[str]) -> None:
    """Fast-forwards to the commit. The paths are staged from it first, so git leaves their working copies alone."""
    git(root, "reset", "--quiet", commit, "--", *paths)
    try:
        git(root, "merge", "--quiet", "--ff-only", "--no-autostash", commit)
    except Failure as refusal:
        git(root, "reset", "--quiet", "--", *paths)
        raise Failure(f"{refusal}\n{MASTERS_ADVICE}") from refusal
