import pytest

from udarenie import Accentor, DictionaryError


@pytest.mark.parametrize(
    ("entry", "text", "marked"),
    [
        ("мо́локо", "Молоко, МОЛОКО, молоко́", "Мо́локо, МО́ЛОКО, мо́локо"),
        ("м+олоко  # a comment", "молоко", "мо́локо"),
        ("мо'локо", "молоко", "мо́локо"),
        ("Мо́локо", "Молоко молоко", "Мо́локо молоко́"),
        ("Рёрих", "Рерих", "Рёрих"),
        ("все́", "все равно, всё равно", "все равно́, всё равно́"),
        ("Шмяко́-Зябров", "Шмяко-Зябров", "Шмяко́-Зябров"),
        ("ко́рова", "чудо-корова", "чу́до-ко́рова"),
        ("железная до́рога", "железная  дорога, железная, дорога", "желе́зная  до́рога, желе́зная, доро́га"),
        ("по́д вечер", "Под вечер", "По́д вечер"),
    ],
)
def test_an_entry_wins(entry, text, marked):
    accentor = Accentor(dictionary=[entry])
    assert accentor.mark(text) == accentor.mark(marked) == marked


def test_a_phrase_wins_over_a_word():
    assert Accentor(dictionary=["за́мок", "замо́к висит"]).mark("замок висит, замок") == "замо́к виси́т, за́мок"


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("cp1251", "\r")])
def test_a_file_as_people_save_it(tmp_path, encoding, newline):
    (path := tmp_path / "mine.txt").write_text("# Мои слова\n\n м+олоко\t\nд+орога\n", encoding, newline=newline)
    assert Accentor(dictionary=path).mark("молоко дорога") == "мо́локо до́рога"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("молоко", "no stress mark"),
        ("milk", "not a Russian word"),
        ("мол́око", "not on a vowel"),
        ("мо́локо́", "two main stresses"),
        ("ко́рова", "line 1 stresses it otherwise"),
        ("да́ " * 13, "more than 12 words"),
    ],
)
def test_a_bad_line_is_named(line, cause):
    with pytest.raises(DictionaryError, match=f"line 3: .*{cause}"):
        Accentor(dictionary=["коро́ва", "", line])
