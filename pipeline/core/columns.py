"""The columns that the tables of several products share."""

import pyarrow as pa

from pipeline.core.table import Column
from udarenie.text.letters import WORD as WORD_PATTERN

MAX_SYLLABLES = 12

WORD = Column("word", pa.string(), "The spelling, in lower case, with ё", pattern=f"^{WORD_PATTERN.pattern}$")
LEMMA = Column("lemma", pa.string(), "The dictionary's headword")
MAIN = Column("main", pa.int8(), "The syllable with the main stress, from 1", bounds=(1, MAX_SYLLABLES))
SECONDARY = Column("secondary", pa.int8(), "The same for secondary stress, or 0", bounds=(0, MAX_SYLLABLES))
