"""A case is its own answer: the marks are taken off, and must come back."""

import re
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.formats.samples import SAMPLES, contents, epub, xhtml, zipped
from udarenie import Accentor, UdarenieError, mark, mark_all, mark_document, strip, strip_document
from udarenie.formats.documents.drawing import STYLE
from udarenie.formats.known import TABLES
from udarenie.model.model import released_model

pytestmark = pytest.mark.filterwarnings("ignore:the document has Russian words")
PARAGRAPHS = ["Все ушли, и все стихло. Жители страны закрыли дверь на замок.", "1. Две руки & <мои> руки", "Елка"]
CASES = {
    "html": [
        "<p title=молоко><b>доро́</b>га <i>к</i>оро́ва</p><!-- молоко -->",
        "две <b>руки́</b>, мои́\r\n<a href='/молоко'>ру́ки</a>",
        "<p>мо</p><p>ло</p><td>ко</td><td>ро</td>ва<br>молоко́",
        "<title>молоко</title><script>молоко</script><style>молоко</style><pre>молоко</pre><code>молоко</code> рука́",
        "<textarea>молоко</textarea><select><option>молоко</select><svg><text>молоко</text></svg>рука́",
        "<p lang=uk>молоко <i lang=ru-RU>молоко́</i> молоко<p>молоко́",
        "<ul><li lang=bg>молоко<ol><li>молоко</ol><li>молоко́</ul><table><tr><td lang=uk>рука<td>рука́",
        "<html lang=en>молоко́ <i lang=en>молоко</i>",
        "<html lang=en>молоко <i lang=ru>молоко́</i>",
        "<html lang=uk>молоко",
        "<html lang=en><link hreflang='ru' href='/?lang=ru'><a href='?lang=ru'>молоко́</a><!-- lang=ru -->",
        "<html lang=en><a lang=ru>Ру́сский</a><p>Коро́ва дала́ молоко́",
        "<html lang=Русский>молоко́",
        "молоко́<sup>1</sup> коро́ва<a href=#n>2</a> <b>3</b>Коро́ва",
        "мо&shy;ло&shy;ко́&nbsp;кор&#1086;\u0301ва 😀 </> ко<wbr>ро́ва",
        "<ruby>моло<rt>молоко</rt></ruby>ко́",
        "&#1074;&#1086;&#1076;&#1072;&#769;",
    ],
    "xhtml": [
        xhtml("<p>молоко́<br/>&nbsp;<![CDATA[рука́ & рука́]]> рук&#1072;\u0301\r\nрука́<script/> рука́</p>"),
        "\ufeff\n" + xhtml('<p xml:lang="be">молоко</p>молоко́'),
        '<!DOCTYPE html [<!ENTITY a "&#1072;">]><html>рук&a;\u0301</html>',
    ],
    "fb2": [
        "<FictionBook><description><book-title>Молоко</book-title><annotation><p>Молоко́</p></annotation></description>"
        "<body><v>рука́</v><v>рука́<a type='note'>1</a></v><p><code>рука</code></p></body>"
        "<binary>рука</binary></FictionBook>",
        "<FictionBook><description><lang>uk</lang></description><body><p>молоко</p></body></FictionBook>",
        *(
            f"<FictionBook><description>{about}</description><body><p>молоко́</p></body></FictionBook>"
            for about in (
                "<title-info><lang>рус</lang></title-info>",
                "<title-info><!-- <lang>uk</lang> --></title-info><src-title-info><lang>fr</lang></src-title-info>",
            )
        ),
    ],
    "ssml": [
        '<speak>рука́<break time="1s"/>рука́ <phoneme ph="x">рука</phoneme><sub alias="рука">рука</sub>'
        '<say-as>рука</say-as><lang xml:lang="uk">рука</lang><a:effect name="рука">ру<mark/>ка́</a:effect></speak>'
    ],
    "markdown": [
        "Рука́\n\n---\nРука́ и молоко́\n\nРука́\n\n---\n\n+++\nрука́\n+++",
        "+++\ntitle = 'рука'\n+++\nрука́\n\n---\nрука́\n---",
        "Молоко́ 5$, [соба́ка](/собака) 10$; $5/коро́ва и́ли US$7, а $x_{рука} + 1$ и $$рука = 2$$",
        "[Рука́](#моя-рука) [я](#%D0%B5%D0%BB%D0%BA%D0%B0-1) [[#Два слова]] <a href='#корова'>я</a> [я][1]\n\n"
        "# Моя *рука*!\n## Елка\n## Елка\n# Два слова\nКорова\n===\n# Собака\n# Молоко́\n\n[1]: a.md#собака",
        "---\rtitle: рука\r---\r\r```\rрука\r```\rрука́",
        "\ufeff---\ntitle: рука\n---\n# Рука́ {#рука}\n\n**коро́**ва `рука` \\*рука́ $рука$\n\n    рука\n\n```\nрука\n```",
        "[рука́](/рука 'рука') ![рука](x) [рука] [рука][] [рука́][рука] <http://рука.рф> [[рука]]\n\n[рука]: /рука",
        "> две\r\n> руки́[^рука]\n\n[^рука]: рука́\n\n| рука́ | рука́ |\n|-|-|\n- [ ] рука́",
        '<div title="рука">\nрука́\n</div>\n\n<i lang="uk">рука</i> рука́ <code>рука</code>\n\n<p lang="uk">\n\nрука',
    ],
    "srt": [
        "\ufeff1\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}две\r\n<font face='Рука'>руки́</font>\r\n\r\n"
        "2\r\n00:00:03,000 --> 00:00:04,000\r\n\r\n3\r\n0:00:05.0 --> 0:00:06.0\r\n<i>коро́</i>ва <Рука́>",
        "",
    ],
    "vtt": [
        "WEBVTT рука\n\nNOTE рука\n\nSTYLE\n::cue(рука) {}\n\nрука\n00:01.000 --> 00:02.000 region:рука\nрука́\n\n"
        "00:03.000 --> 00:04.000\n<v Рука>две\n<c.рука>ру<00:03.500>ки́</c>&nbsp;<lang uk>рука\n\n"
        "00:05.000 --> 00:06.000\nрука́",
        "WEBVTT\nLanguage: uk\n\n00:01.000 --> 00:02.000\nрука",
    ],
}


