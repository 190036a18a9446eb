from functools import cache
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from udarenie import Accentor
from udarenie.text import pieces
from udarenie.text.decoding import decode
from udarenie.text.letters import ALPHABET

WORDS = """
все всё замок руки года берег еще Костей МУКА за на не было руку из-за кто-нибудь диван-кровать темно-зеленый
трехэтажный трёхэтажный шмёкозябрый авиабензин самолето-вылет д'Артаньян мoлoкo eлка е\u0308ж и\u0306 за́мок а̀вто
ѐлки почта@пример.рф https://пример.рф/дорога 5-го word ООН мо\u00adлоко
""".split()
SIGNS = [
    " ",
    " ",
    " ",
    "\n",
    "\r\n",
    ", ",
    ". ",
    "-",
    "—",
    "'",
    "+",
    "`",
    "«",
    "\t",
    "\u0301",
    "\u0300",
    "🙂",
    "@",
    "İ",
]
bits = st.sampled_from(WORDS) | st.sampled_from(SIGNS) | st.text(ALPHABET + "ЕЁО", max_size=9) | st.text(max_size=2)
texts = st.lists(bits, max_size=25).map("".join)
switches = ["yo", "secondary", "monosyllables", "homographs_only", "clitics"]
accentors = st.builds(
    cache(Accentor),
    notation=st.sampled_from(["acute", "plus", "apostrophe"]),
    min_confidence=st.sampled_from([0, 0.9]),
    **{name: st.booleans() for name in switches},
)


def only_marks_were_added(text, marked):
    rest = iter(marked)
    for wanted in text:
        for found in rest:
            if found == wanted or wanted + found in ("её", "ЕЁ"):
                break
            if found not in "\u0301\u0300+'`":
                return False
        else:
            return False
    return set(rest) <= set("\u0301\u0300'`")


def test_the_check_itself():
    assert only_marks_were_added("еж, коза", "ёж, коза́")
    assert not any(only_marks_were_added("ёж а", marked) for marked in ("еж а", "ёж", "ёж  а", "ёж аб"))


@settings(max_examples=500)
@example(Accentor(min_confidence=0.9), "все-ее")
@example(Accentor(notation="apostrophe"), "все`Ёвсе")
@given(accentors, texts)
def test_nothing_else_changes_and_marking_twice_changes_nothing(accentor, text):
    marked = accentor.mark(text)
    assert only_marks_were_added(text, marked)
    assert accentor.mark(marked) == marked


@given(accentors, texts)
def test_the_analysis_spells_the_marked_text(accentor, text):
    parts, at = [], 0
    for word in accentor.analyse(text):
        assert at <= word.start and text[word.start : word.end] == word.text
        parts += [text[at : word.start], word.marked]
        at = word.end
    assert "".join(parts) + text[at:] == accentor.mark(text)


@given(accentors, st.sampled_from("молоко Молоко МОЛОКО кто-нибудь дом обо руку книга Москва".split()))
def test_the_shortcut_gives_what_the_long_way_gives(accentor, text):
    vocabulary = accentor._marker._vocabulary
    assert vocabulary._make_rows([text]) == vocabulary._read_and_guess([text], vocabulary._make_row)
    assert vocabulary._shortcut.mark("молоко")


@given(accentors, st.lists(texts, max_size=4))
def test_a_batch_gives_what_single_calls_give(accentor, batch):
    assert list(accentor.mark_all(batch)) == list(map(accentor.mark, batch))


@given(accentors, st.lists(texts, max_size=4))
def test_a_stream_gives_what_the_whole_gives(accentor, chunks):
    assert "".join(accentor.mark_stream(chunks)) == accentor.mark("".join(chunks))


@given(st.sampled_from(["почта@пример.рф", "http://дорога.рф/молоко#корова", "www.дорога.бел"]), texts, texts)
def test_addresses_are_left_alone(address, before, after):
    assert f" {address} " in Accentor().mark(f"{before} {address} {after}")


def test_a_long_line_is_cut_with_no_change_to_the_answer(monkeypatch):
    line = "Все руки, все замок года не было у Костей. " * 300
    whole, words = Accentor().mark(line), Accentor().analyse(line)
    monkeypatch.setattr(pieces, "SIZE", 1500)
    assert len(list(pieces.cut([line]))) > 5
    assert "".join(Accentor().mark_stream([line])) == whole
    assert [word[:4] for word in Accentor().analyse(line)] == [word[:4] for word in words]


@pytest.mark.parametrize("unit", ["а", "а-", "а.", "а@", " ", "\u0301", "молоко,", "за́ "])
def test_endless_runs_are_cut_into_bounded_pieces(unit):
    text = unit * (300_000 // len(unit))
    assert max(len(piece.text) for piece in pieces.cut([text])) <= 2 * pieces.SIZE
    assert only_marks_were_added(text, Accentor().mark(text))


@given(st.text(ALPHABET + " \n«—abc", max_size=30), st.sampled_from(["utf-8", "utf-16", "cp1251"]), st.data())
def test_bytes_cut_anywhere_decode_alike(tail, encoding, data):
    text = f"1. Молоко {tail}"
    whole = text.encode(encoding)
    cuts = [0, *sorted(data.draw(st.sets(st.integers(1, len(whole) - 1)))), len(whole)]
    assert "".join(decode((whole[start:end] for start, end in pairwise(cuts)), "file")) == text
