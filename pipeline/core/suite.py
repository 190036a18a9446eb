"""Building suites from table declarations and rules, and running them."""

import os
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

os.environ["GX_ANALYTICS_ENABLED"] = "false"

import great_expectations as gx
import great_expectations.expectations as gxe
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from great_expectations.data_context.types.base import ProgressBarsConfig
from great_expectations.execution_engine import pandas_execution_engine

from pipeline.core.errors import PipelineError
from pipeline.core.table import Column, Table

_SAMPLE = 3
_SMALL_RANGE = 100

# Fingerprinting a batch takes longer than checking it, and DVC has hashed the file already.
pandas_execution_engine.HASH_THRESHOLD = 0


class Suite(NamedTuple):
    name: str
    rows: pd.DataFrame
    expectations: list[gxe.Expectation]


def declared(table: Table, rows: pa.Table) -> Suite:
    """What a table's declaration promises. A pattern passes on nulls and on no rows, so both are checked."""
    expectations = [gxe.ExpectTableRowCountToBeBetween(min_value=table.min_rows, description="has rows")]
    for column in table.columns:
        expectations += _column_expectations(column)
    # Great Expectations cannot look into lists; their lengths keep their nulls.
    flat = {
        field.name: pc.list_value_length(values) if pa.types.is_list(field.type) else values
        for field, values in zip(rows.schema, rows.columns, strict=True)
    }
    frame = pa.table(flat).to_pandas()
    if table.unique:
        frame["repeated"] = frame.duplicated(list(table.key))
        description = f"no two rows share {', '.join(table.key)}"
        expectations.append(
            gxe.ExpectColumnValuesToBeInSet(column="repeated", value_set=[False], description=description)
        )
    return Suite(table.name, frame, expectations)


def rules(name: str, shown: pa.Table, holds: dict[str, Any]) -> Suite:
    """Rules that relate columns, each given as a flag per row. `shown` identifies a row that breaks one."""
    frame = shown.to_pandas().assign(**{rule: np.asarray(flags, bool) for rule, flags in holds.items()})
    expectations = [gxe.ExpectColumnValuesToBeInSet(column=rule, value_set=[True], description=rule) for rule in holds]
    return Suite(name, frame, expectations)


def balance(name: str, rows_in: int, rows_out: int, **others: int) -> Suite:
    """No row disappears: each one that came in went out, or is counted under a reason."""
    counts = {"rows_in": rows_in, "rows_out": rows_out, **others}
    frame = pd.DataFrame([{**counts, "accounted": rows_out + sum(others.values())}])
    terms = " + ".join(f"{count:,} {reason.replace('_', ' ')}" for reason, count in others.items())
    description = f"{rows_in:,} in = {rows_out:,} out" + (f" + {terms}" if terms else "")
    expectation = gxe.ExpectColumnPairValuesToBeEqual(column_A="rows_in", column_B="accounted", description=description)
    return Suite(name, frame, [expectation])


def validate(suites: Iterable[Suite]) -> list[dict[str, Any]]:
    """Stop at the first suite that fails, so later ones may rely on it. Return a summary with no times or ids."""
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("tables").add_dataframe_asset("table")
    definition = asset.add_batch_definition_whole_dataframe("whole")
    summary = []
    for suite in suites:
        batch = definition.get_batch({"dataframe": suite.rows})
        outcome = batch.validate(gx.ExpectationSuite(suite.name, suite.expectations), result_format="SUMMARY")
        if failures := [_describe(suite, result) for result in outcome.results if not result.success]:
            raise PipelineError("\n".join(failures))
        passed = [expectation.description for expectation in suite.expectations]
        summary.append({"suite": suite.name, "rows": len(suite.rows), "passed": passed})
    return summary


def _column_expectations(column: Column) -> Iterator[gxe.Expectation]:
    name = column.name
    yield gxe.ExpectColumnValuesToNotBeNull(column=name, description=f"{name} is never null")
    if column.pattern:
        yield gxe.ExpectColumnValuesToMatchRegex(
            column=name, regex=column.pattern, description=f"{name} is well formed"
        )
    if column.values:
        values = list(column.values)
        yield gxe.ExpectColumnValuesToBeInSet(column=name, value_set=values, description=f"{name} is a known value")
    if column.bounds:
        (low, high), description = column.bounds, f"{name} is in range"
        if pa.types.is_integer(column.type) and high is not None and high - low < _SMALL_RANGE:
            # A range is tested row by row in Python, and a set at once.
            whole = list(range(int(low), int(high) + 1))
            yield gxe.ExpectColumnValuesToBeInSet(column=name, value_set=whole, description=description)
        else:
            yield gxe.ExpectColumnValuesToBeBetween(column=name, min_value=low, max_value=high, description=description)


def _describe(suite: Suite, result: Any) -> str:
    config, found = result.expectation_config, result.result
    failure = f"check of {suite.name} failed: {config.description} ({config.type})"
    if rows := found.get("partial_unexpected_index_list"):
        sample = suite.rows.loc[rows[:_SAMPLE]].select_dtypes(exclude=bool).to_string()
        return (
            f"{failure} does not hold in {found['unexpected_count']:,} of {len(suite.rows):,} rows, such as:\n{sample}"
        )
    return f"{failure}: found {found.get('observed_value', result.exception_info)}"
