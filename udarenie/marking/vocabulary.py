"""All that can be said of a token without its context. It is worked out once for each distinct token."""

import re
from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Any, TypeVar

from udarenie.context.codes import AS_TEXT, NEVER, head_of, token_code
from udarenie.marking.analysis import is_doubtful
from udarenie.marking.cache import Cache
from udarenie.marking.phrases import Phrases
from udarenie.marking.shortcut import Shortcut
from udarenie.marking.style import Style
from udarenie.model.model import Model
from udarenie.words.dictionary import Dictionary
from udarenie.words.guessing import guess, guess_as_names, needs_guess
from udarenie.words.languages import has_foreign_letter
from udarenie.words.reader import Reader
from udarenie.words.word import Word

TOO_UNSURE = -1
"""Among a homograph's marked forms, the one to write when no reading is as likely as `min_confidence` asks."""

_ANY_I = re.compile("[іІi]").search
_Result = TypeVar("_Result")
_Row = tuple[str | tuple[str, ...], str, bool]
"""A cached token. A novel has 60,000, and the garbage collector skips plain tuples of strings, but not named ones."""
_marked_of, _code_of, _doubtful_of = map(itemgetter, range(3))


class Tokens:
    """What is known of each token of a passage, before its neighbours are looked at."""

    __slots__ = ("_rows",)

    def __init__(self, rows: list[_Row]) -> None:
        self._rows = rows

    def marked(self) -> list[Any]:
        """Each token with its marks: "молоко́". A homograph has a tuple, a form for each reading: ("за́мок", "замо́к")."""
        return list(map(_marked_of, self._rows))

    def codes(self) -> Iterator[str]:
        """What the context model sees of each token, in the form that `Codes.join` takes."""
        return map(_code_of, self._rows)

    def is_always_doubtful(self, at: int) -> bool:
        """Whether a token has a doubtful word that context cannot settle, such as a guessed one."""
        return _doubtful_of(self._rows[at])


class Vocabulary:
    """Reads tokens with the user's dictionary, the lexicon and the guesser, and caches the results."""

    def __init__(self, model: Model, style: Style, dictionary: Dictionary, phrases: Phrases) -> None:
        self._model = model
        self._style = style
        self._phrases = phrases
        self._reader = Reader(model.lexicon, dictionary, style.notation, lambda: model.guesser)
        self._shortcut = Shortcut(model.lexicon, style, *phrases.dictionaries)
        self._rows = Cache(self._make_rows, most=70_000)
        self._words = Cache(lambda tokens: self._read_and_guess(tokens, lambda _, words: words), most=20_000)
        self._unguessed_words = Cache(lambda tokens: list(map(self._read, tokens)), most=20_000)
        self._names = Cache(self._read_as_names, most=20_000)

    def look_up(self, tokens: list[str]) -> Tokens:
        """As little of each token as marking needs."""
        return Tokens(self._rows.get_all(tokens))

    def words(self, tokens: list[str]) -> list[list[Word]]:
        """The words of each token, in full. «шкаф-великан» has two, and a number has none."""
        return self._words.get_all(tokens)

    def unguessed_words(self, tokens: list[str]) -> list[list[Word]]:
        """The same, but an unknown word is left without a stress, which saves running the guesser."""
        return self._unguessed_words.get_all(tokens)

    def as_names(self, tokens: list[str]) -> list[Word]:
        """Common words as they are read with a capital in mid-sentence."""
        return self._names.get_all(tokens)

    def _read(self, token: str) -> list[Word]:
        """Ігор has an і where the old Russian spelling would not, so it is no Russian word."""
        words = self._reader.read(token)
        return (
            [word for word in words if not has_foreign_letter(word.spelling.typed(token))] if _ANY_I(token) else words
        )

    def _read_as_names(self, tokens: list[str]) -> list[Word]:
        words = [word for (word,) in map(self._read, tokens)]
        return guess_as_names(words, self._model.guesser, self._model.lexicon)

    def _make_rows(self, tokens: list[str]) -> list[_Row]:
        rows: dict[str, _Row] = {}
        declined = []
        for token in tokens:
            if found := self._shortcut.mark(token):
                marked, code = found
                rows[token] = marked, code.decode(AS_TEXT), False
            else:
                declined.append(token)
        rows.update(zip(declined, self._read_and_guess(declined, self._make_row), strict=True))
        return list(map(rows.__getitem__, tokens))

    def _read_and_guess(self, tokens: list[str], convert: Callable[[str, list[Word]], _Result]) -> list[_Result]:
        """`convert(token, its words)` for each token. Those with unknown words go to the guesser in one batch.

        The others are converted at once, so that their words do not pile up for the garbage collector to search.
        """
        results, unknown = {}, []
        for token in tokens:
            words = self._read(token)
            if needs_guess(words):
                unknown.append((token, words))
            else:
                results[token] = convert(token, words)
        if unknown:
            guess(unknown, self._model.guesser, self._model.lexicon)
            results.update((token, convert(token, words)) for token, words in unknown)
        return list(map(results.__getitem__, tokens))

    def _make_row(self, token: str, words: list[Word]) -> _Row:
        starts_phrase, second_word = NEVER, False
        if len(words) == 1:
            starts_phrase, second_word = self._phrases.may_start(token, words[0]), self._phrases.may_be_second(words[0])
        code = token_code(token, words, starts_phrase, second_word).decode(AS_TEXT)

        head = words[head_of(words)] if words else None
        if head is None or len(head.stresses) < 2:
            return self._style.write(token, words), code, any(map(is_doubtful, words))
        choices = [with_reading(words, reading, confidence=1) for reading in range(len(head.entry.stresses))]
        if self._style.min_confidence:
            choices.append(with_reading(words, reading=0, confidence=0))  # For TOO_UNSURE.
        forms = tuple(self._style.write(token, choice) for choice in choices)
        return forms, code, any(is_doubtful(word) for word in words if word is not head)


def with_reading(words: list[Word], reading: int, confidence: float) -> list[Word]:
    """A token's words, once context has chosen a reading of its homograph, by its number in the lexicon's entry.

    Context settles only one homograph of a hyphenated token. Any other keeps its commonest reading.
    """
    at = head_of(words)
    settled = words[at].settled("context", words[at].entry.stresses[reading], confidence=confidence)
    return [*words[:at], settled, *words[at + 1 :]]
