"""The command `python -m pipeline.slovene`."""

import argparse
import sys

from pipeline.core.command import given_text, write_utf8
from pipeline.core.errors import PipelineError, run
from pipeline.slovene.accent import Answer, accent
from pipeline.slovene.header import Finding, find_header
from pipeline.slovene.items import read_items, split_lines
from pipeline.slovene.network.model import HOW_TO_BUILD, PATH, Model
from udarenie.errors import EncodingError
from udarenie.text.decoding import check_encoding


def main() -> None:
    options = _parse_options()
    model = Model.load()
    if not len(model.lexicon.words):
        _note(f"{PATH} has no lexicon, so every word is guessed: {HOW_TO_BUILD}")
    lines = split_lines(given_text(options.words, options.encoding))
    may_have_header = not options.words and options.header is not False
    found = find_header(lines, is_promised=bool(options.header)) if may_have_header else Finding()
    if found.note:
        _note(found.note)
    items = list(read_items(lines, model.multext, found.header))
    answers = accent(model, items)
    write_utf8(_line(answers[item], options.words_only) for item in items)
    if faults := [answer.fault for answer in answers.values() if answer.fault]:
        print(*(f"error: {fault}\n" for fault in faults[:-1]), sep="", end="", file=sys.stderr)
        raise PipelineError(faults[-1])


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m pipeline.slovene",
        description="Print each Slovene word with its accents on a line of its own, and after a tab where they come "
        "from: lexicon, ambiguous (with the other readings), guess, unchanged or error.",
    )
    parser.add_argument(
        "words", nargs="*", metavar="WORD[/TAG]", help="as in 'goro/N;ACC;SG' (default: standard input)"
    )
    parser.add_argument("--words-only", action="store_true", help="print only the accented words")
    parser.add_argument(
        "--header",
        action=argparse.BooleanOptionalAction,
        help="whether standard input has a header (default: tell by the names in it)",
    )
    parser.add_argument(
        "--encoding", default="cp1250", help="of standard input, unless it is UTF-8 or UTF-16 (default: cp1250)"
    )
    options = parser.parse_args()
    try:
        check_encoding(options.encoding)
    except EncodingError:
        parser.error(f"{options.encoding[:40]!r} is not an encoding of text, as cp1250 or iso-8859-2 is")
    return options


def _line(answer: Answer, words_only: bool) -> str:
    cells = [answer.accented] if words_only else [answer.accented, answer.source, *answer.other_readings]
    return "\t".join(cells) + "\n"


def _note(text: str) -> None:
    print(f"note: {text}", file=sys.stderr)


run(main)
