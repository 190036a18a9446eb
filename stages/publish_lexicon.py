"""Write the open lexicon as a dataset of its own, since its licence is not the other datasets'."""

from pipeline.lexicon.settings import LexiconSettings
from pipeline.lexicon.tables import DISAGREEMENTS, LEXICON
from pipeline.publish.dataset import publish
from pipeline.publish.lexicon import FOLDER, lexicon_card


def main() -> None:
    tables = ((table, table.arrow()) for table in (LEXICON, DISAGREEMENTS))
    publish(FOLDER, tables, lexicon_card(LexiconSettings.load().sample))
