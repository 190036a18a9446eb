"""The archives of a model must come from one build."""

import numpy as np
import pytest

from udarenie import Accentor, ModelError, mark
from udarenie.model.archives import CONTEXT, FORMAT, GUESSER, LEXICON, RELEASED, checksum, read_arrays


def save(path, arrays, write=np.savez):
    write(path, format=FORMAT, **arrays)
    return path


@pytest.fixture
def lexicon(tmp_path):
    save(tmp_path / LEXICON, arrays := read_arrays(RELEASED / LEXICON))
    return arrays


@pytest.fixture
def context():
    """As release 0.3.0 wrote it, with no checksum."""
    arrays = read_arrays(RELEASED / CONTEXT)
    arrays.pop("lexicon_checksum", None)
    return arrays


def test_a_checksum_follows_the_arrays_and_not_how_they_are_stored(tmp_path):
    one, two = np.arange(5), np.ones(5)
    original = checksum(save(tmp_path / "a.npz", {"one": one, "two": two}))
    assert checksum(save(tmp_path / "b.npz", {"two": two, "one": one}, np.savez_compressed)) == original
    assert checksum(save(tmp_path / "c.npz", {"one": one + 1, "two": two})) != original
    assert checksum(save(tmp_path / "d.npz", {"one": two, "two": one})) != original
    with pytest.raises(ModelError, match="missing or damaged"):
        checksum(tmp_path / "nowhere.npz")


def test_the_checksum_tells_another_lexicon_of_the_same_sizes(tmp_path, lexicon, context):
    save(tmp_path / CONTEXT, context | {"lexicon_checksum": checksum(tmp_path / LEXICON)})
    assert Accentor(model=tmp_path).mark("две руки") == mark("две руки")
    save(tmp_path / LEXICON, lexicon | {"lexemes": lexicon["lexemes"][::-1]})
    with pytest.raises(ModelError, match=r"context\.npz was built for another lexicon\.npz"):
        Accentor(model=tmp_path)


@pytest.mark.usefixtures("lexicon")
def test_a_model_without_a_checksum_opens(tmp_path, context):
    save(tmp_path / CONTEXT, context)
    assert Accentor(model=tmp_path).mark("две руки") == mark("две руки")


@pytest.mark.usefixtures("lexicon")
@pytest.mark.parametrize("table", ["analyses", "lexemes", "shapes"])
def test_a_model_without_a_checksum_is_checked_by_its_sizes(tmp_path, context, table):
    for rows in (len(context[table]) - 1, len(context[table]) + 1):
        save(tmp_path / CONTEXT, context | {table: context[table].take(range(rows), axis=0, mode="wrap")})
        with pytest.raises(ModelError, match="built for another lexicon"):
            Accentor(model=tmp_path)


def test_a_model_that_knows_nothing_of_names_opens(tmp_path, lexicon, context):
    """Release 0.3.0 wrote no `names` and no `name_temperature`."""
    guesser = read_arrays(RELEASED / GUESSER)
    del lexicon["names"], guesser["name_temperature"]
    for name, arrays in {LEXICON: lexicon, CONTEXT: context, GUESSER: guesser}.items():
        save(tmp_path / name, arrays)
    old, text = Accentor(model=tmp_path), "две руки, Жупелядкин и Подоконник"
    assert old.mark(text) == mark(text)
    assert [word.text for word in old.analyse(text, doubtful=True)][-1] == "Жупелядкин"
