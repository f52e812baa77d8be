import numpy as np
from scipy.sparse import block_diag, csr_array, vstack

from thesaurus_gui.engine.senses.topics import MOST_TOPICS, starting_weights, topics_of

START = starting_weights("abcdef")
TWO_KINDS = csr_array(block_diag([np.ones((10, 3))] * 2))


def test_rows_that_share_no_column_share_no_topic():
    topics = topics_of(TWO_KINDS, START)
    assert {*topics[:10]}.isdisjoint(topics[10:])


def test_the_second_pass_may_get_only_empty_rows():
    topics = topics_of(vstack([TWO_KINDS, csr_array((19, 6))]), START)
    assert {*topics[:20]} == {0, 1}
    assert MOST_TOPICS in topics[20:]
