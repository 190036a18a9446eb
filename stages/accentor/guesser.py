"""Train the guesser on the open lexicon, export it for NumPy, and score what was exported."""

from pathlib import Path

from pipeline.accentor.guesser.release import SIDES, calibrate, compress, examples_of, lexicon_words
from pipeline.accentor.guesser.score import score
from pipeline.accentor.settings import PARAMS, GuesserSettings
from pipeline.core.archives import write_arrays
from pipeline.core.files import write_json
from pipeline.lexicon.tables import LEXICON
from pipeline.training.letters.fit import fit
from udarenie.guesser.guesser import Guesser
from udarenie.model.archives import GUESSER, RELEASED, read_arrays


def main() -> None:
    recipe = GuesserSettings.load(PARAMS)
    words = lexicon_words(LEXICON.polars(), recipe.seed)
    train, calibration, test = (words.filter(side=side) for side in SIDES)
    _, weights = fit(examples_of(train, recipe.name_emphasis), recipe, recipe.hide_yo)
    write_arrays(path := RELEASED / GUESSER, calibrate(compress(weights), examples_of(calibration)))
    before = score(Guesser(weights), test)["kinds"]["all"]["main"]
    found = score(Guesser(read_arrays(path)), test)
    write_json(
        Path("reports/accentor/guesser.json"), {"bytes": path.stat().st_size, "before_rounding": before, **found}
    )
