"""`udarenie word`: all that is known of a word without its context."""

from udarenie.accentor import Accentor
from udarenie.errors import UdarenieError
from udarenie.marking.analysis import Analysis
from udarenie.text.letters import count_vowels, drop_yo
from udarenie.text.notation import ACUTE, normalise, strip_marks
from udarenie.text.syllables import syllabify
from udarenie.words.clitics import CLITICS, PARTICLES

_SOURCES = {
    "dictionary": "your dictionary",
    "text": "the mark that you typed",
    "lexicon": "the lexicon",
    "context": "the lexicon; in a sentence, context chooses the reading",
    "guesser": "the guesser, as the lexicon lacks it",
    "rule": "a rule",
}


def explain(accentor: Accentor, texts: list[str]) -> str:
    blocks = []
    for text in texts:
        if not (words := accentor.analyse(text)):
            raise UdarenieError(f"{text[:60]!r} is not a Russian word")
        blocks += [_explain(accentor, word) for word in words]
    return "\n".join(blocks)


def _explain(accentor: Accentor, word: Analysis) -> str:
    letters = strip_marks(word.readings[0].word if word.readings else normalise(word.text))
    lines = [("syllables", "·".join(syllabify(letters)) or "none"), ("class", _class(word, letters))]
    meanings = accentor.meanings(drop_yo(letters)) if word.source == "context" else {}
    for reading in word.readings:
        chance = f"  {reading.probability:.0%}" if word.source in ("context", "guesser") else ""
        shown = reading.word.replace("ё" + ACUTE, "ё")
        lines += [("reading", shown + chance), *(("", f"  {meaning}") for meaning in meanings.get(reading.word, ()))]
    lines.append(("source", _SOURCES[word.source]))
    return f"{word.text}\n" + "".join(f"  {label:<11}{value}\n" for label, value in lines)


def _class(word: Analysis, letters: str) -> str:
    if len(word.readings) > 1:
        return "C0, several readings"
    if word.readings:
        return "C2, two stresses" if word.readings[0].secondary else "C1, one stress"
    if letters in CLITICS | PARTICLES or (not count_vowels(letters) and len(letters) == 1):
        return "C3, unstressed"
    return "none: taken for an abbreviation"
