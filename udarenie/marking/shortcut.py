"""A fast way to mark the commonest kind of token: one word of the lexicon, with one stress and no ё."""

from typing import NamedTuple

from udarenie.context.codes import plain_code
from udarenie.marking.style import Style
from udarenie.text.letters import ALPHABET
from udarenie.text.spelling import Spelling
from udarenie.words.clitics import CLITICS
from udarenie.words.dictionary import Dictionary
from udarenie.words.fragments import NEVER_WORDS, SHORTENED
from udarenie.words.lexicon import Lexicon
from udarenie.words.word import Entry, Stress, Word

_ANY_VOWEL = "а"


class Insertion(NamedTuple):
    """A mark, and how many letters stand before it. The mark is empty if the style leaves the word unmarked."""

    place: int
    mark: str


class Shortcut:
    """Marks such a word by one look-up and one insertion, with the result that `Reader` and `Style` would give.

    It declines any word that a rule or one of the dictionaries may treat otherwise.
    """

    def __init__(self, lexicon: Lexicon, style: Style, *dictionaries: Dictionary) -> None:
        self._lexicon = lexicon
        self._style = style
        self._declined = {*CLITICS, *SHORTENED, *ALPHABET, *NEVER_WORDS}
        for dictionary in dictionaries:
            self._declined.update(*dictionary.beginnings())
        self._insertions: dict[int, Insertion | None] = {}  # By the number of the entry, which many words share.

    def mark(self, token: str) -> tuple[str, bytes] | None:
        """The marked token and its code for the context model, or None if it has to be read in full."""
        letters = token.lower()
        if letters in self._declined or not (found := self._lexicon.find(letters)):
            return None
        entry_number, entry, lexeme, shape = found
        if entry_number not in self._insertions:
            self._insertions[entry_number] = self._insertion_for(entry)
        if not (insertion := self._insertions[entry_number]):
            return None
        place, mark = insertion
        return f"{token[:place]}{mark}{token[place:]}", plain_code(token, entry, lexeme, shape)

    def _insertion_for(self, entry: Entry) -> Insertion | None:
        """What the style inserts into any word with this entry. None if it has several readings, two stresses or ё.

        The style's rules are not repeated here. It is given a made-up word to mark, and the result shows which mark it
        puts on which side of the vowel: «а+а» or «аа́».
        """
        stressed = entry.stresses[0].main
        if entry.stresses != (Stress(stressed),):
            return None
        letters = _ANY_VOWEL * (stressed + 1)
        spelling = Spelling(letters, start=0, end=len(letters), places=range(len(letters)))
        word = Word(spelling, entry, lexeme=0, shape=0, stresses=entry.stresses, source="lexicon")
        marked_vowel = self._style.write_characters(letters, [word])[stressed]
        before, _, after = marked_vowel.partition(_ANY_VOWEL)
        return Insertion(stressed + 1, after) if after else Insertion(stressed, before)
