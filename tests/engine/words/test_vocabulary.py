import random

import numpy as np
import pytest

from thesaurus_gui.engine.base.arrays import Strings
from thesaurus_gui.engine.base.numbering import Numbering
from thesaurus_gui.engine.language.tags import TAGS
from thesaurus_gui.engine.settings.building import Settings
from thesaurus_gui.engine.words.units import UnitNamer
from thesaurus_gui.engine.words.vocabulary import UnitNumbers, interleaved, unit_names

FORMS = (
    "zorb Zorb ZORB zorbs Zorbs Quux quuxed re-zorbed Anglo-Quux -- - ca am leaves Leaves the The "
    "viii b Éclat éclats İzmir Irmak 語 é! 1999 19999 1,5 1990s 3D 1ST mp3 mid-1990s ²1 1é Co. a@b"
)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"unit": "form", "rules": 1},
        {"stopwords": ("zorb",), "keep": ("the",)},
        {"corrections": {"quux": "zorb"}},
        {"language": "tr", "analyzer": "english"},
        {"language": "xx"},
    ],
)
def test_naming_in_bulk_agrees_with_naming_each_type(options):
    rng, settings = random.Random(0), Settings(**options)
    types = [(form, tag, "") for form in FORMS.split() for tag in (*TAGS, "?")]
    types += [(form, "NN", "Given") for form in FORMS.split()]
    rng.shuffle(types)
    counts = rng.choices([1, 2, 5, 40], k=len(types))
    rarest_first = sorted(zip(types, counts, strict=True), key=lambda pair: pair[1])
    usual = {form: (tag, count) for (form, tag, _), count in rarest_first if form == form.lower()}
    name = UnitNamer(settings, usual.get)

    stored = Strings.of(map("\t".join, types))
    shares = [unit_names(stored, np.array(counts), settings, slice(n, None, 3)) for n in range(3)]
    expected = [name(*type_, count) for type_, count in zip(types, counts, strict=True)]
    assert [*interleaved([share.stored() for share in shares])] == expected


def test_a_new_unit_gets_the_next_number():
    numbers = UnitNumbers(Numbering(["cat/n", "give/v", "cat/n"]))
    assert "give/v" in numbers
    assert "give up/v" not in numbers
    assert [numbers[name] for name in ("give up/v", "give/v", "give up/v")] == [2, 1, 2]
    assert "give up/v" in numbers
    assert [*numbers.names()] == ["cat/n", "give/v", "give up/v"]
