"""After the accentor's texts are collected and its lexicon is packed."""

from collections.abc import Iterator

import polars as pl

from pipeline.accentor.tables import ANALYSES, MODEL, TEXTS
from pipeline.core.suite import Suite, balance, declared, rules
from pipeline.lexicon.tables import LEXICON as OPEN_LEXICON
from udarenie.marking.analysis import candidate
from udarenie.model.archives import LEXICON, read_arrays
from udarenie.text.notation import strip_marks
from udarenie.text.spelling import Spelling
from udarenie.words.lexicon import Lexicon

_EVERY = 50


def suites() -> Iterator[Suite]:
    yield declared(TEXTS, TEXTS.arrow())
    yield declared(ANALYSES, ANALYSES.arrow())
    readings = ANALYSES.polars("spelling", "homograph", "reading", "word", "main").unique(maintain_order=True)
    yield balance("readings through packing", OPEN_LEXICON.polars("word", "main").n_unique(), len(readings))

    packed = Lexicon(read_arrays(MODEL / LEXICON))
    sample = pl.concat([readings.filter(pl.col("homograph") > 0), readings.gather_every(_EVERY)])
    same = [_unpacked(packed, spelling, reading) == (word, main) for spelling, _, reading, word, main in sample.rows()]
    yield rules("the packed lexicon", sample.to_arrow(), {"the library reads back the reading": same})


def _unpacked(lexicon: Lexicon, letters: str, reading: int) -> tuple[str, int]:
    word = lexicon.look_up(Spelling(letters, 0, len(letters), range(len(letters))))
    found = candidate(letters, word.stresses[reading], 1)
    return strip_marks(found.word), found.main
