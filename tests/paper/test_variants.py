"""The paper's variants with 21 networks and with one, from datasets to marking."""

import shutil

import pytest

from pipeline.core.files import read_json
from pipeline.paper.datasets.groups import STEPS
from pipeline.paper.estimate.tables import METRICS
from pipeline.paper.marking import Marker
from stages import check, datasets, estimate, evaluate, inputs, report, train


@pytest.mark.parametrize(("layout", "networks"), [("merged", 6), ("padded", 1)])
def test_a_layout_trains_scores_and_marks(project, layout, networks):
    project.configure({"datasets.layout": layout, "compute.jobs": 1, "epochs.initial": [12]})
    for folder in ("data/datasets", "data/networks"):
        shutil.rmtree(folder)
    datasets.main()
    check.main("paper.checks.datasets", "datasets")
    inputs.main()
    for step in STEPS:
        train.main(step)
    check.main("paper.checks.predictions", "predictions")
    for stage in (evaluate, estimate, report):
        stage.main()
    assert read_json(METRICS)["networks"] == networks
    assert read_json(METRICS)["end_to_end"]["form"]["C1"] > 0.9
    verdicts = Marker([]).mark(["бата", "бака", "собана"])
    assert [verdict[:2] for verdict in verdicts] == [("C1", (1,)), ("C1", (2,)), ("C2", (1, 2))]
