"""All that the context model may learn from, with nothing of the test poems in it."""

from collections.abc import Iterable, Iterator
from itertools import islice

from pipeline.accentor.texts import corpora
from pipeline.accentor.texts.labels import Labeller

_DEV_EVERY = 5
_PAGE = 6
_TELLING = 3
"""A line of this many words is not shared by chance."""


def collect_texts(labeller: Labeller) -> Iterator[tuple[str, int, str, bool, bool]]:
    test_lines = {corpora.words_of(line) for poem in corpora.poems(test=True) for line in poem.splitlines()} - {()}
    sources: dict[str, Iterable[str]] = {
        name: map(labeller.by_numerals, map(labeller.by_dots, corpora.books(name))) for name in corpora.PROSE
    }
    sources["smartool"] = (labeller.by_dots(text, always=True) for text in corpora.example_sentences())
    poems = corpora.poems(test=False)
    sources["rifma"] = (poem for poem in poems if test_lines.isdisjoint(map(corpora.words_of, poem.splitlines())))
    seen: set[tuple[str, ...]] = set()
    for name in corpora.TREEBANKS:
        sources[name] = _pages(_fresh(map(labeller.by_tags, corpora.sentences(name)), seen, test_lines))
    for name, texts in sources.items():
        for number, text in enumerate(texts):
            yield name, number, text, name != "rifma", number % _DEV_EVERY == 0


def _pages(sentences: Iterator[str]) -> Iterator[str]:
    """A sentence on each line shows the model short lines that are not verse."""
    while lines := list(islice(sentences, _PAGE)):
        yield "\n".join(lines)


def _fresh(sentences: Iterable[str], seen: set[tuple[str, ...]], test_lines: set[tuple[str, ...]]) -> Iterator[str]:
    """The treebanks overlap, and one of them is of poems."""
    for sentence in sentences:
        words = corpora.words_of(sentence)
        runs = (words[start : start + size] for size in range(_TELLING, 9) for start in range(len(words) - size + 1))
        if words and words not in seen and test_lines.isdisjoint(runs):
            seen.add(words)
            yield sentence
