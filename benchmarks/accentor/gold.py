"""The marked test texts, as their pinned sources have them. Nothing is trained or tuned on these."""

import csv
import re

from pipeline.accentor.texts import corpora
from pipeline.sources.repository import repository_files
from udarenie.text.notation import ACUTE, bare

_CASTLE = "1"


def prose() -> str:
    """Barankin, a paragraph on each line."""
    parts = []
    for sentence in corpora.sentences("barankin"):
        parts.append("\n" * ("newpar" in sentence.metadata))
        for token in sentence:
            found = re.search(r"wf=([^|]+)", token["misc"])
            marked = re.sub("`(.)", rf"\1{ACUTE}", found[1]) if found else token["form"]
            form = marked if bare(marked) == bare(token["form"]) else token["form"]
            parts.append(form + " " * ("SpaceAfter=No" not in token["misc"]))
    return "".join(parts)


def verse() -> str:
    return "\n\n".join(corpora.poems(test=True))


def locks_and_castles() -> list[str]:
    """RUSSE's contexts of замок, each with a mark on one use of it."""
    contexts = []
    for path in repository_files("russe-wsi"):
        for row in csv.DictReader(corpora.read_text(path).splitlines(), delimiter="\t"):
            if row["word"] == "замок" and (
                found := re.search(r"(?i)\b(за)(мо|мк[аеиоу])(?:к|м|в|ми|х)?\b", text := bare(row["context"]))
            ):
                at = found.end(1 if row["gold_sense_id"] == _CASTLE else 2)
                contexts.append(text[:at] + ACUTE + text[at:])
    return contexts
