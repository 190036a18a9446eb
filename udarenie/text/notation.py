"""Reading and writing the stress marks of one word."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from udarenie.text.letters import VOWEL, VOWELS, WORD, count_vowels

ACUTE = "\u0301"
GRAVE = "\u0300"
ACCENTED_VOWELS = {
    **{typed: vowel + ACUTE for typed, vowel in zip("áéóýÁÉÓÝ", "аеоуАЕОУ", strict=True)},
    **{typed: vowel + GRAVE for typed, vowel in zip("àèòÀÈÒѐѝЀЍ", "аеоАЕОеиЕИ", strict=True)},
}
"""Single characters, mostly Latin, that are typed for a Russian vowel with its mark: á stands for а and U+0301."""

Side = Literal["before", "after"]


class Reading(NamedTuple):
    """One way to stress a word. Syllables count from 1, and 0 means no secondary stress."""

    main: int
    secondary: int = 0


class Notation(NamedTuple):
    """The habits of one source, which settle what a single word leaves open."""

    side: Side | None = None
    """Where ', + and ` stand beside their vowel, if the source keeps to one side."""
    marks_secondary: bool = False
    """Whether secondary stress has its own mark. If so, two main marks mean either stress: тво́ро́г."""


class NotationError(ValueError):
    """A word whose stress cannot be read. The message is the reason, the same for all such words."""


_RESPELLINGS = {
    # Editors curl apostrophes and hyphens, and typists reach for Latin accented vowels.
    **dict.fromkeys("’‘ʼ´′", "'"),
    **dict.fromkeys("‐‑", "-"),
    **dict.fromkeys("\u00ad\u200b\ufeff", ""),
    **{typed: ACCENTED_VOWELS[typed] for typed in "áéóýѐѝ"},
    "ë": "ё",
}
_RESPELT = re.compile(f"[{''.join(_RESPELLINGS)}]")
_MARKS = f"'+`{ACUTE}{GRAVE}"
_MARK = re.compile(f"([{_MARKS}])")
_MARKED_VOWEL = re.compile(f"{VOWEL}[{_MARKS}]|[{_MARKS}]{VOWEL}")
_MARK_AFTER = re.compile(f"(?<={VOWEL})['+](?!{VOWEL})")
_MARK_BEFORE = re.compile(f"(?<!{VOWEL})['+](?={VOWEL})")
_VOWEL_SET = frozenset(VOWELS)
_CLEAR_MAJORITY = 9


def normalise(text: str) -> str:
    """Lower the case, compose й and ё, and give each mark one spelling."""
    return _RESPELT.sub(lambda found: _RESPELLINGS[found[0]], unicodedata.normalize("NFC", text.lower()))


def detect_notation(text: str) -> Notation:
    """Learn a source's habits from its normalised text."""
    after, before = len(_MARK_AFTER.findall(text)), len(_MARK_BEFORE.findall(text))
    side: Side | None = None
    if max(after, before) > _CLEAR_MAJORITY * min(after, before):
        side = "after" if after > before else "before"
    return Notation(side, marks_secondary="`" in text or GRAVE in text)


def read_word(marked: str, notation: Notation) -> tuple[str, list[Reading]]:
    """Split a normalised word into its spelling and its readings: none if nothing shows the stress."""
    pieces = _MARK.split(marked)
    word = "".join(pieces[::2])
    if not WORD.fullmatch(word):
        raise NotationError("not a Russian word")
    mains: list[int] = []
    secondaries: list[int] = []
    vowels = 0
    for at in range(1, len(pieces), 2):
        left, mark, right = pieces[at - 1 : at + 2]
        vowels += count_vowels(left)
        syllable = vowels + (_side_of(mark, left, right, notation) == "before")
        (secondaries if mark in ("`", GRAVE) else mains).append(syllable)
    if "ё" in word:
        _stress_yo(word, mains, secondaries)
    return word, _readings(word, mains, secondaries, notation)


def has_mark(text: str) -> bool:
    """Whether a stress mark stands beside a vowel anywhere in normalised text."""
    return bool(_MARKED_VOWEL.search(text))


def strip_marks(marked: str) -> str:
    """Take every stress mark off a normalised word."""
    return _MARK.sub("", marked)


def unmarked(text: str) -> str:
    """Any text without U+0301 and U+0300, even where Unicode has joined one to е or и: «Всё́ ѝли» is «Всё или»."""
    for typed in "ѐѝЀЍ":  # The Latin ones may belong to a foreign word.
        text = text.replace(typed, ACCENTED_VOWELS[typed])
    return text.replace(ACUTE, "").replace(GRAVE, "")


def bare(text: str) -> str:
    """Any text as most print has it, unmarked and with е for ё: «Всё́ ѝли» is «Все или»."""
    return unmarked(text).replace("ё", "е").replace("Ё", "Е")


def write_word(word: str, reading: Reading) -> str:
    """Put U+0301 on the main stress and U+0300 on the secondary one."""
    marks = {reading.secondary: GRAVE, reading.main: ACUTE}
    letters, syllable = [], 0
    for letter in word:
        letters.append(letter)
        if letter.lower() in _VOWEL_SET:
            syllable += 1
            letters.append(marks.get(syllable, ""))
    return "".join(letters)


def write_stresses(word: str, syllables: Sequence[int]) -> str:
    """Mark up to two syllables, given in order. Of two stresses in a Russian word, the later is the main one."""
    return write_word(word, Reading(*reversed(syllables))) if syllables else word


def _side_of(mark: str, left: str, right: str, notation: Notation) -> Side:
    side = "after" if mark in (ACUTE, GRAVE) else notation.side
    after = side != "before" and left[-1:] in _VOWEL_SET
    before = side != "after" and right[:1] in _VOWEL_SET
    if after and before:
        raise NotationError("a mark between two vowels, and the source does not show which side it uses")
    if not after and not before:
        raise NotationError("a mark that is not on a vowel")
    return "after" if after else "before"


def _stress_yo(word: str, mains: list[int], secondaries: list[int]) -> None:
    """An unmarked ё bears the main stress if nothing else does: самолёт, but трёхсо́т."""
    if not mains:
        yos = [count_vowels(word[: at + 1]) for at, letter in enumerate(word) if letter == "ё"]
        mains.extend([syllable for syllable in yos if syllable not in secondaries][-1:])


def _readings(word: str, mains: list[int], secondaries: list[int], notation: Notation) -> list[Reading]:
    if len(mains) > 1 and not _are_variants(word, mains, notation):
        mains, secondaries = mains[-1:], secondaries + mains[:-1]
    if len(secondaries) > 1:
        raise NotationError("more than two stresses")
    secondary = secondaries[0] if secondaries else 0
    if secondary in mains:
        raise NotationError("two marks on one vowel")
    return [Reading(main, secondary) for main in mains]


def _are_variants(word: str, mains: list[int], notation: Notation) -> bool:
    """Tell a choice of stresses (тво́ро́г) from two stresses at once (а́виабензи́н, дива́н-крова́ть)."""
    if "-" in word and mains[0] <= count_vowels(word.rpartition("-")[0]) < mains[-1]:
        return False
    if not notation.marks_secondary and mains[1] - mains[0] == 1:
        raise NotationError("main marks on neighbouring syllables: list each variant, or mark one secondary")
    return notation.marks_secondary
