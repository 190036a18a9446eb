"""A toy second pass, which sees what the context model is unsure of."""

import numpy as np
import pytest

from udarenie import Accentor, accentor, analyse, mark
from udarenie.model.archives import RELEASED
from udarenie.model.model import Model


class Contrary:
    """Gives 0.7 to the reading that the first pass likes least."""

    def __init__(self, threshold):
        self.threshold, self.questions = threshold, []

    def weigh(self, questions):
        self.questions += questions
        return [
            np.where(np.equal(chances, min(chances)), 0.7, 0.3 / (len(chances) - 1))
            for chances in (question.chances for question in questions)
        ]


@pytest.fixture
def with_second_pass(monkeypatch):
    def build(threshold=2, **options):
        with monkeypatch.context() as patch:
            patch.setattr(accentor, "released_model", lambda: Model(RELEASED, toy))
            toy = Contrary(threshold)
            return Accentor(**options), toy.questions

    return build


def test_its_chances_decide_both_the_marks_and_the_analysis(with_second_pass):
    revising, _ = with_second_pass()
    assert (mark("две руки"), revising.mark("две руки")) == ("две руки́", "две ру́ки")
    (hands,) = revising.analyse("две руки", doubtful=True)
    assert [(reading.word, reading.probability) for reading in hands.readings] == [("ру́ки", 0.7), ("руки́", 0.3)]
    assert (hands.marked, hands.confidence, hands.source) == ("ру́ки", 0.7, "context")
    assert with_second_pass(min_confidence=0.8)[0].mark("две руки") == "две руки"


def test_it_sees_the_bare_sentence_as_far_as_the_end_of_the_line(with_second_pass):
    revising, questions = with_second_pass()
    text = "Ночь. Ёжик,\nвот тво́й замок и дом —\nи сад. Конец"
    revising.mark(text)
    (question,) = questions
    assert question.words == ("Ежик", "вот", "твой", "замок", "и", "дом")
    assert question.gaps == (",\n", " ", " ", " ", " ", " —")
    assert question.place == 3
    (first_pass,) = (word.readings for word in analyse(text) if word.text == "замок")
    expected = {reading.word: reading.probability for reading in first_pass}
    assert dict(zip(question.readings, question.chances, strict=True)) == pytest.approx(expected, abs=1e-4)


def test_it_is_asked_only_below_its_threshold(with_second_pass):
    text = "Жители страны купили творог"
    surer, less_sure = sorted(
        (word for word in analyse(text) if word.source == "context"), key=lambda word: -word.confidence
    )
    revising, questions = with_second_pass(threshold=(surer.confidence + less_sure.confidence) / 2)
    revising.mark(text)
    assert [question.words[question.place] for question in questions] == [less_sure.text]


def test_it_is_not_asked_what_a_mark_or_a_written_yo_has_settled(with_second_pass):
    revising, questions = with_second_pass()
    revising.mark("всё за́мок все")
    assert [question.place for question in questions] == [2]


def test_a_stream_puts_the_same_questions_and_each_once(with_second_pass):
    lines = ["Вот замок,\n", "а вот мука\n", "и атлас.\n"]
    (whole, of_whole), (stream, of_stream) = with_second_pass(), with_second_pass()
    assert "".join(stream.mark_stream(lines)) == whole.mark("".join(lines))
    assert [(question.words, question.gaps) for question in of_stream] == [
        (question.words, question.gaps) for question in of_whole
    ]
    assert [question.words[question.place] for question in of_stream] == ["замок", "мука", "атлас"]
