"""Translates the tagsets that annotated corpora use into our tags."""

import tomllib
from collections.abc import Mapping, Sequence

from ..base.resources import resource_text
from .tags import PENN, UNIVERSAL

Tagset = Mapping[str, str]


def _table(**members: str) -> dict[str, str]:
    """Takes each of our tags with the foreign tags that it stands for, and inverts that."""
    return {tag: ours for ours, tags in members.items() for tag in tags.split()}


# Penn, with TreeTagger's and Sketch Engine's variants: VV for a full verb, VH for "have".
_PENN = {
    **{tag: tag for tag in PENN},
    **{f"V{kind}{form}": f"VB{form}" for kind in "VH" for form in ("", *"DGNPZ")},
    **_table(NNP="NP NPZ", NNPS="NPS NPSZ", NN="NNZ", NNS="NNSZ", PRP="PP", IN="IN/that"),
    **{"PP$": "PRP$", "PPZ": "PRP$", "WPZ": "WP$", "SENT": ".", "#": "$", '"': "''"},
    **{"(": "-LRB-", ")": "-RRB-"},
}
# The second row is the older universal tagset of Petrov, Das and McDonald.
UNIVERSAL_TAGSET = {
    **{tag: tag for tag in (*UNIVERSAL, "SYM")},
    **{"CONJ": "CCONJ", "PRT": "PART", ".": "PUNCT"},
}
_LISTED = tomllib.loads(resource_text("tagsets.toml"))
_STTS, _CLAWS5, _CLAWS7 = (_table(**_LISTED[name]) for name in ("stts", "claws5", "claws7"))
# CLAWS 5 joins two tags with a hyphen where it is in doubt. The first of the two is the likelier.
_CLAWS5 |= {f"{tag}-{other}": ours for tag, ours in _CLAWS5.items() for other in _CLAWS5}
# A Brown tag is in either case. It may end in "$" for a possessive or "*" for a negation,
# and in "-tl" in a title, "-hl" in a headline, or "-nc" for a cited word.
_BROWN = {
    spelt(f"{tag}{sign}{place}"): ours
    for tag, ours in _table(**_LISTED["brown"]).items()
    for sign in ("", "$", "*")
    for place in ("", "-tl", "-hl", "-nc", "-tl-hl")
    for spelt in (str.lower, str.upper)
} | {"pp$": "PRP$", "PP$": "PRP$", ".": ".", ",": ",", "''": "''"}

TAGSETS: tuple[Tagset, ...] = (_PENN, UNIVERSAL_TAGSET, _STTS, _CLAWS5, _CLAWS7, _BROWN)


def _coverage(tagset: Tagset, tags: Sequence[str]) -> float:
    return sum(tag in tagset for tag in tags) / max(len(tags), 1)


def best_tagset(tags: Sequence[str]) -> Tagset:
    """The tagset that covers most of a sample of tags, or an empty one if none fits.

    It takes a sample, because the same tag may mean different things in different tagsets.
    """
    best = max(TAGSETS, key=lambda tagset: _coverage(tagset, tags))
    return best if _coverage(best, tags) >= 0.75 else {}
