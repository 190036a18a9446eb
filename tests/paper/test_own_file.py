import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from pipeline.core.errors import PipelineError
from pipeline.core.text import decode
from pipeline.paper.dictionary import own_file
from pipeline.paper.dictionary.choice import open_dictionary
from pipeline.paper.dictionary.own_file import read_own_file
from pipeline.paper.dictionary.rejects import check_rejects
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
        "рукАми\nпоЭты\nдом\nсамолёты",
        "РУКА;РукАми\nПОЭТ;ПоЭты\nДОМ;Дом\nСАМОЛЁТ;Самолёты",
        "РУКА#рукАми\nпоэт#поЭты\nдом#дОм\nсамолёт#самолЁты",
        "руками 2\nпоэты 2\nдом 1\nсамолёты 3",
        "рука,руками,2\nпоэт,поэты,2\nдом,дом,1\nсамолёт,самолёты,3",
        "Мой список\n№;Слово;Слог;Частота\n1;руками;2.0;1\n2;поэты;2,0;1\n3;дом;;1\n4;самолёты;3;2",
    ],
)
def test_every_way_to_write_a_list_gives_the_same_table(tmp_path, text):
    assert list(scrape(tmp_path, text)) == [FORMS, set()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251", "koi8-r", "cp866", "mac-cyrillic"])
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


@given(st.text("аоёктА12?'+`\u0301-#,;\t\" \n", max_size=60), st.sampled_from([1, 0.5]))
def test_no_form_disappears(tmp_path_factory, text, sample):
    (path := tmp_path_factory.getbasetemp() / "any").write_text(text, encoding="utf-8")
    try:
        scraped = collect_forms(read_own_file(path), sample)
    except PipelineError:
        reject()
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


def words(forms):
    return {(word, main, secondary) for _, word, main, secondary in forms}


OLD_ENCODINGS = ["cp1251", "koi8-r", "cp866", "mac-cyrillic", "iso8859-5"]
CAPITALS = ["авАрия", "стАвка", "землЯ", "самолёт", "МосквА", "рукАми", "Яблоко", "молокО", "ёлка", "семьЯ"]


@given(st.lists(st.sampled_from(CAPITALS), unique=True), st.sampled_from([*OLD_ENCODINGS, "utf-16"]))
def test_a_short_list_with_capitals_is_the_same_in_any_encoding(tmp_path_factory, more, encoding):
    folder, text = tmp_path_factory.getbasetemp(), "\n".join(["word", "окнО", *more])
    assert list(scrape(folder, text, encoding)) == list(scrape(folder, text))


def test_an_encoding_that_the_words_do_not_show_must_be_named(tmp_path):
    with pytest.raises(PipelineError, match=r"source\.encoding"):
        scrape(tmp_path, "ку'здра\nбокрё'нок\nбудлану'ла", "koi8-r")
    assert "куздра" in collect_forms(read_own_file(tmp_path / "words", "koi8-r")).forms["word"].to_pylist()


@pytest.mark.parametrize(("saved", "opened"), [("koi8-r", "cp1251"), ("cp1251", "koi8-r")])
def test_gibberish_stops_the_run(tmp_path, saved, opened):
    text = "ава'рия\nкни'га\nрука'ми\nземля'\nсло'во\nли'ния\nко'шка\nо'вощи\nя'блоко"
    with pytest.raises(PipelineError, match="is not Russian"):
        scrape(tmp_path, text.encode(saved).decode(opened))


def test_an_unknown_encoding_is_a_fault_of_the_parameters():
    with pytest.raises(ValueError, match="is not an encoding"):
        SourceSettings(**SourceSettings.load(ROOT / "params.yaml").model_dump() | {"encoding": "koi9"})


@pytest.mark.parametrize(
    ("written", "stress"),
    [
        ("АвАрия", (2, 0)),
        ("Омут", (1, 0)),
        ("МОре", (1, 0)),
        ("Алёна", (2, 0)),
        ("трёхсОт", (2, 0)),
        ("Алма-АтА", (4, 0)),
        ("по-Умному", (2, 0)),
        ("дивАн-кровАть", (4, 2)),
        ("ДОМ", (1, 0)),
        ("ОКНО", None),
        ("Москва", None),
        ("КамАЗ", None),
    ],
)
def test_capitals(tmp_path, written, stress):
    forms, rejects = scrape(tmp_path, f"рукАми\nпоЭты\n{written}")
    assert {word: tuple(reading) for _, word, *reading in forms}.get(written.lower()) == stress
    assert [text for _, _, text, _ in rejects] == ([] if stress else [written])


def test_an_initial_capital_is_no_stress_where_names_go_unstressed(tmp_path):
    _, rejects = scrape(tmp_path, "рукАми\nпоЭты\nМосква\nАвария")
    assert {text for _, _, text, _ in rejects} == {"Москва", "Авария"}


@pytest.mark.parametrize("header", ["word;main;secondary\n", "Слово;Ударение;Побочное\n", ""])
def test_numbers_give_secondary_stress_too(tmp_path, header):
    forms, _ = scrape(tmp_path, f"{header}слово;1;0\nавтоклуб;3;1\nавария;2;0")
    assert words(forms) == {("слово", 1, 0), ("автоклуб", 3, 1), ("авария", 2, 0)}


def test_a_list_of_lemmas_gives_a_row_for_each(tmp_path):
    forms, _ = scrape(tmp_path, "word,marked,main,lemmas\nстали,ста́ли,1,\"['сталь', 'стать']\"")
    assert forms == {("сталь", "стали", 1, 0), ("стать", "стали", 1, 0)}


def test_a_bad_number_rejects_its_row(tmp_path):
    _, rejects = scrape(tmp_path, "слово;ударение\nрука;2\nнога;2\nморе;1\nОкно;3\nтворог;1/2\nпосле;0")
    assert {(line, text, reason) for line, _, text, reason in rejects} == {
        (5, "Окно", "the word has no syllable of that number"),
        (6, "творог", "the stress is not one whole number"),
        (7, "после", "no stress mark"),
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("слово;частота\nрука;2\nавария;1\nмолоко;3", "another name"),
        ("рука;120\nавария;1\nмолоко;31", "more than the count"),
        ("1;рука\n2;авария\n3;молоко", "an id"),
        ("слово;слог\nрука;2\nавария;4\nмолоко;3", "seems to be the count of syllables"),
        ("авария;1\nлитература;2\nуниверситет;1\n" * 4, "as a frequency"),
        ("слово;ударение\n" + "самолёт;1\nёлочка;3\n" * 5, "points at the ё in only 0%"),
        ("слово;ударение\n" + "море;0\nрука;1\n" * 25, "count from 0"),
        ("рука;2;1\nавария;1;2\nмолоко;3;1", "could each be"),
        ("рука;2;мука́\nморе;1;го́ре\nокно;2;кино́", "other words with stress marks"),
        ("рука;мука;2\nморе;горе;1\nокно;кино;2", "could be about"),
        ("Лемма;Ударение;Ещё\nрука;рука́;ру́ки\nнога;нога́;дуга́", r"column 3 \(Ещё\).*line 3 has дуга.*`form`"),
    ],
)
def test_a_doubtful_column_stops_the_run(tmp_path, text, cause):
    with pytest.raises(PipelineError, match=cause):
        scrape(tmp_path, text)


