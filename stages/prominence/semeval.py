"""Fetch the English sentences, and count their votes."""

from pipeline.prominence.corpora.semeval import read_semeval
from pipeline.prominence.corpora.vote_table import write_votes
from pipeline.prominence.tables import SEMEVAL
from pipeline.sources.repository import repository_files


def main() -> None:
    texts = (path.read_text(encoding="utf-8") for path in repository_files("semeval-emphasis"))
    write_votes(SEMEVAL, read_semeval("\n\n".join(texts)))
