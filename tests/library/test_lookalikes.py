"""What looks like a Russian word, or like a stress mark, and is not. A case is its own answer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from udarenie import Accentor, analyse, mark, mark_document, strip
from udarenie.text.notation import bare

NOTATIONS = ["acute", "plus", "apostrophe"]


@pytest.mark.parametrize(
    "marked",
    [
        "Э́то 3-е изда́ние, 2-ее, 5-ое, 90-ые, 3-его и XIX-ого, а ему́ 20-ле́тний",
        "Биле́т — 40 у.е., т. е. до́рого",
        "Витами́н Е, витами́н е, на МКАД-е, е-ме́йл",
        "Пу́нкты: г) хлеб; д) соль; е) чай",
        "Пер. с англ. А. Смирно́вой",
        "Пер. с нем. А. Смирно́вой",
        "Она́ око́нчила мед. учи́лище и жен. гимна́зию, на нем. языке́",
        "Он живёт в дер. Сосно́вка, во́зле Вел. Но́вгорода, в Лен. о́бласти",
        "Их 40 чел., и оди́н акад. Петро́в",
        "А́нна фон дер Берг и Тер-Петрося́н",
        "Медве́дь лю́бит мёд. Я ду́мал о нём. Он тёр нос",
        "Там был мёд... и пёс.",
        "я люблю́ мёд. он сла́дкий. де́ло в нём. пото́м ушёл",
        "Мёд. По́льза и вред",
        "См. черт. 5, рев. коми́ссия, мед-центр, мед осмо́тр, Пе́рвый мед. Университе́т, пер с англ",
    ],
)
def test_a_fragment_is_no_word_but_a_word_before_a_full_stop_is(marked):
    assert mark(bare(marked)) == marked


@pytest.mark.parametrize(
    "text",
    [
        "і все було добре",
        "І все було добре. Ми всі знаємо, що він прийде. Все добре.",
        "ВСЕ БУЛО ДОБРЕ І ТИХО",
        "Вiн сказав, що все було добре",
        "Усё было добра, і мы пайшлі дадому ў вёску",
        "Той беше във всички села, и всеки ѝ даде мед",
        "Мій батько працює. Все добре. Вона прийшла.",
        "Аз обичам България",
        "Све је било добро, и село је лепо",
        "Бұл мектеп жақсы, онда мед бар",
    ],
)
@pytest.mark.parametrize("notation", NOTATIONS)
def test_another_language_is_left_alone(text, notation):
    assert Accentor(notation=notation).mark(text) == strip(text, notation=notation, yo=False) == text
    assert analyse(text) == []


@pytest.mark.parametrize(
    "marked",
    [
        "Я купи́л молоко́. І все було добре. Пото́м я ушёл домо́й.",
        "Он сказа́л: «і все було добре» — и ушёл.",
        "і все було добре\nИ всё бы́ло хорошо́",
        "Компа́ния Укрзалізниця сообщи́ла об ава́рии",
        "Пётр І не жил в ХІХ ве́ке",
        "Россі́я и весь міръ ещё ожида́ли отвѣ́та",
        "Больші́я доро́ги, ру́сскій наро́д",
        "Он съел объе́дки",
        "Ба́бушка испекла́ вку́сный өчпочмак",
        "Ігор прие́хал вчера́",
        "При Никола́е І постро́или мост. Екатери́на ІІ прие́хала.",
    ],
)
def test_russian_beside_it_or_in_the_old_spelling_is_marked(marked):
    assert mark(bare(marked)) == marked
    assert strip(marked, yo=False) == bare(marked)


@pytest.mark.parametrize(
    "address",
    [
        "t.me/канал",
        "site.ru?q=молоко",
        "пример.online:8080/дорога",
        "ПРЕЗИДЕНТ.РФ",
        "Госуслуги.Ру",
        "[sound:мое молоко.mp3]",
        '{{< figure src="моя елка.png" >}}',
        "href='/статьи/молоко'",
        "картинки/елка.JPG",
        "отчет_за_год.docx",
        "C:\\Книги\\елка",
        "/home/книги/елка",
        "отчет (1).pdf",
        "localhost:8000/елка",
        "\\\\сервер\\елка",
        "{{ товар.название }}",
        "@молоко",
        "#молоко",
    ],
)
@pytest.mark.parametrize("notation", NOTATIONS)
def test_an_address_is_left_alone(address, notation):
    marked = Accentor(notation=notation).mark
    assert (
        marked(f"корова\nсобака {address} машина")
        == f"{marked('корова')}\n{marked('собака')} {address} {marked('машина')}"
    )


def test_an_address_ends_at_a_dash():
    assert mark("t.me/abc—молоко") == "t.me/abc—молоко́"


def test_a_colour_code_hides_no_word():
    assert mark("\x1b[1;32mмолоко\x1b[0m") == "\x1b[1;32mмолоко́\x1b[0m"


def test_a_missing_space_makes_no_address():
    assert mark("Ушли.Дети спали.Москва, корова/лошадь") == "Ушли́.Де́ти спа́ли.Москва́, коро́ва/ло́шадь"


SIGNED = """О'Коннор; О'КОННОР; о'кей; д'Артаньян; Google'ом; 'молоко'; 'книга'; 'да'; 'я пил молоко';
'молоко и ты'; `окно`; `молоко`; кофе+окно; кофе+утро; чай+окно+озеро; ты+я; чай+еда; х+у; мама+папа+я;
Маша+Антон; Wi-Fi+антенна; 5+один; Неточка; Милон; Кирилов; молоко; она""".replace("\n", " ").split("; ")


@given(st.lists(st.sampled_from(SIGNED), max_size=5).map(" ".join), st.sampled_from(NOTATIONS))
def test_strip_undoes_mark_and_keeps_the_texts_own_signs(text, notation):
    marked = (accentor := Accentor(notation=notation)).mark(text)
    assert strip(marked, notation=notation, yo=False) == text
    assert accentor.mark(marked) == marked


def test_words_beside_such_signs_are_marked():
    assert mark("кофе+окно, 'молоко', +отличный") == "ко́фе+окно́, 'молоко́', +отли́чный"
    assert Accentor(notation="plus").mark("кофе+окно") == "к+офе+окн+о"
    assert Accentor(notation="apostrophe").mark("О'Брайен 'молоко'").endswith("йен 'молоко''")


@pytest.mark.parametrize("notation", NOTATIONS)
def test_a_mark_in_another_notation_gets_no_second(notation):
    text = "молок+о, м+олоко, +озеро, коро'ва, она', соба́ка, авт`омотокл+уб, не' было, з+а руку"
    assert Accentor(notation=notation).mark(text) == text


@pytest.mark.parametrize(
    "marked",
    [
        "моло-\nдо́й",
        "доро́-\r\n  га",
        "моло\u00ad\nдо́й",
        "МОЛО-\nДО́Й",
        "зелё-\nный",
        "кто́-\nнибудь",
        "се́веро-\nза́пад",
        "кра́сно-\nбе́лый",
        "20-\nле́тний",
        "по́мню-\nБы́ло",
        "ра́дио-\nи телепереда́чи",
        "ма́ма-\nэ́то",
    ],
)
def test_a_word_split_at_a_lines_end_is_one_word(marked):
    text = bare(marked)
    assert mark(text) == "".join(Accentor().mark_stream(text.splitlines(True), live=False)) == marked
    assert strip(marked, yo=False) == text


def test_a_live_stream_does_not_wait_for_the_other_half_or_mark_half_a_word():
    chunks = iter(["корова моло-\n", "дой собаки\n"])
    answers = Accentor().mark_stream(chunks)
    assert next(answers) == "коро́ва моло-\n"
    assert next(answers) == "дой соба́ки\n"


@pytest.mark.parametrize(
    ("format", "template"),
    [
        ("html", "<p>{}"),
        ("markdown", "{}"),
        ("ssml", "<speak>{}</speak>"),
        ("srt", "00:00:01,000 --> 00:00:02,000\n{}"),
    ],
)
def test_so_it_is_in_a_document(format, template):
    assert mark_document(template.format("моло-\nдой"), format) == template.format("моло-\nдо́й")


@pytest.mark.parametrize(
    "marked",
    [
        "Его́ не́ было, и они́ не́ были, а она́ не была́",
        "Как бы то ни́ было, мне не́ о чем и не́ у кого спроси́ть",
        "Он пропа́л бе́з вести, и мы шли бок о́ бок",
        "Речь шла не о чём ино́м, и мне не́ перед кем молча́ть",
        "Он ни о чём не дал знать",
    ],
)
def test_the_shifts_that_the_norm_requires_are_made(marked):
    assert mark(bare(marked)) == mark(marked) == marked
