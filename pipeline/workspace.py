"""A copy of the paper's pipeline, and those it can call on, with other parameters. The checkout stays as it is."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from pipeline.core.files import cache_folder, write_text
from pipeline.core.params import PARAMS, read_yaml
from pipeline.lexicon.settings import PARAMS as LEXICON_PARAMS

ROOT = Path(__file__).parent.parent
_FOLDERS = ["udarenie", "pipeline", "stages", "data/manifests", "data/reviewed"]
_FILES = [
    *("dvc.yaml", "stages/guesser/dvc.yaml", "stages/lexicon/dvc.yaml", "requirements.lock", "data/sources.yaml"),
    *(".dvcignore", ".gitignore", ".dvc/config", ".dvc/.gitignore"),
    *(f"data/dictionaries/{kind}" for kind in ("zaliznyak", "site", "file")),
]


class Workspace:
    def __init__(self, folder: Path) -> None:
        """Copy the code. Results from an earlier use of the folder stay, so DVC repeats only what changed."""
        self.folder = folder
        locks = {path: path.read_bytes() for path in folder.glob("stages/*/dvc.lock")}
        for name in _FOLDERS:
            shutil.rmtree(folder / name, ignore_errors=True)
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "*.npz", "dvc.*"))
        for path, lock in locks.items():
            path.write_bytes(lock)
        for name in _FILES:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, folder / name)
        write_text(folder / ".dvc/config.local", "[core]\n    no_scm = true\n")

    def configure(self, changes: dict[str, Any]) -> None:
        """Take the checkout's parameters, with changes such as {"source.sample": 0.1, "lexicon.sample": 0.1}."""
        params = read_yaml(ROOT / PARAMS) | read_yaml(ROOT / LEXICON_PARAMS)
        params["source"]["file"] = str(ROOT / params["source"]["file"])
        for name, value in changes.items():
            *sections, key = name.split(".")
            section = params
            for part in sections:
                section = section[part]
            section[key] = value
        YAML().dump({"lexicon": params.pop("lexicon")}, self.folder / LEXICON_PARAMS)
        YAML().dump(params, self.folder / PARAMS)

    def environment(self) -> dict[str, str]:
        """This Python for the stages, and the checkout's downloads."""
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
        return {**os.environ, "PATH": path, "UDARENIE_CACHE": str(cache_folder())}

    def run(self, module: str, *arguments: str, **options: Any) -> subprocess.CompletedProcess:
        command = [sys.executable, "-m", module, *arguments]
        return subprocess.run(command, cwd=self.folder, env=self.environment(), **options)
