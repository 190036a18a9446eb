import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.core.errors import PipelineError
from pipeline.slovene.header import find_header
from pipeline.slovene.items import read_items, split_lines

MULTEXT = {"Ncfsg", "Ne"}
ROWS = [("gore", "N;GEN;SG"), ("Mize", "Ncfsg"), ("čas", "")]
WORDS = st.sampled_from(["beseda", "oblika", "oznaka", "form", "word", "tag", "gora", "Ana"])


def read(text, is_promised=False):
    lines = split_lines(text)
    found = find_header(lines, is_promised)
    return list(read_items(lines, MULTEXT, found.header)), found.note


@pytest.mark.parametrize("line", ["gore/N;PL", "gore\tN;PL\t", '"gore";"N;PL"', "gore, N;PL", "gore\tn;pl"])
def test_a_tagged_word_as_people_write_it(line):
    found = [(word, tag.upper()) for word, tag in read(f"{line}\nAna, Maja\nAna, Ne")[0]]
    assert found == [("gore", "N;PL"), ("Ana", ""), ("Maja", ""), ("Ana", ""), ("Ne", "")]


@given(
    title=st.sampled_from([[], [["Samostalniki"]], [["Seznam besed, 2024"], []]]),
    names=st.sampled_from([("word", "tag"), ("Beseda", "Oznaka"), ("FORM", "MSD"), ("besedna_oblika", "msd")]),
    order=st.permutations(range(3)),
    separator=st.sampled_from("\t;,|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    empty_rows=st.sampled_from([[], [[]], [["", "", ""]]]),
)
def test_a_table_gives_its_rows_however_it_is_saved(title, names, order, separator, quoting, empty_rows):
    writer = csv.writer(text := io.StringIO(), delimiter=separator, quoting=quoting)
    writer.writerows(title)
    for row in [(*names, "lemma"), *((*row, "x") for row in ROWS)]:
        writer.writerows([[row[column] for column in order], *empty_rows])
    items, note = read(text.getvalue())
    assert items == ROWS
    assert f"line {len(title) + 1}," in note


@pytest.mark.parametrize("separator", "\t;,| ")
@pytest.mark.parametrize("header", [[], [("beseda", "oznaka")]])
def test_rows_with_no_quotes(separator, header):
    assert read("\n".join(map(separator.join, [*header, *ROWS])))[0] == ROWS


@pytest.mark.parametrize("text", ["Word\ngora\nmiza", "Seznam\n\nword\ngora miza", "Moj seznam\nform,\ngora,\nmiza,"])
def test_a_header_of_one_column(text):
    assert read(text)[0] == [("gora", ""), ("miza", "")]


@pytest.mark.parametrize(
    "text", ["beseda", "form", "beseda\ngora", "gora\nform\nmiza", "beseda, oznaka", "beseda, oznaka\nmiza, stol"]
)
def test_words_that_look_like_a_header_are_kept(text):
    assert [item.word for item in read(text)[0]] == text.replace(",", "").split()


def test_a_doubtful_header_is_the_users_choice():
    assert "give --header" in read("beseda\ngora")[1]
    assert read("beseda\ngora", is_promised=True)[0] == [("gora", "")]
    assert read("geslo;vrsta\ngora;N", is_promised=True)[0] == [("gora", "N")]


@given(st.lists(st.lists(WORDS, max_size=2), max_size=5))
def test_no_word_is_dropped_without_a_note(rows):
    items, note = read("\n".join(map(", ".join, rows)) + "\n")
    assert "is skipped" in note or [item.word for item in items] == [word for row in rows for word in row]


@pytest.mark.parametrize(("row", "cause"), [("gora,N,miza", "it has 3 cells"), ('"gora,N', "unexpected end")])
def test_a_broken_row_is_named(row, cause):
    with pytest.raises(PipelineError, match=f"line 2 is not a row of the table: {cause}"):
        read(f"word,tag\n{row}")
