"""Translates the tagsets that annotated corpora use into our tags."""

from collections.abc import Mapping, Sequence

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

# CLAWS 7, of COCA and of the free CLAWS tagger.
_CLAWS7 = _table(
    NOUN="ND1 NN NN1 NN2 NNA NNB NNL1 NNL2 NNO NNO2 NNT1 NNT2 NNU NNU1 NNU2",
    PROPN="NP NP1 NP2 NPD1 NPD2 NPM1 NPM2",
    ADJ="JJ JJR JJT JK MD",
    ADV="RA REX RG RGQ RGQV RGR RGT RL RR RRQ RRQV RRR RRT RT",
    VERB="VV0 VVD VVG VVGK VVI VVN VVNK VVZ",
    AUX="VM VMK VBDR VBDZ VBM VBR " + " ".join(f"V{v}{form}" for v in "BDH" for form in "0DGINZ"),
    ADP="IF II IO IW RP RPK II21 II22 II31 II32 II33",
    DET="APPGE AT AT1 DA DA1 DA2 DAR DAT DB DB2 DD DD1 DD2 DDQ DDQGE DDQV",
    PRON="EX PN PN1 PNQO PNQS PNQV PNX1 PPGE PPH1 PPHO1 PPHO2 PPHS1 PPHS2 PPIO1 PPIO2 PPIS1 PPIS2 "
    "PPX1 PPX2 PPY",
    NUM="MC MC1 MC2 MCGE MCMC MF",
    CCONJ="CC CCB",
    SCONJ="BCL CS CSA CSN CST CSW CS21 CS22",
    PART="GE TO XX",
    INTJ="UH",
    PUNCT='. , ; : ! ? ( ) " - ...',
    X="FO FU FW ZZ1 ZZ2",
)
# The Brown corpus's, in either case. A tag may end in "$" for a possessive or "*" for a negation,
# and in "-tl" in a title, "-hl" in a headline, or "-nc" for a cited word.
_BROWN = {
    spelt(f"{tag}{sign}{place}"): ours
    for tag, ours in _table(
        NN="nn nr", NNS="nns nrs", NNP="np", NNPS="nps", JJ="jj od", JJR="jjr", JJS="jjs jjt",
        RB="rb ql qlp rn", RBR="rbr", RBS="rbt", RP="rp", VB="vb be do hv", VBP="bem ber",
        VBD="vbd bed bedz dod hvd", VBG="vbg beg hvg", VBN="vbn ben hvn", VBZ="vbz bez doz hvz",
        MD="md", DT="at dt dti dts dtx ap", PDT="abl abn abx", IN="in cs", CC="cc", CD="cd",
        TO="to", EX="ex", UH="uh", PRP="pn pp pp$ ppl ppls ppo pps ppss", WDT="wdt",
        WP="wp wpo wps", WRB="wql wrb", PART="*", PUNCT=", : -- ( ) ' '' ``",
    ).items()
    for sign in ("", "$", "*")
    for place in ("", "-tl", "-hl", "-nc", "-tl-hl")
    for spelt in (str.lower, str.upper)
} | {"pp$": "PRP$", "PP$": "PRP$", ".": ".", ",": ",", "''": "''"}  # fmt: skip

TAGSETS: tuple[Tagset, ...] = (_PENN, UNIVERSAL_TAGSET, _STTS, _CLAWS5, _CLAWS7, _BROWN)


def _coverage(tagset: Tagset, tags: Sequence[str]) -> float:
    return sum(tag in tagset for tag in tags) / max(len(tags), 1)


def best_tagset(tags: Sequence[str]) -> Tagset:
    """The tagset that covers most of a sample of tags, or an empty one if none fits.

    It takes a sample, because the same tag may mean different things in different tagsets.
    """
    best = max(TAGSETS, key=lambda tagset: _coverage(tagset, tags))
    return best if _coverage(best, tags) >= 0.75 else {}
