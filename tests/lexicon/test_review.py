"""The reviewed lists: how their words decline, and what the review of homographs makes of the lexicon."""

import polars as pl
import pytest

from pipeline.core.errors import PipelineError
from pipeline.lexicon.claims import collect_claims
from pipeline.lexicon.describe import describe
from pipeline.lexicon.norm import with_norm
from pipeline.lexicon.readers.reviewed import FOLDER, read_reviewed, read_reviews
from pipeline.lexicon.settings import PARAMS, LexiconSettings
from pipeline.workspace import ROOT
from tests.lexicon.test_vote import build, no_frequencies  # noqa: F401


def lists(folder, **lines):
    for name in ("names", "words", "homographs"):
        (folder / f"{name}.txt").write_text(f"# A comment\n\n{lines.get(name, '')}", encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("line", "forms"),
    [
        ("Гюго́ sur", "гюго́"),
        ("Дюма́ sur 0", "дюма́"),
        ("Че́рчилль sur", "че́рчилль че́рчилля че́рчиллю че́рчиллем че́рчилле"),
        ("Ба́лаш giv", "ба́лаш ба́лаша ба́лашу ба́лашем ба́лаше"),
        ("Лю́ция giv", "лю́ция лю́ции лю́цию лю́цией"),
        ("Ю́рка giv", "ю́рка ю́рки ю́рке ю́рку ю́ркой"),
        ("Митёк giv Митька́", "митё́к митька́ митьку́ митько́м митьке́"),
        ("Цымбала́рь sur Цымбаларя́", "цымбала́рь цымбаларя́ цымбаларю́ цымбаларё́м цымбаларе́"),
        ("Сы́зрань geo Сы́зрани", "сы́зрань сы́зрани сы́зранью"),
        ("Мыти́щи geo Мыти́щ", "мыти́щи мыти́щ мыти́щам мыти́щами мыти́щах"),
        ("Ра́менское geo", "ра́менское ра́менского ра́менскому ра́менским ра́менском"),
        ("Ильи́н sur Ильина́", "ильи́н ильина́ ильину́ ильины́м ильино́м ильине́ ильино́й ильины́ ильины́х ильины́ми"),
        ("Толсто́й sur", "толсто́й толсто́го толсто́му толсты́м толсто́м толста́я толсту́ю толсты́е толсты́х толсты́ми"),
        ("стрим noun", "стри́м стри́ма стри́му стри́мом стри́ме стри́мы стри́мов стри́мам стри́мами стри́мах"),
        ("гу́глить verb гу́глил", "гу́глить гу́глил"),
    ],
)
def test_a_line_stands_for_all_its_forms(tmp_path, line, forms):
    assert set(read_reviewed(lists(tmp_path, names=line))["marked"]) == set(forms.split())


def test_a_form_that_the_review_calls_a_slip_is_not_claimed(tmp_path):
    rows = read_reviewed(lists(tmp_path, names="Се́ба giv", homographs="себе́ usual 100, Се́бе slip 0"))
    assert set(rows.filter(pl.col("marked").str.ends_with("бе") | (pl.col("upos") == "X"))["marked"]) == {"себе́"}


@pytest.mark.parametrize(
    "bad", [{"names": "Гюго sur"}, {"names": "Гюго́ poet"}, {"words": "стрим"}, {"homographs": "за́мок common 5"}]
)
def test_a_bad_line_is_named(tmp_path, bad):
    with pytest.raises(PipelineError, match=rf"{next(iter(bad))}\.txt, line 3"):
        read_reviewed(lists(tmp_path, **bad))


def test_the_committed_homographs_are_each_reviewed_once_and_in_full():
    reviews = read_reviews(ROOT / FOLDER)
    assert reviews["spelling"].n_unique() > 4500
    assert reviews.select("word", "main", "name").is_unique().all()
    assert reviews.group_by("spelling").agg(pl.sum("percent"))["percent"].is_between(96, 104).all()


def test_every_form_of_the_committed_words_can_be_read(tmp_path):
    words = (ROOT / FOLDER / "words.txt").read_text(encoding="utf-8")
    found = collect_claims(read_reviewed(lists(tmp_path, words=words)), 1)
    assert found.rejects.is_empty()
    assert len(found.claims) > 10_000


@pytest.fixture
def lexicon(tmp_path):
    book = """замок:за́мок:Case=Nom замок:замо́к:Case=Nom замок:за́мка:Case=Gen замок:замка́:Case=Gen
        рука:рука́:Case=Nom рука:ру́ки:Case=Nom|Number=Plur рука:руки́:Case=Gen
        творог:тво́рог:Case=Nom творог:творо́г:Case=Nom творог:тво́рогом:Case=Ins творог:творого́м:Case=Ins
        торт:то́рт:Case=Nom торт:то́рты:Case=Nom торт:торты́:Case=Nom торт:то́ртов:Case=Gen торт:торто́в:Case=Gen"""
    reviews = "за́мок usual 60, замо́к usual 40\nтворо́г usual 70, тво́рог variant 30\nто́рты usual 100, торты́ slip 0"
    rows = build(book, book, "")[0]
    reviewed = read_reviews(lists(tmp_path, homographs=reviews))
    rows = describe(with_norm(rows, reviewed, LexiconSettings.load(ROOT / PARAMS)))
    return {row["marked"]: row for row in rows.to_dicts()}


def test_a_reviewed_reading_has_its_standing_and_its_share(lexicon):
    assert lexicon["тво́рог"]["standing"] == "variant"
    assert lexicon["за́мок"]["probability"] == pytest.approx(0.6, abs=0.002)
    assert lexicon["ру́ки"]["standing"] == "unreviewed"


def test_a_standing_spreads_to_the_lemmas_other_forms(lexicon):
    assert [lexicon[form]["standing"] for form in ("то́ртов", "торто́в")] == ["usual", "slip"]
    assert lexicon["то́ртов"]["probability"] > 0.95


def test_the_stressed_lemma_tells_paradigms_apart(lexicon):
    forms = ["за́мка", "замка́", "ру́ки", "тво́рогом"]
    assert [lexicon[form]["stressed_lemma"] for form in forms] == ["за́мок", "замо́к", "рука́", "творо́г"]


def test_the_kinds_of_homograph(lexicon):
    forms = ["за́мка", "ру́ки", "тво́рог", "тво́рогом", "рука́"]
    assert [lexicon[form]["homograph"] for form in forms] == ["meaning", "grammar", "variant", "variant", ""]
