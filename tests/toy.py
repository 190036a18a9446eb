"""A made-up dictionary, small enough to rebuild in a test, whose stress can be learnt."""

from itertools import product

ONSETS = ["ба", "ве", "ги", "до", "жу", "зы", "ко", "лу", "ми", "не", "по", "ру"]
ENDINGS = ["а", "у", "ом", "ы"]


def paradigms():
    """Stems in -т keep their stress, and stems in -к give it to the ending."""
    stems = [*ONSETS, *map("".join, product(ONSETS, ONSETS[:5]))]
    for stem in stems:
        yield f"{stem}т#" + ",".join(f"{stem}'т{ending}" for ending in [*ENDINGS, "", "а"])
        yield f"{stem}к#" + ",".join(f"{stem}к{ending[0]}'{ending[1:]}" for ending in ENDINGS)
    for stem in ONSETS:
        yield f"со{stem}н#" + ",".join(f"со`{stem}'н{ending}" for ending in [*ENDINGS, ""])
    yield "замок#за'мок,за'мка"
    yield "замок#замо'к,замка'"
    yield "самолёт#самолёт,самолёты,-лёт"
    yield "потом#потом"
    yield "бата#бата"
    yield "длинный#" + ",".join(f"та`{'ра' * 9}ма'н{ending}" for ending in ENDINGS)


CORPUS = {"C0": 2, "C1": 72 * 9 + 2, "C2": 12 * 5 + 4}
REJECTS = 3
NETWORKS = 4 + 3 + 2
"""Initial for 2, 3, 4 and 12 syllables; one-stress for 2, 3 and 4; two-stress for 3 and 12."""

SMALL = {
    "source.kind": "file",
    "network.embedding_sizes": [16],
    "network.sequence_from_vocabulary": 35,
    "network.sequence_units": 8,
    "network.dense_units": 16,
    "train.min_steps": 64,
    "epochs.initial": [4],
    "epochs.one_stress": [4],
    "epochs.two_stress": [4],
    "guesser.runs": 2000,
    "guesser.dense_units": 32,
    "guesser.gru_units": 8,
    "guesser.schedule.steps": 200,
    "guesser.schedule.batch_size": 64,
    "estimate.min_families": 5,
    "frequency.lemmas": 3000,
}
