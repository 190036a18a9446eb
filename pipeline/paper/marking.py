"""The paper's two-step algorithm: a word's class first, then its stresses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pipeline.core.columns import MAX_SYLLABLES
from pipeline.paper.datasets.groups import STRESS_FINDERS, Group
from pipeline.paper.networks.inference import encode, probabilities
from pipeline.paper.networks.storage import load_network, stored_groups
from pipeline.paper.networks.tables import FOLDER, network_folder
from pipeline.paper.networks.trainer.design import Answer, Network
from udarenie.text.syllables import syllabify


class Verdict(NamedTuple):
    word_class: str | None
    stresses: tuple[int, ...] = ()
    note: str = ""


class _Reply(NamedTuple):
    """What a network says of a word."""

    answer: Answer
    unseen: list[str]
    """The word's syllables that the network was not trained on."""


class Marker:
    """Answers with the networks that were trained on the full set. No word is looked up, except in C3."""

    def __init__(self, function_words: Iterable[str], folder: Path = FOLDER) -> None:
        self._function_words = frozenset(function_words)
        self._folder = folder
        self._groups = stored_groups(folder)
        self._load = cache(load_network)

    def mark(self, words: Sequence[str]) -> list[Verdict]:
        """Judge lower-case Russian words, running each network at most once."""
        syllables = {word: syllabify(word) for word in words}
        verdicts = {word: verdict for word in syllables if (verdict := self._by_rule(word, len(syllables[word])))}
        classifiers = {word: self._classifier(len(syllables[word])) for word in syllables if word not in verdicts}
        replies = self._ask(classifiers, syllables)
        finders = {
            word: Group(STRESS_FINDERS[answer.word_class], len(syllables[word]))
            for word, (answer, _) in replies.items()
            if answer.word_class in STRESS_FINDERS and not answer.first
        }
        replies |= self._ask(finders, syllables)
        for word in classifiers:
            verdicts[word] = _verdict(len(syllables[word]), replies.get(word))
        return [verdicts[word] for word in words]

    def _by_rule(self, word: str, length: int) -> Verdict | None:
        if not length:
            return Verdict(None, note="no vowel")
        if length > MAX_SYLLABLES:
            return Verdict(None, note=f"more than {MAX_SYLLABLES} vowels")
        if word in self._function_words:
            return Verdict("C3", note="a function word")
        return Verdict("C1", (1,)) if length == 1 else None

    def _classifier(self, length: int) -> Group:
        choices = [Group("padded", MAX_SYLLABLES), Group("merged", length)]
        return next((group for group in choices if group in self._groups), Group("initial", length))

    def _ask(self, groups: dict[str, Group], syllables: dict[str, list[str]]) -> dict[str, _Reply]:
        """The reply of each word's network, if its group has one."""
        members = defaultdict(list)
        for word, group in groups.items():
            members[group].append(word)
        replies: dict[str, _Reply] = {}
        for group in sorted(self._groups & members.keys()):
            network = self._load(network_folder(group, self._folder))
            words = members[group]
            replies.update(zip(words, _run(network, [syllables[word] for word in words]), strict=True))
        return replies


def _run(network: Network, words: list[list[str]]) -> list[_Reply]:
    design, seen = network.design, set(network.design.vocabulary)
    likeliest = probabilities(network, encode(design, words)).argmax(axis=1)
    return [
        _Reply(design.answers[index], [syllable for syllable in syllables if syllable not in seen])
        for index, syllables in zip(likeliest, words, strict=True)
    ]


def _verdict(length: int, reply: _Reply | None) -> Verdict:
    untrained = f"the dictionary had no such words of {length} syllables"
    if reply is None:
        return Verdict(None, note=untrained)
    answer, unseen = reply
    stresses = tuple(syllable for syllable in (answer.first, answer.second) if 0 < syllable <= length)
    notes = [f"unseen syllables: {', '.join(unseen)}"] if unseen else []
    if answer.word_class == "C0":
        notes.insert(0, "the stress depends on context")
    elif answer.word_class == "C2" and length == 2:
        stresses = (1, 2)
    elif not answer.first:
        notes.insert(0, untrained)
    return Verdict(answer.word_class, stresses, "; ".join(notes))
