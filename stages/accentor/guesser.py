"""Round and calibrate the guesser, export it for NumPy, and score what was exported."""

from pathlib import Path

from pipeline.accentor.guesser.release import WEIGHTS, calibrate, compress, examples_of, lexicon_words
from pipeline.accentor.guesser.score import score
from pipeline.accentor.settings import PARAMS, GuesserSettings
from pipeline.accentor.tables import MODEL
from pipeline.core.archives import write_arrays
from pipeline.core.files import write_json
from pipeline.lexicon.tables import LEXICON
from pipeline.training.inputs import read_folder
from udarenie.guesser.guesser import Guesser
from udarenie.model.archives import GUESSER, read_arrays


def main() -> None:
    settings, weights = GuesserSettings.load(PARAMS), read_folder(WEIGHTS)["guesser"]
    words = lexicon_words(LEXICON.polars(), settings)
    calibration, test = (words.filter(side=side) for side in ("calibration", "test"))
    small = compress(weights, settings.rounding_levels)
    write_arrays(path := MODEL / GUESSER, calibrate(small, examples_of(calibration)))
    before = score(Guesser(weights), test)["kinds"]["all"]["main"]
    found = score(Guesser(read_arrays(path)), test)
    write_json(
        Path("reports/accentor/guesser.json"), {"bytes": path.stat().st_size, "before_rounding": before, **found}
    )
