"""Queries that show what the concordancer can do, for a front end's help."""

# Each query with what it finds.
QUERY_EXAMPLES = {
    "cut taxes": "These words in a row, in any letter case. A dictionary form matches its "
    "inflections too.",
    "un*able": "* stands for any letters.",
    "wom?n": "? stands for one letter.",
    "as * as": "A * by itself is any one word.",
    '"War"': "Exactly this form, with its capital.",
    '"war"%c': "This form, in any letter case.",
    '[lemma="go"]': "Every form of a word: go, goes, went, gone.",
    '[lemma="state" & pos="v"]': "A word in one part of speech: n, v, a or r.",
    '[word=".*ness(es)?"]': "A regular expression, which must match the whole word.",
    '[pos="a"] [lemma="tax"]': "Any adjective before a word.",
    '[lemma="cut"] []{0,2} [word="tax.*"]': "Up to two tokens between two others.",
    '"the" [pos="a"]+ [pos="n"]': "One or more adjectives between “the” and a noun.",
    '[lemma="be"] [tag="VBN"] "by"': "The passive, by the tagger's own tags.",
    '[lemma="depend"] [word!="on|upon"]': "A word that is not followed by what is usual.",
    '("more" "than" | "over") [word="[0-9]+"]': "Either of two phrases, and then a number.",
    '[similar="army"]': "A word and its ten nearest neighbours in the thesaurus.",
    '"\\?"': "Punctuation is a token. A backslash makes a sign stand for itself.",
}
