import csv
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from io import BytesIO, StringIO
from pathlib import Path

import duckdb
import psutil
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from distributed import Client, LocalCluster
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from benchmarks.formats.samples import SAMPLES, contents
from tests.library.command import COMMAND, call, refusal
from udarenie import Accentor, UdarenieError, mark, mark_all
from udarenie.files.job import Job
from udarenie.files.scheduler import check_python
from udarenie.formats.known import TABLES

pytestmark = pytest.mark.usefixtures("elsewhere")
ACCENTOR = Accentor()
ROWS = [f"{number} " + "Жители страны закрыли две руки. " * (number % 20) for number in range(6000)]


def marked(name, data):
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    Job(ACCENTOR, column="text").run(name, sink := BytesIO())
    return sink.getvalue()


def parquet(table, **options):
    pq.write_table(table, data := BytesIO(), **options)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("a.csv", 'id,text,рука\r\n"1","рука́ ""рука́""\r\nрука́",рука\r\n\r\n2,рука́,"рука"\r\n3\r\n4,рука́'),
        ("a.csv", "\ufeffРука, рука\n\nid; Text \n1,5; рука́, рука́;\n"),
        ("a.csv", "\ufefftext\nрука́,\0\1 рука́\n"),
        ("a.csv", "Text|text\rрука|рука́\r"),
        ("a.tsv", 'text\tb\n"Рука́", рука́\tрука\n"рука́\t\n'),
        (
            "a.jsonl",
            '\ufeff{"a": {"text": "рука"},"n":1.10 , "text" :"рука́\\nрука́"}\r\n\n{"text": null}\n{"b": "рука"}',
        ),
    ],
)
def test_only_the_column_changes(name, expected):
    assert marked(name, expected.replace("\u0301", "")).decode() == expected


def test_escaped_json_stays_escaped():
    assert marked("a.jsonl", json.dumps({"text": "рука \ud83d"})).decode() == json.dumps({"text": "рука́ \ud83d"})


cells = st.lists(st.sampled_from(["рука", '"', ",", ";", " ", "\n", "\r\n", "1"]), max_size=4).map("".join)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(cells, cells, cells), max_size=4), st.sampled_from(",;\t"), st.sampled_from([0, 1]))
def test_any_csv_comes_back_as_if_written_with_marks(rows, separator, quoting):
    def written(change):
        table = [("a", "text", "b"), *((a, change(text), b) for a, text, b in rows)]
        csv.writer(file := StringIO(), delimiter=separator, quoting=quoting).writerows(table)
        return file.getvalue()

    assert marked("a.csv", written(str)).decode() == written(mark)


@pytest.mark.parametrize("kind", [pa.string(), pa.large_string(), pa.dictionary(pa.int8(), pa.string())], ids=str)
def test_parquet_keeps_its_schema(kind):
    def table(word):
        columns = {"text": pa.array([word, None, ""], kind), "n": [1, None, 2**62], "more": [["рука"], [], None]}
        return pa.table(columns, metadata={"by": "рука"})

    result = pq.ParquetFile(BytesIO(marked("a.parquet", parquet(table("рука"), compression="zstd"))))
    assert result.read().equals(table("рука́"))
    assert result.schema_arrow.metadata == {b"by": "рука".encode()}
    assert result.metadata.row_group(0).column(0).compression == "ZSTD"


def by_duckdb(data):
    Path("read.parquet").write_bytes(data)
    return duckdb.sql("select typeof(other), other::varchar from 'read.parquet'").fetchall()


def from_duckdb(value):
    duckdb.sql(f"copy (select 'рука' as text, {value} as other) to 'made.parquet'")
    return Path("made.parquet").read_bytes()


@pytest.mark.parametrize(
    "value",
    [
        *("uuid()", "'{}'::json", "1.5::decimal(4, 1)", "5", "5::utinyint", "[[1], []]", "map {'a': {'b': 1}}", "null"),
        *("'10:00'::time", "'10:00:00+00'::timetz", "timestamp '9999-12-31'", "now()", "'POINT(1 2)'::geometry"),
    ],
)
def test_duckdb_reads_the_other_columns_as_before(value):
    data = from_duckdb(value)
    assert by_duckdb(marked("a.parquet", data)) == by_duckdb(data)


@pytest.mark.parametrize(
    ("value", "kind"), [("interval 1 day", "Interval"), ("[interval 1 day]", "Interval"), ("5::variant", "Variant")]
)
def test_a_type_that_would_be_lost_is_refused_before_anything_is_written(value, kind):
    Path("a.parquet").write_bytes(from_duckdb(value))
    with pytest.raises(UdarenieError, match=f"'other.* would lose its type, {kind}"):
        Job(ACCENTOR, column="text").run("a.parquet", sink := BytesIO())
    assert not sink.getvalue()


@pytest.mark.parametrize(
    "times",
    [
        pa.array([datetime(9999, 12, 31, 1, 2, 3, 4), datetime(1, 1, 1), datetime(1960, 5, 6, 7, 8), None]),
        pa.array([[datetime(9999, 12, 31)], None]),
        pa.array([{"at": datetime(9999, 12, 31), "n": 1}]),
        pa.array([1_600_000_000_123_456_789, -1_000_000_001], pa.timestamp("ns")),
    ],
)
@pytest.mark.parametrize("store_schema", [True, False])
def test_int96_times_keep_their_values(times, store_schema):
    table = pa.table({"text": ["рука"] * len(times), "other": times})
    data = parquet(table, use_deprecated_int96_timestamps=True, store_schema=store_schema)
    result = marked("a.parquet", data)
    assert by_duckdb(result) == by_duckdb(data)
    for unit in ("ns", "us"):
        old, new = (pq.read_table(BytesIO(each), coerce_int96_timestamp_unit=unit) for each in (data, result))
        assert new["other"] == old["other"]


