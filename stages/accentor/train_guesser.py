"""Train the guesser."""

from pipeline.accentor.guesser.release import INPUTS, WEIGHTS
from pipeline.accentor.settings import PARAMS, GuesserSettings
from pipeline.training.inputs import read_folder, write_results
from pipeline.training.letters.inputs import encode_russian
from pipeline.training.letters.trainer.russian import train


def main() -> None:
    recipe = GuesserSettings.load(PARAMS)
    trained = train(read_folder(INPUTS)["guesser"], recipe, encode_russian, recipe.hide_yo)
    write_results(WEIGHTS, [("guesser", trained.weights)])
