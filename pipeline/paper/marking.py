"""The paper's two-step algorithm: a word's class first, then its stresses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pipeline.core.columns import MAX_SYLLABLES
from pipeline.core.errors import PipelineError
from pipeline.core.files import read_json
from pipeline.paper.datasets.groups import STEPS, STRESS_FINDERS, Group
from pipeline.paper.datasets.tables import UNKNOWN
from pipeline.paper.networks.storage import load_network
from pipeline.paper.networks.tables import FOLDER, INDEX, network_folder
from pipeline.paper.networks.trainer.design import Answer, Network
from udarenie.text.syllables import syllabify


class Verdict(NamedTuple):
    word_class: str | None
    stresses: tuple[int, ...] = ()
    note: str = ""


class Marker:
    """Answers with the networks that were trained on the full set. No word is looked up, except in C3."""

    def __init__(self, function_words: Iterable[str], folder: Path = FOLDER) -> None:
        self._function_words = frozenset(function_words)
        self._folder = folder
        try:
            self._groups = {Group.named(name) for step in STEPS for name in read_json(folder / step / INDEX)}
        except (OSError, ValueError):
            raise PipelineError(f"{folder} does not hold trained networks: run `make repro`") from None

    def mark(self, words: Sequence[str]) -> list[Verdict]:
        """Judge lower-case Russian words, running each network at most once."""
        syllables = {word: syllabify(word) for word in words}
        verdicts = {word: verdict for word in syllables if (verdict := self._by_rule(word, len(syllables[word])))}
        classifiers = {word: self._classifier(len(syllables[word])) for word in syllables if word not in verdicts}
        answers = self._ask(classifiers, syllables)
        finders = {
            word: Group(STRESS_FINDERS[answer.word_class], len(syllables[word]))
            for word, (answer, _) in answers.items()
            if answer.word_class in STRESS_FINDERS and not answer.first
        }
        answers |= self._ask(finders, syllables)
        for word in classifiers:
            verdicts[word] = _verdict(len(syllables[word]), *answers.get(word, (None, [])))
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

    def _ask(self, groups: dict[str, Group], syllables: dict[str, list[str]]) -> dict[str, tuple[Answer, list[str]]]:
        """Each word's answer and unseen syllables, if its group has a network."""
        members = defaultdict(list)
        for word, group in groups.items():
            members[group].append(word)
        answers: dict[str, tuple[Answer, list[str]]] = {}
        for group in self._groups & members.keys():
            network = load_network(network_folder(group, self._folder))
            replies = _run(network, [syllables[word] for word in members[group]])
            answers.update(zip(members[group], replies, strict=True))
        return answers


def _run(network: Network, words: list[list[str]]) -> list[tuple[Answer, list[str]]]:
    from pipeline.paper.networks.trainer.architecture import (  # Words settled by rule need no TensorFlow.
        build_model,
        predict,
    )

    design = network.design
    known = {syllable: code for code, syllable in enumerate(design.vocabulary, 1)}
    codes = np.full((len(words), design.syllables), design.padding, np.int32)
    for row, word in zip(codes, words, strict=True):
        row[: len(word)] = [known.get(syllable, UNKNOWN) for syllable in word]
    model = build_model(design, letters=network.weights[0])
    model.set_weights(network.weights)
    unseen = ([syllable for syllable in word if syllable not in known] for word in words)
    return list(zip((design.answers[index] for index in predict(model, codes)), unseen, strict=True))


def _verdict(length: int, answer: Answer | None, unseen: list[str]) -> Verdict:
    untrained = f"the dictionary had no such words of {length} syllables"
    if answer is None:
        return Verdict(None, note=untrained)
    stresses = tuple(syllable for syllable in (answer.first, answer.second) if 0 < syllable <= length)
    notes = [f"unseen syllables: {', '.join(unseen)}"] if unseen else []
    if answer.word_class == "C0":
        notes.insert(0, "the stress depends on context")
    elif answer.word_class == "C2" and length == 2:
        stresses = (1, 2)
    elif not answer.first:
        notes.insert(0, untrained)
    return Verdict(answer.word_class, stresses, "; ".join(notes))
