"""Write the arrays that the paper's learners and the network are trained on."""

from pipeline.slovene.learners import inputs as learners
from pipeline.slovene.network import inputs as network
from pipeline.slovene.settings import PARAMS, NetworkSettings
from pipeline.slovene.tables import ATTRIBUTES, FORMS
from pipeline.training.inputs import TENSORFLOW, write_inputs


def main() -> None:
    write_inputs(learners.INPUTS, learners.task_arrays(ATTRIBUTES.polars()), learners.LIBRARIES)
    write_inputs(network.INPUTS, network.fold_arrays(FORMS.polars(), NetworkSettings.load(PARAMS)), TENSORFLOW)
