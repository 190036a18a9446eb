import pytest

from pipeline.core.errors import PipelineError
from pipeline.workspace import Workspace
from stages import params


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("source.kind", "Zalizniak"),
        ("source.sample", 0),
        ("source.file", "absent.txt"),
        ("source.site.url", "gufo.me"),
        ("datasets.test_share", "a tenth"),
        ("network.embedding_sizes", []),
        ("network.dropuot", 0.1),
        ("train.batch_size", True),
        ("train.learning_rate", float("nan")),
        ("epochs.initial", [3, -1]),
        ("frequency.source", None),
        ("trian", {}),
    ],
)
def test_a_wrong_value_gives_one_line_that_names_it(tmp_path, monkeypatch, name, value):
    Workspace(tmp_path).configure({name: value})
    monkeypatch.chdir(tmp_path)
    with pytest.raises(PipelineError, match=rf"^params\.yaml: {name}[^\n]+$"):
        params.main()
