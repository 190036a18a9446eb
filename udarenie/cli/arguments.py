"""The command's arguments."""

import argparse
from pathlib import Path

from udarenie import __version__
from udarenie.errors import EncodingError
from udarenie.formats.known import FORMATS
from udarenie.text.decoding import check_encoding
from udarenie.text.tokens import NOTATIONS

_CLASHES = [("in_place", "output"), *(("json", other) for other in ("in_place", "css", "highlight", "doubts"))]


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="udarenie", description="Stress marks for Russian text.")
    parser.add_argument("--version", action="version", version=f"udarenie {__version__}", help="show the version")
    command = parser.add_subparsers(dest="command", required=True).add_parser
    mark = command("mark", help="mark text", description="Mark stress and restore ё. The output is UTF-8.")
    strip = command("strip", help="take marks off", description="Take stress marks off. The output is UTF-8.")
    word = command("word", help="explain words", description="Show syllables, readings, class and source.")
    word.add_argument("words", nargs="+", metavar="WORD")
    for each in (mark, strip):
        _add_files(each)
    _add_marking(mark)
    strip.add_argument("--no-yo", dest="yo", action="store_false", help="turn every ё into е too")
    strip.set_defaults(css=False, highlight=False, json=False, doubts=None, dictionary=[])
    for each in (mark, word):
        each.add_argument(
            "-d",
            "--dictionary",
            action="append",
            default=[],
            type=_path,
            metavar="FILE",
            help="your own marked words and phrases; may be repeated",
        )
        each.add_argument("--model", type=_name, metavar="FOLDER", help="a model other than the released one")

    options = parser.parse_args()
    if options.command != "word":
        _check_file_options(parser, options)
        options.column = options.columns[0] if options.columns else None
    return options


def _check_file_options(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    for pair in _CLASHES:
        if all(getattr(options, name) for name in pair):
            parser.error(" cannot go with ".join(f"--{name.replace('_', '-')}" for name in pair))
    if len(set(options.columns)) > 1:
        parser.error("--column takes one column: run again for each other one")
    if options.scheduler and not options.columns:
        parser.error("--scheduler is for tables, and needs --column")
    if options.jobs is not None and options.jobs < 1:
        parser.error("--jobs must be 1 or more")


def _name(text: str) -> str:
    """A shell gives nothing for a variable that is not set."""
    if not text:
        raise argparse.ArgumentTypeError("the name is empty")
    return text


def _path(text: str) -> Path:
    return Path(_name(text))


def _encoding(name: str) -> str:
    try:
        return check_encoding(name)
    except EncodingError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _add_files(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        type=_name,
        metavar="FILE",
        help="texts, books, subtitles, tables or folders (default: standard input)",
    )
    add(
        "-o",
        "--output",
        type=_name,
        metavar="PATH",
        help="a file or a folder; a file is written only if all goes well with it",
    )
    add("--in-place", action="store_true", help="replace each input with its result")
    add("-f", "--format", type=str.lower, choices=FORMATS, help="(default: by the file's suffix, or else text)")
    add("-e", "--encoding", type=_encoding, metavar="NAME", help="of the input, such as koi8-r (default: detected)")
    add(
        "-c",
        "--column",
        dest="columns",
        action="append",
        default=[],
        type=_name,
        metavar="NAME",
        help="the column of a table that holds the text",
    )
    add("-j", "--jobs", type=int, metavar="N", help="processes to use (default: one for each core)")
    add("--scheduler", type=_name, metavar="ADDRESS", help="send a table's rows to the workers of this Dask scheduler")
    notation = "U+0301 (default), + before the vowel, or ' after it"
    add("-n", "--notation", choices=NOTATIONS, default="acute", help=notation)


def _add_marking(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--no-yo", dest="yo", action="store_false", help="do not restore ё")
    add("--secondary", action="store_true", help="mark secondary stress too")
    add("--monosyllables", action="store_true", help="mark words of one syllable too")
    add("--homographs-only", action="store_true", help="mark only spellings that have several readings")
    add("--min-confidence", type=float, default=0.0, metavar="P", help="leave less certain words as they are (0 to 1)")
    add("--clitics", action="store_true", help="move stress onto a preposition where it may go, as in «за руку»")
    add("--css", action="store_true", help="HTML and EPUB: draw the marks with CSS, and leave the words searchable")
    add("--highlight", action="store_true", help="HTML and EPUB: highlight doubtful words, with their other readings")
    add(
        "--doubts",
        type=_name,
        metavar="FILE",
        help="list doubtful words by count, as a dictionary to mend; lines that the file has are kept",
    )
    add("--json", action="store_true", help="write a JSON line for each word: offsets, readings, confidence, source")
