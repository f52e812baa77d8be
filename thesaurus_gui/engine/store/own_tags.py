"""The tags that an annotated file gave its words, which are kept only for searching.

They are a list beside the types, so that nothing else need know of them, and an earlier version
of the program still reads the corpus. The list is empty if no type has any. Otherwise each type
has a line: nothing, or a tab before each of the file's tag and its XPOS.
"""

import numpy as np

from ..base.arrays import Strings
from ..base.spans import Spans

NO_OWN_TAGS = Strings.of(())
_FIELDS = 3  # A type's form, tag and lemma.


def with_own_tags(types: Strings, own_tags: Strings) -> Strings:
    """Each type with its own tags as further fields. Some types differ only in those."""
    if not len(own_tags):
        return types
    return Spans.of_stored(types).followed_by(Spans.of_stored(own_tags)).stored()


def split_own_tags(types: Strings) -> tuple[Strings, Strings]:
    """The reverse of `with_own_tags`."""
    text, breaks = types.data, types.lines()[1]
    if np.count_nonzero(is_tab := text == ord("\t")) == (_FIELDS - 1) * len(types):
        return types, NO_OWN_TAGS
    cuts = np.flatnonzero(is_tab | (text == ord("\n")))
    ends = cuts[np.searchsorted(cuts, breaks[:-1]) + _FIELDS]
    return Spans(text, breaks[:-1] + 1, ends).stored(), Spans(text, ends, breaks[1:]).stored()
