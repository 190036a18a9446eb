"""The dataset card, with the header that Hugging Face reads."""

import io
from collections.abc import Mapping
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from pipeline.core import markdown
from pipeline.core.params import Settings
from pipeline.core.table import Table


class Credit(Settings):
    """A source of data, as a card names it."""

    name: str
    title: str
    version: str
    licence: str
    """A Hugging Face licence identifier."""
    terms: str
    redistributable: bool


class Card(NamedTuple):
    title: str
    summary: str
    format: int
    sample: float
    source: Credit
    """Where the licence comes from."""
    credits: Mapping[str, Credit]
    limits: str
    language: str = "ru"


def write_card(card: Card, tables: dict[str, tuple[Table, int]]) -> str:
    sample = f" This is a sample of {card.sample:.1%} of its lemmas." if card.sample < 1 else ""
    credits = [(part, *map(markdown.escape, (it.title, it.version, it.terms))) for part, it in card.credits.items()]
    parts = [
        _header(tables, card.source, card.language),
        f"# Udarenie: {card.title}",
        f"{card.summary} Format version {card.format}.{sample}",
        _notice(card.source),
        "## Sources and licences",
        markdown.table(["Part", "Source", "Version", "Terms"], credits),
        "## Tables",
        markdown.table(["Table", "Rows"], [(f"`{name}`", f"{rows:,}") for name, (_, rows) in tables.items()]),
        "`sha256sum -c SHA256SUMS` checks the files.",
        *_columns(tables),
        "## Limits",
        card.limits,
    ]
    return "\n\n".join(parts) + "\n"


def _header(tables: dict[str, tuple[Table, int]], source: Credit, language: str) -> str:
    header: dict[str, Any] = {"pretty_name": "Udarenie", "language": [language], "license": source.licence}
    if source.licence == "other":
        header["license_name"] = "not-for-redistribution"
    # Hugging Face cannot open a table with no rows.
    header["configs"] = [{"config_name": name, "data_files": f"{name}/*.parquet"} for name in tables if tables[name][1]]
    header["configs"][0]["default"] = True
    YAML().dump(header, text := io.StringIO())
    return f"---\n{text.getvalue()}---"


def _notice(source: Credit) -> str:
    if source.redistributable:
        return f"Licence: {source.licence}, from the dictionary. The parts named below keep their own terms."
    return "**Not for redistribution.** The dictionary's terms do not allow it: do not upload or share these files."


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
