"""The open lexicon, packed for looking words up."""

import zlib
from collections.abc import Callable, Mapping
from functools import cache

import numpy as np
from marisa_trie import Trie

from udarenie.text.letters import count_vowels, drop_yo
from udarenie.text.spelling import Spelling, spell
from udarenie.words.word import NOWHERE, Entry, Stress, Word

RARE = 1
"""The lexeme of a word that has no vector of its own. 0 is for no word at all."""
NUMBER, FEW, FOREIGN, UNKNOWN_NAME, _SPECIAL = range(1, 6)
"""The shapes of tokens that have no tags. After a number that ends as 2, 3 or 4 do, a noun is singular."""
ENDINGS = 1024
"""Other shapes below this stand for a word's last letters. They serve when its tags are unknown or unusual."""

Find = Callable[[str], Word | None]
"""`Lexicon.known`, of a lexicon that may not have been read yet."""


class Lexicon:
    """A trie numbers the spellings, which have е for ё. Three arrays give each its entry, lexeme and shape.

    Entry n has the rows of `stresses` from `starts[n]` to `starts[n + 1]`. Homographs' entries come first, from 1.
    `names` tells which entries are of names. An abbreviation that is spelt like another word is also there in capitals.
    """

    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        self._bytes = arrays["trie"].tobytes()  # The trie reads them in place.
        self._trie = Trie().frombytes(self._bytes)
        self._entries, self._lexemes, self._shapes = (arrays[name].data for name in ("entries", "lexemes", "shapes"))
        self._starts, self._stresses = arrays["starts"], arrays["stresses"]
        self._names = arrays["names"]
        self._entry = cache(self._unpack)

    def look_up(self, spelling: Spelling, in_capitals: bool = False) -> Word:
        """The word with all its readings; with none, and the guesser for its source, if it is not here."""
        letters = drop_yo(spelling.letters)
        if found := (in_capitals and self.find(letters.upper())) or self.find(letters):
            _, entry, lexeme, shape = found
            return Word(spelling, entry, lexeme, shape, entry.stresses, "lexicon", 1 / len(entry.stresses))
        return Word(spelling, Entry((), count_vowels(letters)), RARE, ending_shape(letters), (), "guesser")

    def known(self, typed: str) -> Word | None:
        """A word in any letter case, with or without marks, if it is here."""
        word = (spelling := spell(typed)) and self.look_up(spelling)
        return word if word and word.stresses else None

    def name_stress(self, letters: str) -> Stress | None:
        """The stress of a name that has only one."""
        found = self.find(letters)
        return found[1].stresses[0] if found and found[1].name and not found[1].homograph else None

    def find(self, letters: str) -> tuple[int, Entry, int, int] | None:
        """The number of a spelling's entry, the entry, its lexeme and its shape."""
        if (key := self._trie.get(letters)) is None:
            return None
        number = self._entries[key]
        return number, self._entry(number), self._lexemes[key], self._shapes[key] or ending_shape(letters)

    def _unpack(self, number: int) -> Entry:
        rows = self._stresses[self._starts[number] : self._starts[number + 1]].tolist()
        stresses = tuple(
            Stress(main, second, tuple(at for at in yo if at != NOWHERE)) for _, _, main, second, *yo in rows
        )
        syllables, beat = rows[0][:2]
        entry = Entry(stresses, syllables, name=bool(self._names[number]))
        return entry._replace(homograph=number) if len(rows) > 1 else entry._replace(beat=beat)


def ending_shape(letters: str) -> int:
    return _SPECIAL + zlib.crc32(letters[-2:].encode()) % (ENDINGS - _SPECIAL)
