"""Damaged data stops the run, with the expectation and sample rows named."""

from pathlib import Path

import pytest

from pipeline.core.errors import run
from pipeline.paper.corpus.tables import CLASSES, FORMS, READINGS, REJECTS, WORDS
from pipeline.paper.datasets.groups import Group
from pipeline.paper.datasets.tables import EXAMPLES, LABELS, SPLITS, VOCABULARY
from pipeline.paper.estimate.tables import FREQUENCIES
from pipeline.paper.networks.tables import CURVES, PREDICTIONS, result_table
from stages import check

GROUP = Group("one_stress", 2)


def put(**values):
    """Change the first row."""
    return lambda rows: [rows[0] | values, *rows[1:]]


def flip(column):
    return lambda rows: put(**{column: "test" if rows[0][column] == "train" else "train"})(rows)


def drop(rows):
    return rows[1:]


def repeat(rows):
    return [rows[0], *rows]


def score_all(rows):
    return [row | {"lemma": 1} for row in rows]


FIRST = "бабака"
DAMAGE = [
    ("forms", FORMS, put(word="zamok"), "expect_column_values_to_match_regex", "zamok"),
    ("forms", FORMS, put(lemma=None), "expect_column_values_to_not_be_null", FIRST),
    ("forms", FORMS, put(main=0), "main is in range", FIRST),
    ("forms", FORMS, put(main=5), "every stress is on a syllable", FIRST),
    ("forms", FORMS, lambda rows: [], "expect_table_row_count_to_be_between", "found 0"),
    ("forms", REJECTS, put(reason=""), "reason is well formed", "-лёт"),
    ("forms", REJECTS, drop, "expect_column_pair_values_to_be_equal", "rejects"),
    ("readings", READINGS, repeat, "no two rows share word, main, secondary", FIRST),
    ("readings", READINGS, put(lemmas=[]), "has a lemma", FIRST),
    ("readings", READINGS, drop, "rows through deduplicate", "duplicates"),
    ("classes", CLASSES, put(**{"class": "C4"}), "expect_column_values_to_be_in_set", "C4"),
    ("classes", CLASSES, lambda rows: [row | {"class": "C1"} for row in rows], "have several readings", "замок"),
    (
        "classes",
        CLASSES,
        lambda rows: [row for row in rows if row["word"] != FIRST],
        "rows through classify",
        "variants",
    ),
    ("words", WORDS, put(syllables=None), "syllables is never null", "C3"),
    ("words", WORDS, put(syllables=["ба", "ка"]), "the syllables join to the word", "ба·ка"),
    ("words", WORDS, drop, "rows through syllabify", "rows_out"),
    ("datasets", SPLITS, put(split_form="both"), "split_form is a known value", "both"),
    ("datasets", SPLITS, drop, "rows through the splits", "rows_out"),
    (
        "datasets",
        SPLITS,
        lambda rows: [row | {"split_lemma": row["split_form"]} for row in rows],
        "no lemma is on both sides",
        "бавек",
    ),
    ("datasets", GROUP.table(EXAMPLES), repeat, "no two rows share group, word", "бабат"),
    ("datasets", GROUP.table(EXAMPLES), put(codes=[1, 999]), "the codes spell the word", "бабат"),
    ("datasets", GROUP.table(EXAMPLES), put(label=1), "the label says what the dictionary says", "бабат"),
    ("datasets", GROUP.table(VOCABULARY), put(count=1), "codes run from 1, commonest first", GROUP.name),
    ("datasets", GROUP.table(EXAMPLES), flip("split_form"), "the same side in every group", "бабат"),
    ("datasets", GROUP.table(VOCABULARY), put(code=0), "expect_column_values_to_be_between", GROUP.name),
    ("datasets", GROUP.table(LABELS), put(first=13), "first is in range", GROUP.name),
    ("datasets", Group("initial", 2).table(EXAMPLES), drop, "rows through datasets", "monosyllables"),
    ("frequencies", FREQUENCIES, put(per_million=-1), "per_million is in range", "-1"),
    ("frequencies", FREQUENCIES, put(syllables=9), "a syllable for each vowel", "9"),
    ("frequencies", FREQUENCIES, lambda rows: rows[:9], "expect_column_sum_to_be_between", "found"),
    ("predictions", result_table(GROUP, CURVES), put(loss=float("nan")), "loss is never null", GROUP.name),
    ("predictions", result_table(GROUP, PREDICTIONS), put(full=99), "full is in range", "бабат"),
    ("predictions", result_table(GROUP, PREDICTIONS), drop, "rows through train", "rows_out"),
    ("predictions", result_table(GROUP, PREDICTIONS), score_all, "only test words are scored", GROUP.name),
]


@pytest.mark.parametrize(("name", "table", "damage", "expectation", "sample"), DAMAGE, ids=[row[3] for row in DAMAGE])
def test_damage_stops_the_check(project, name, table, damage, expectation, sample):
    table.write(table.from_rows(damage(table.arrow().to_pylist())))
    (summary := Path(f"reports/checks/{name}.json")).unlink()
    with pytest.raises(SystemExit) as stop:
        run(lambda: check.main(f"paper.checks.{name}", name))
    assert expectation in stop.value.code
    assert sample in stop.value.code
    assert not summary.exists()


def test_a_faulty_stage_stops_dvc_at_its_check(project):
    stage = Path("stages/deduplicate.py")
    stage.write_text(stage.read_text().replace("deduplicate(FORMS.arrow())", "deduplicate(FORMS.arrow())[1:]"))
    log = project.call("dvc", "repro", succeeds=False)
    assert "check of rows through deduplicate failed" in log
    assert "'classify'" not in log
