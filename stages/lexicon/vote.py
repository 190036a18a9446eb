"""Settle the sources' disagreements, and merge their claims into one table."""

from pipeline.lexicon.describe import describe
from pipeline.lexicon.entries import with_entries
from pipeline.lexicon.merge import disagreements, merge
from pipeline.lexicon.norm import with_norm
from pipeline.lexicon.readers.reviewed import read_reviews
from pipeline.lexicon.settings import PARAMS, LexiconSettings
from pipeline.lexicon.tables import CLAIMS, DISAGREEMENTS, LEXICON
from pipeline.lexicon.vote import vote


def main() -> None:
    claims = with_entries(CLAIMS.polars())
    votes = vote(claims)
    DISAGREEMENTS.write(disagreements(votes))
    rows = merge(claims, votes)
    del claims, votes
    LEXICON.write(describe(with_norm(rows, read_reviews(), LexiconSettings.load(PARAMS))))