@pytest.mark.parametrize(("format", "marked"), [(format, case) for format, cases in CASES.items() for case in cases])
def test_only_the_text_that_a_reader_sees_changes(format, marked):
    bare = marked.replace("\u0301", "").replace("&#769;", "")
    assert mark_document(bare, format) == marked
    assert mark_document(marked, format) == marked
    assert strip_document(marked, format) == bare


@pytest.mark.parametrize("format", sorted(SAMPLES.keys() - TABLES))
def test_a_document_gets_the_marks_of_its_plain_text(format):
    _, texts_of, build = SAMPLES[format]
    texts = texts_of(PARAGRAPHS)
    marked = mark_document(build(texts), format)
    assert contents(marked) == contents(build(list(mark_all(texts)))) != contents(build(texts))
    assert contents(strip_document(marked, format, yo=False)) == contents(build(texts))


@pytest.mark.parametrize(
    ("options", "source", "marked"),
    [
        ({"notation": "plus"}, "<b>кор</b>ова <i>+</i> <b>ел</b>ка", "<b>кор</b>+ова <i>+</i> <b>+ёл</b>ка"),
        ({"notation": "apostrophe"}, "<b>доро</b>га", "<b>доро'</b>га"),
        ({"dictionary": ["мо́локо"]}, "<b>мо</b>локо́ 'рука́'", "<b>мо́</b>локо 'рука́'"),
    ],
)
def test_a_mark_stays_with_its_vowel(options, source, marked):
    assert mark_document(source, "html", Accentor(**options)) == marked


@pytest.mark.parametrize(
    ("notation", "source", "marked"),
    [
        ("plus", "кор**о**ва **озеро** кор***о***ва", "кор+**о**ва **+озеро** кор+***о***ва"),
        ("apostrophe", "**коро**ва **рука** ***коро***ва", "**коро**'ва **рука'** ***коро***'ва"),
    ],
)
def test_a_mark_does_not_undo_emphasis_inside_a_word(notation, source, marked):
    assert mark_document(source, "markdown", Accentor(notation=notation)) == marked
    assert strip_document(marked, "markdown", notation=notation) == source


def test_a_book_whose_paths_differ_in_case_is_marked_whole():
    book = epub(["<p>рука</p>", "<p>молоко</p>"])
    book["book/C1.XHTML"] = book.pop("book/c1.xhtml")
    book["Book/book.opf"] = book.pop("book/book.opf")
    assert "молоко́" in ZipFile(BytesIO(mark_document(zipped(book), "epub"))).read("book/C1.XHTML").decode()


def test_a_document_in_which_nothing_was_marked_says_so(recwarn):
    for quiet in ("<p>Milk", "<p>молоко́", "<p>молоко", "<p>Да"):
        mark_document(quiet, "html")
    assert not recwarn
    with pytest.warns(UserWarning, match="none was marked"):
        mark_document("<html lang='uk'><p title='рука'>молоко", "html")


def test_a_backtick_opens_no_code_in_markdown():
    marked = mark_document("авиабензин", "markdown", Accentor(notation="apostrophe", secondary=True))
    assert marked == "а&#96;виабензи'н"
    assert strip_document(marked, "markdown", notation="apostrophe") == "авиабензин"


