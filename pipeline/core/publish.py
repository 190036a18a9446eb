"""A published dataset: one folder for each table, with a card and checksums."""

from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa

from pipeline.core.card import Card, write_card
from pipeline.core.files import atomic, sha256, write_json, write_text
from pipeline.core.table import Table


def publish(target: Path, tables: Iterable[tuple[Table, pa.Table]], card: Card) -> None:
    with atomic(target) as folder:
        written = {}
        for table, rows in tables:
            table.at(folder / table.name / f"{table.name}.parquet").write(rows)
            written[table.name] = table, len(rows)
        write_text(folder / "README.md", write_card(card, written))
        sizes = {name: size for name, (_, size) in written.items()}
        write_json(folder / "format.json", {"format": card.format, "rows": sizes})
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        sums = [f"{sha256(path)}  {path.relative_to(folder).as_posix()}\n" for path in files]
        write_text(folder / "SHA256SUMS", "".join(sums))
