"""Cross-validate the network over letters, and train the command's model on every form."""

from pipeline.slovene.network.compare import cross_validate
from pipeline.slovene.network.model import Model
from pipeline.slovene.settings import PARAMS, NetworkSettings
from pipeline.slovene.tables import FORMS, MULTEXT, NETWORK
from pipeline.slovene.tags import read_multext
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main() -> None:
    with workers(ComputeSettings.load()):
        said, members = cross_validate(FORMS.polars(), NetworkSettings.load(PARAMS))
    NETWORK.write(said)
    Model(members, read_multext(MULTEXT.read_text(encoding="utf-8"))).save()
