from hypothesis import given
from hypothesis import strategies as st

from pipeline.slovene.lookup import Form, Lexicon
from pipeline.slovene.tags import Tags, from_unimorph

WORDS = st.text("ačž", min_size=1, max_size=3)
CASES = st.sampled_from(["/", "nominative", "genitive"])
FORMS = st.builds(Form, WORDS, st.tuples(st.integers(0, 3)), CASES.map(lambda case: Tags(case=case)))


def test_a_tag_narrows_the_readings_and_the_commonest_is_first():
    accents = {"N;GEN;SG": (0, 1), "N;NOM;PL": (3, 0), "N;ACC;PL": (3, 0)}
    lexicon = Lexicon.of(Form("gore", reading, from_unimorph(tag)) for tag, reading in accents.items())
    told = [Tags(), *map(from_unimorph, ["N;FEM;GEN;SG", "PL", "V"])]
    assert lexicon.readings(["gore"] * 4, told) == [[(3, 0), (0, 1)], [(0, 1)], [(3, 0)], []]


@given(st.lists(FORMS), st.lists(WORDS), CASES)
def test_a_lookup_finds_what_a_scan_does(forms, words, case):
    agreeing = [form for form in forms if case == "/" or form.tags.case in (case, "/")]
    expected = [sorted({form.accents for form in agreeing if form.word == word}) for word in words]
    assert list(map(sorted, Lexicon.of(forms).readings(words, [Tags(case=case)] * len(words)))) == expected
