"""The names that people give to columns, parts of speech and verdicts."""

from unicodedata import normalize

from ..judgements.entry import STATUSES, VERDICTS


def _by_name(**names: str) -> dict[str, str]:
    return {name: meaning for meaning, listed in names.items() for name in listed.split(", ")}


# Columns that list several words in a cell. Each gives its words a verdict.
WORD_LISTS = _by_name(
    synonym="synonyms, synonym, synonym(s), synonyme, synonymes, sinónimos",
    antonym="antonyms, antonym, antonym(s), opposites, opposite, antonyme, antonymes, antónimos",
    related="related, related words, related terms, see also",
    broader="broader, broader terms, broader term, hypernyms",
    narrower="narrower, narrower terms, narrower term, hyponyms",
)
COLUMNS = WORD_LISTS | _by_name(
    word="word, words, headword, headwords, head word, entry, lemma, term, "
    "stichwort, wort, mot, entrée, palabra, entrada",
    pos="pos, part of speech, word class, wortart",
    neighbor="neighbor, neighbour, candidate",
    neighbor_pos="neighbor pos, neighbour pos",
    verdict="verdict, relation",
    sense="sense",
    definition="definition, meaning, gloss, bedeutung, définition, definición",
    labels="labels, label, usage",
    note="note, notes, comment, comments",
    example_1="example, examples, beispiel, exemple, ejemplo",
    source_1="source",
    sense_note="sense note",
    status="status",
    added="added",
    named_by="named by",
    rank="rank",
    score="score",
)
POS = _by_name(
    n="n, noun, nouns, substantiv, nom, sustantivo",
    v="v, vb, verb, verbs, phrasal verb, verbe, verbo",
    a="a, adj, adjective, adjectives, adjektiv, adjectif, adjetivo",
    r="r, adv, adverb, adverbs, adverbe, adverbio",
    x="x, word, other, phrase, idiom, prep, preposition, conj, conjunction, pron, pronoun, det, "
    "determiner, interj, interjection, exclamation",
)
VERDICT_NAMES = {"none": ""} | WORD_LISTS | {each: each for each in VERDICTS}
STATUS_NAMES = {"to do": "todo"} | {each: each for each in STATUSES}


def name_in(text: str) -> str:
    """The text as the tables above would list it: "Adj." is "adj"."""
    return " ".join(normalize("NFKC", text).lower().replace("_", " ").split()).rstrip(".: ")
