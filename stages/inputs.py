"""Write each group's examples as the arrays that its network is trained on."""

from pipeline.paper.datasets.groups import STEPS, built_groups
from pipeline.paper.networks.inputs import FOLDER, group_arrays
from pipeline.training.inputs import TENSORFLOW, write_inputs


def main() -> None:
    for step in STEPS:
        write_inputs(FOLDER / step, ((group.name, group_arrays(group)) for group in built_groups(step)), TENSORFLOW)
