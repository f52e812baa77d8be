"""Query expansion: "car" becomes "(car OR automobile)"."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ..contexts.types import Contexts
from ..judgements import Judgements
from ..model.model import Model
from ..opposites.opposites import opposites
from ..similarity.measures import parse_measure
from ..similarity.ranking import Filter, checked_limit, neighbors_of

# A neighbour much further off than the nearest one would only add noise to a search.
CLOSENESS_SHARE = 0.75
LONGEST_TERM = 4  # words
# A quoted phrase, or a word with whatever a search engine may attach to it.
_ITEM = re.compile(r'"[^"]*"|[^\s()"]+')
_OPERATORS = ("AND", "OR", "NOT")
_TRAILING = ",;.?!"


@dataclass(frozen=True)
class ExpandedTerm:
    """A word or term of a search query, and the alternatives that it was given."""

    term: str
    alternatives: tuple[str, ...]


@dataclass(frozen=True)
class Expansion:
    """A search query, before and after alternatives were added."""

    query: str
    expanded: str
    terms: tuple[ExpandedTerm, ...]


def _quoted(text: str) -> str:
    if text.isalnum() and text not in _OPERATORS:
        return text
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def expand(query: str, alternatives: Callable[[str], list[str] | None]) -> Expansion:
    """Replaces each word or term of the query with a group of it and its alternatives.

    `alternatives` returns None for text that is no headword. Such text is kept as it is.
    """
    items = list(_ITEM.finditer(query))
    pieces, terms = [], []
    copied = at = 0
    while at < len(items):
        start, taken = items[at].start(), 1
        for last in reversed(items[at : at + LONGEST_TERM]):
            typed = query[start : last.end()].rstrip(_TRAILING)
            text = typed.strip('"') if last is items[at] else typed
            if typed in _OPERATORS or (found := alternatives(text)) is None:
                continue
            taken = items.index(last, at) - at + 1
            terms.append(ExpandedTerm(text, tuple(found)))
            if found:
                own = typed if taken == 1 else _quoted(text)
                choices = " OR ".join([own, *map(_quoted, found)])
                pieces += [query[copied:start], f"({choices})"]
                copied = start + len(typed)
            break
        at += taken
    return Expansion(query, "".join(pieces) + query[copied:], tuple(terms))


def expand_query(
    model: Model, judgements: Judgements, query: str, k: int, measure: str, contexts: str | Contexts
) -> Expansion:
    """A word's alternatives are its judged synonyms, and then its close, unjudged neighbours."""
    lookup = model.lookup

    def alternatives(text: str) -> list[str] | None:
        if not (readings := lookup.readings(text)):
            return None
        unit = readings[0]
        judged = judgements.entry(lookup.word(unit)).judgements
        unwanted = {(each.corpus_key or each.key)[:-2] for each in judged}
        unwanted |= {each.word for each in lookup.words([unit, *opposites(model, unit)])}
        space = model.space(parse_measure(measure), contexts)
        nearest = neighbors_of(model.lookup, space, unit, k and k + len(unwanted), Filter())
        found = [each for each in nearest if each.word not in unwanted]
        close = [n.display for n in found if n.closeness >= CLOSENESS_SHARE * found[0].closeness]
        synonyms = [each.display for each in judged if each.verdict == "synonym"]
        return list(dict.fromkeys(synonyms + close))[: checked_limit(k)]

    return expand(query, alternatives)
