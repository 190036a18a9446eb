"""Packing the lexicon into the arrays that udarenie/words/lexicon.py reads."""

import numpy as np
import polars as pl
from marisa_trie import Trie

from pipeline.accentor.packing.settings import VocabularySettings
from pipeline.core.errors import PipelineError
from pipeline.lexicon.tables import USUAL
from udarenie.text.letters import VOWELS
from udarenie.words.clitics import PARTICLES
from udarenie.words.lexicon import ENDINGS, RARE
from udarenie.words.word import NOWHERE

_MOST_YO = 3
_MOST_ENTRIES = 2**16


def pack(analyses: pl.DataFrame, lexicon: pl.DataFrame, settings: VocabularySettings) -> dict[str, np.ndarray]:
    stresses = _stresses(analyses, lexicon)
    entries, table = _entries(pl.concat([stresses, _abbreviations(stresses, lexicon)]))
    if len(table) >= _MOST_ENTRIES:
        raise PipelineError(
            f"the lexicon has {len(table):,} kinds of entry, and the model's format holds {_MOST_ENTRIES:,}"
        )
    features = _features(analyses, settings)
    spellings = entries.join(features, left_on=pl.col("spelling").str.to_lowercase(), right_on="spelling").sort(
        "spelling"
    )
    trie = Trie(keys := spellings["spelling"].to_list())
    spellings = spellings[np.argsort(np.fromiter(map(trie.key_id, keys), int))]
    return {
        "trie": np.frombuffer(trie.tobytes(), np.uint8),
        **{name: spellings[name].to_numpy().astype(np.uint16) for name in ("entries", "lexemes", "shapes")},
        "names": np.append(False, table["name"]),
        "starts": np.cumsum([0, 0, *table["stress"].list.len()]).astype(np.int32),
        "stresses": table["stress"].explode().struct.unnest().to_numpy().astype(np.int8),
    }


def _stresses(analyses: pl.DataFrame, lexicon: pl.DataFrame) -> pl.DataFrame:
    """Each reading as its number of syllables, its stressed one, and the places of letters."""
    secondaries = lexicon.group_by("word", "main").agg(pl.max("secondary"))
    rows = (
        analyses.select("spelling", "homograph", "reading", "word", "main").unique().join(secondaries, ["word", "main"])
    )
    rows = _stress_other_halves(rows)
    dots = [_place("ё", pl.lit(number)).alias(f"yo_{number}") for number in range(1, _MOST_YO + 1)]
    stress = pl.struct(
        _count(pl.col("word")).alias("syllables"),
        pl.col("main").alias("beat"),
        _place(VOWELS, pl.col("main")).alias("main"),
        _place(VOWELS, pl.col("secondary")).alias("secondary"),
        *dots,
    )
    is_name = pl.col("spelling").is_in(lexicon.filter("name")["spelling"].implode())
    return rows.select("spelling", "homograph", "reading", "word", "main", name=is_name, stress=stress)


def _abbreviations(stresses: pl.DataFrame, lexicon: pl.DataFrame) -> pl.DataFrame:
    """In capitals, ФИФА is not the noun фи́фа. The capitals get an entry of their own."""
    read_whole = lexicon.filter(pl.col("feats").str.contains("Abbr=Yes"), "name", standing=USUAL)
    rows = stresses.filter(pl.col("homograph") > 0).join(read_whole, ["word", "main"], how="semi")
    rows = rows.sort("spelling", "reading").unique("spelling", keep="first")
    return rows.with_columns(pl.col("spelling").str.to_uppercase(), pl.col("homograph", "reading") * 0)


def _count(word: pl.Expr) -> pl.Expr:
    return word.str.count_matches(f"[{VOWELS}]").cast(pl.Int8)


def _place(letters: str, number: pl.Expr) -> pl.Expr:
    """Where a word has one of some letters for the nth time."""
    runs = pl.col("word").str.extract_all(f"[^{letters}]*[{letters}]")
    place = runs.list.head(number.cast(pl.Int64)).list.join("").str.len_chars().cast(pl.Int16) - 1
    return pl.when(runs.list.len() >= number).then(place).otherwise(NOWHERE).cast(pl.Int8)


def _stress_other_halves(rows: pl.DataFrame) -> pl.DataFrame:
    """AOT gives се́веро-за́пад one stress. The half that lacks one gets its own, or the one it has in other compounds."""
    halves = rows.filter(pl.col("word").str.count_matches("-") == 1).select(
        "word", "main", "secondary", left=pl.col("word").str.extract("(.*)-"), right=pl.col("word").str.extract("-(.*)")
    )
    in_left = pl.col("secondary").is_between(1, _count(pl.col("left")))
    own = rows.filter(reading=0).select(half="word", beat="main")
    known = pl.concat([halves.filter(in_left).select(half="left", beat="secondary").sort("half", "beat"), own])
    main_left = pl.col("main") <= _count(pl.col("left"))
    lacking = halves.filter(secondary=0).with_columns(half=pl.when(main_left).then("right").otherwise("left"))
    lacking = lacking.filter(_count(pl.col("half")) > 1, ~pl.col("half").is_in(PARTICLES))
    found = lacking.join(known.unique("half", keep="first"), "half")
    secondary = pl.col("beat") + main_left * _count(pl.col("left"))
    return rows.update(found.select("word", "main", secondary=secondary.cast(pl.Int8)), on=["word", "main"])


def _entries(rows: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Each spelling's entry, and each entry's stresses and whether it is of names. A homograph has its own."""
    several = rows.filter(pl.col("homograph") > 0).sort("homograph", "reading")
    homographs = several.group_by("spelling", "homograph", "name", maintain_order=True).agg("stress")
    single = rows.filter(homograph=0)
    shared = (
        single.select("name", "stress").unique().sort("name", "stress").with_row_index("entries", len(homographs) + 1)
    )
    entries = [
        homographs.select("spelling", entries="homograph"),
        single.join(shared, ["name", "stress"]).select("spelling", "entries"),
    ]
    table = pl.concat([homographs.select("name", "stress"), shared.select("name", pl.concat_list("stress"))])
    return pl.concat(entries, how="vertical_relaxed"), table


def _features(analyses: pl.DataFrame, settings: VocabularySettings) -> pl.DataFrame:
    """A common form has a vector of its own, and a rarer one its likeliest lemma's. A shape is a set of likely tags."""
    likely = pl.col("share") >= settings.least_share * pl.max("share").over("spelling")
    coded = analyses.filter(likely).with_columns(tag=pl.col("tag").rank("dense")).sort("spelling", "slot")
    spellings = coded.group_by("spelling", maintain_order=True).agg(
        pl.first("uses", "sense"), shape=pl.col("tag").unique().sort()
    )
    own = pl.col("uses").rank("ordinal", descending=True) <= settings.forms
    spellings = spellings.with_columns(lexeme=pl.when(own).then("spelling").otherwise("sense"))

    def numbered(key: str, most: int, first: int) -> pl.DataFrame:
        used = spellings.group_by(key, maintain_order=True).agg(pl.sum("uses")).filter(pl.col("uses") > 0)
        return (
            used.sort("uses", descending=True, maintain_order=True)
            .head(most)
            .select(key)
            .with_row_index(f"{key}s", first)
        )

    spellings = spellings.join(numbered("lexeme", settings.lexemes, RARE + 1), "lexeme", how="left")
    spellings = spellings.join(numbered("shape", settings.shapes, ENDINGS), "shape", how="left")
    return spellings.select("spelling", pl.col("lexemes").fill_null(RARE), pl.col("shapes").fill_null(0))
