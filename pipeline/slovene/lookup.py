"""The lexicon as the command looks words up in it: sorted arrays, which need no parsing when it starts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self

import numpy as np

from pipeline.slovene.letters import Accents
from pipeline.slovene.tags import ABSENT, Tags


class Form(NamedTuple):
    word: str
    """In lower case, with no accents."""
    accents: Accents
    tags: Tags


class Lexicon(NamedTuple):
    """The first three arrays have a row for each form, in the order of the words."""

    words: np.ndarray
    """As UTF-8 bytes."""
    accents: np.ndarray
    """A digit for each syllable: b"0100" for računálnika."""
    tag_rows: np.ndarray
    """Where the form's tags are in `tags`."""
    tags: np.ndarray
    """Each combination of the seven tags, once."""

    @classmethod
    def of(cls, forms: Iterable[Form]) -> Self:
        ordered = sorted(forms)
        tag_rows = {tags: row for row, tags in enumerate(sorted({form.tags for form in ordered}))}
        return cls(
            words=np.array([form.word.encode() for form in ordered], bytes),
            accents=np.array(["".join(map(str, form.accents)) for form in ordered], bytes),
            tag_rows=np.array([tag_rows[form.tags] for form in ordered], np.int32),
            tags=np.array(list(tag_rows), str),
        )

    def readings(self, words: Sequence[str], told: Sequence[Tags]) -> list[list[Accents]]:
        """For each word, the ways in which it is accented by the forms that agree with the tags told of it.

        The reading that most of those forms have comes first. Of two that tie, the one whose accent is later does.
        """
        keys = np.array([word.encode() for word in words], bytes)
        starts, ends = (np.searchsorted(self.words, keys, side).tolist() for side in ("left", "right"))
        tags = [Tags(*values) for values in self.tags.tolist()]
        found: list[list[Accents]] = []
        for start, end, wanted in zip(starts, ends, told, strict=True):
            if start == end:
                found.append([])
                continue
            forms = zip(self.accents[start:end].tolist(), self.tag_rows[start:end].tolist(), strict=True)
            counts = Counter(digits for digits, row in forms if _agree(wanted, tags[row]))
            found.append([tuple(map(int, digits.decode())) for digits, _ in counts.most_common()])
        return found


@cache
def _agree(first: Tags, second: Tags) -> bool:
    """A tag that either lacks does not count: Ncfsg agrees with N;GEN;SG, which has no gender."""
    return all(one == other or ABSENT in (one, other) for one, other in zip(first, second, strict=True))
