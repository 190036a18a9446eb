"""Choose the words that the guesser learns, and write them as arrays."""

from pipeline.accentor.guesser.release import INPUTS, examples_of, lexicon_words
from pipeline.accentor.settings import PARAMS, GuesserSettings
from pipeline.lexicon.tables import LEXICON
from pipeline.training.inputs import TENSORFLOW, write_inputs
from pipeline.training.letters.inputs import job_arrays


def main() -> None:
    recipe = GuesserSettings.load(PARAMS)
    words = lexicon_words(LEXICON.polars(), recipe).filter(side="train")
    write_inputs(INPUTS, [("guesser", job_arrays(examples_of(words, recipe.name_emphasis), recipe))], TENSORFLOW)
