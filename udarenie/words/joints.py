"""Where one word of a token ends and the next begins, if a plain hyphen does not show it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from udarenie.text.letters import VOWEL
from udarenie.text.spelling import PART, spell
from udarenie.text.tokens import HYPHENS, LINE_END, SOFT_HYPHEN, NotationName
from udarenie.words.clitics import PARTICLES
from udarenie.words.lexicon import RARE, Find
from udarenie.words.word import Word

_BREAK = re.compile(f"[{HYPHENS}{SOFT_HYPHEN}]{LINE_END}")
_SIGN = re.compile("['+]")
_INITIAL_O = re.compile("[Оо]'(?:[А-ЯЁ]|к[еэ])").match
"""О'Коннор, о'кей."""
_NAME_WITH_HIATUS = re.compile(f"[А-ЯЁ][а-яё]*(?<={VOWEL})'{VOWEL}").match
"""Са'ид."""
_SUM_OF_LETTERS = re.compile(r"[А-Я]\+[А-Я]|х\+у").fullmatch
_PRONOUNS = frozenset("я ты он она оно мы вы они".split())
_LONGEST_TOKEN = 300
_LONG_ENOUGH = 4
"""Shorter words often stand inside longer ones by chance: Мака-тин, Мил+он."""


class Joints(NamedTuple):
    notation: NotationName
    find: Find
    guess: Callable[[str], int]
    """Gives the letter that would be stressed in a word that the lexicon lacks."""

    def respell(self, token: str) -> str:
        """The token, character for character, with a hyphen between two words and soft hyphens inside one."""
        if len(token) > _LONGEST_TOKEN:
            return token
        if "\n" in token:
            token = self._join_lines(token)
        if "+" in token or "'" in token:
            token = PART.sub(lambda part: self._part_at_signs(part[0]), token)
        return token

    def _join_lines(self, token: str) -> str:
        """The hyphen at a line's end belongs to the word in кто-⏎то, and not in моло-⏎дой."""
        if token[-1].isspace():
            return "-" * len(token)  # Half a word, which is left alone.
        solid = _BREAK.sub(lambda found: SOFT_HYPHEN * len(found[0]), token)
        compound = _BREAK.sub(lambda found: found[0][0].ljust(len(found[0]), SOFT_HYPHEN), token)
        if self.find(solid) or self.find(PART.findall(solid)[-1]):
            return solid
        parts = [part.strip(SOFT_HYPHEN) for part in PART.findall(compound)]
        first, last = self.find(parts[0]), self.find(parts[-1])
        two_words = first and last and len(parts[0]) >= _LONG_ENOUGH and _stand_alone(first, last)
        return compound if two_words or self.find(compound) or parts[-1] in PARTICLES else solid

    def _part_at_signs(self, word: str) -> str:
        """A plus or an apostrophe that is no stress mark becomes a hyphen."""
        for sign in _SIGN.finditer(word):
            left, right = word[: sign.start()], word[sign.end() :]
            if not self._is_mark(left, sign[0], right):
                return f"{left}-{self._part_at_signs(right)}"
        return word

    def _is_mark(self, left: str, sign: str, right: str) -> bool:
        if not spell(word := left + sign + right):
            return bool(spell(left) and spell(right))  # Not in Wi-Fi+антенна or Google'ом.
        known = self.find(word)
        if sign == "'":
            agrees = known and any(stress.main == len(left) - 1 for stress in known.stresses)
            return bool(agrees) or not (_INITIAL_O(word) or (known and _NAME_WITH_HIATUS(word)))
        if not left:  # A list of merits has +отличный.
            return self.notation == "plus" or not known or any(stress.main == 0 for stress in known.stresses)
        return (bool(known) and word != "х+у") or not (_SUM_OF_LETTERS(word) or self._plus_parts_words(left, right))

    def _plus_parts_words(self, left: str, right: str) -> bool:
        """It does in кофе+окно and ты+я. It does not in Нет+очка, which is how that name would be marked."""
        if right[0].isupper() and left[-1].islower() and (left[0].isupper() or self.find(left)):
            return True  # Маша+Антон
        following = [right, *(right[: other.start()] for other in _SIGN.finditer(right))]
        first, second = self.find(left), next(filter(None, map(self.find, following)), None)
        if not (first and second and _stand_alone(first, second)):
            return False
        if "+" in left + right or first.spelling.letters in _PRONOUNS:
            return True
        if left.islower() and left[-1] in "аеой" and RARE not in (first.lexeme, second.lexeme):
            return True  # Few words have such letters side by side: кофе+утро.
        return self.guess(left + right) != len(first.spelling.letters)


def _stand_alone(first: Word, second: Word) -> bool:
    """Whether they are common or long enough not to be the halves of one word."""
    left, right = first.spelling.letters, second.spelling.letters
    if right in _PRONOUNS:
        return left in _PRONOUNS or left.endswith("а")
    shortest = _LONG_ENOUGH if RARE in (first.lexeme, second.lexeme) else _LONG_ENOUGH - 1
    return (left in _PRONOUNS or len(left) >= shortest) and len(right) >= shortest
