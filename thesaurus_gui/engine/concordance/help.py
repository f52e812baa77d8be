"""Help with queries, for a front end to show: examples, and advice when a value is not found."""

import re

from .cql_detection import is_cql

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
    '(?longest) [pos="n"]{2,}': "Whole runs of nouns. By default a match ends as soon as it can.",
    '<s> "But"': "At the start of a sentence. </s> is its end.",
    '[lemma="be"] [tag="VBN"] "by"': "The passive, by the tagger's own tags.",
    '[lemma="depend"] [word!="on|upon"]': "A word that is not followed by what is usual.",
    '("more" "than" | "over") [word="[0-9]+"]': "Either of two phrases, and then a number.",
    '[similar="army"]': "A word and its ten nearest neighbours in the thesaurus.",
    '"\\?"': "Punctuation is a token. A backslash makes a sign stand for itself.",
}

# Queries that are well formed but seldom mean what their author meant.
_OPENING = r'(?:^|=)\s*"[^"]*'  # The start of a value in CQL.
_CQL_PITFALLS = {
    _OPENING + r'\w \w[^"]*"': (
        "A value in quotation marks is one token. For a phrase, leave them out, or quote each word."
    ),
    r'\b(?:lemma|lc)\s*=+\s*"[^"\\]*[A-Z][^"]*"(?!\s*%c)': (
        "The values of lemma and lc are in lower case."
    ),
    r'\bpos\s*=+\s*"[A-Z]': "pos is n, v, a or r. For the tagger's own tags, use tag.",
    _OPENING + r'\w\*"': "In CQL, * repeats the letter before it. For any letters, write .*",
    r'"(?:\\[.?]|!)"[\s\]]*["\[]': "No match crosses a sentence. For a sentence's start, write <s>",
}
_PLAIN_PITFALLS = {
    r"""["“„«]|(?:^|\s)['‘].*['’](?:\s|$)""": (
        "Plain words need no quotation marks: here they are searched for. In CQL, each word has "
        'its own, as in "cut" "taxes".'
    ),
    r"\w\?\s*$": r"A ? stands for one letter. For a question mark, write \?",
    r"\.[*+]|\w[|\[]|\\[wd]": 'A regular expression needs quotation marks, as in "tax(es)?".',
}


def query_advice(query: str) -> str:
    """Why a query may have found nothing, or "" if no reason shows in the query itself."""
    pitfalls = _CQL_PITFALLS if is_cql(query) else _PLAIN_PITFALLS
    return next((advice for sign, advice in pitfalls.items() if re.search(sign, query[:300])), "")
