"""Moves a clone on to a newer commit. Git is kept away from the notebooks, which it would merge by the line."""

import tempfile
from pathlib import Path

from .git import git, try_git
from .messages import Failure
from .originals import Release, parse_list
from .project import Project

LISTING = "notebooks/.shipped"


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
    names = parse_list(git(root, "show", f"{newest}:{LISTING}"))
    paths = [LISTING, *(f"notebooks/{name}" for name in names)]
    commits = int(git(root, "rev-list", "--count", f"HEAD..{newest}"))
    if commits:
        _advance(root, _joined(root, newest, paths), paths)
    return {name: git(root, "show", f"{newest}:notebooks/{name}") for name in names}, commits


def _joined(root: Path, newest: str, paths: list[str]) -> str:
    """Returns a commit that has the newest and the user's own. Their edits to notebooks stay in the folder."""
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
                " Merge them with git, and then update again."
            )
        tree = git(scratch, "write-tree").decode().strip()
        git(scratch, "-c", "user.name=Gridwalk", "-c", "user.email=", "commit", "--no-verify", "--no-gpg-sign", "-m.")
        git(root, "fetch", scratch, "HEAD")
    parents = ["-p", "HEAD", "-p", newest]
    return git(root, *author, "commit-tree", tree, *parents, "-m", "Merge the newer release").decode().strip()


def _advance(root: Path, commit: str, paths: list[str]) -> None:
    """Git leaves a file alone when its index already has the version that is coming."""
    git(root, "reset", "--quiet", commit, "--", *paths)
    try:
        git(root, "merge", "--quiet", "--ff-only", "--no-autostash", commit)
    except Failure:
        git(root, "reset", "--quiet", "--", *paths)
        raise
