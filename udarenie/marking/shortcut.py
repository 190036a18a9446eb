"""Most distinct tokens are plain words with one stress and no ё. They need no more than a look-up and a slice."""

from udarenie.context.codes import plain_code
from udarenie.text.letters import ALPHABET
from udarenie.text.spelling import Spelling
from udarenie.text.writer import Style
from udarenie.words.clitics import CLITICS
from udarenie.words.dictionary import Dictionary
from udarenie.words.fragments import NEVER_WORDS, SHORTENED
from udarenie.words.lexicon import Lexicon
from udarenie.words.word import Entry, Stress, Word


class Shortcut:
    """Gives what the long way would give, or nothing."""

    def __init__(self, lexicon: Lexicon, style: Style, *dictionaries: Dictionary) -> None:
        self._lexicon, self._style = lexicon, style
        self._special = {*CLITICS, *SHORTENED, *ALPHABET, *NEVER_WORDS}
        for dictionary in dictionaries:
            self._special.update(*dictionary.beginnings())
        self._insertions: dict[int, tuple[int, str] | None] = {}

    def token(self, text: str) -> tuple[str, str, bool] | None:
        """How it is written, its code, and that it is not doubtful."""
        letters = text.lower()
        if letters in self._special or not (found := self._lexicon.find(letters)):
            return None
        number, entry, lexeme, shape = found
        if number not in self._insertions:
            self._insertions[number] = self._insertion(entry)
        if not (insertion := self._insertions[number]):
            return None
        at, mark = insertion
        return f"{text[:at]}{mark}{text[at:]}", plain_code(text, entry, lexeme, shape).decode("latin-1"), False

    def _insertion(self, entry: Entry) -> tuple[int, str] | None:
        """Where the style puts what, in any word with this entry."""
        main = entry.stresses[0].main
        if entry.stresses != (Stress(main),):
            return None
        letters = "а" * (main + 1)
        word = Word(Spelling(letters, 0, len(letters), range(len(letters))), entry, 0, 0, entry.stresses, "lexicon")
        before, _, after = self._style.write(letters, [word])[main].partition("а")
        return main + bool(after), before + after
