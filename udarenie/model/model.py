"""A model: the lexicon, the context model and the guesser, read from one folder."""

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from udarenie.context.model import ContextModel
from udarenie.context.second_pass import SecondPass
from udarenie.errors import ModelError
from udarenie.guesser.guesser import Guesser
from udarenie.model.archives import CONTEXT, GUESSER, LEXICON, RELEASED, checksum, read_arrays
from udarenie.words.lexicon import ENDINGS, Lexicon


class Model:
    """The context model knows words by the lexicon's numbers, so the two must have been built together.

    The guesser sees only letters, and fits any lexicon. It is read only when a word needs it.
    """

    def __init__(self, folder: Path, second_pass: SecondPass | None = None) -> None:
        lexicon, context = read_arrays(folder / LEXICON), read_arrays(folder / CONTEXT)
        if "lexicon_checksum" in context:
            belong_together = int(context["lexicon_checksum"]) == checksum(folder / LEXICON)
        else:
            belong_together = _sizes_agree(lexicon, context)
        if not belong_together:
            raise ModelError(
                f"the model file {folder / CONTEXT} was built for another {LEXICON}: take both from the same build"
            )
        self._folder = folder
        self.lexicon = Lexicon(_with_names(lexicon))
        self.context = ContextModel(context)
        self.second_pass = second_pass

    @cached_property
    def guesser(self) -> Guesser:
        return Guesser(read_arrays(self._folder / GUESSER))


@cache
def released_model() -> Model:
    """The model that comes with the package. It is read once in a process."""
    return Model(RELEASED)


def _with_names(lexicon: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """A lexicon of 0.3.0 does not say which entries are names. If all are, no capital is taken for an unknown one."""
    return {"names": np.ones(len(lexicon["starts"]), bool)} | lexicon


def _sizes_agree(lexicon: Mapping[str, np.ndarray], context: Mapping[str, np.ndarray]) -> bool:
    """Whether the context model's tables have one row for each homograph, lexeme and shape of the lexicon."""
    readings_per_entry = np.diff(lexicon["starts"])
    rows_needed = {
        "analyses": np.count_nonzero(readings_per_entry > 1) + 1,  # Homographs are numbered from 1.
        "lexemes": int(lexicon["lexemes"].max()) + 1,
        "shapes": max(int(lexicon["shapes"].max()) + 1, ENDINGS),
    }
    return all(len(context.get(table, ())) == rows for table, rows in rows_needed.items())
