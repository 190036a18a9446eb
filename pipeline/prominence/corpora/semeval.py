"""SemEval-2020 Task 10: English tokens, each with nine people's B, I or O, and a part of speech."""

from collections.abc import Iterator

from pipeline.prominence.corpora.rows import Row


def read_semeval(text: str) -> Iterator[Row]:
    """An empty line ends a sentence. Its own names for them are not unique."""
    for number, sentence in enumerate(filter(str.strip, text.split("\n\n")), 1):
        for line in sentence.strip().splitlines():
            _, word, marks, _, _, pos, *_ = line.split("\t")
            votes = marks.split("|")
            yield Row(str(number), word, len(votes) - votes.count("O"), len(votes), pos=pos)
