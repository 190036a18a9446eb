"""The command `python -m pipeline.mark`: the paper's marking algorithm over the trained networks."""

import argparse
import re

import pyarrow.compute as pc

from pipeline.core.command import given_text, write_utf8
from pipeline.core.errors import run
from pipeline.paper.corpus.tables import CLASSES
from pipeline.paper.marking import Marker, Verdict
from udarenie.text.letters import WORD
from udarenie.text.notation import normalise, strip_marks, write_stresses

_TOKEN = re.compile(r"\w+(?:-\w+)*")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m pipeline.mark",
        description="Print a line for each word: marked word, class, stressed syllables, note.",
    )
    parser.add_argument("words", nargs="*", metavar="WORD", help="words or text (default: standard input)")
    text = given_text(parser.parse_args().words)
    tokens = _TOKEN.findall(strip_marks(normalise(text)))
    russian = [token for token in tokens if WORD.fullmatch(token)]
    function_words = CLASSES.arrow("word", "class").filter(pc.field("class") == "C3")["word"].to_pylist()
    verdicts = dict(zip(russian, Marker(function_words).mark(russian), strict=True))
    foreign = Verdict(None, note="not a Russian word")
    write_utf8(f"{describe(token, verdicts.get(token, foreign))}\n" for token in tokens)


def describe(word: str, verdict: Verdict) -> str:
    marked = write_stresses(word, verdict.stresses)
    stresses = ",".join(map(str, verdict.stresses))
    return "\t".join([marked, verdict.word_class or "-", stresses or "-", verdict.note]).rstrip()


if __name__ == "__main__":
    run(main)
