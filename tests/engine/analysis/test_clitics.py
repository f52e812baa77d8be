import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from thesaurus_gui.engine.analysis.analyzer import tokenize
from thesaurus_gui.engine.language.language import language_of
from thesaurus_gui.engine.language.spelling import normalize

PIECES = ["l'", "qu’", "-il", "-t-elle", "'s", "été", "a", "3", "12", ".", " ", "-"]


@given(st.lists(st.sampled_from(PIECES), max_size=12), st.sampled_from(["de", "fr"]))
def test_each_token_is_spelt_as_the_text_between_its_offsets(pieces, code):
    data = "".join(pieces).encode()
    starts, ends, numbers, spellings = tokenize(np.frombuffer(data, np.uint8), language_of(code))
    written = [data[start:end].decode() for start, end in zip(starts, ends, strict=True)]
    assert [spellings[number] for number in numbers] == [*map(normalize, written)]
    assert all(written) and "".join(written) == data.decode().replace(" ", "")
