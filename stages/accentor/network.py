"""Train the context network. This file is not among the stage's deps, so it only reads, calls and writes."""

from pipeline.accentor.context.settings import NetworkSettings
from pipeline.accentor.context.trainer.fit import fit
from pipeline.accentor.context.trainer.inputs import Inputs
from pipeline.accentor.context.training_inputs import window_reader
from pipeline.accentor.settings import PARAMS
from pipeline.accentor.tables import NETWORK_INPUTS, NETWORK_WEIGHTS
from pipeline.training.inputs import read_folder, write_results


def main() -> None:
    stored = read_folder(NETWORK_INPUTS)
    look_around = window_reader(stored.pop("window_codes"))
    write_results(NETWORK_WEIGHTS, [("network", fit(Inputs.of(stored), look_around, NetworkSettings.load(PARAMS)))])