@pytest.mark.parametrize(
    ("declared", "used"),
    [
        *((name, name) for name in ("windows-1251", "KOI8-R", "cp866", "utf-16")),
        *(("koi8-r", "utf-8"), ("utf-8", "cp1251"), ("win-1251", "cp1251")),
    ],
)
@pytest.mark.parametrize(
    ("format", "template"),
    [
        ("fb2", "<?xml version='1.0' encoding='{}'?><FictionBook>{}</FictionBook>"),
        ("html", "<!-- <meta charset=greek> --><META CHARSET={}>{}"),
        ("html", '<meta http-equiv="Content-Type" content="text/html; charset={}">{}'),
    ],
)
def test_the_result_is_utf8_and_says_so(format, template, declared, used):
    source = template.format(declared, "Молоко").encode(used)
    assert mark_document(source, format).decode() == template.format("utf-8", "Молоко́")


def test_css_draws_marks_and_yo():
    span = '<span class="udarenie{}">{}</span>'.format
    assert mark_document("<!DOCTYPE html><p>елка&nbsp;и рука</p><p>да", "html", css=True) == (
        f"<!DOCTYPE html>{STYLE}<p>{span('', span('-yo', 'е') + 'лка&nbsp;и рук' + span('-acute', 'а'))}</p><p>да"
    )


def test_a_highlight_names_the_other_readings_once():
    source = xhtml("<p>Вот <b>за</b>мок, молоко и Шмякозябра<![CDATA[ и замок]]></p>")
    marked = mark_document(source, "xhtml", css=True, highlight=True)
    root = ElementTree.fromstring(marked)
    doubts = [span for span in root.iter() if span.get("class") == "udarenie-doubt"]
    assert ["".join(span.itertext()) for span in doubts] == ["за", "мок", "Шмякозябра"]
    other = "замо́к?" if "за́" in mark("Вот замок, молоко и Шмякозябра и замок")[:7] else "за́мок?"
    assert [span.get("title") for span in doubts] == [None, other, "?"]
    assert "".join(root[1].itertext()) == "Вот замок, молоко и Шмякозябра и замок"
    assert mark_document(marked, "xhtml", css=True, highlight=True) == marked
    assert strip_document(marked, "xhtml") == source


@pytest.mark.parametrize(("format", "accentor"), [("fb2", None), ("html", Accentor(notation="plus")), ("doc", None)])
def test_css_is_refused_where_it_cannot_work(format, accentor):
    with pytest.raises(UdarenieError, match=r"CSS|'doc'"):
        mark_document("рука", format, accentor, css=True)


@pytest.mark.parametrize(
    ("marked", "options", "bare"),
    [
        ("а̀виабензи́н, ёж, кто́-нибудь, зáмок, cafe\u0301, C++, 'рука'", {}, None),
        ("+ёлка + молок+о", {"notation": "plus"}, "ёлка + молоко"),
        ("Ёлка всё", {"yo": False}, "Елка все"),
    ],
)
def test_strip_touches_only_russian_words(marked, options, bare):
    assert strip(marked, **options) == (bare or "авиабензин, ёж, кто-нибудь, замок, cafe\u0301, C++, 'рука'")


def test_a_close_guess_does_not_depend_on_its_batch(monkeypatch):
    monkeypatch.setattr("udarenie.guesser.guesser._CLOSE", 100)
    guesser, words = released_model().guesser, [f"{first}акариным" for first in "бвгдзклмнпрстф"]
    assert guesser.guess(words) == [guesser.guess([word])[0] for word in words]


_BITS = """моло ко рука замок елка е 1 . & < > </> <b> </b> <p> <br> <!-- --> <code> </code> &#1072; &amp;
* ** ` [ ] ( ) \\ 😀"""
soups = st.lists(st.sampled_from([*_BITS.split(), " ", "\n", "\r\n", "\n\n", "\t", "> ", "- "]), max_size=25).map(
    "".join
)


@settings(max_examples=300)
@given(soups, st.sampled_from(["html", "markdown", "srt", "vtt"]))
def test_any_soup_only_gains_marks_after_vowels(soup, format):
    timing = "00:00:01.000 --> 00:00:02.000\n"
    source = {"srt": timing, "vtt": f"WEBVTT\n\n{timing}"}.get(format, "") + re.sub("-+>", "->", soup) + " я"
    marked = mark_document(source, format)
    assert marked.replace("\u0301", "").replace("ё", "е") == source
    assert not re.search("(?<![аеоу])(?<!&#1072;)\u0301", marked)
    assert strip_document(marked, format, yo=False) == source


@given(soups)
def test_drawing_can_be_undone(soup):
    assert strip_document(mark_document(soup, "html", css=True, highlight=True), "html") == soup
