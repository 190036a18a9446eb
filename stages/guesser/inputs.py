"""Write the networks' words and splits as the arrays that the guesser is trained on."""

from pipeline.paper.corpus.tables import WORDS
from pipeline.paper.datasets.tables import SPLITS
from pipeline.paper.guesser.runs import plan_runs
from pipeline.paper.guesser.settings import GuesserSettings
from pipeline.paper.guesser.tables import INPUTS
from pipeline.training.inputs import TENSORFLOW, write_inputs
from pipeline.training.letters.inputs import job_arrays


def main() -> None:
    runs, recipe = plan_runs(WORDS.arrow(), SPLITS.arrow()), GuesserSettings.load()
    write_inputs(INPUTS, ((name, job_arrays(run.train, recipe)) for name, run in runs.items()), TENSORFLOW)
