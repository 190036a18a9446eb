"""Read both corpora, analyse their words, and put their sentences into folds."""

from pathlib import Path

import polars as pl

from pipeline.core.files import write_json
from pipeline.prominence.corpora.corpres import read_corpres
from pipeline.prominence.corpora.vote_table import read_votes
from pipeline.prominence.settings import PARAMS, CorpusSettings
from pipeline.prominence.syntax import analyse_english, analyse_russian
from pipeline.prominence.tables import FESTVOX, LEDGER, SEMEVAL, WORDS
from pipeline.prominence.words import gather, in_folds


def main() -> None:
    settings, tables, ledger = CorpusSettings.load(PARAMS), [], {}
    corpora = {"ru": (Path(settings.russian), analyse_russian), "en": (SEMEVAL, analyse_english)}
    for language, (path, analyse) in corpora.items():
        rows = list(read_corpres(path) if path.is_dir() else read_votes(path))
        words = analyse(in_folds(gather(rows), settings.seed)).with_columns(language=pl.lit(language))
        tables.append(words.select(WORDS.schema.names))
        signs = sum(not any(map(str.isalnum, row.word)) for row in rows)
        ledger[language] = {"rows": len(rows), "punctuation": signs, "acoustic": path == FESTVOX}
    WORDS.write(pl.concat(tables, how="vertical_relaxed"))
    write_json(LEDGER, ledger)
