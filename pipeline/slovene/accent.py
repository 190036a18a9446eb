"""Accenting the words that a user gives."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pipeline.slovene.clitics import CLITICS
from pipeline.slovene.letters import WordError, read_word, write_word
from pipeline.slovene.network.model import Model
from pipeline.slovene.network.predict import predict, tag_codes
from pipeline.slovene.tags import TagError, Tags, from_unimorph

_PUNCTUATION = "\"'.,;:!?()«»„“”‘’…–—-"
_OPEN_CLASSES = ("noun", "adjective", "adverb", "numeral")
_TAGGED_LINE = re.compile(r"([^\t/,;]+)(?:\t\s*([A-Z]\S*)|[\t,;]\s*([\w.]+(?:;[\w.]+)+))").fullmatch
"""Only UniMorph's tags can be told from a word after a comma, or in lower case."""


class Item(NamedTuple):
    word: str
    tag: str = ""


class Answer(NamedTuple):
    item: Item
    accented: str = ""
    fault: str = ""


def read_items(text: str) -> Iterator[Item]:
    """Words, or WORD/TAG, between spaces; or a table's rows of a word and a tag. Punctuation is dropped."""
    for line in unicodedata.normalize("NFC", text).splitlines():
        if found := _TAGGED_LINE(line.replace('"', "").strip()):
            pairs = [(found[1].strip(), found[2] or found[3])]
        else:
            pairs = [token.partition("/")[::2] for token in line.split()]
        for word, tag in pairs:
            if (bare := word.strip(_PUNCTUATION)) or (tag and not word):
                yield Item(bare, tag.rstrip(".,;"))


def accent(model: Model, items: Iterable[Item]) -> dict[Item, Answer]:
    answers, asked = {}, {}
    for item in dict.fromkeys(items):
        try:
            (letters, accents), tags = read_word(item.word), _read_tag(model, item.tag)
        except WordError as error:
            answers[item] = Answer(item, fault=f"{item.word[:70]!r} has {error}" if item.word else "a tag has no word")
        except TagError as error:
            answers[item] = Answer(item, fault=f"the tag {item.tag[:70]!r} of {item.word!r}: {error}")
        else:
            if any(accents) or not accents or (letters in CLITICS and tags.pos not in _OPEN_CLASSES):
                answers[item] = Answer(item, item.word)
            else:
                asked[item] = letters, tags
    said = predict(model.members, [word for word, _ in asked.values()], tag_codes([tags for _, tags in asked.values()]))
    return answers | {item: Answer(item, write_word(item.word, found)) for item, found in zip(asked, said, strict=True)}


def _read_tag(model: Model, tag: str) -> Tags:
    if not tag or tag in model.multext:
        return model.multext.get(tag, Tags())
    try:
        return from_unimorph(tag)
    except TagError:
        if ";" in tag:
            raise
        raise TagError("it is neither a MULTEXT-East tag, like Ncmsn or Somei, nor UniMorph's, like N;NOM;SG") from None
