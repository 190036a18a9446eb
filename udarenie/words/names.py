"""Guessing a name by its stem, so that all its forms agree: Ставро́гин, Ставро́гина, Ставро́гиным."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from udarenie.guesser.encoding import NAME
from udarenie.guesser.guesser import Guess, Guesser
from udarenie.guesser.network import DOTS, MAIN, softmax
from udarenie.text.letters import count_vowels, vowel_places
from udarenie.words.stems import Stem, find_stem
from udarenie.words.word import Stress

KnownName = Callable[[str], Stress | None]
"""The stress of a spelling, if the lexicon has it as a name with one reading."""

_SURE_OF_YO = 0.97
"""A wrong ё misspells a name."""
_SURE_OF_ENDING = 0.9
"""A last syllable with this chance of the stress is taken for no ending at all, as in Доде́ and Пахо́м."""
_BY_KNOWN_FORM = 0.95
"""About how often a form is stressed as another form of its stem suggests."""
_SHORTEST_KNOWN_STEM = 4


class Scores(NamedTuple):
    """What the network says of each syllable of a word."""

    stress: np.ndarray
    """The log of the chance that it is stressed."""
    yo: np.ndarray
    """The chance that it has ё, if it is stressed."""


def guess_names(guesser: Guesser, names: Sequence[str], known: KnownName = lambda _: None) -> list[Guess]:
    """Guess lower-case names that have е for ё. No name's answer depends on the others."""
    temperature = guesser.weights.get("name_temperature", guesser.weights["temperature"])  # 0.3.0 had only one.
    stems = list(map(find_stem, names))
    guesses = []
    for name, stem, scores in zip(names, stems, score_names(guesser, names), strict=True):
        chances = softmax(scores.stress / temperature)
        main = int(chances.argmax())
        has_yo = name[vowel_places(name)[main]] == "е" and chances[main] * scores.yo[main] >= _SURE_OF_YO
        guess = Guess(main + 1, 0, (main + 1,) * bool(has_yo), float(chances[main]))
        guesses.append((stem and _by_known_form(name, stem, known)) or guess)
    return guesses


def score_names(guesser: Guesser, names: Sequence[str]) -> list[Scores]:
    """The scores of each name, as its stem's forms give them together."""
    stems = list(map(find_stem, names))
    words = list(dict.fromkeys([*names, *(form for stem in stems if stem for form in _probes(stem))]))
    scored: dict[str, Scores] = {}
    for rows, _, scores in guesser.score(words, [NAME] * len(words)):
        stress, yo = (
            np.log(softmax(scores.vowels[..., MAIN]) + 1e-12),
            0.5 + 0.5 * np.tanh(scores.vowels[..., DOTS] / 2),
        )
        scored |= {words[row]: Scores(stress[at], yo[at]) for at, row in enumerate(rows)}
    return [
        _by_stem(name, stem, scored) if stem and _declines(name, stem, scored[name]) else scored[name]
        for name, stem in zip(names, stems, strict=True)
    ]


def _probes(stem: Stem) -> list[str]:
    """The forms that speak for a stem: Ставрогин and Ставрогина. More forms do no better on held-out names."""
    return [stem.letters + ending for ending in stem.declension.nominatives[:2]]


def _declines(name: str, stem: Stem, own: Scores) -> bool:
    has_ending = count_vowels(name) > count_vowels(stem.letters)
    return stem.declension.russian or not has_ending or own.stress[-1] < np.log(_SURE_OF_ENDING)


def _by_stem(name: str, stem: Stem, scored: dict[str, Scores]) -> Scores:
    """The stress is on one syllable of the stem in all the forms, or on the ending wherever there is one."""
    size, syllables = count_vowels(stem.letters), count_vowels(name)
    probes = [scored[form] for form in _probes(stem)]
    stress = np.mean([probe.stress.take(range(size + 1), mode="clip") for probe in probes], axis=0)
    yo = np.mean([probe.yo[:size] for probe in probes], axis=0)
    if syllables == size:  # Two choices fall on its last syllable. Together they must not beat what the others take.
        last = np.logaddexp(*stress[-2:]) if stress.argmax() >= size - 1 else stress[-2:].max()
        return Scores(np.append(stress[:-2], last), yo)
    return Scores(np.append(stress, [-np.inf] * (syllables - size - 1)), np.append(yo, scored[name].yo[size:]))


def _by_known_form(name: str, stem: Stem, known: KnownName) -> Guess | None:
    """A form with an ending tells most, since the stress may be on that."""
    if len(stem.letters) < _SHORTEST_KNOWN_STEM:
        return None
    size = count_vowels(stem.letters)
    for form in sorted(stem.forms(), key=lambda form: count_vowels(form) == size):
        if stress := known(form):
            main = min(count_vowels(form[: stress.main + 1]), size + 1, count_vowels(name))
            has_yo = stress.main in stress.yo and stress.main < len(stem.letters)
            return Guess(main, 0, (main,) * has_yo, _BY_KNOWN_FORM)
    return None
