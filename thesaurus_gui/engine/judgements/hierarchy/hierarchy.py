"""All that a terminologist can do to the tree of broader and narrower words."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from ...base.errors import ThesaurusError
from ..entries.concepts import Concept, ConceptLink
from ..entries.edits import require_sense
from ..entries.entry import Entry, name_of
from ..entries.graph import ConceptGraph
from ..entry_store import EntryStore
from ..matching import typed_words
from ..matching.typed_words import AnyWord, Words
from ..storage.records import from_record
from ..stored_links import with_corpus_keys
from .branches import Branch, tree_around, whole_tree
from .relinking import completed, relinked

Link = tuple[AnyWord, AnyWord]  # The narrower and the broader.


def _names_sense(given: AnyWord, concept: Concept) -> bool:
    return isinstance(given, Concept) or bool(concept.qualifier and given == concept.label)


def _meant(graph: ConceptGraph, given: AnyWord, end: Concept, other: Concept) -> Concept:
    """Unless a sense was `given`, a word means its sense that lists the other end."""
    if _names_sense(given, end):
        return end
    entry = graph.concepts.entry_of(end)
    listing = (e for e in entry.judgements if other.key in (e.key, e.corpus_key) and e.sense)
    sense = next((each.sense for each in listing if each.verdict != "rejected"), end.sense)
    return graph.concepts.of(entry, sense)


class Hierarchy:
    """The links between broader and narrower words. Get it from `Thesaurus.hierarchy`.

    A link joins two `Concept`s. Where a word is given instead, it stands for its sense that lists
    the other word, or else its main sense: the first that has a link, or else its first. Typed text
    may be any word or phrase, or a concept's label, such as "grain (cereal)". Commas and semicolons
    part several `narrower` words.

    Each change is one step of the judgements' undo. It writes both entries, puts words that have
    none on the worklist, and returns the links that it made. One that would make a circle raises
    `ThesaurusError`, and changes nothing.
    """

    def __init__(self, store: EntryStore) -> None:
        self._store = store
        self._last: tuple[dict[str, Entry], ConceptGraph] = {}, ConceptGraph([])

    def graph(self) -> ConceptGraph:
        """All the links, with the `broader` and `narrower` concepts of each, and the `tops`."""
        with self._store.database.reading() as db:
            return self._read(db)

    def tree(self, word: AnyWord | None = None) -> list[Branch]:
        """The top words and all below them. With a `word`, only what is above and below it."""
        with self._store.database.reading() as db:
            graph = self._read(db)
            if word is None:
                return whole_tree(graph)
            if isinstance(word, Concept):
                return tree_around(graph, [self._concept(db, graph, word)])
            head = self._store.matcher.matched(self._store.stored(db, word))
        return tree_around(graph, graph.concepts.all_of(graph.concepts.entry_of(head)))

    def entries(self) -> list[Entry]:
        """Like `Judgements.entries`, with the links that only their other ends have stored."""
        graph = self.graph()
        entries = (completed(graph, each) for each in graph.concepts.entries.values())
        written = (self._store.matcher.matched(each) for each in entries if not each.is_empty)
        return sorted(written, key=lambda entry: (entry.word, entry.pos))

    def link(self, narrower: Words, broader: AnyWord) -> list[ConceptLink]:
        """Puts words under a broader one. They keep any other broader words that they have."""
        words = typed_words.split_headwords(self._store.lookup, narrower)
        return self.change("Link", [], [(each, broader) for each in words])

    def move(self, word: AnyWord, to: AnyWord, source: AnyWord | None = None) -> list[ConceptLink]:
        """Puts a word under `to`, in place of `source` or else of all its broader words."""
        return self.change("Move", self._links_above(word, source), [(word, to)])

    def unlink(self, word: AnyWord, broader: AnyWord | None = None) -> None:
        """Takes a word, with all below it, from under one `broader` word or from under all."""
        self.change("Unlink", self._links_above(word, broader), [])

    def change(
        self, label: str, removed: Iterable[Link], added: Iterable[Link]
    ) -> list[ConceptLink]:
        """Removes and adds any links, each a pair of the narrower and the broader, as one step."""
        with self._store.database.writing() as db:
            graph = self._read(db)
            old, new = ([self._link(db, graph, *e) for e in links] for links in (removed, added))
            if old or new:
                step = f"{label} ({(new or old)[0].narrower.display})"
                self._store.save(db, step, self._named(relinked(graph, old, new)))
        return new

    def _named(self, entries: Sequence[Entry]) -> list[Entry]:
        """A new entry for a word of the corpus follows that word through a rebuild."""
        store = self._store
        return [
            replace(e, is_as_typed=False, is_for_one_form=store.matcher.counts_forms)
            if e.is_as_typed and store.corpus_word(e.key)
            else e
            for e in entries
        ]

    def _links_above(self, word: AnyWord, broader: AnyWord | None) -> list[Link]:
        with self._store.database.reading() as db:
            graph = self._read(db)

            senses = partial(self._senses, db, graph)
            links: list[Link] = [(e, up) for e in senses(word) for up in graph.broader.get(e, ())]
            if broader is None:
                return links
            lower, uppers = senses(word)[0], senses(broader)
        if not (links := [link for link in links if link[1] in uppers]):
            raise ThesaurusError(f"“{lower.display}” is not directly under “{uppers[0].display}”.")
        return links

    def _senses(self, db: Connection, graph: ConceptGraph, word: AnyWord) -> list[Concept]:
        """To take a link away, a word means all of its senses."""
        concept = self._concept(db, graph, word)
        if _names_sense(word, concept):
            return [concept]
        return graph.concepts.all_of(graph.concepts.entry_of(concept))

    def _link(
        self, db: Connection, graph: ConceptGraph, lower: AnyWord, upper: AnyWord
    ) -> ConceptLink:
        """A typed word takes the other's part of speech if it can."""
        if isinstance(upper, str) and not isinstance(lower, str):
            below = self._concept(db, graph, lower)
            above = self._concept(db, graph, upper, below.pos)
        else:
            above = self._concept(db, graph, upper)
            below = self._concept(db, graph, lower, above.pos)
        return ConceptLink(_meant(graph, lower, below, above), _meant(graph, upper, above, below))

    def _concept(
        self, db: Connection, graph: ConceptGraph, word: AnyWord, usual_pos: str = ""
    ) -> Concept:
        concepts, store = graph.concepts, self._store
        if isinstance(word, str):
            if concept := concepts.labelled(word):
                return concept
            held = concepts.words_with(typed_words.possible_keys(word))
            held.sort(key=lambda each: each.pos != usual_pos)
            word = held[0] if held else typed_words.spelling(store.lookup, word, usual_pos)
        known = concepts.words_with([word.key])
        entry = known[0] if known else concepts.entry_of(Entry(*name_of(store.stored(db, word))))
        if sense := word.sense if isinstance(word, Concept) else "":
            require_sense(entry, sense)
        return concepts.of(entry, sense)

    def _read(self, db: Connection) -> ConceptGraph:
        """Parses only the entries that have changed since the last time."""
        known, graph = self._last
        texts = [text for (text,) in db.execute("SELECT entry FROM entries ORDER BY rowid")]
        if texts != [*known]:
            matched = partial(with_corpus_keys, self._store.matcher)
            entries = {t: known.get(t) or matched(from_record(json.loads(t))) for t in texts}
            self._last = _, graph = entries, ConceptGraph(entries.values())
        return graph
