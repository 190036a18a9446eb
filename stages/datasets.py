"""Split the words, and write each group's examples, vocabulary and labels."""

from pipeline.core.errors import PipelineError
from pipeline.core.files import write_json
from pipeline.paper.corpus.tables import WORDS
from pipeline.paper.datasets.build import build_dataset, group_members, with_answers
from pipeline.paper.datasets.groups import STEPS, plan_groups
from pipeline.paper.datasets.settings import DatasetSettings
from pipeline.paper.datasets.splits import split_words
from pipeline.paper.datasets.tables import EXAMPLES, FOLDER, LABELS, SPLITS, VOCABULARY


def main() -> None:
    settings = DatasetSettings.load()
    words = WORDS.arrow()
    splits = split_words(words, settings)
    words = with_answers(words, splits)
    if not len(words):
        raise PipelineError("the dictionary has no word of two or more syllables to train on")
    sizes: dict[str, dict[str, int]] = {step: {} for step in STEPS}
    for group in plan_groups(settings.layout):
        if len(members := group_members(group, words)):
            for table, rows in zip([EXAMPLES, VOCABULARY, LABELS], build_dataset(group, members), strict=True):
                group.table(table).write(rows)
            sizes[group.step][group.name] = len(members)
    for step in STEPS:
        write_json(FOLDER / step / "groups.json", sizes[step])
    SPLITS.write(splits)
