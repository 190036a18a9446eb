"""Write the datasets that people read, one folder per table, with their card and checksums."""

from pipeline.core.files import atomic, read_json, sha256, write_json, write_text
from pipeline.corpus.tables import ORIGIN
from pipeline.publish.card import write_card
from pipeline.publish.tables import FOLDER, FORMAT, published_tables


def main() -> None:
    with atomic(FOLDER) as folder:
        tables = {}
        for table, rows in published_tables():
            table.at(folder / table.name / f"{table.name}.parquet").write(rows)
            tables[table.name] = table, len(rows)
        write_text(folder / "README.md", write_card(tables, read_json(ORIGIN)))
        write_json(folder / "format.json", {"format": FORMAT, "rows": {name: tables[name][1] for name in tables}})
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        sums = [f"{sha256(path)}  {path.relative_to(folder).as_posix()}\n" for path in files]
        write_text(folder / "SHA256SUMS", "".join(sums))
