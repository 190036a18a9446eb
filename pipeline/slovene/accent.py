"""Accenting the words that a user gives: from the lexicon if it has them, and else by the network's guess."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from pipeline.slovene.clitics import CLITICS
from pipeline.slovene.items import Item
from pipeline.slovene.letters import WordError, read_word, write_word
from pipeline.slovene.network.model import Model
from pipeline.slovene.network.predict import predict, tag_codes
from pipeline.slovene.tags import TagError, Tags, read_tag

_OPEN_CLASSES = ("noun", "adjective", "adverb", "numeral")


class Source(StrEnum):
    LEXICON = "lexicon"
    AMBIGUOUS = "ambiguous"
    """The lexicon has several readings, and the tag, if there is one, does not choose among them."""
    GUESS = "guess"
    UNCHANGED = "unchanged"
    """A clitic, a word with no syllable, or one that has an accent already."""
    ERROR = "error"


class Answer(NamedTuple):
    accented: str
    source: Source
    other_readings: tuple[str, ...] = ()
    fault: str = ""


class _Question(NamedTuple):
    item: Item
    letters: str
    tags: Tags


def accent(model: Model, items: Iterable[Item]) -> dict[Item, Answer]:
    answers, questions = {}, []
    for item in dict.fromkeys(items):
        if isinstance(found := _read(model, item), Answer):
            answers[item] = found
        else:
            questions.append(found)
    answers |= _look_up(model, questions)
    return answers | _guess(model, [question for question in questions if question.item not in answers])


def _read(model: Model, item: Item) -> Answer | _Question:
    """The answer, if the item is faulty or needs no accent."""
    try:
        word, tags = read_word(item.word), read_tag(item.tag, model.multext)
    except WordError as error:
        fault = f"{item.word[:70]!r} has {error}" if item.word else "a tag has no word"
        return Answer(item.word, Source.ERROR, fault=fault)
    except TagError as error:
        return Answer(item.word, Source.ERROR, fault=f"the tag {item.tag[:70]!r} of {item.word!r}: {error}")
    if any(word.accents) or not word.accents or (word.letters in CLITICS and tags.pos not in _OPEN_CLASSES):
        return Answer(item.word, Source.UNCHANGED)
    return _Question(item, word.letters, tags)


def _look_up(model: Model, questions: list[_Question]) -> dict[Item, Answer]:
    found = model.lexicon.readings([each.letters for each in questions], [each.tags for each in questions])
    answers = {}
    for question, readings in zip(questions, found, strict=True):
        if readings:
            first, *others = (write_word(question.item.word, accents) for accents in readings)
            answers[question.item] = Answer(first, Source.AMBIGUOUS if others else Source.LEXICON, tuple(others))
    return answers


def _guess(model: Model, questions: list[_Question]) -> dict[Item, Answer]:
    said = predict(model.members, [each.letters for each in questions], tag_codes([each.tags for each in questions]))
    return {
        question.item: Answer(write_word(question.item.word, accents), Source.GUESS)
        for question, accents in zip(questions, said, strict=True)
    }