def test_parquet_keeps_its_footer_and_each_columns_codec():
    table = pa.table({"text": ["рука"], "n": [1], "list": [[1]]})
    codecs = {"text": "zstd", "n": "none", "list.list.element": "gzip"}
    with pq.ParquetWriter(data := BytesIO(), table.schema, compression=codecs) as writer:
        writer.write_table(table)
        writer.add_key_value_metadata({"licence": "CC0"})
    old, new = (pq.read_metadata(BytesIO(each)) for each in (data.getvalue(), marked("a.parquet", data.getvalue())))
    assert new.metadata == old.metadata
    assert [new.row_group(0).column(at).compression for at in range(3)] == ["ZSTD", "UNCOMPRESSED", "GZIP"]


def test_a_plus_starts_no_formula_in_a_cell():
    source = 'n,text\n1,озеро\n2,"озеро, лес"\n3, озеро\n4,+7 900\n5," озеро"\n6,рука\n'
    result = call("mark", "-f", "csv", "-c", "text", "-n", "plus", given=source.encode())
    assert result.splitlines()[1:] == [
        "1, +озеро",
        '2," +озеро, лес"',
        "3,  +озеро",
        "4,+7 900",
        '5,"  +озеро"',
        "6,рук+а",
    ]
    assert call("mark", "-f", "csv", "-c", "text", "-n", "plus", given=result.encode()) == result
    assert call("strip", "-f", "csv", "-c", "text", "-n", "plus", given=result.encode()) == source


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", "a;b\n1;2\n", "no column 'text'; its columns are: 'a', 'b'"),
        ("a.csv", "text,text\n", "2 columns named"),
        ("a.csv", "a,text\n1,рука\n2,рука, рука\n", "line 3: 3 cells, where the header has 2"),
        ("a.csv", 'a,text\n1,"рука\n2,рука\n', "line 2: unexpected end"),
        ("a.tsv", 'a\ttext\n1\t"рука\nрука"\n', "line 3.*give --format csv"),
        ("a.jsonl", '{"a": 1}', "its columns are: 'a'"),
        ("a.jsonl", '{"text": ""}\n{"text": 1}', "line 2: 'text' is not a string"),
        ("a.jsonl", "[1]", "not an object"),
        ("a.jsonl", '{"text": "', "line 1 is not JSON"),
        ("a.jsonl", "[" * 100_000, "nested too deep"),
        ("a.parquet", b"PAR1", "not a whole Parquet"),
        ("a.parquet", parquet(pa.table({"text": [1]})), "holds int64"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_cause_is_named(name, data, cause):
    with pytest.raises(UdarenieError, match=cause):
        marked(name, data)


@pytest.mark.parametrize("format", TABLES)
def test_many_batches_keep_their_order(format):
    build = SAMPLES[format].build
    Path(name := f"a.{format}").write_bytes(build(ROWS))
    call("mark", name, "-c", "text", "-j", "2", "-o", "out")
    assert contents(Path("out").read_bytes()) == contents(build(list(mark_all(ROWS))))


@pytest.mark.parametrize(
    ("module", "arguments", "extra"),
    [("pyarrow", ["a.parquet"], "parquet"), ("distributed", ["--scheduler", "127.0.0.1:1"], "dask")],
)
def test_a_missing_extra_is_named(module, arguments, extra):
    Path("a.parquet").touch()
    Path(f"{module}.py").write_text("raise ImportError")
    assert f"pip install 'udarenie[{extra}]'" in refusal("mark", "-c", "text", *arguments)


def test_a_cluster_on_another_python_is_named():
    hosts = [{"host": {"python": python}} for python in ("3.11.2.final.0", "3.11.7.final.0", "3.13.0.final.0")]
    check_python({"client": hosts[0], "scheduler": hosts[1], "workers": {}})
    with pytest.raises(UdarenieError, match=r"runs Python 3\.13, and this command 3\.11"):
        check_python({"client": hosts[0], "scheduler": hosts[1], "workers": {"w": hosts[2]}})


def test_a_dask_worker_can_die_midway():
    build = SAMPLES["jsonl"].build
    data, expected = build(ROWS * 3), build(list(mark_all(ROWS)) * 3)
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster, Client(cluster) as client:
        address = cluster.scheduler_address
        start = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny", "--no-dashboard"]
        workers = [psutil.Popen([*start, "--nthreads=1", f"--name=w{n}", "--host=127.0.0.1"]) for n in range(2)]
        try:
            client.wait_for_workers(2, timeout=60)
            victim = next(worker for worker in cluster.scheduler.workers.values() if worker.name == "w0")
            options = ["-f", "jsonl", "-c", "text", "--scheduler", address, "-o", "out"]
            with subprocess.Popen([*COMMAND, "mark", *options], stdin=subprocess.PIPE) as process:
                process.stdin.write(data[: len(data) // 3])
                workers[0].suspend()  # So that it dies with a batch in hand.
                feeding = ThreadPoolExecutor().submit(process.communicate, data[len(data) // 3 :])
                while not (victim.processing or feeding.done()):
                    time.sleep(0.01)
                assert victim.processing
                workers[0].kill()
                feeding.result()
        finally:
            for worker in workers:
                worker.kill()
    assert process.returncode == 0
    assert Path("out").read_bytes() == expected
