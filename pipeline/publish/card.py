"""The dataset card, with the header that Hugging Face reads."""

import io
from typing import Any

from ruamel.yaml import YAML

from pipeline.core import markdown
from pipeline.core.table import Table
from pipeline.publish.tables import FORMAT
from pipeline.sources.catalogue import Source, find_source

LIMITS = """\
- The classes are only as good as the dictionary. A spelling is C1 if the dictionary gives it one stress, even
  where the language has another. Forms that it leaves unstressed are not here.
- There are no grammatical tags, so `homographs` does not say which form of a lemma a reading is.
- A word has at most twelve syllables and one secondary stress.
- `split_form` puts forms of one lemma on both sides, which flatters a model. Use `split_lemma` to learn how it
  does on new words. Words with one syllable and C3 words are on neither side (`none`).
- Each table is one Hugging Face split, named `train`. Filter by the split columns."""


def write_card(tables: dict[str, tuple[Table, int]], origin: dict[str, Any]) -> str:
    source = Source(**origin["source"])
    sample = f" This is a sample of {origin['sample']:.1%} of its lemmas." if origin["sample"] < 1 else ""
    parts = [
        _header(tables, source),
        "# Udarenie: Russian word stress",
        f"Russian word forms with their stresses, syllables and classes. Format version {FORMAT}.{sample}",
        _notice(source),
        "## Sources and licences",
        _sources(source),
        "## Tables",
        markdown.table(["Table", "Rows"], [(f"`{name}`", f"{rows:,}") for name, (_, rows) in tables.items()]),
        "`sha256sum -c SHA256SUMS` checks the files.",
        *_columns(tables),
        "## Limits",
        LIMITS,
    ]
    return "\n\n".join(parts) + "\n"


def _header(tables: dict[str, tuple[Table, int]], source: Source) -> str:
    header: dict[str, Any] = {"pretty_name": "Udarenie", "language": ["ru"], "license": source.licence}
    if source.licence == "other":
        header["license_name"] = "not-for-redistribution"
    # Hugging Face cannot open a table with no rows.
    header["configs"] = [{"config_name": name, "data_files": f"{name}/*.parquet"} for name in tables if tables[name][1]]
    header["configs"][0]["default"] = True
    YAML().dump(header, text := io.StringIO())
    return f"---\n{text.getvalue()}---"


def _notice(source: Source) -> str:
    if source.redistributable:
        return f"Licence: {source.licence}, from the dictionary. The parts named below keep their own terms."
    return "**Not for redistribution.** The dictionary's terms do not allow it: do not upload or share these files."


def _sources(dictionary: Source) -> str:
    parts = {
        "Words and stresses": dictionary,
        "C3 words": find_source("opencorpora"),
        "`frequency`": find_source("wordfreq"),
    }
    if dictionary.name == "file":
        parts["Lemmas, where the file has none"] = parts["C3 words"]
    rows = [(part, *map(markdown.escape, (it.title, it.version, it.terms))) for part, it in parts.items()]
    return markdown.table(["Part", "Source", "Version", "Terms"], rows)


def _columns(tables: dict[str, tuple[Table, int]]) -> list[str]:
    """Tables that share a declaration are described once."""
    names: dict[str, list[str]] = {}
    for name, (table, _) in tables.items():
        names.setdefault(table.description, []).append(name)
    parts = []
    for description, (first, *others) in names.items():
        rows = [(f"`{it.name}`", f"`{it.type}`", it.description) for it in tables[first][0].columns]
        title = f"### `{first}`" + (f" … `{others[-1]}`" if others else "")
        parts += [title, description, markdown.table(["Column", "Type", "Meaning"], rows)]
    return parts
