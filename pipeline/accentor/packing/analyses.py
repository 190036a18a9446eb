"""From the lexicon's rows to a few coarse analyses of each spelling, and how common each is."""

import polars as pl

from pipeline.accentor.packing.settings import AnalysisSettings
from pipeline.accentor.packing.variants import align_variants
from pipeline.lexicon.tables import DICTIONARIES, UNREVIEWED, bit, plain, trust
from pipeline.training.shares import estimate_shares, rescale
from udarenie.context.model import ANALYSES, READINGS
from udarenie.text.letters import WORD
from udarenie.text.notation import ACUTE, GRAVE

_KEPT = "Case|Degree|Gender|Mood|Number|Person|Variant|VerbForm"


def count_spellings(texts: pl.Series) -> pl.DataFrame:
    def count(batch: pl.DataFrame) -> pl.DataFrame:
        words = pl.col("text").str.to_lowercase().str.replace_all(f"[{ACUTE}{GRAVE}]", "").str.extract_all(WORD.pattern)
        return batch.select(word=words.explode()).group_by(spelling=plain("word")).agg(uses=pl.len())

    frame = texts.to_frame("text")
    batches = frame.group_by(pl.col("text").str.len_bytes().cast(pl.Int64).cum_sum().alias("part") // 2**25)
    return pl.concat(count(batch) for _, batch in batches).group_by("spelling").agg(pl.sum("uses"))


def analyse_lexicon(lexicon: pl.DataFrame, counts: pl.DataFrame, settings: AnalysisSettings) -> pl.DataFrame:
    rows = lexicon.join(_coarse_tags(lexicon, settings.tag_from_rows), ["upos", "feats"])
    # Засы́пать and засыпа́ть are one lemma to the sources, and two senses here.
    aspect = pl.when(pl.col("aspect").drop_nulls().n_unique().over("lemma") > 1).then("aspect")
    rows = rows.with_columns(sense=pl.concat_str("lemma", "upos", aspect, separator=" ", ignore_nulls=True))
    rows = rows.with_columns(
        trust=trust(settings.rare_weight, settings.agreement_power),
        dictionaries=pl.sum_horizontal(pl.col("sources").list.contains(name) * bit(name) for name in DICTIONARIES),
    )
    rows = rows.group_by("spelling", "word", "main", "lemma", "sense", "tag").agg(
        pl.max("frequency", "name", "standing", "probability", "trust"),
        sources=pl.col("dictionaries").bitwise_or(),
        rare=pl.col("feats").str.contains("Style").all(),
    )
    rows = rows.join(counts, "spelling", how="left").with_columns(pl.col("uses").fill_null(0))
    rows = rows.sort("spelling", "word", "main", "sense", "tag")
    return _number(align_variants(_with_shares(rows, settings)))


def _coarse_tags(lexicon: pl.DataFrame, least_rows: int) -> pl.DataFrame:
    """Finite verbs keep tense and aspect, and participles voice. An odd tag falls back to its part of speech."""
    feats = pl.col("feats")
    parts = [
        feats.str.replace(r"Gender=[\w,]+(\|.*Number=Plur)", "$1")
        .str.extract_all(rf"(?:{_KEPT})=[\w,]+")
        .list.join("|"),
        pl.when(feats.str.contains("VerbForm=Fin")).then(feats.str.extract("Tense=Past", 0)),
        pl.when(feats.str.contains("VerbForm=(Fin|Inf)")).then(feats.str.extract("Aspect=Perf", 0)),
        pl.when(feats.str.contains("VerbForm=Part")).then(feats.str.extract("Voice=Pass", 0)),
        pl.when(pl.col("upos").is_in(["NOUN", "PROPN"])).then(feats.str.extract(r"Animacy=Anim\b", 0)),
    ]
    tags = lexicon.group_by("upos", "feats").len()
    tags = tags.with_columns(
        tag=pl.concat_str("upos", *parts, separator="|", ignore_nulls=True).str.strip_chars_end("|")
    )
    open_class = pl.col("upos").is_in(["NOUN", "PROPN", "ADJ", "VERB", "X"])
    odd = open_class & (pl.sum("len").over("tag") < least_rows) & ~feats.str.contains("Variant=Count")
    return tags.select(
        "upos",
        "feats",
        tag=pl.when(odd).then("upos").otherwise("tag"),
        aspect=feats.str.extract(r"Aspect=(Imp|Perf)(?:\||$)"),
    )


def _with_shares(rows: pl.DataFrame, settings: AnalysisSettings) -> pl.DataFrame:
    """Estimated from the texts' counts, except that readings with a standing keep the lexicon's probabilities."""
    weighed = rows.with_columns(uses=pl.col("uses") + settings.modern_millions * pl.col("frequency"))
    rows = rows.with_columns(
        share=estimate_shares(weighed, settings.smoothing, settings.rounds),
        given=pl.when((pl.col("standing") != UNREVIEWED).any().over("spelling")).then("probability"),
    )
    return rescale(rows)


def _number(rows: pl.DataFrame) -> pl.DataFrame:
    """The commonest reading comes first. Where analyses must be left out, each reading keeps its best."""
    reading = ["spelling", "word", "main"]
    rows = rows.with_columns(total=pl.sum("share").over(reading))
    rows = rows.sort("spelling", -pl.col("total"), "word", "main", -pl.col("share"), maintain_order=True)
    best = pl.struct(reading).is_first_distinct()
    rows = rows.with_columns(best=best, reading=best.cum_sum() - 1)
    rows = rows.with_columns(pl.col("reading") - pl.min("reading").over("spelling")).filter(
        pl.col("reading") < READINGS
    )
    rows = rows.sort("spelling", ~pl.col("best"), -pl.col("share"), maintain_order=True)
    rows = rows.with_columns(
        slot=pl.int_range(pl.len()).over("spelling"), several=pl.max("reading").over("spelling") > 0
    )
    homograph = (pl.col("several") & (pl.col("slot") == 0)).cum_sum() * pl.col("several")
    return rows.with_columns(homograph=homograph).filter(pl.col("slot") < ANALYSES)
