"""Settle the sources' disagreements, and merge their claims into one table."""

from pipeline.lexicon.merge import disagreements, merge
from pipeline.lexicon.tables import CLAIMS, DISAGREEMENTS, LEXICON
from pipeline.lexicon.vote import vote, with_entries


def main() -> None:
    claims = with_entries(CLAIMS.polars())
    votes = vote(claims)
    DISAGREEMENTS.write(disagreements(votes))
    rows = merge(claims, votes)
    del claims, votes
    LEXICON.write(rows)
