import os
import shutil
import subprocess

import pytest
from hypothesis import settings

from pipeline.workspace import Workspace
from tests import toy, toy_sources

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker builds the toy project, and runs all that need it."""
    for item in items:
        if "built" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("built"))


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("UDARENIE_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("UDARENIE_MIRROR", raising=False)


class Project(Workspace):
    """The pipeline on the toy dictionary, in a git repository."""

    def __init__(self, folder):
        super().__init__(folder)
        toy_sources.lay_mirror(folder)

    def environment(self):
        return super().environment() | {"UDARENIE_MIRROR": str(self.folder / "mirror")}

    def configure(self, changes):
        super().configure({**toy.SMALL, "source.file": "toy.txt", **changes})

    def git(self, *arguments):
        subprocess.run(["git", *arguments], cwd=self.folder, check=True, capture_output=True)

    def call(self, *arguments, succeeds=True, **options):
        done = self.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
        assert (done.returncode == 0) == succeeds, done.stdout
        assert "Traceback" not in done.stdout
        return done.stdout


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A real `dvc repro`, committed. Tests must not change it: see `project`."""
    os.environ["DVC_SITE_CACHE_DIR"] = str(tmp_path_factory.mktemp("dvc"))
    project = Project(tmp_path_factory.mktemp("built"))
    (project.folder / ".dvc/config.local").unlink()
    (project.folder / "toy.txt").write_text("\n".join(toy.paradigms()), encoding="utf-8")
    project.configure({})
    project.git("init")
    project.git("config", "user.name", "Test")
    project.git("config", "user.email", "test@example.org")
    project.log = project.call("dvc", "repro")
    project.call("dvc", "repro", "stages/lexicon/dvc.yaml")
    project.git("add", ".")
    project.git("commit", "-m", "Build")
    return project


@pytest.fixture
def project(built, tmp_path, monkeypatch):
    """A copy of the built project, as the working directory."""
    shutil.copytree(built.folder, folder := tmp_path / "project")
    copy = Project(folder)
    (folder / ".dvc/config.local").unlink()
    monkeypatch.chdir(folder)
    return copy
