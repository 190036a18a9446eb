"""Write the forms and their attributes as a dataset."""

from pipeline.core.files import read_json
from pipeline.core.publish import publish
from pipeline.slovene.published import FOLDER, slovene_card
from pipeline.slovene.tables import ATTRIBUTES, FORMS, LEDGER, REJECTS


def main() -> None:
    ledger = read_json(LEDGER)
    tables = ((table, table.arrow()) for table in (FORMS, ATTRIBUTES, REJECTS))
    publish(FOLDER, tables, slovene_card(ledger["source"], ledger["sample"]))
