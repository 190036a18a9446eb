"""The guesser that ships: what it learns from the open lexicon, and how it is made small and calibrated."""

import numpy as np
import polars as pl
from scipy.optimize import minimize_scalar

from pipeline.accentor.settings import GuesserSettings
from pipeline.accentor.tables import FOLDER
from pipeline.core.columns import MAX_SYLLABLES
from pipeline.lexicon.tables import UNREVIEWED, USUAL
from pipeline.training.letters.inputs import RussianWords
from pipeline.training.splits import TEST, draw_sides, find_families
from udarenie.guesser.encoding import COMMON, NAME
from udarenie.guesser.guesser import Guesser
from udarenie.guesser.network import C0, C1, C2, MAIN, softmax
from udarenie.text.letters import VOWELS, drop_yo
from udarenie.words.names import score_names
from udarenie.words.stems import find_stem

SIDES = ("train", "calibration", "test")
INPUTS, WEIGHTS = FOLDER / "guesser_inputs", FOLDER / "guesser_weights"


def lexicon_words(lexicon: pl.DataFrame, settings: GuesserSettings) -> pl.DataFrame:
    """One row for each word and kind, with its family and side. No lemma, spelling or name's stem is on two sides."""
    in_use = pl.col("standing").is_in([USUAL, UNREVIEWED])
    lexicon = lexicon.filter(in_use | ~in_use.any().over("spelling"))
    names = lexicon.filter("name").select("spelling").unique()
    stems = [stem.letters.title() if (stem := find_stem(name)) else None for name in names["spelling"]]
    links = pl.concat(
        [lexicon.select("spelling", "lemma"), names.with_columns(lemma=pl.Series(stems, dtype=pl.String))]
    )
    spellings = links.drop_nulls().group_by("spelling").agg(pl.col("lemma").unique()).sort("spelling")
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
    """Choose the temperatures, for common words and for names, under which unseen ones are likeliest."""
    guesser, common, names = Guesser(weights), examples[examples.kinds == COMMON], examples[examples.kinds == NAME]
    batches = guesser.score(list(map(drop_yo, common.words)), common.kinds.tolist())
    temperature = _best_temperature(
        common, {row: it for rows, _, scores in batches for row, it in zip(rows, scores.vowels[..., MAIN], strict=True)}
    )
    by_stem = {row: scores.stress for row, scores in enumerate(score_names(guesser, list(map(drop_yo, names.words))))}
    return weights | {
        "temperature": temperature,
        "name_temperature": _best_temperature(names, by_stem) if by_stem else temperature,
    }


def _best_temperature(examples: RussianWords, scores: dict[int, np.ndarray]) -> np.ndarray:
    """Each family counts once."""
    padded = np.full((len(scores), MAX_SYLLABLES), -np.inf)
    for row, by_syllable in scores.items():
        padded[row, : len(by_syllable)] = by_syllable
    right = examples.mains[:, None] >> np.arange(MAX_SYLLABLES) & 1
    sizes = np.bincount(examples.families)[examples.families]

    def surprise(temperature: float) -> float:
        return -np.sum(np.log((softmax(padded / temperature) * right).sum(axis=1) + 1e-9) / sizes)

    return np.array(minimize_scalar(surprise, bounds=(0.3, 5)).x, np.float32)
