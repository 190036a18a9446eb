"""A user's dictionary: words and phrases with their stresses, one on each line."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from udarenie.errors import DictionaryError
from udarenie.text.letters import drop_yo, vowel_places
from udarenie.text.notation import ACUTE, Notation, NotationError, detect_notation, normalise, read_word
from udarenie.words.word import NOWHERE, Stress, yo_places

MAX_WORDS = 12


class Pattern(NamedTuple):
    """One word of an entry."""

    letters: str
    capital: bool
    stress: Stress | None

    def matches(self, letters: str, capital: bool) -> bool:
        """A capital in the entry asks for one in the text, and an ё in the text asks for one in the entry."""
        same = drop_yo(letters) == drop_yo(self.letters) and set(yo_places(letters)) <= set(yo_places(self.letters))
        return same and capital >= self.capital


Phrase = tuple[Pattern, ...]


class Dictionary:
    def __init__(self, lines: Iterable[str] = (), name: str = "the dictionary") -> None:
        self._entries: dict[tuple[str, ...], list[Phrase]] = {}
        lines = [line.partition("#")[0].strip("\ufeff").strip() for line in lines]
        seen: dict[tuple, tuple[int, Phrase]] = {}
        for number, line in enumerate(lines, 1):
            try:
                phrase = _read_phrase(line)
                first, other = seen.setdefault(
                    tuple((drop_yo(word.letters), word.capital) for word in phrase), (number, phrase)
                )
                if other != phrase:
                    raise NotationError(f"line {first} stresses it otherwise")
            except NotationError as error:
                raise DictionaryError(f"{name}, line {number}: {line[:60]!r}: {error}") from None
        for _, phrase in sorted(seen.values(), key=lambda entry: _precedence(entry[1])):
            if phrase:
                self._entries.setdefault(tuple(drop_yo(word.letters) for word in phrase[:2]), []).append(phrase)
        self.longest = max((len(phrase) for _, phrase in seen.values()), default=0)

    def __bool__(self) -> bool:
        return bool(self._entries)

    def update(self, later: "Dictionary") -> None:
        """Add another's entries. Where both have one for the same words, the other's comes first."""
        for beginning, phrases in later._entries.items():
            self._entries[beginning] = sorted([*phrases, *self._entries.get(beginning, ())], key=_precedence)
        self.longest = max(self.longest, later.longest)

    def beginnings(self) -> Iterable[tuple[str, ...]]:
        """The only word of each entry, or its first two, with е for ё."""
        return self._entries.keys()

    def words(self, letters: str) -> list[Pattern]:
        """The entries of one word that may be for these letters, first the one with a capital."""
        return [word for (word,) in self._entries.get((drop_yo(letters),), ())]

    def phrases(self, first: str, second: str) -> Sequence[Phrase]:
        """The entries that may begin with two words: the longest first, and of those the ones with capitals."""
        return self._entries.get((drop_yo(first), drop_yo(second)), ())


def _precedence(phrase: Phrase) -> tuple[int, int]:
    return -len(phrase), -sum(word.capital for word in phrase)


def _read_phrase(line: str) -> Phrase:
    if len(words := line.split()) > MAX_WORDS:
        raise NotationError(f"more than {MAX_WORDS} words")
    phrase = tuple(_read_pattern(word) for word in words)
    if phrase and not any(word.stress for word in phrase):
        raise NotationError("no stress mark")
    return phrase


def _read_pattern(typed: str) -> Pattern:
    """A plus stands before its vowel and an apostrophe after it, unless no vowel is there."""
    marked = normalise(typed)
    side = detect_notation(marked).side or ("before" if "+" in marked else "after")
    letters, readings = read_word(marked, Notation(side))
    capital = next(filter(str.isalpha, typed)).isupper()
    if marked.count(ACUTE) + marked.count("+") + marked.count("'") > 1 + letters.count("-"):
        raise NotationError("two main stresses in one word")
    if not readings:
        return Pattern(letters, capital, None)
    vowels = [NOWHERE, *vowel_places(letters)]
    return Pattern(
        letters, capital, Stress(vowels[readings[0].main], vowels[readings[0].secondary], yo_places(letters))
    )
