"""Neighbours for a word that has no row: one below the minimum count, or one from pasted text."""

from collections import Counter
from dataclasses import replace

from ..base.errors import ThesaurusError
from ..concordance.surroundings import is_capitalised
from ..contexts.types import Contexts
from ..model.model import Model
from ..model.pasted import Pasted
from ..similarity.ranking import ANY_POS, Filter, Neighbor, as_neighbors, neighbors_of, rank
from ..similarity.space import Space
from ..store.lexicon import POS_CODES
from ..words.word import THIN_EVIDENCE

LARGE_CORPUS = 1_000_000  # tokens


def _cautious(allowed: Filter, corpus_tokens: int, has_capital: bool) -> Filter:
    """A stricter filter for a word with few uses, which match names and rare words by chance."""
    least = THIN_EVIDENCE * (corpus_tokens >= LARGE_CORPUS)
    names = has_capital if allowed.names is None else allowed.names
    return replace(allowed, names=names, min_count=allowed.min_count or least)


def guess_neighbors(
    model: Model,
    space: Space,
    contexts: str | Contexts,
    word: str,
    text: str,
    k: int,
    allowed: Filter,
) -> list[Neighbor]:
    if text.strip():
        pasted = Pasted(model, text)
        if not (positions := pasted.positions_of(word)):
            raise ThesaurusError(f"'{word}' is not in the sentences. Paste some that use it.")
        keys, counts = pasted.contexts_at(positions, contexts)
        pos = Counter(pasted.names[at][-1] for at in positions).most_common(1)[0][0]
        unit = int(pasted.stream.units[positions[0]])
        has_capital = all(pasted.forms[at][:1].isupper() for at in positions)
    else:
        unit = model.lookup.any_word(word)
        if not model.has_text and unit < model.lexicon.headwords:
            return neighbors_of(model.lookup, space, unit, k, allowed)
        if not model.has_text:
            raise ThesaurusError(
                f"{model.name} has no sentences with '{word}' to guess from. Paste in a few."
            )
        uses = model.corpus.positions_of(unit)
        keys, counts = model.counter(contexts).count_together(model.corpus, uses)
        pos = POS_CODES[model.lexicon.pos[unit]]
        has_capital = bool(is_capitalised(model.corpus, uses).mean() >= 0.5)
    if space.measure.name == "recommended" and unit >= model.lexicon.headwords:
        allowed = _cautious(allowed, model.manifest.tokens, has_capital)
    columns = space.table.columns_of(keys)
    query = space.vector_of(columns[columns >= 0], counts[columns >= 0])
    if POS_CODES.index(pos) not in model.lexicon.pos[: model.lexicon.headwords]:
        pos = ANY_POS
    return as_neighbors(
        model.lookup, space, *rank(model.lookup, space, query, unit, pos, k, allowed)
    )
