"""The README repeats figures, and makes none up."""

import re

import pytest

from pipeline.workspace import ROOT

FIGURE = re.compile(r"\d[\d,]*(?:\.\d+)?")
README = (ROOT / "README.md").read_text(encoding="utf-8")
REPORTS = {
    "Marking text": ["accentor/README.md"],
    "The word-stress paper": ["README.md", "guesser.md"],
    "The two studies": ["slovene/README.md", "prominence/README.md"],
}


@pytest.mark.parametrize("section", REPORTS)
def test_each_figure_in_a_table_is_in_a_report(section):
    rows = re.findall(r"^\|.*?\|(.*)", README.split(f"## {section}\n")[1].split("\n## ")[0], re.MULTILINE)
    reported = "".join((ROOT / "reports" / name).read_text(encoding="utf-8") for name in REPORTS[section])
    figures = set(FIGURE.findall(" ".join(rows[2:])))
    assert figures
    assert figures <= set(FIGURE.findall(reported))
