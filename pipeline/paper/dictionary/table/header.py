"""Finding a table's header, and what its names say that the columns hold."""

import re
from collections.abc import Iterable
from enum import Enum
from itertools import islice, takewhile
from typing import NamedTuple

from pipeline.core.columns import MAX_SYLLABLES
from pipeline.paper.dictionary.stress_signs import is_stressed, whole_number
from pipeline.paper.dictionary.table.rows import Row
from udarenie.text.letters import WORD
from udarenie.text.notation import normalise

_MAX_PREAMBLE = 100
_GRAMMAR = (
    "(им|род|дат|вин|тв|твор|пр|предл|ед|мн|(имен|род|дат|вин|твор)ительный|дательный|предложный|единственное"
    "|множественное|падеж|число|п|ч|nom|gen|dat|acc|ins|inst|loc|prep|sg|pl|singular|plural)"
)


class Role(Enum):
    """What a column holds, with the names that say so, in lower case and without punctuation."""

    LEMMA = "lemma|headword|lexeme|лемма|лексема|(начальная|словарная) форма|заглавное слово"
    LEMMAS = "lemmas|леммы"
    WORD = "words?|слов[оа]"
    FORM = "((word ?)?forms?|(слово)?форм[аы])( ?[0-9]+)?|stressed|accented|marked|((слово|форма) )?с ударением"
    STRESS = (
        "main|(main |primary )?(stress|accent)|stressed syllable"
        "|(основное |главное )?ударение|основное|главное|ударный слог|(номер )?ударного слога"
    )
    SYLLABLE = "syllable( number)?|слог|(номер )?слога"
    SECONDARY = "secondary( stress)?|(побочное|второстепенное|дополнительное)( ударение)?"
    GRAMMAR = f"{_GRAMMAR}( {_GRAMMAR})*"


class Header(NamedTuple):
    line: int = 0
    """The last line of the header, or 0 if there is none."""
    names: tuple[str, ...] = ()

    def name(self, column: int) -> str:
        return self.names[column] if column < len(self.names) else ""

    def columns(self, *roles: Role) -> list[int]:
        """The columns that have these roles, those of the first role first."""
        plain = [" ".join(re.findall("[a-zа-яё0-9]+", normalise(name))) for name in self.names]
        return [at for role in roles for at, name in enumerate(plain) if re.fullmatch(role.value, name)]

    def describe(self, column: int) -> str:
        """A column as messages call it: column 3 (Рифма)."""
        name = " ".join(self.name(column).split())[:40]
        return f"column {column + 1} ({name})" if name else f"column {column + 1}"


def find_header(rows: Iterable[Row]) -> Header:
    """Of the rows before the first stressed word, the one that names the most columns. A title may stand above it."""
    preamble = takewhile(lambda row: not _is_entry(row), islice(rows, _MAX_PREAMBLE))
    headers = [Header(row.line + row.text.count("\n"), tuple(row.cells)) for row in preamble]
    named = [header for header in headers if set(header.columns(*Role)) - set(header.columns(Role.GRAMMAR))]
    return max(named, key=lambda header: (len(header.columns(*Role)), sum(map(bool, header.names))), default=Header())


def _is_entry(row: Row) -> bool:
    """Whether the row has a stressed word, or a word and what may be the number of its syllable."""
    numbers = [number for number in map(whole_number, row.cells) if number is not None]
    has_word = any(WORD.fullmatch(normalise(cell)) for cell in row.cells)
    return is_stressed(row.text) or (has_word and any(number <= MAX_SYLLABLES for number in numbers))
