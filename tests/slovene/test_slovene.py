import re
import subprocess
import sys
from collections import Counter
from itertools import product
from math import prod
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.core.archives import write_arrays
from pipeline.core.errors import PipelineError
from pipeline.core.files import read_json, write_text
from pipeline.core.params import read_yaml
from pipeline.slovene.forms import collect
from pipeline.slovene.learners.attributes import describe
from pipeline.slovene.learners.trainer.aode import AODE
from pipeline.slovene.letters import LETTERS, WordError, nuclei, read_word, write_word
from pipeline.slovene.lexicons.entries import Entry
from pipeline.slovene.lexicons.sloleks import read_sloleks
from pipeline.slovene.lexicons.unimorph import link_degrees, read_unimorph
from pipeline.slovene.network.model import HOW_TO_BUILD, PATH
from pipeline.slovene.report.scores import Scores
from pipeline.slovene.settings import SourceSettings
from pipeline.slovene.tables import LEARNERS, MULTEXT, SETS, UNIMORPH
from pipeline.slovene.tags import Tags, from_unimorph, read_multext, read_tag
from pipeline.workspace import ROOT
from tests.studies import run_study
from udarenie.model.archives import read_arrays

SOURCE = SourceSettings(lexicon="", sample=1, seed=1)
STEMS = ["".join(letters) for letters in product("bdkl", "aeiou", "mv")]
TAG_TABLE = "1\tNcfsg\t-\tNoun Type=common Gender=feminine Number=singular Case=genitive\tSozer\t-\t-\n"


def toy_unimorph():
    """A made-up language: the genitive moves the accent to the ending, and a superlative has two."""
    for stem in STEMS:
        first = write_word(stem, (1,))
        yield from (f"{stem}a\t{first}a\tN;NOM;SG", f"{stem}a\t{first}e\tN;NOM;PL", f"{stem}a\t{stem}é\tN;GEN;SG")
        yield from (f"{stem}\t{stem}\tN;ACC;SG", f"naj{stem}ejši\tnàj{stem}êjši\tADJ;MASC;NOM;SG")


def test_the_papers_example():
    tags = Tags("adjective", "masculine", "nominative", "singular", degree="positive")
    words = ["adrenalínski", *(f"{stem}ínski" for stem in STEMS)]
    forms, _, _ = collect((Entry(word, word, word, "", tags) for word in words), SOURCE)
    row = describe(forms).filter(word="adrenalinski", syllable=4).row(0, named=True)
    row |= {name: row[f"{name}_{row['fold']}"] for name in ("prefix_class", "suffix_class")}
    context = zip(["left_3", "left_2", "left_1", "right_1", "right_2", "right_3"], "nalnsk", strict=True)
    kinds = ["sonorant", "vowel", "sonorant", "sonorant", "voiceless_fricative", "voiceless_plosive"]
    expected = {"syllables": 5, "syllable": 4, "suffix": "inski", "suffix_class": "2", "from_end": 2}
    expected |= {"left_2_nucleus": "e", "left_1_nucleus": "a", "right_1_nucleus": "i"}
    for (place, letter), kind in zip(context, kinds, strict=True):
        expected |= {f"{place}_kind": kind, f"{place}_{kind}": letter}
    expected |= {name: value for name, value in tags._asdict().items() if value != "/"}
    assert {name: row[name] for name in SETS["from_end"] if row[name] != "/"} == expected
    assert (row["nucleus"], row["accent"]) == ("i", "acute")
    assert [len(set(names)) for names in SETS.values()] == [66, 73, 74]


def test_no_attribute_of_a_tested_fold_depends_on_its_accents():
    forms, _, _ = collect(read_unimorph("\n".join(toy_unimorph())), SOURCE)

    def learnt(*scrambled):
        accents = pl.when(pl.col("fold").is_in(scrambled)).then(pl.col("accents").list.reverse()).otherwise("accents")
        return describe(forms.with_columns(accents=accents)).select("prefix_class_1", "suffix_class_1").rows()

    assert learnt(1) == learnt(0) != learnt(1, 2, 3) == learnt(2, 3)


@pytest.mark.parametrize(
    ("typed", "letters", "accents"),
    [("Vŕt", "vrt", (1,)), ("nàjbóljša", "najboljša", (2, 1, 0)), ("rdéč", "rdeč", (0, 1)), ("ćôr", "ćor", (3,))],
)
def test_an_r_is_a_syllable_only_between_consonants(typed, letters, accents):
    assert read_word(typed) == (letters, accents)


@pytest.mark.parametrize("typed", ["bi kúhal", "müsli", "aŕa", "á\u0300", "", "a" * 61])
def test_what_is_not_one_slovene_word(typed):
    with pytest.raises(WordError):
        read_word(typed)


@given(st.text(LETTERS, min_size=1, max_size=12), st.data())
def test_accents_read_back(letters, data):
    accents = tuple(data.draw(st.integers(0, 3)) for _ in nuclei(letters))
    assert read_word(write_word(letters, accents)) == (letters, accents)


