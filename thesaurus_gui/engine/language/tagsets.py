"""Translates the tagsets that annotated corpora use into our tags."""

from collections.abc import Mapping, Sequence

from .tags import PENN, UNIVERSAL

Tagset = Mapping[str, str]


def _table(**members: str) -> dict[str, str]:
    """Takes each of our tags with the foreign tags that it stands for, and turns that round."""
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
# Stuttgart-Tübingen, for German.
_STTS = _table(
    NOUN="NN",
    PROPN="NE NNE",
    ADJ="ADJA ADJD",
    ADV="ADV PAV PROAV PWAV",
    VERB="VVFIN VVIMP VVINF VVIZU VVPP",
    AUX="VAFIN VAIMP VAINF VAPP VMFIN VMINF VMPP",
    ADP="APPR APPRART APPO APZR PTKVZ",
    DET="ART PDAT PIAT PIDAT PPOSAT PRELAT PWAT",
    PRON="PDS PIS PPER PPOSS PRELS PRF PWS",
    NUM="CARD",
    CCONJ="KON KOKOM",
    SCONJ="KOUI KOUS",
    PART="PTKZU PTKNEG PTKANT PTKA",
    INTJ="ITJ",
    PUNCT="$, $. $(",
    X="FM XY TRUNC",
)
# CLAWS 5, of the British National Corpus, which joins two tags with a hyphen where it is in doubt.
# The first of the two is the likelier.
_CLAWS5 = _table(
    NOUN="NN0 NN1 NN2",
    PROPN="NP0",
    ADJ="AJ0 AJC AJS ORD",
    ADV="AV0 AVQ",
    VERB="VVB VVD VVG VVI VVN VVZ",
    AUX=" ".join(["VM0", *(f"V{verb}{form}" for verb in "BDH" for form in "BDGINZ")]),
    ADP="PRF PRP AVP",
    DET="AT0 DPS DT0 DTQ",
    PRON="PNI PNP PNQ PNX EX0",
    NUM="CRD",
    CCONJ="CJC",
    SCONJ="CJS CJT",
    PART="POS TO0 XX0",
    INTJ="ITJ",
    PUNCT="PUL PUN PUQ PUR",
    X="UNC ZZ0",
)
_CLAWS5 |= {f"{tag}-{other}": ours for tag, ours in _CLAWS5.items() for other in _CLAWS5}

TAGSETS: tuple[Tagset, ...] = (_PENN, UNIVERSAL_TAGSET, _STTS, _CLAWS5)


def _coverage(tagset: Tagset, tags: Sequence[str]) -> float:
    return sum(tag in tagset for tag in tags) / max(len(tags), 1)


def best_tagset(tags: Sequence[str]) -> Tagset:
    """The tagset that covers most of a sample of tags, or an empty one if none fits.

    It takes a sample, because the same tag may mean different things in different tagsets.
    """
    best = max(TAGSETS, key=lambda tagset: _coverage(tagset, tags))
    return best if _coverage(best, tags) >= 0.75 else {}
