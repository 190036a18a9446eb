"""Make the command's model: the lexicon, the networks that have learnt all of it, and MULTEXT-East's tags."""

from pipeline.slovene.lookup import Form, Lexicon
from pipeline.slovene.network.compare import members_for
from pipeline.slovene.network.inputs import MODEL_WEIGHTS, NONE_HELD_OUT
from pipeline.slovene.network.model import Model
from pipeline.slovene.tables import FORMS, MULTEXT
from pipeline.slovene.tags import Tags, read_multext
from pipeline.training.inputs import read_folder


def main() -> None:
    rows = FORMS.polars("word", "accents", *Tags._fields).iter_rows()
    Model(
        members=members_for(NONE_HELD_OUT, read_folder(MODEL_WEIGHTS)),
        multext=read_multext(MULTEXT.read_text(encoding="utf-8")),
        lexicon=Lexicon.of(Form(word, tuple(accents), Tags(*tags)) for word, accents, *tags in rows),
    ).save()
