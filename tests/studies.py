"""Running a study's stages in this process, which spares each its imports."""

import importlib
import re
import shutil
from pathlib import Path

from ruamel.yaml import YAML

from pipeline.core.params import read_yaml
from pipeline.workspace import ROOT


def run_study(name, changes, given=()):
    """In the working directory. A stage must find its declared data, and leave its declared outputs."""
    params = read_yaml(ROOT / f"stages/{name}/params.yaml")
    for section, values in changes.items():
        params[section] |= values
    Path(f"stages/{name}").mkdir(parents=True, exist_ok=True)
    YAML().dump(params, Path(f"stages/{name}/params.yaml"))
    YAML().dump({"compute": {"jobs": 1, "scheduler": None}}, Path("params.yaml"))
    Path("data").mkdir(exist_ok=True)
    shutil.copy(ROOT / "data/sources.yaml", "data")
    shutil.copy(ROOT / "requirements.lock", ".")
    shutil.copytree(ROOT / "data/manifests", "data/manifests")
    for title, stage in read_yaml(ROOT / f"stages/{name}/dvc.yaml")["stages"].items():
        if title not in given:
            _run(stage, params)


def _run(stage, params):
    for dep in stage["deps"]:
        path = re.sub(r"\$\{(\w+)\.(\w+)\}", lambda found: params[found[1]][found[2]], dep)
        assert Path(path).exists() or (not path.startswith(("data/", "reports/")) and (ROOT / path).exists()), path
    module, *arguments = stage["cmd"].split()[3:]
    importlib.import_module(f"stages.{module}").main(*arguments)
    assert all(Path(out if isinstance(out, str) else next(iter(out))).exists() for out in stage["outs"])
