"""The manual's examples give what it says."""

import re
import subprocess
import sys

import pytest

from pipeline.workspace import ROOT

TEXT = "".join((ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/library.md", "docs/files.md"))


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", TEXT, re.DOTALL))
def test_python(example, capsys):
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall("  # (.*)", example)


@pytest.mark.parametrize(
    ("command", "output"), re.findall(r"^\$ ((?:echo .*\| udarenie|udarenie word).*)\n([^$`]+)", TEXT, re.M)
)
def test_console(command, output):
    command = command.replace("udarenie", f"'{sys.executable}' -m udarenie")
    printed = subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, check=True).stdout.decode()
    assert printed == output
