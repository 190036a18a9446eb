"""Write the corpus and the groups' datasets for people to read."""

from pipeline.core.files import read_json
from pipeline.corpus.tables import ORIGIN
from pipeline.publish.corpus import FOLDER, corpus_card, published_tables
from pipeline.publish.dataset import publish


def main() -> None:
    publish(FOLDER, published_tables(), corpus_card(read_json(ORIGIN)))
