"""The command `python -m pipeline.mark`: the paper's marking algorithm over the trained networks."""

import argparse
import re
from collections.abc import Iterator
from itertools import islice

import pyarrow.compute as pc

from pipeline.core.command import given_text, write_utf8
from pipeline.core.errors import run
from pipeline.paper.corpus.tables import CLASSES
from pipeline.paper.marking import Marker, Verdict
from udarenie.text.letters import WORD
from udarenie.text.notation import normalise, strip_marks, write_stresses

_TOKEN = re.compile(r"\w+(?:-\w+)*+")
_TOKENS_AT_ONCE = 2**17


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m pipeline.mark",
        description="Print a line for each word: marked word, class, stressed syllables, note.",
    )
    parser.add_argument("words", nargs="*", metavar="WORD", help="words or text (default: standard input)")
    text = given_text(parser.parse_args().words)
    write_utf8(marked_lines(text, Marker(function_words())))


def function_words() -> list[str]:
    classes = CLASSES.arrow("word", "class")
    # Arrow would import pandas to compare the column with a Python string, but not to search it for one.
    return classes["word"].filter(pc.match_substring(classes["class"], "C3")).to_pylist()


def marked_lines(text: str, marker: Marker) -> Iterator[str]:
    """A line for each token. Tokens are taken in batches, so a long text needs little more memory than its own."""
    tokens = (found[0] for found in _TOKEN.finditer(strip_marks(normalise(text))))
    foreign = Verdict(None, note="not a Russian word")
    while batch := list(islice(tokens, _TOKENS_AT_ONCE)):
        distinct = dict.fromkeys(batch)
        russian = [token for token in distinct if WORD.fullmatch(token)]
        verdicts = dict(zip(russian, marker.mark(russian), strict=True))
        lines = {token: f"{describe(token, verdicts.get(token, foreign))}\n" for token in distinct}
        yield from (lines[token] for token in batch)


def describe(word: str, verdict: Verdict) -> str:
    marked = write_stresses(word, verdict.stresses)
    stresses = ",".join(map(str, verdict.stresses))
    return "\t".join([marked, verdict.word_class or "-", stresses or "-", verdict.note]).rstrip()


if __name__ == "__main__":
    run(main)
