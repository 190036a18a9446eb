"""Check all of params.yaml first, so that a slip stops the run before DVC deletes any stage's output."""

from pathlib import Path

from pipeline.core.errors import PipelineError
from pipeline.core.files import write_json
from pipeline.core.params import PARAMS, Section, read_yaml
from pipeline.paper.datasets.settings import DatasetSettings
from pipeline.paper.dictionary.settings import SourceSettings
from pipeline.paper.estimate.settings import EstimateSettings, FrequencySettings
from pipeline.paper.guesser.settings import GuesserSettings
from pipeline.paper.networks.settings import EpochSettings, NetworkSettings, TrainSettings
from pipeline.training.settings import ComputeSettings

SECTIONS: list[type[Section]] = [
    SourceSettings,
    DatasetSettings,
    NetworkSettings,
    TrainSettings,
    EpochSettings,
    GuesserSettings,
    FrequencySettings,
    EstimateSettings,
    ComputeSettings,
]


def main() -> None:
    keys = [section.key for section in SECTIONS]
    if unknown := [key for key in read_yaml(PARAMS) if key not in keys]:
        raise PipelineError(f"{PARAMS}: {unknown[0]} is not one of the sections {', '.join(keys)}")
    for section in SECTIONS:
        section.load()
    if not Path(file := SourceSettings.load().file).is_file():
        raise PipelineError(f"{PARAMS}: source.file is {file!r}: there is no such file")
    write_json(Path("reports/checks/params.json"), {"valid": True})
