"""What each column of a table is used for."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.paper.dictionary.stress_signs import plain
from pipeline.paper.dictionary.table.header import Header
from pipeline.paper.dictionary.table.rows import Row, split_forms
from pipeline.sources.entries import MAX_LETTERS


class LayoutError(ValueError):
    """A table whose columns could be read in more than one way. The message gives the cause and the way out."""


class Layout(NamedTuple):
    """Columns count from 0."""

    forms: Sequence[int]
    lemma: int | None
    main: int | None = None
    """The column with the number of the stressed syllable, if the forms do not show their stress."""
    secondary: int | None = None
    unrelated: Sequence[int] = ()
    """Columns of stressed words that are left out, as they are not forms of the row's lemma."""

    def describe(self, header: Header) -> list[str]:
        """Sentences that let the user see a wrong guess."""
        uses = {"lemmas": self.lemma, "the stressed syllable": self.main, "secondary stress": self.secondary}
        forms = header.describe(self.forms[0])
        if len(self.forms) > 1:
            forms = f"{len(self.forms)} columns, the first being {forms} and the last {header.describe(self.forms[-1])}"
        others = "".join(f"; {use} from {header.describe(at)}" for use, at in uses.items() if at is not None)
        return [
            *([f"The words begin after the header, on line {header.line + 1}."] if header.line else []),
            f"Forms are taken from {forms}{others}.",
            *(
                f"The words of {header.describe(column)} are left out, as they are not forms of their row's word. "
                "To use them, give them rows of their own."
                for column in self.unrelated
            ),
        ]


def first_word(row: Row, column: int) -> str:
    """The first form in a cell, in lower case and without marks."""
    return plain(split_forms(row.cell(column))[0][:MAX_LETTERS])