def test_an_adjectives_degrees_share_a_group():
    pairs = {"starejši": "star", "poznejši": "pozen", "višji": "visok", "mlajši": "mlad", "boljši": "dober"}
    found = link_degrees({*pairs, *pairs.values(), *(f"naj{word}" for word in pairs), "divji", "lepši"})
    for comparative, positive in pairs.items():
        assert found[positive] == (positive, "positive")
        assert (found[comparative], found[f"naj{comparative}"]) == (
            (positive, "comparative"),
            (positive, "superlative"),
        )
    assert (found["divji"], found["lepši"]) == (("divji", "positive"), ("lepši", "comparative"))


def test_both_kinds_of_tag_agree():
    assert read_multext(TAG_TABLE) == dict.fromkeys(["Ncfsg", "Sozer"], from_unimorph("n;fem;gen;sg"))
    assert from_unimorph("V.PCTP;ACT;PRS") == Tags("verb", tense="participle")


def test_n_alone_is_a_noun_and_a_tag_may_be_in_any_case():
    multext = read_multext(TAG_TABLE) | {"N": Tags("residual")}
    assert read_tag("N", multext) == Tags("noun")
    assert read_tag("NCFSG", multext) == read_tag("sozer", multext) == multext["Ncfsg"]


def sloleks_entry(status, lemma, category, *accented):
    variants = "".join(f"<accentuation><form>{text}</form></accentuation>" for text in accented)
    return (
        f"<entry><head><status>{status}</status><headword><lemma>{lemma}</lemma></headword><grammar><category>{category}"
        '</category><grammarFeature name="gender">feminine</grammarFeature></grammar></head><body><wordFormList>'
        '<wordForm><msd>X</msd><grammarFeatureList><grammarFeature name="case">dative</grammarFeature>'
        f'</grammarFeatureList><formRepresentations><accentuationList type="dynamic">{variants}</accentuationList>'
        "</formRepresentations></wordForm></wordFormList></body></entry>"
    )


def test_sloleks_gives_only_what_people_accented(tmp_path):
    entries = [("MANUAL", "gora", "noun", "gôri", "góri"), ("AUTOMATIC", "miza", "noun", "mizí")]
    entries += [
        ("MANUAL", "na", "preposition", "na"),
        ("MANUAL", "el.", "abbreviation"),
        ("MANUAL", "Ana", "noun", "Áni"),
    ]
    write_text(
        file := tmp_path / "part/a.xml", f"<lexicon>{''.join(sloleks_entry(*each) for each in entries)}</lexicon>"
    )
    forms, rejects, _ = collect(read_sloleks(tmp_path, skipped := Counter()), SOURCE)
    assert forms.select("accented", "pos", "gender", "case").rows() == [
        (word, pos, "feminine", "dative") for word, pos in [("áni", "noun"), ("gôri", "noun"), ("na", "preposition")]
    ]
    assert (rejects["reason"].to_list(), skipped) == (["a second variant", "no accent"], {"AUTOMATIC": 1})
    write_text(file, "<lexicon><entry>")
    with pytest.raises(PipelineError, match=r"a\.xml is not well-formed"):
        list(read_sloleks(file, skipped))


def test_aode_follows_its_formula():
    random, sizes = np.random.default_rng(0), [2, 3, 4]
    codes, labels = random.integers(sizes, size=(40, 3)), random.integers(2, size=40)
    rows = np.hstack([np.eye(size)[column] for size, column in zip(sizes, codes.T, strict=True)])
    same = codes == codes[0]

    def estimate(label, parent):
        both = same[(labels == label) & same[:, parent]]
        children = ((both[:, at].sum() + 1) / (len(both) + sizes[at]) for at in range(3) if at != parent)
        return (len(both) + 1) / (40 + 2 * sizes[parent]) * prod(children)

    expected = [sum(estimate(label, parent) for parent in range(3)) for label in range(2)]
    assert np.exp(AODE(sizes).fit(rows, labels).joint(rows[:1])[:, 0]) == pytest.approx(expected)


def test_a_word_is_wrong_if_any_syllable_is():
    forms = pl.DataFrame({"form": [0, 1], "family": [0, 1], "fold": [1, 2]})
    key = {"form": [0, 0, 1, 1], "syllable": [1, 2, 1, 2]}
    syllables = pl.DataFrame(key | {"nucleus": list("aeae"), "accent": ["acute", "none", "none", "acute"]})
    said = pl.DataFrame(key | {"said": [1, 0, 0, 3]}).with_columns(method=pl.lit("X"), attributes=pl.lit("tags"))
    errors = Scores(forms, syllables, said.reverse()).errors["X", "tags"]
    expected = {"a": 0, "e": 0.5, "syllable": 0.25, "word": 0.5, "place": 0, "fold_1": 0, "fold_2": 1}
    assert {unit: errors[unit][0] for unit in expected} == expected


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("slovene"))
        write_text(UNIMORPH, "\n".join(toy_unimorph()))
        write_text(MULTEXT, TAG_TABLE)
        schedule = {
            "steps": 100,
            "batch_size": 32,
            "learning_rate": 0.02,
            "table_learning_rate": 0.02,
            "weight_decay": 0,
        }
        network = {"dense_units": 24, "gru_units": 8, "members": 1, "schedule": schedule}
        run_study("slovene", {"network": network, "learners": {"members": 2}}, given=["slovene_download"])
    return folder


