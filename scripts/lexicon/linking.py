"""The words that a definition in Wiktionary leads to, and its usage labels."""

import re
from collections.abc import Container, Iterator, Mapping
from itertools import takewhile

from scripts.wordnet_table import FRAME, NEGATIONS, OPENING
from thesaurus_gui.engine.language.language import english
from thesaurus_gui.engine.reference.lexicon_table import Label

USUAL_POS = 0.3  # A word in a definition is taken in a part of speech that has this share of it.
_LABELS = {
    Label.INFORMAL: r"informal|slang|colloquial|childish",
    Label.FORMAL: r"\bformal|literary|poetic",
    Label.DATED: r"dated",
    Label.BRITISH: r"^(?!.*\b(US|America)).*\b(UK|Britain|British)\b(?! spelling)",
    Label.AMERICAN: r"^(?!.*\b(UK|Brit)).*\b(US|North America|American)\b(?! (spelling|football))",
    Label.DEROGATORY: r"derogatory|pejorative|offensive|vulgar|disparag",
    Label.OFFENSIVE: r"(^|, |usually |often |now |highly |chiefly )(offensive|vulgar)|\bslur",
}
# Any other label names a field. These are of grammar or style, or of fields that all now know.
_GENERAL = re.compile(
    r"transitive|countable|compar|plural|singular|ergative|reflexive|attributive|predicat|passive"
    r"|figurativ|extension|literal|idiom|euphem|humorous|loosely|^(of|with|in|often|usually) "
    r"|chiefly|especially|specifically|sometimes|also|now|etc|spelling|Canada|Austral|Zealand|Irel"
    r"|comput|[Ii]nternet|social media|software|phone|business|marketing|psychology|\bU[KS]\b|Brit"
)
_OPENING_WORD = {"n": "(an?|the) ", "v": "to ", "a": "(very|being) ", "r": "very "}
_NARROWS = re.compile(rf"\b({'|'.join(sorted(NEGATIONS))}|of|to|for|by|with|from|in|that|or)\b")


def labels_of(text: str) -> Label:
    def matching(text: str) -> Label:
        return Label(sum(label for label, pattern in _LABELS.items() if re.search(pattern, text)))

    is_technical = any(
        each and not (matching(each) or _GENERAL.search(each)) for each in re.split(r",\s*", text)
    ) and not re.search(r"^of |comput|[Ii]nternet|figurativ|business", text)
    return matching(text) | Label.TECHNICAL * is_technical


def _clauses(definition: str) -> list[str]:
    return re.split(r"[;:.] ", re.sub(r"\s*\(.*?\)", "", definition).lower().rstrip("."))


def glosses_in(definition: str, pos: str, names: Container[str]) -> Iterator[str]:
    """The parts of a definition that are one word or phrase: "To dismiss; to lay off".

    In "A jar for oil, wine or water", the wine is no gloss, so a list ends at its first long part.
    """
    for clause in _clauses(definition):
        is_list = True
        for part in re.split(r",? or |, ", clause):
            word = re.sub(f"^{_OPENING_WORD[pos]}", "", part.strip())
            word = re.sub(r" (someone|something)$", "", word)
            if f"{word}/{pos}" not in names:
                is_list = is_list and pos in "ar" and not _NARROWS.search(part)
            elif is_list or (pos == "v" and part.startswith("to ") and "not " not in clause):
                yield word


def describing_words(definition: str, pos: str, counts: Mapping[str, int]) -> Iterator[str]:
    """The words of its own part of speech that open the clauses of a definition."""
    for clause in _clauses(definition):
        forms = re.findall(r"[a-z-]+", clause)[:OPENING]
        forms = list(takewhile(lambda form: form not in NEGATIONS, forms))
        for before, form in zip(["", *forms], forms, strict=False):
            own, every = (sum(counts.get(f"{form}/{p}", 0) for p in each) for each in (pos, "nvar"))
            is_usual = own > USUAL_POS * every or (own and pos == "v" and before == "to")
            if is_usual and form not in FRAME and form not in english().stop_words:
                yield form
