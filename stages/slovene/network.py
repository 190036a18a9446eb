"""Test each fold's networks."""

from pipeline.slovene.network.compare import cross_validate
from pipeline.slovene.network.inputs import FOLD_WEIGHTS
from pipeline.slovene.tables import FORMS, NETWORK
from pipeline.training.inputs import read_folder


def main() -> None:
    NETWORK.write(cross_validate(FORMS.polars(), read_folder(FOLD_WEIGHTS)))
