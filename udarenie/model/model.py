"""The three parts of a model, of which the guesser is read only when a word needs it."""

from functools import cache, cached_property
from pathlib import Path

from udarenie.context.model import ContextModel
from udarenie.guesser.guesser import Guesser
from udarenie.model.archives import CONTEXT, GUESSER, LEXICON, RELEASED, read_arrays
from udarenie.words.lexicon import Lexicon


class Parts:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.lexicon = Lexicon(read_arrays(folder / LEXICON))
        self.context = ContextModel(read_arrays(folder / CONTEXT))

    @cached_property
    def guesser(self) -> Guesser:
        return Guesser(read_arrays(self._folder / GUESSER))


@cache
def released_parts() -> Parts:
    return Parts(RELEASED)