@pytest.mark.parametrize("header", ["Лемма;Ударение;Рифма\n", "Лемма;А;Б\n", ""])
def test_rhymes_are_left_out_and_the_user_is_told(tmp_path, header):
    forms, _ = scrape(tmp_path, f"{header}рука;рука́ми;нога́ми\nморе;мо́ре;го́ре")
    assert forms == {("рука", "руками", 2, 0), ("море", "море", 1, 0)}
    assert "column 3" in read_own_file(tmp_path / "words").remarks[-1]


@pytest.mark.parametrize("header", ["Лемма;Род. п.;Мн. ч.", "Лемма;А;Б"])
def test_every_column_of_a_paradigm_is_read(tmp_path, header):
    forms, _ = scrape(tmp_path, f"{header}\nчелове́к;челове́ка;лю́ди\nрука́;руки́;ру́ки")
    assert {word for lemma, word, *_ in forms if lemma == "человек"} == {"человек", "человека", "люди"}
    assert len(forms) == 6


@pytest.mark.parametrize(
    "text",
    [
        'заметка;слово\n"раз\nдва";рука́\n;нога́\n;Завтра',
        'слово;заметка\nрука́;"раз;\nсм. окно́; два"\nнога́;\nЗавтра;',
        'слово,заметка\nрука́,"раз;\nдва"\nнога́,"три;"\nЗавтра,',
        'слово;заметка\nрука́;"раз\n\nнога́;\nЗавтра;',
        'слово;заметка\nрука́;"раз\n\nнога́;два"\nЗавтра;',
    ],
)
def test_quotes_neither_lose_rows_nor_move_line_numbers(tmp_path, text):
    forms, rejects = scrape(tmp_path, text)
    assert words(forms) == {("рука", 2, 0), ("нога", 2, 0)}
    assert rejects == {(5, "завтра", "Завтра", "no stress mark")}


@pytest.mark.parametrize("start", ["", "рука#"])
def test_rejects_are_as_written(tmp_path, start):
    _, rejects = scrape(tmp_path, f"{start}рука’\n{start}Pука’\n{start}ЗАВТРА")
    assert {text for _, _, text, _ in rejects} == {"Pука’", "ЗАВТРА"}


def test_many_rejects_stop_the_run_unless_they_are_allowed(tmp_path):
    (path := tmp_path / "words").write_bytes("дом;дом;5\nрука;рука́ми;9\nпоэт;поэ́ты;1".encode("cp1251", "replace"))
    scraped = collect_forms(read_own_file(path))
    with pytest.raises(PipelineError, match=r"(?s)2 of its 3 .*not a Russian word.*line 2: рука\?ми.*U\+0301"):
        check_rejects(scraped, "The file", 0.1)
    check_rejects(scraped, "The file", 0.7)


def test_an_export_of_the_lexicon_is_read_by_its_numbers_and_keeps_secondary_stress(tmp_path):
    rows = ["spelling,word,main,secondary,lemma,marked,stressed_lemma"]
    rows += ["автоклуба,автоклуба,3,1,автоклуб,автоклу́ба,автоклу́б", "руками,руками,2,0,рука,рука́ми,рука́"]
    forms, rejects = scrape(tmp_path, "\n".join(rows))
    assert (forms, rejects) == ({("автоклуб", "автоклуба", 3, 1), ("рука", "руками", 2, 0)}, set())
