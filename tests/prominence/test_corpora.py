import wave
from types import SimpleNamespace

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, processors

from pipeline.core.errors import PipelineError
from pipeline.core.files import write_text
from pipeline.prominence.corpora.acoustics import label
from pipeline.prominence.corpora.corpres import read_corpres
from pipeline.prominence.corpora.festvox import read_recordings
from pipeline.prominence.corpora.rows import Row
from pipeline.prominence.corpora.semeval import read_semeval
from pipeline.prominence.corpora.vote_table import read_votes, write_votes
from pipeline.prominence.vectors import english_vectors
from pipeline.prominence.words import gather, in_folds

TABLE = "sentence,word,votes\n1,Это,0\n1,я,3\n2,Нет,2\n"
ROWS = [Row("1", "Это", 0), Row("1", "я", 3), Row("2", "Нет", 2)]


@pytest.mark.parametrize(
    "data",
    [
        TABLE.encode(),
        TABLE.replace(",", ";").replace("\n", "\r\n\r\n").encode("cp1251"),
        ("Мой корпус\n\n" + TABLE.replace("sentence,word", " Sentence , WORD").replace(",", "\t")).encode("utf-16"),
        TABLE.replace("1,я,3", ",я,3.0").encode("utf-8-sig"),
    ],
)
def test_a_table_as_people_save_it(tmp_path, data):
    (path := tmp_path / "votes.csv").write_bytes(data)
    assert list(read_votes(path)) == ROWS


def test_decomposed_letters_stay_in_their_word(tmp_path):
    write_text(path := tmp_path / "votes.csv", "sentence,word,votes\n1,мои\u0306,1")
    assert gather(read_votes(path))["word"].to_list() == ["мой"]


def test_a_word_may_hold_a_separator_or_a_quote(tmp_path):
    write_text(path := tmp_path / "votes.csv", 'sentence,word,votes\n1,"я,",1\n1,",0\n1,"да,2')
    assert [row[1:3] for row in read_votes(path)] == [("я,", 1), ('"', 0), ('"да', 2)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sentence,word\n1,я", "votes"),
        (TABLE + "2,да,", "line 5: 'да' has no votes"),
        (TABLE + "2,да,много", "votes is 'много'"),
        (TABLE + "2,да,,1", "4 cells"),
        ("sentence,word,votes,readers\n1,я,3,2", "from 0 to 2"),
        (TABLE + "1,снова,0", "sentence '1' is in two places"),
        ("sentence,word,votes\n", "has no words"),
    ],
)
def test_a_bad_table_names_its_cause(tmp_path, text, cause):
    write_text(path := tmp_path / "votes.csv", text)
    with pytest.raises(PipelineError, match=cause):
        gather(read_votes(path))


@given(words=st.lists(st.text("яa\",;'-.", min_size=1, max_size=4), min_size=1, max_size=5))
def test_a_written_table_reads_back(tmp_path_factory, words):
    rows = [Row("s", word, 1, 2, 0.5, "X") for word in words]
    write_votes(path := tmp_path_factory.getbasetemp() / "votes.tsv", rows)
    assert list(read_votes(path)) == rows


def test_punctuation_joins_the_word_before_it():
    words = gather(Row("1", word, votes) for word, votes in [("—", 0), ("Да,", 4), ("«кто-то»", 1), ("!", 2)])
    assert words.select("position", "word", "after", "readers", "strength").rows() == [
        (1, "Да", ",«", 4, 1),
        (2, "кто-то", "»!", 4, 0.25),
    ]


def test_equal_sentences_share_a_fold():
    words = in_folds(gather(Row(str(at), f"слово{at % 12}", at % 5 > 0) for at in range(60)), seed=1)
    assert words.n_unique(["word", "fold"]) == 12
    assert words["fold"].n_unique() == 4


def test_corpres_readings_are_counted(tmp_path):
    for reader, flag in {"a": "[+]", "b": "", "c": "[+]"}.items():
        lines = ["[PARAMETERS]", "N_LABEL=4", "[LABELS]", "0,8,это", "10,8,", f"20,8,{flag}я", "30,8,"]
        (tmp_path / f"{reader}ta0001.seg_Y1").write_bytes("\r\n".join(lines).encode("cp1251"))
    assert list(read_corpres(tmp_path)) == [Row("0", "это", 0, 3), Row("0", "я", 2, 3)]
    write_text(tmp_path / "ata0002.seg_Y1", "[LABELS]\nслово")
    with pytest.raises(PipelineError, match=r"ata0002\.seg_Y1, line 2"):
        list(read_corpres(tmp_path))


def test_semeval_counts_the_inside_of_a_span_too():
    found = read_semeval("\nS_7_0\tGo\tB|I|O\t1|1|1\t0.67\tVB\n\n" * 2)
    assert list(found) == [Row(name, "Go", 2, 3, pos="VB") for name in "12"]


def test_the_word_whose_stressed_vowel_stands_out_is_prominent(tmp_path):
    """Every vowel is a tone. One stressed vowel is raised, and one unstressed vowel is raised further."""
    write_text(tmp_path / "etc/txt.done.data", '( one "Мама, папа рада, баба" )\n( two "да" )')
    write_text(tmp_path / "lab/two.lab", "#\n0.1 125 pau")
    sizes, tones, lines = [1, 1, 1, 1, 1.4, 1, 1, 1.7], [], ["#"]
    for at, size in enumerate(sizes):
        tones.append(size * np.sin(2 * np.pi * 120 * size * np.arange(int(2400 * size)) / 16000))
        lines.append(f"{sum(map(len, tones)) / 16000} 125 {'a' if at % 2 else 'aa'}")
    write_text(tmp_path / "lab/one.lab", "\n".join(lines))
    (tmp_path / "wav").mkdir()
    with wave.open(str(tmp_path / "wav/one.wav"), "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes((8000 * np.concatenate(tones)).astype("<i2").tobytes())
    rows, summary = label(read_recordings(tmp_path), share=0.25)
    assert [(row.word, row.votes) for row in rows] == [("Мама", 0), ("папа", 0), ("рада", 1), ("баба", 0)]
    assert (summary["unaligned"], summary["stressed_in_the_phones_too"]) == (["two"], 1)


def test_an_english_word_has_the_vector_of_its_first_token(tmp_path, monkeypatch):
    vocabulary = {token: at for at, token in enumerate(["[UNK]", "[CLS]", "[SEP]", "go", "##ing", "up", "##!"])}
    tokenizer = Tokenizer(models.WordPiece(vocabulary))
    tokenizer.post_processor = processors.TemplateProcessing([{"ids": [1]}, {"seq": "A"}, {"ids": [2]}])
    tokenizer.save(str(path := tmp_path / "tokenizer.json"))
    echo = SimpleNamespace(run=lambda _, given: [given["input_ids"][..., None]])
    monkeypatch.setattr("onnxruntime.InferenceSession", lambda _: echo)
    words = pl.DataFrame({"sentence": [0, 0, 0, 1], "word": ["going", "up", "go", "up"], "after": ["", "!", "", ""]})
    assert english_vectors(words, path, path).to_list() == [[3], [5], [3], [5]]
