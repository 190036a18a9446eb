"""Write the corpus and the groups' datasets for people to read."""

from pipeline.core.files import read_json
from pipeline.core.publish import publish
from pipeline.paper.corpus.tables import ORIGIN
from pipeline.paper.published import FOLDER, corpus_card, published_tables


def main() -> None:
    publish(FOLDER, published_tables(), corpus_card(read_json(ORIGIN)))
