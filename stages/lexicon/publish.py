"""Write the open lexicon as a dataset of its own, since its licence is not the other datasets'."""

from pipeline.core.publish import publish
from pipeline.lexicon.published import FOLDER, lexicon_card
from pipeline.lexicon.settings import PARAMS, LexiconSettings
from pipeline.lexicon.tables import DISAGREEMENTS, LEXICON


def main() -> None:
    tables = ((table, table.arrow()) for table in (LEXICON, DISAGREEMENTS))
    publish(FOLDER, tables, lexicon_card(LexiconSettings.load(PARAMS).sample))
