"""Test each fold's networks, and make the command's model of those that have learnt every form."""

from pipeline.slovene.network.compare import cross_validate, members_for
from pipeline.slovene.network.inputs import NONE_HELD_OUT, WEIGHTS
from pipeline.slovene.network.model import Model
from pipeline.slovene.tables import FORMS, MULTEXT, NETWORK
from pipeline.slovene.tags import read_multext
from pipeline.training.inputs import read_folder


def main() -> None:
    trained = read_folder(WEIGHTS)
    NETWORK.write(cross_validate(FORMS.polars(), trained))
    Model(members_for(NONE_HELD_OUT, trained), read_multext(MULTEXT.read_text(encoding="utf-8"))).save()
