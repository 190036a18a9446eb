"""From a source's own tags to Universal Dependencies."""

from collections.abc import Iterable, Mapping


def parse_meanings(text: str) -> dict[str, str]:
    """Read a table of `tag:Meaning` pairs. A meaning is a part of speech or features, joined with bars."""
    return dict(pair.split(":") for pair in text.split())


def translate(tags: Iterable[str], meanings: Mapping[str, str]) -> tuple[str, str]:
    """The part of speech and the features. A later part of speech wins, and a feature may have several values."""
    upos, features = "X", dict[str, set[str]]()
    for meaning in (part for tag in tags if tag in meanings for part in meanings[tag].split("|")):
        name, _, value = meaning.partition("=")
        if value:
            features.setdefault(name, set()).add(value)
        else:
            upos = name
    if "VerbForm" in features:
        upos = "VERB"
    elif upos == "VERB":
        features = {"Mood": {"Ind"}, "VerbForm": {"Fin"}} | features
    if len(features.get("VerbForm", ())) > 1:
        features["VerbForm"] = {"Conv"}  # Sources call a converb an adverbial participle.
    return upos, "|".join(f"{name}={','.join(sorted(features[name]))}" for name in sorted(features, key=str.lower))
