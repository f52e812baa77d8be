"""Turns a full thesaurus into the files that ship."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path

import numpy as np

from thesaurus_gui.engine.model.model import Model
from thesaurus_gui.engine.model.partners import CONTRAST_STEPS, PackedPartners, Partners
from thesaurus_gui.engine.opposites.opposites import partners_of
from thesaurus_gui.engine.store.manifest import Manifest

from .packed_files import packed_parts, write_packed
from .pruning import Pruning, packed_relations, pruned_table
from .words import WORD_COUNT, Chosen, choose_words, packed_words

MOST_PARTNERS = 40  # of each kind, for one word


def _strongest_partners(model: Model, word: int, new_units: list[int], headwords: int) -> Partners:
    if model.lexicon.is_name[word]:  # A name has no opposite.
        return Partners({}, Counter(), Counter())
    found = partners_of(model, word)
    strongest = {
        other
        for kind in (found.contrasts, found.pairings)
        for other, _ in Counter(kind).most_common(MOST_PARTNERS)
        if new_units[other] < headwords
    }

    def renumbered(kind: Mapping[int, float]) -> dict[int, float]:
        return {new_units[other]: kind[other] for other in strongest if other in kind}

    contrasts, pairings, listings = map(renumbered, found)
    return Partners(contrasts, Counter(pairings), Counter(listings))


def _packed_partners(headwords: Iterable[Partners]) -> dict[str, np.ndarray]:
    """The partners of every headword in turn, as whole numbers."""
    sizes, rows = [], []
    for contrasts, pairings, listings in headwords:
        others = sorted({*contrasts, *pairings})
        sizes.append(len(others))
        rows += [
            (each, round(contrasts.get(each, 0) * CONTRAST_STEPS), pairings[each], listings[each])
            for each in others
        ]
    columns = np.array(rows, int).reshape(-1, len(PackedPartners.COLUMNS)).T
    return {"sizes": np.array(sizes), **dict(zip(PackedPartners.COLUMNS, columns, strict=True))}


def _partners(model: Model, chosen: Chosen) -> dict[str, np.ndarray]:
    new_units, words = chosen.new_units(model.lexicon).tolist(), chosen.headwords.tolist()
    return _packed_partners(_strongest_partners(model, w, new_units, len(words)) for w in words)


def pack(thesaurus: Path, sources: Mapping[str, int], output: Path, pruning: Pruning) -> None:
    """`sources` says how many words came from each."""
    model = Model(thesaurus, manifest := Manifest.read(thesaurus))
    space = model.default_space()
    chosen = choose_words(model.corpus)
    figures = ("documents", "sentences", "tokens")
    header = {
        "settings": asdict(manifest.settings),
        "sources": dict(sources),
        "figures": {name: getattr(manifest, name) for name in figures}
        | {"words": len(chosen.headwords), "min_count": WORD_COUNT},
        "frequent": chosen.frequent,
        "rows": space.table.words,
    }
    parts = {
        "words": packed_words(model.lexicon, chosen),
        "relations": packed_relations(space, model.corpus.relations),
        "partners": _partners(model, chosen),
        **packed_parts(pruned_table(space, chosen, pruning)),
    }
    write_packed(output, header, parts)
