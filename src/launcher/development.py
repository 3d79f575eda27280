"""Runs the tests and the benchmarks."""

import os
import shutil
from typing import NoReturn

from .build import maven
from .files import remove_folder
from .messages import Failure, Refusal, say
from .programs import hand_over
from .project import Project
from .start import prepare

CHROMIUMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
FIREFOXES = ["firefox-esr", "firefox"]


def find_browser() -> str | None:
    return _first_of([os.environ.get("GRIDWALK_BROWSER", ""), *CHROMIUMS])


def run_tests(project: Project, flags: list[str]) -> int:
    project.require_sources("test")
    if "--quick" in flags:
        return _verify(project, "-Pjupyter,quick", *(flag for flag in flags if flag != "--quick"))
    if (chosen := os.environ.get("GRIDWALK_BROWSER")) and not shutil.which(chosen):
        raise Refusal(f"GRIDWALK_BROWSER = {chosen}, but there is no such program")
    browser, firefox = find_browser(), _first_of(FIREFOXES)
    if os.environ.get("GRIDWALK_REQUIRE_BROWSER") and not browser:
        raise Failure("GRIDWALK_REQUIRE_BROWSER is set, but there is no browser on PATH")
    os.environ.update(GRIDWALK_BROWSER=browser or "", GRIDWALK_FIREFOX=firefox or "")

    skipped = {}  # why, by the tests' tag
    if not browser:
        skipped["browser"] = "no chromium or google-chrome on PATH, and no GRIDWALK_BROWSER"
    if not firefox:
        skipped["firefox"] = "no firefox on PATH"
    if not os.environ.get("GRIDWALK_TEST_ACCOUNTS"):
        skipped["accounts"] = "they add users to the machine, so they run only as root with GRIDWALK_TEST_ACCOUNTS=1"
    exclusions = [f"-DexcludedGroups={','.join(skipped)}"] if skipped else []
    status = _verify(project, "-Pjupyter", *exclusions, *flags)
    for tag, reason in skipped.items():
        say(f"SKIPPED the {tag} tests: {reason}")
    return status


def _verify(project: Project, *flags: str) -> int:
    prepare(project)
    # That has built both jars, and Maven would compile the teacher's again.
    return maven(project, "-Dmaven.main.skip", "verify", *flags, is_aside=False)


def run_benchmarks(project: Project, names: list[str]) -> NoReturn:
    project.require_sources("bench")
    java, built = prepare(project).java, project.target / "build/bench"
    say("building the benchmarks (the first build downloads their libraries)")
    remove_folder(built)  # JMH's generated sources do not survive an incremental build
    goals = ["test-compile", "dependency:build-classpath", f"-Dmdep.outputFile={built / 'classpath'}"]
    if maven(project, "--quiet", "-Pbench", "--projects=src/bench", "--also-make", *goals):
        raise Failure("the build failed; Maven's reason is above")
    jars = os.pathsep.join([str(built / "test-classes"), (built / "classpath").read_text()])
    os.environ.update(GRIDWALK_BROWSER=find_browser() or "", PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD="1")
    # JMH calls Unsafe, and hands this flag on to its own JVMs.
    options = ["-Xmx2g", "--sun-misc-unsafe-memory-access=allow", f"-Dgridwalk.root={project.root}"]
    hand_over(java, *options, "-cp", jars, "gridwalk.bench.Bench", *names)


def _first_of(programs: list[str]) -> str | None:
    return next(filter(None, map(shutil.which, programs)), None)
