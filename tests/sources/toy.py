"""A source of one word, and archives that hold it."""

import hashlib
import io
import struct
import tarfile
import zlib

from pipeline.sources.catalogue import Download, find_source

TEXT = "дом#до'м".encode()


def archive():
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as tar:
        (member := tarfile.TarInfo("toy/words.txt")).size = len(TEXT)
        tar.addfile(member, io.BytesIO(TEXT))
    return buffer.getvalue()


ARCHIVE = archive()
DOWNLOAD = Download(
    package="toy",
    file="toy-1.tar.gz",
    sha256=hashlib.sha256(ARCHIVE).hexdigest(),
    member="toy/words.txt",
    member_sha256=hashlib.sha256(TEXT).hexdigest(),
)
SOURCE = find_source("zaliznyak").model_copy(update={"download": DOWNLOAD})


def rar(files, solid=False):
    """A RAR 2.9 archive of {path: content}. It is compressed, since rarfile reads a stored one with no program."""
    blocks = [b"Rar!\x1a\x07\x00", _rar_header(kind=0x73, flags=0x08 if solid else 0, fields=bytes(6))]
    for number, (path, content) in enumerate(files.items()):
        packed, name = _huffman_coded(content), path.encode()
        unix, date, version, normal_compression, mode = 3, 0x50210000, 29, 0x33, 0o100644
        fields = struct.pack("<IIBII", len(packed), len(content), unix, zlib.crc32(content), date)
        fields += struct.pack("<BBHI", version, normal_compression, len(name), mode) + name
        has_data, continues_solid = 0x8000, 0x10 if solid and number else 0
        blocks += [_rar_header(kind=0x74, flags=has_data | continues_solid, fields=fields), packed]
    return b"".join([*blocks, _rar_header(kind=0x7B, flags=0, fields=b"")])


def _rar_header(kind, flags, fields):
    header = struct.pack("<BHH", kind, flags, 7 + len(fields)) + fields
    return struct.pack("<H", zlib.crc32(header) & 0xFFFF) + header


def _huffman_coded(content):
    """The simplest LZ block: no matches, each byte coded as 1 and its own eight bits, and the end as 0."""
    new_lz_tables = "00"
    code_of_length = {0: "0", 1: "10", 9: "11"}
    table_of_lengths = "".join(f"{len(code_of_length.get(length, '')):04b}" for length in range(20))
    lengths = [9] * 256 + [1] + [0] * 147  # Of the bytes, the end, and the symbols for matches.
    table_of_symbols = "".join(code_of_length[length] for length in lengths)
    end_of_file = "001"
    bits = new_lz_tables + table_of_lengths + table_of_symbols + "".join(f"1{byte:08b}" for byte in content)
    bits += end_of_file
    bits += "0" * (-len(bits) % 8 + 32)  # Decoders read a little ahead.
    return int(bits, 2).to_bytes(len(bits) // 8)
