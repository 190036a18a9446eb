import re
import subprocess
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from ruamel.yaml import YAML

from pipeline.core.card import write_card
from pipeline.core.files import read_json
from pipeline.paper.published import FOLDER, WORDS, corpus_card
from pipeline.sources.catalogue import find_source
from pipeline.sources.usage import frequency_of
from pipeline.workspace import ROOT
from tests import toy

DOCS = "".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("datasets.md", "lexicon.md"))
EXAMPLES = re.findall(r"```python\n(.*?)```", DOCS, re.DOTALL)


def header(card):
    return YAML(typ="safe").load(card.split("---\n")[1])


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_docs_examples_print_what_they_say(project, example, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", example) != []


def test_the_card_and_the_checksums_match_the_files(project):
    card = (FOLDER / "README.md").read_text(encoding="utf-8")
    rows = {path.parent.name: pq.read_metadata(path).num_rows for path in FOLDER.glob("*/*.parquet")}
    assert len(rows) == toy.NETWORKS + 4
    assert read_json(FOLDER / "format.json") == {"format": 1, "rows": rows}
    assert all(f"| `{name}` | {count:,} |" in card for name, count in rows.items())
    assert {config["config_name"] for config in header(card)["configs"]} == set(rows)
    checked = subprocess.run(["sha256sum", "-c", "SHA256SUMS"], cwd=FOLDER, capture_output=True, check=True)
    assert len(checked.stdout.splitlines()) == sum(path.is_file() for path in Path(FOLDER).rglob("*")) - 1


@pytest.mark.parametrize(
    ("name", "licence", "closed"), [("zaliznyak", "other", True), ("wordfreq", "cc-by-sa-4.0", False)]
)
def test_the_card_takes_its_licence_from_the_source(monkeypatch, name, licence, closed):
    monkeypatch.chdir(ROOT)
    card = write_card(corpus_card({"source": find_source(name).model_dump(), "sample": 1}), {"words": (WORDS, 1)})
    assert header(card)["license"] == licence
    assert ("Not for redistribution" in card) == closed


def test_a_spelling_that_the_source_also_leaves_unstressed_is_incomplete(built):
    words = pd.read_parquet(built.folder / FOLDER / "words").set_index("word")
    assert words.loc["бата", ["class", "incomplete"]].tolist() == ["C1", True]
    assert not words.loc[["бату", "замок"], "incomplete"].any()


def test_hyphenated_words_are_counted_whole():
    words = ["из-за", "кто-то", "всё-таки", "все-таки", "по-за", "динамо-машина", "дом"]
    uses = dict(zip(words, frequency_of(pa.chunked_array([words])).to_pylist(), strict=True))
    assert min(uses["из-за"], uses["кто-то"], uses["дом"]) > 50
    assert uses["всё-таки"] == uses["все-таки"] > 50
    assert uses["по-за"] == uses["динамо-машина"] == 0
