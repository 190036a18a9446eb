"""All that the context model may learn from, with nothing of the test poems in it."""

from collections.abc import Iterable, Iterator
from itertools import islice

from pipeline.accentor.texts import corpora
from pipeline.accentor.texts.labels import Labeller
from pipeline.accentor.texts.settings import TextSettings

Words = tuple[str, ...]


def collect_texts(labeller: Labeller, settings: TextSettings) -> Iterator[tuple[str, int, str, bool, bool]]:
    """The rows of the table of texts."""
    test_lines = {corpora.words_of(line) for poem in corpora.poems(test=True) for line in poem.splitlines()} - {()}
    sources: dict[str, Iterable[str]] = {
        name: map(labeller.by_numerals, map(labeller.by_dots, corpora.books(name))) for name in corpora.PROSE
    }
    sources["smartool"] = (labeller.by_dots(text, always=True) for text in corpora.example_sentences())
    poems = corpora.poems(test=False)
    sources["rifma"] = (poem for poem in poems if test_lines.isdisjoint(map(corpora.words_of, poem.splitlines())))
    seen: set[Words] = set()
    for name in corpora.TREEBANKS:
        sentences = _fresh(map(labeller.by_tags, corpora.sentences(name)), seen, test_lines, settings)
        sources[name] = _pages(sentences, settings.page_sentences)
    for name, texts in sources.items():
        for number, text in enumerate(texts):
            yield name, number, text, name != "rifma", number % settings.held_out_every == 0


def _pages(sentences: Iterator[str], size: int) -> Iterator[str]:
    """A sentence on each line shows the model short lines that are not verse."""
    while lines := list(islice(sentences, size)):
        yield "\n".join(lines)


def _fresh(sentences: Iterable[str], seen: set[Words], test_lines: set[Words], settings: TextSettings) -> Iterator[str]:
    """Leave out repeats, since the treebanks overlap, and sentences that quote a test poem, since one is of poems."""
    sizes = range(settings.shortest_quote, settings.longest_quote + 1)
    for sentence in sentences:
        words = corpora.words_of(sentence)
        ngrams = (words[start : start + size] for size in sizes for start in range(len(words) - size + 1))
        if words and words not in seen and test_lines.isdisjoint(ngrams):
            seen.add(words)
            yield sentence
