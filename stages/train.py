"""Train the networks of one step: `initial`, `one_stress` or `two_stress`."""

from pipeline.core.files import write_json
from pipeline.paper.datasets.groups import built_groups
from pipeline.paper.networks.settings import EpochSettings, NetworkSettings, TrainSettings
from pipeline.paper.networks.tables import CURVES, FOLDER, INDEX, PREDICTIONS, network_folder, result_table
from pipeline.paper.networks.train import choose_embeddings, load_task, train
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main(step: str) -> None:
    network, settings, epochs = NetworkSettings.load(), TrainSettings.load(), EpochSettings.load()
    tasks = {group: load_task(group, network, settings, epochs.of(group)) for group in built_groups(step)}
    with workers(ComputeSettings.load()):
        trained = train(choose_embeddings(tasks, network.embedding_sizes), f"Training {step}")
    for group, result in trained.items():
        result.network.save(network_folder(group))
        result_table(group, PREDICTIONS).write(result.predictions)
        result_table(group, CURVES).write(result.curves)
    sizes = {group.name: result.network.design.embedding_size for group, result in trained.items()}
    write_json(FOLDER / step / INDEX, sizes)