@pytest.mark.xdist_group("slovene")
def test_the_toy_study(study, monkeypatch):
    monkeypatch.chdir(study)
    errors = read_json(Path("reports/slovene/metrics.json"))["word_error"]
    assert errors["basic"] > 0.2 > 0.05 > max(errors["tags"], errors["network"])  # Only a tag tells -e from -é.
    assert LEARNERS.polars().n_unique(["method", "attributes"]) == 9 * 3
    assert "**holds**" in Path("reports/slovene/README.md").read_text(encoding="utf-8")
    assert "- sl\n" in Path("data/published-slovene/README.md").read_text(encoding="utf-8")


def command(folder, *arguments, given=b""):
    words = [sys.executable, "-m", "pipeline.slovene", *arguments]
    done = subprocess.run(words, input=given, cwd=folder, env={"PYTHONPATH": ROOT}, capture_output=True)
    return subprocess.CompletedProcess(words, done.returncode, done.stdout.decode(), done.stderr.decode())


@pytest.mark.xdist_group("slovene")
def test_the_command(study):
    given = "Tame/N;NOM;PL tame/Sozer, se vŕt\nnajtamejši\tADJ;MASC\nмир tame/Xyz tame/N;NOM;GEN tame/N;FOO"
    done = command(study, "--words-only", given=given.encode())
    assert done.stdout.splitlines() == ["Táme", "tamé", "se", "vŕt", "nàjtamêjši", "мир", "tame", "tame", "tame"]
    causes = ["not a Slovene letter", "neither a MULTEXT-East tag", "both nominative and genitive", "'FOO' is not"]
    assert all(cause in line for cause, line in zip(causes, done.stderr.splitlines(), strict=True))
    assert done.returncode == 1


@pytest.mark.xdist_group("slovene")
def test_each_answer_says_where_it_comes_from(study):
    done = command(study, "BAMA", "Bame", "bame/Ncfsg", "bame/N;PL", "tama/N;NOM;SG", "bama/N;NOM;PL", "se", "мир")
    assert [line.split("\t") for line in done.stdout.splitlines()] == [
        ["BÁMA", "lexicon"],
        ["Bamé", "ambiguous", "Báme"],
        ["bamé", "lexicon"],
        ["báme", "lexicon"],
        ["táma", "guess"],
        ["báma", "guess"],
        ["se", "unchanged"],
        ["мир", "error"],
    ]


@pytest.mark.xdist_group("slovene")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250", "iso-8859-2"])
def test_the_command_reads_a_spreadsheet_and_says_what_it_skips(study, encoding):
    table = "Pridevniki;\r\n;\r\nBeseda;Oznaka\r\nnajbamejši;ADJ;MASC\r\n".encode(encoding)
    done = command(study, *(["--encoding", encoding] if encoding == "iso-8859-2" else []), given=table)
    assert (done.stdout, done.returncode) == ("nàjbamêjši\tlexicon\n", 0)
    assert "line 3, 'Beseda;Oznaka', is skipped as a header with the title above it" in done.stderr


@pytest.mark.xdist_group("slovene")
def test_the_user_decides_what_is_a_header(study):
    assert len(command(study, "--no-header", given=b"form\nbama").stdout.splitlines()) == 2
    assert command(study, "--header", given=b"beseda\nbama").stdout == "báma\tlexicon\n"


@pytest.mark.xdist_group("slovene")
def test_a_model_with_no_lexicon_as_0_3_0_stored_it_guesses(study, tmp_path):
    arrays = read_arrays(study / PATH)
    write_arrays(tmp_path / PATH, {name: array for name, array in arrays.items() if not name.startswith("lexicon/")})
    done = command(tmp_path, "bama/N;NOM;SG")
    assert (done.stdout, done.returncode) == ("báma\tguess\n", 0)
    assert "has no lexicon" in done.stderr


def test_a_missing_model_names_a_target_that_waits_for_no_learner_and_no_fold(tmp_path):
    done = command(tmp_path, "gora")
    assert (done.stderr, done.returncode) == (f"error: {PATH} is missing or damaged: {HOW_TO_BUILD}\n", 1)
    file, target = re.search(r"dvc repro (\S+):(\w+)", done.stderr).groups()
    stages = read_yaml(ROOT / file)["stages"]
    makers = {out if isinstance(out, str) else next(iter(out)): name for name in stages for out in stages[name]["outs"]}

    def needed_by(name):
        return {name}.union(*(needed_by(makers[dep]) for dep in stages[name]["deps"] if dep in makers))

    assert makers[PATH.as_posix()] == target
    assert "slovene_train_model" in needed_by(target)
    assert not needed_by(target) & {"slovene_learners", "slovene_train", "slovene_network"}
