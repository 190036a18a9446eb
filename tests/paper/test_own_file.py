import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.core.errors import PipelineError
from pipeline.core.text import decode
from pipeline.paper.dictionary import own_file
from pipeline.paper.dictionary.choice import open_dictionary
from pipeline.paper.dictionary.own_file import read_own_file
from pipeline.paper.dictionary.settings import SourceSettings
from pipeline.sources.forms import collect_forms
from pipeline.workspace import ROOT
from udarenie.text.letters import ALPHABET

FORMS = {("рука", "руками", 2, 0), ("поэт", "поэты", 2, 0), ("дом", "дом", 1, 0), ("самолёт", "самолёты", 3, 0)}


def scrape(folder, text, encoding="utf-8"):
    (path := folder / "words").write_bytes(text.encode(encoding))
    scraped = collect_forms(read_own_file(path))
    return ({tuple(row.values()) for row in table.to_pylist()} for table in (scraped.forms, scraped.rejects))


@pytest.mark.parametrize(
    "text",
    [
        "рука́ми\nпоэ́ты\nдом\nсамолёты\n",
        "рук+ами\r\n\r\nпо+эты\r\nд+ом\r\nсамолёты",
        "РУКА'МИ\nПоэ'ты \n дом\nсамолёты",
        "рук'ами\nпо'эты\nд'ом\nсамолёты",
        "рука#рука'ми\nпоэт#поэ'ты\n\nдом#до'м\nсамолёт#самолёты",
        '"рука#рука́ми"\tрука́ми\nпоэт#поэ́ты;поэ́ты\nдом#до́м\nсамолёт#самолёты',
        "рука,рука́ми\nпоэт,поэ́ты\nдом,дом\nсамолёт,самолёты",
        "руками\tрука́ми\t5\nпоэты\tпоэ́ты\t7\nдом\tдом\t1\nсамолёты\tсамолёты\t2",
        'Мой список, 1\n\nФорма;Лемма;Заметка\n"рука́ми";рука;"it\'s; so"\n;;\nпоэ́ты;поэт;\nдом;дом\nсамолёты;самолёт',
        "рука́ми сущ\nпоэ́ты сущ\nдом сущ\nсамолёты сущ",
        "слово\nрука́ми\nпоэ́ты\nдом\nсамолёты",
    ],
)
def test_every_way_to_write_a_list_gives_the_same_table(tmp_path, text):
    assert list(scrape(tmp_path, text)) == [FORMS, set()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_encodings(tmp_path, encoding):
    assert list(scrape(tmp_path, "рука'ми\nпоэ'ты\nдом\nсамолёты", encoding)) == [FORMS, set()]


def test_text_full_of_marks_is_not_taken_for_another_encoding():
    text = "<p>" + "а`втодоро&#x27;жный, а`втодоро&#x27;жная, " * 20
    assert decode(text.encode(), "page") == text


@given(st.text(ALPHABET + "'`+#,; \n", min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1251"]))
def test_any_marked_text_is_decoded_as_it_was_written(text, encoding):
    assert decode(f"дом {text}".encode(encoding), "file") == f"дом {text}"


def test_a_column_of_lemmas_is_trusted(tmp_path):
    forms, _ = scrape(tmp_path, "lemma,word\nсталь,ста'ли")
    assert forms == {("сталь", "стали", 1, 0)}


def test_forms_beyond_the_header_are_kept(tmp_path):
    forms, _ = scrape(tmp_path, "lemma,form\nрука,рука',ру'ки\nнога,нога'")
    assert {form[:2] for form in forms} == {("рука", "рука"), ("рука", "руки"), ("нога", "нога")}


def test_unusable_lines_are_rejected_with_number_and_reason(tmp_path):
    forms, rejects = scrape(tmp_path, f"Мой список\nрука'ми\n\nзавтра\n\"окно'\nwi'ndow\n{'та' * 13}'\nнога'")
    assert {word for _, word, *_ in forms} == {"руками", "окно", "нога"}
    assert {(line, reason) for line, _, _, reason in rejects} == {
        (1, "not a Russian word"),
        (4, "no stress mark"),
        (6, "not a Russian word"),
        (7, "more than 12 syllables"),
    }


def test_the_example_file_has_no_rejects():
    scraped = collect_forms(read_own_file(ROOT / "data/example.tsv"))
    assert (len(scraped.forms), len(scraped.rejects)) == (16, 0)


def test_a_binary_or_oversized_file_is_refused(tmp_path, monkeypatch):
    with pytest.raises(PipelineError, match="is not text"):
        scrape(tmp_path, "PK\3\4\0\0\0\10x")
    monkeypatch.setattr(own_file, "MAX_BYTES", 5)
    with pytest.raises(PipelineError, match="larger than the limit"):
        scrape(tmp_path, "рука'ми")


@given(st.text("аоёкт'+`\u0301-#,;\t\" \n", max_size=60), st.sampled_from([1, 0.5]))
def test_no_form_disappears(tmp_path_factory, text, sample):
    (path := tmp_path_factory.getbasetemp() / "any").write_text(text, encoding="utf-8")
    scraped = collect_forms(read_own_file(path), sample)
    ledger = scraped.ledger
    assert (
        ledger["read"] + ledger["second_readings"] == len(scraped.forms) + len(scraped.rejects) + ledger["not_sampled"]
    )


@pytest.mark.parametrize(
    ("licence", "shareable"),
    [("cc-by-sa-4.0", True), ("mit", True), ("unknown", False), ("proprietary", False), ("cc-by-nd-4.0", False)],
)
def test_only_a_known_open_licence_allows_redistribution(licence, shareable):
    changes = {"kind": "file", "file": str(ROOT / "data/example.tsv"), "licence": licence}
    source, _ = open_dictionary(SourceSettings.load(ROOT / "params.yaml").model_copy(update=changes))
    assert source.redistributable == shareable
