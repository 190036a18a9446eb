"""Finding the sentences that are in another language with Cyrillic letters, which must be left as they are."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from udarenie.text.letters import CONSONANT, VOWELS
from udarenie.words.lexicon import Find

_OTHER_ALPHABETS = "ђѓєѕїјљњћќўџґ-ӿ"
_FOREIGN = re.compile(
    rf"[{_OTHER_ALPHABETS}]|^ѝ$"
    rf"|ъ{CONSONANT}"  # Bulgarian. The Russian ъ stands before a vowel, or last in the old spelling.
    rf"|(?:і|(?<=[а-я])i|i(?=[а-я]))(?![{VOWELS}йѣ]|(?<=м.)р)"  # The old spelling has і before a vowel, and in міръ.
).search
_HINT = re.compile(
    f"[{_OTHER_ALPHABETS}ЂЃЄЅЇЈЉЊЋЌЎЏѝіІiъЪ](?:(?<![iъЪ])|(?<=[а-яА-Я]i)|(?<=[ъЪ])(?i:{CONSONANT}))"
).search
_OLD_SPELLING = re.compile("[ѣѳѵ]|.ъ$").search
_ROMAN_NUMBER = re.compile("[ІХIVX]{2,}").fullmatch
_CYRILLIC_WORD = re.compile(f"[{VOWELS}ъі{_OTHER_ALPHABETS}]", re.IGNORECASE).search
_ONLY_RUSSIAN = re.compile("[ыэ]", re.IGNORECASE).search
"""Of the Slavic languages, only Belarusian has them too."""
_SENTENCE_ENDS = re.compile('[.!?…«»„“”"()]').search
_SHORTEST_NAME = 4
"""A shorter word that opens a sentence is taken for a common one."""
_UNKNOWN_SHARE = 1 / 5
_MOST_OF_A_LINE = 2 / 3


def find_foreign(text: str, parts: Sequence[str], find: Find) -> Iterator[int]:
    """The numbers of the tokens in such sentences. `parts` are the text's gaps and tokens.

    Some word of the line must have a letter that Russian lacks. A sentence or a quotation in that line is then foreign
    if, names aside, it has such a letter and no ы or э, or if the lexicon lacks over a fifth of its words. If most
    of the line is foreign, so is the rest of it, unless ы or э sets that apart.
    """
    if not _HINT(text):
        return
    tokens, gaps = parts[1::2], parts[::2]
    suspects = {token for token in set(tokens) if _HINT(token) and has_foreign_letter(token)}
    for line in _cut(range(len(tokens)), [at for at in range(len(tokens)) if "\n" in gaps[at]] if suspects else []):
        if not suspects.isdisjoint(tokens[line.start : line.stop]):
            sentences = _cut(line, [at for at in line if _SENTENCE_ENDS(gaps[at])])
            for sentence in _foreign_sentences(sentences, tokens, find):
                yield from sentence


def _cut(whole: range, starts: list[int]) -> list[range]:
    return [range(start, stop) for start, stop in pairwise([whole.start, *starts, whole.stop]) if stop > start]


def _foreign_sentences(sentences: list[range], tokens: Sequence[str], find: Find) -> list[range]:
    words = {sentence: [tokens[at] for at in sentence if _is_word(tokens[at])] for sentence in sentences}
    foreign = {sentence for sentence in sentences if _is_foreign(words[sentence], find)}
    if sum(len(words[sentence]) for sentence in foreign) > _MOST_OF_A_LINE * sum(map(len, words.values())):
        like_russian = {sentence for sentence in sentences if any(map(_ONLY_RUSSIAN, words[sentence]))}
        return sentences if like_russian & foreign else [each for each in sentences if each not in like_russian]
    return list(foreign)


def _is_foreign(words: list[str], find: Find) -> bool:
    if any(_OLD_SPELLING(word.lower()) for word in words):
        return False
    common = [word for word in words[1:] if not _is_name(word) or words[0][1:].isupper()]
    common += [word for word in words[:1] if not _is_name(word) or len(word) < _SHORTEST_NAME]
    unknown = [word for word in common if has_foreign_letter(word) or not all(map(find, word.split("-")))]
    if any(map(_ONLY_RUSSIAN, words)):
        return len(unknown) > max(1, _UNKNOWN_SHARE * len(words))
    return any(map(has_foreign_letter, common)) or len(unknown) > _UNKNOWN_SHARE * len(words)


def _is_word(token: str) -> bool:
    return bool(_CYRILLIC_WORD(token)) and not _ROMAN_NUMBER(token)


def has_foreign_letter(token: str) -> bool:
    return bool(_FOREIGN(token.lower())) and not _ROMAN_NUMBER(token)


def _is_name(word: str) -> bool:
    letters = "".join(filter(str.isalpha, word))
    return letters[:1].isupper() and (len(letters) == 1 or not letters.isupper())
