"""The marked test texts, as their pinned sources have them. Nothing is trained or tuned on these."""

import csv
import re
from pathlib import Path

from pipeline.accentor.texts import corpora
from pipeline.sources.repository import repository_files
from udarenie.text.letters import vowel_places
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


def names() -> str:
    """Each in the middle of a line of its own, where only a name has a capital."""
    return "".join(f"Вот и {name}.\n\n" for name in _lines("names.txt"))


def news() -> str:
    """PUD's news, a sentence to a paragraph."""
    texts = {it.metadata["sent_id"]: bare(it.metadata["text"]) for it in corpora.sentences("ud-pud")}
    return "\n\n".join(_labelled(texts[name], labels) for name, *labels in map(str.split, _lines("news.txt")))


def _labelled(text: str, labels: list[str]) -> str:
    parts = re.split("([А-я]+)", text)
    for at, label in zip(range(1, len(parts), 2), labels, strict=True):
        letters, vowels = list(parts[at]), vowel_places(parts[at].lower())
        main, *dotted = map(int, label.split("ё"))
        for place in (vowels[syllable - 1] for syllable in dotted):
            letters[place] = "Ё" if letters[place].isupper() else "ё"
        if main:
            letters[vowels[main - 1]] += ACUTE
        parts[at] = "".join(letters)
    return "".join(parts)


def _lines(name: str) -> list[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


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
