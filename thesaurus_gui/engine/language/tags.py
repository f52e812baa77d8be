"""The tags that a corpus may carry, and the part of speech that each stands for."""

PENN = (
    *("CC", "CD", "DT", "EX", "FW", "IN", "JJ", "JJR", "JJS", "LS", "MD", "NN", "NNP", "NNPS"),
    *("NNS", "PDT", "POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "SYM", "TO", "UH", "VB"),
    *("VBD", "VBG", "VBN", "VBP", "VBZ", "WDT", "WP", "WP$", "WRB", "ADD", "AFX", "GW", "HYPH"),
    *("NFP", "XX", "$", "''", ",", "-LRB-", "-RRB-", ".", ":", "``"),
)
UNIVERSAL = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON"),
    *("PROPN", "PUNCT", "SCONJ", "VERB", "X"),
)
# Our taggers for languages other than English tell some kinds of a Universal tag apart, because
# their grammars need to. A plain VERB is then a finite one. ADJ:Short is a German adjective without
# an ending, and ADP:Particle is the "auf" of "steht auf".
SUBTAGS = ("VERB:Inf", "VERB:Part", "VERB:Ger", "ADJ:Short", "ADP:Particle")
UNTAGGED = ""
TAGS = (UNTAGGED, *PENN, *UNIVERSAL, *SUBTAGS)
TAG_IDS = {tag: number for number, tag in enumerate(TAGS)}

NAME_TAGS = frozenset({"NNP", "NNPS", "PROPN"})

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb", "x": "word"}

# Each tag's part of speech. A tag that is not listed here is that of a function word.
POS_OF_TAG = {
    UNTAGGED: "x",
    **dict.fromkeys(("NN", "NNS", "NOUN", *NAME_TAGS), "n"),
    **dict.fromkeys(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "VERB"), "v"),
    **dict.fromkeys(("VERB:Inf", "VERB:Part", "VERB:Ger"), "v"),
    **dict.fromkeys(("JJ", "JJR", "JJS", "ADJ", "ADJ:Short"), "a"),
    **dict.fromkeys(("RB", "RBR", "RBS", "ADV"), "r"),
}


def main_tag(tag: str) -> str:
    """VERB for VERB:Inf. Any tag that is no subtag stays as it is."""
    return tag.partition(":")[0] if tag in SUBTAGS else tag
