"""The command `python -m pipeline.mark`: the paper's marking algorithm over the trained networks."""

import argparse
import re
import signal
import sys

import pyarrow.compute as pc

from pipeline.core.errors import run
from pipeline.corpus.tables import CLASSES
from pipeline.networks.marker import Marker, Verdict
from pipeline.sources.text import decode
from udarenie.letters import WORD
from udarenie.notation import normalise, strip_marks, write_stresses

_TOKEN = re.compile(r"\w+(?:-\w+)*")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m pipeline.mark",
        description="Print a line for each word: marked word, class, stressed syllables, note.",
    )
    parser.add_argument("words", nargs="*", metavar="WORD", help="words or text (default: standard input)")
    text = " ".join(parser.parse_args().words) or decode(sys.stdin.buffer.read(), "standard input")
    tokens = _TOKEN.findall(strip_marks(normalise(text)))
    russian = [token for token in tokens if WORD.fullmatch(token)]
    function_words = CLASSES.arrow("word", "class").filter(pc.field("class") == "C3")["word"].to_pylist()
    verdicts = dict(zip(russian, Marker(function_words).mark(russian), strict=True))
    for token in tokens:
        print(describe(token, verdicts.get(token, Verdict(None, note="not a Russian word"))))


def describe(word: str, verdict: Verdict) -> str:
    marked = write_stresses(word, verdict.stresses)
    stresses = ",".join(map(str, verdict.stresses))
    return "\t".join([marked, verdict.word_class or "-", stresses or "-", verdict.note]).rstrip()


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    run(main)
