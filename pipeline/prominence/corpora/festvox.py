"""The festvox-ru recordings: their texts, sound and phones."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pipeline.core.errors import PipelineError
from pipeline.sources.catalogue import find_source
from pipeline.sources.debian import read_package
from pipeline.sources.download import source_archive

_TEXTS = "etc/txt.done.data"
_LINE = re.compile(r'\(\s*(\w+)\s+"(.*)"\s*\)')
_VOWEL = re.compile("[aeiouy]")


class Vowel(NamedTuple):
    phone: str
    """A stressed one is a doubled letter."""
    start: float
    end: float


class Recording(NamedTuple):
    name: str
    text: str
    """With + before some stressed vowels, and with a comma at each of the reader's pauses."""
    sound: Path
    vowels: list[Vowel]


@contextmanager
def voice_folder(named: str | None) -> Iterator[Path]:
    """The user's unpacked copy, or the parts of Debian's package that are read."""
    if named:
        yield Path(named)
        return
    source = find_source("festvox-ru")
    assert source.download
    voice = source.download.member

    def is_read(path: PurePosixPath) -> bool:
        return path.parent.parent.match(voice) and path.parent.name != "mcep"

    with TemporaryDirectory() as folder:
        for path, content in read_package(source_archive(source), is_read):
            (target := Path(folder, *path.parts[-2:])).parent.mkdir(exist_ok=True)
            target.write_bytes(content)
        yield Path(folder)


def read_recordings(folder: Path) -> Iterator[Recording]:
    if not (folder / _TEXTS).is_file():
        raise PipelineError(f"{folder} has no {_TEXTS}: acoustics.folder must name msu_ru_nsh_clunits")
    for name, text in _LINE.findall((folder / _TEXTS).read_text(encoding="utf-8")):
        lines = (folder / f"lab/{name}.lab").read_text(encoding="ascii").splitlines()
        ends = [(float(cells[0]), cells[2]) for line in lines if len(cells := line.split()) == 3]
        phones = (Vowel(phone, start, end) for (start, _), (end, phone) in zip([(0.0, ""), *ends], ends, strict=False))
        yield Recording(name, text, folder / f"wav/{name}.wav", [each for each in phones if _VOWEL.match(each.phone)])
