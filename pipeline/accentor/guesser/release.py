"""The guesser that ships: what it learns from the open lexicon, and how it is made small and calibrated."""

import numpy as np
import polars as pl
from scipy.optimize import minimize_scalar

from pipeline.accentor.settings import GuesserSettings
from pipeline.accentor.tables import FOLDER
from pipeline.training.letters.inputs import RussianWords
from pipeline.training.splits import TEST, draw_sides, find_families
from udarenie.guesser.encoding import COMMON, NAME
from udarenie.guesser.guesser import Guesser
from udarenie.guesser.network import C0, C1, C2, MAIN, softmax
from udarenie.text.letters import VOWELS, drop_yo

SIDES = ("train", "calibration", "test")
INPUTS, WEIGHTS = FOLDER / "guesser_inputs", FOLDER / "guesser_weights"


def lexicon_words(lexicon: pl.DataFrame, settings: GuesserSettings) -> pl.DataFrame:
    """One row for each word and kind, with its family and side. No lemma or spelling is on two sides."""
    spellings = lexicon.group_by("spelling").agg(pl.col("lemma").unique()).sort("spelling")
    families = find_families(spellings.select("lemma").to_arrow()["lemma"])
    words = lexicon.group_by("spelling", "word", "name").agg(
        mains=(2 ** (pl.col("main").cast(pl.Int32) - 1)).bitwise_or(),
        secondary=pl.max("secondary"),
        new=(pl.col("sources") == ["wiktionary"]).all(),
    )
    words = words.join(spellings.select("spelling", family=families), "spelling").sort("word", "name")
    random, sides = np.random.default_rng(settings.seed), np.zeros(len(words), np.int8)
    for side, share in [("test", settings.test_share), ("calibration", settings.calibration_share)]:
        free = np.flatnonzero(sides == 0)
        drawn = draw_sides(words["family"].to_numpy()[free], words["name"].to_numpy()[free], share, random)
        sides[free[drawn == TEST]] = SIDES.index(side)
    return words.with_columns(side=pl.Series(SIDES).gather(sides))


def examples_of(words: pl.DataFrame, name_emphasis: float = 1) -> RussianWords:
    mains, secondary, names = (words[column].to_numpy() for column in ("mains", "secondary", "name"))
    return RussianWords(
        words=words["word"].to_numpy(),
        lengths=words["word"].str.count_matches(f"[{VOWELS}]").to_numpy().astype(int),
        mains=mains,
        secondary=secondary,
        classes=np.where(mains & mains - 1, C0, np.where(secondary, C2, C1)),
        families=words["family"].to_numpy(),
        kinds=np.where(names, NAME, COMMON),
        emphasis=np.where(names, name_emphasis, 1),
    )


def compress(weights: dict[str, np.ndarray], levels: float) -> dict[str, np.ndarray]:
    """Halve the layers' precision, and round the n-grams' vectors to `levels` steps in a standard deviation."""
    step = weights["runs"].std() / levels
    small = {name: array.astype(np.float16) if array.dtype == np.float32 else array for name, array in weights.items()}
    return small | {"runs": np.round(weights["runs"] / step).clip(-127, 127).astype(np.int8), "runs_step": step}


def calibrate(weights: dict[str, np.ndarray], examples: RussianWords) -> dict[str, np.ndarray]:
    """Choose the temperature under which unseen words are likeliest. Each family counts once."""
    counts = np.bincount(examples.families)[examples.families]
    batches = [
        (scores.vowels[..., MAIN], examples.mains[rows, None] >> np.arange(letters.shape[1]) & 1, counts[rows])
        for rows, letters, scores in Guesser(weights).score(list(map(drop_yo, examples.words)), examples.kinds.tolist())
    ]

    def surprise(temperature: float) -> float:
        chances = (((softmax(scores / temperature) * right).sum(axis=1), size) for scores, right, size in batches)
        return -sum(np.sum(np.log(chance + 1e-9) / size) for chance, size in chances)

    return weights | {"temperature": np.array(minimize_scalar(surprise, bounds=(0.3, 5)).x, np.float32)}
