"""Each format's parser alone: `parsers.py FORMAT FILE`. It reads every event or row, and writes nothing."""

import sys
from collections import deque
from io import BytesIO, StringIO
from pathlib import Path


def parse(format: str, data: bytes) -> object:
    """Each parser is imported here, as the command imports it, so that a new process pays for just that one."""
    match format:
        case "html":
            from turbohtml import tokenize

            return deque(tokenize(data.decode()), 0)
        case "fb2" | "ssml":
            from xml.parsers.expat import ParserCreate

            parser = ParserCreate()
            parser.StartElementHandler = lambda *_: None
            parser.EndElementHandler = parser.CharacterDataHandler = lambda _: None
            return parser.Parse(data, True)
        case "epub" | "fb2.zip":
            from zipfile import ZipFile

            archive = ZipFile(BytesIO(data))
            return [parse("fb2", archive.read(name)) for name in archive.namelist() if name != "mimetype"]
        case "markdown":
            from pyromark import events_with_range

            return events_with_range(data.decode())
        case "srt":
            from pysubs2 import SSAFile

            return SSAFile.from_string(data.decode(), "srt", keep_html_tags=True)
        case "vtt":
            from webvtt import from_string

            return from_string(data.decode())
        case "csv" | "tsv":
            import csv

            return deque(csv.reader(StringIO(data.decode()), "excel" if format == "csv" else "excel-tab"), 0)
        case "jsonl":
            import json

            return deque(map(json.loads, StringIO(data.decode())), 0)
        case _:
            import pyarrow.parquet as pq

            return pq.ParquetFile(BytesIO(data)).read(use_threads=False).to_pydict()


if __name__ == "__main__":
    parse(sys.argv[1], Path(sys.argv[2]).read_bytes())
