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
UNTAGGED = ""
TAGS = (UNTAGGED, *PENN, *UNIVERSAL)
TAG_IDS = {tag: number for number, tag in enumerate(TAGS)}

NAME_TAGS = frozenset({"NNP", "NNPS", "PROPN"})

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb", "x": "word"}

# Each tag's part of speech. A tag that is not listed here is that of a function word.
POS_OF_TAG = {
    UNTAGGED: "x",
    **dict.fromkeys(("NN", "NNS", "NOUN", *NAME_TAGS), "n"),
    **dict.fromkeys(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "VERB"), "v"),
    **dict.fromkeys(("JJ", "JJR", "JJS", "ADJ"), "a"),
    **dict.fromkeys(("RB", "RBR", "RBS", "ADV"), "r"),
}
