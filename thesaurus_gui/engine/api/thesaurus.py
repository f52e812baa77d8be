"""The one object that the window, the command line and other programs use."""

from __future__ import annotations

import gc
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ..base.import_order import import_packages_first
from ..base.paths import PathLike, as_path, as_paths, settled
from ..base.progress import Progress, part_of, silent
from ..contexts.catalog import ContextChoice
from ..contexts.types import Contexts
from ..model.general import GeneralEnglish
from ..model.info import Info, info_of
from ..model.model import DEFAULT_MEMORY, Model
from ..settings.building import Settings
from ..settings.defaults import PSEUDO_WORD_MEASURES, SAMPLE, USUAL_ATLAS
from ..similarity.measures import parse_measure
from ..similarity.ranking import ANY_POS, Filter, Neighbor, checked_limit, neighbors_of
from ..store.manifest import Import
from ..words.lookup import as_text
from ..words.word import Word, WordSense
from . import tools
from .opening import open_model, output_folder

if TYPE_CHECKING:
    from ..atlas.atlas import Atlas
    from ..atlas.leanings import Leaning
    from ..concordance.counting import Spread
    from ..concordance.evidence import ContextRow
    from ..concordance.examples import Examples
    from ..concordance.lines import Concordance
    from ..estimation.estimate import Estimate
    from ..evaluation.scores import Evaluation
    from ..expansion.expansion import Expansion
    from ..importing import Columns, EntryImport
    from ..judgements import Entry, Finding, Judgements, WorkItem
    from ..judgements.entries.entry import LineTag
    from ..judgements.entry_store import EntryStore
    from ..judgements.hierarchy.branches import Branch
    from ..judgements.hierarchy.hierarchy import Hierarchy
    from ..keywords.keywords import Keyword
    from ..keywords.word_list import ListedWord
    from ..manuscript.reviewing.overuse import Overuse
    from ..manuscript.reviewing.review import Review
    from ..maps.points import Point
    from ..model.documents import Field
    from ..model.file_names import NamesReport
    from ..model.sheet import SheetReport
    from ..neural.models import LoadedModels
    from ..senses.senses import Sense
    from ..senses.sorted_lines import SortedLines
    from ..similarity.explanation import Explanation
    from ..similarity.space import Space, Vector
    from ..sketch.comparison import Comparison
    from ..sketch.contrast import CollocateTable
    from ..sketch.sketch import DifferenceRelation, SketchRelation
    from ..writing.card.card import WordCard
    from ..writing.choices import ChoiceGroup
    from ..writing.finding.words_for import FoundWord
    from ..writing.known_opposites import Opposite
    from ..writing.sentence import SentenceWord
    from ..writing.sources import WordSources
    from ..writing.suggestions import Suggestions


class Thesaurus:
    """An open thesaurus. Get one from `open` or `build`. Queries may come from several threads.

    These arguments mean the same in every method:

    - A word is a `Word`, or what a person types: "Shipments", "interest rate", "boost/v". One
      that is no headword raises `UnknownWord`. A `WordSense` stands for one sense of a word.
    - `measure` is a name in `NAMED_MEASURES`, or "similarity:weighting".
    - `contexts` is the name of a context type, several joined by "+", or a `Contexts`.
    - `k` is how many results to list, and 0 lists them all.
    - `reference` is "wordnet", "none", or the path of a MyThes .dat or .oxt file. The default is
      WordNet for English, and none for other languages.
    - `like`, `syllables` and `rhymes` narrow a list to the words that match a pattern with * and ?,
      that have so many syllables, and that rhyme with a word.
    - `progress` is called with the stage's name and the fraction done. It may raise `Cancelled`.

    Any other problem that the user can mend raises `ThesaurusError`.
    """

    def __init__(self, model: Model) -> None:
        self._open: Model | None = model
        self._files = model.files

    @property
    def _model(self) -> Model:
        model = self._open
        self._files.check()
        assert model
        return model

    # Opening and building

    @classmethod
    def open(
        cls, path: PathLike, *, memory: int = DEFAULT_MEMORY, cache_cap: int | None = None
    ) -> Self:
        """Opens a thesaurus folder, or raises `ThesaurusError` if it is missing or damaged.

        `GENERAL_ENGLISH` in place of a folder opens the thesaurus that comes with the program.
        `memory` bounds the work on an index, and twice as much is kept of what has been read.
        `cache_cap` bounds the tables kept on disk. Both are in bytes.
        """
        import_packages_first()
        return cls(open_model(as_path(path), memory, cache_cap))

    @classmethod
    def build(
        cls,
        paths: PathLike | Iterable[PathLike],
        output: PathLike,
        *,
        sample: bool = False,
        add: bool = False,
        refresh: bool = False,
        jobs: int | None = None,
        scheduler: str | None = None,
        memory: int = DEFAULT_MEMORY,
        progress: Progress = silent,
        **options: Any,
    ) -> Self:
        """Builds a thesaurus at `output` from files, folders and archives, and returns it open.

        `options` are the fields of `Settings`, and format, encoding, text_column, columns and
        where. `add` keeps the documents of the thesaurus at `output`, and `refresh` reads its
        sources again; both keep its settings, except for those given here. If the build raises,
        an earlier thesaurus at `output` is unchanged.
        """
        import_packages_first()
        folder = output_folder(as_path(output))
        named = Import(tuple(str(settled(path)) for path in as_paths(paths)), sample)
        machines = tools.Machines(jobs, scheduler, memory)
        progress("Finding files", 0)
        tools.build(folder, tools.Plan(folder, named, options, add, refresh), machines, progress)
        return cls.open(folder, memory=memory)

    def close(self) -> None:
        """Releases its files and memory. A `with` block does this at its end.

        The copies that `within` and `reporting_to` make share its files, so all close together. A
        later query raises `ThesaurusError`, and so may a result that has yet to read its lines.
        """
        if self._open:
            self._open.close()
            self._open = None
            for name in ("judgements", "hierarchy", "_entry_store"):
                vars(self).pop(name, None)
            gc.collect()  # Its parts refer to each other, so they would wait for a collection.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def reporting_to(self, progress: Progress) -> Self:
        """The same thesaurus, but telling `progress` of slow work: new tables, and searches."""
        return type(self)(self._model.reporting_to(progress))

    @property
    def path(self) -> Path:
        """The thesaurus folder, or `GENERAL_ENGLISH` as a path. `open` takes either."""
        return self._model.folder

    @property
    def name(self) -> str:
        """What to call it: "General English", or its folder's name without ".thesaurus"."""
        return self._model.name

    @property
    def has_text(self) -> bool:
        """Whether it has sentences to show. General English and tables of counts have none."""
        return self._model.has_text

    @property
    def settings(self) -> Settings:
        """The settings that it was built with."""
        return self._model.manifest.settings

    def info(self) -> Info:
        """Its size, settings and sources, and what its build skipped or warned of."""
        return info_of(self._model.manifest)

    # Words

    def words(self, k: int = 0) -> list[Word]:
        """The headwords, most frequent first."""
        used = self._model.lexicon.by_frequency[: self._model.manifest.words]
        return self._model.lookup.words(used[: checked_limit(k)])

    def word(self, word: str | Word) -> Word:
        """The headword that the text most likely means."""
        return self._model.lookup.word(self._unit(word))

    def readings(self, text: str, *, rare: bool = False) -> list[Word]:
        """All headwords that the text may mean, the likeliest first. The list may be empty.

        With `rare`, the words below the minimum count are listed instead.
        """
        return self._words(self._model.lookup.readings(text, rare))

    def completions(self, text: str, k: int = 12) -> list[Word]:
        """The text's own readings, and then the most frequent headwords that begin with it."""
        return self._words(self._model.lookup.completions(text, checked_limit(k)))

    # Similarity

    def context_types(self) -> list[ContextChoice]:
        """Every context type, with the reason if this thesaurus cannot use it."""
        return self._model.catalog.choices()

    def relations(self, contexts: str | Contexts = "combined") -> list[str]:
        """The names of the relations that can be switched on and off in a context type."""
        names = self._model.counter(contexts).relations
        return list(dict.fromkeys(name.partition(":")[0] for name in names))

    def prepare(
        self,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        progress: Progress = silent,
    ) -> None:
        """Makes the table and index now, so that the first query need not wait for them."""
        self._model.space(parse_measure(measure), contexts, progress).index.prepare()
        self._model.dispersion(part_of(progress, 1, 1))

    def neighbors(
        self,
        word: str | Word,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        k: int = 20,
        *,
        any_pos: bool = False,
        allowed: Filter | None = None,
    ) -> list[Neighbor]:
        """The most similar words that `allowed` lets through, nearest first.

        They have the word's own part of speech, unless `any_pos` or the filter says otherwise.
        """
        unit, allowed = self._unit(word), allowed or Filter()
        if any_pos:
            allowed = replace(allowed, pos=ANY_POS)
        space = self._space(measure, contexts)
        query = tools.vector_of(self._model, space, word)
        return neighbors_of(self._model.lookup, space, unit, k, allowed, query)

    def guess_neighbors(
        self,
        word: str,
        sentences: str = "",
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        k: int = 20,
        *,
        allowed: Filter | None = None,
    ) -> list[Neighbor]:
        """Neighbours for a word that is no headword.

        They are guessed from its uses in `sentences`, or else from its few uses in the corpus.
        """
        space = self._space(measure, contexts)
        return tools.guess_neighbors(
            self._model, space, contexts, word, sentences, k, allowed or Filter()
        )

    def score(
        self,
        first: str | Word,
        second: str | Word,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
    ) -> float:
        """The value of the measure's formula for two words. For some measures it is a distance."""
        space, query, other = self._pair(first, second, measure, contexts)
        return space.score(query, other)

    def explain(
        self,
        first: str | Word,
        second: str | Word,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        k: int = 10,
    ) -> Explanation:
        """The contexts that two words share, `k` to a relation, with their shares of the score."""
        space, query, other = self._pair(first, second, measure, contexts)
        describe = partial(self._model.describe, contexts)
        return tools.explain(space, describe, query, other, k, self._model.lookup.language)

    def estimate(
        self,
        word: str | Word,
        relation: str,
        context: str | Word,
        measure: str = "avg-kl",
        contexts: str | Contexts = "combined",
        k: int = 10,
    ) -> Estimate:
        """How probable a context is for the word, judged from similar words, `k` of them listed."""
        unit, parsed = self._unit(word), parse_measure(measure)
        return tools.estimate(self._model, unit, relation, as_text(context), parsed, contexts, k)

    # Evidence

    def prepare_evidence(self, progress: Progress = silent) -> None:
        """Makes now what the first sketch and the first search would wait for."""
        tools.prepare_evidence(self._model, progress)

    def sketch(
        self,
        word: str | Word,
        contexts: str | Contexts | None = None,
        k: int = 10,
        *,
        having: str | Word | None = None,
    ) -> list[SketchRelation]:
        """The word's `k` strongest contexts in each relation. The default contexts are grammar.

        With `having`, only the uses that have that context word count. Two words that are no term,
        such as "heavy tax", are taken in the same way: as the noun, having the other word.
        """
        contexts = contexts or tools.default_contexts(self._model)
        return tools.sketch(self._model, tools.focus_of(self._model, word, having), contexts, k)

    def difference(
        self,
        first: str | Word,
        second: str | Word,
        contexts: str | Contexts | None = None,
        k: int = 10,
    ) -> list[DifferenceRelation]:
        """For each relation, the contexts that both words have, and those that only one has."""
        contexts = contexts or tools.default_contexts(self._model)
        return tools.difference(self._model, first, second, contexts, k)

    def contrast(
        self, words: Sequence[str | Word], contexts: str | Contexts | None = None, k: int = 3
    ) -> CollocateTable:
        """The collocates of two to five words side by side. The default contexts are grammar.

        Each relation lists up to `k` that are typical of each word, and `k` of the rest.
        """
        return tools.contrast(
            self._model, words, contexts or tools.default_contexts(self._model), k
        )

    def examples(
        self,
        word: str | Word,
        relation: str | None = None,
        context: str | Word | None = None,
        contexts: str | Contexts = "combined",
        *,
        most_ranked: int | None = None,
    ) -> Examples:
        """The word's sentences, best first, also for a word below the minimum count.

        `relation` and `context` keep only the sentences in which the word has them. General
        English has no sentences, and raises `ThesaurusError`: ask `has_text` first.
        Ranking a frequent word's sentences reads most of the corpus. With `most_ranked`, only so
        many are ranked, from all over it, and the others follow in their own order, before the
        repeated sentences.
        """
        unit, context = self._model.lookup.any_word(word), as_text(context or "")
        sense = word if isinstance(word, WordSense) else None
        return tools.find_examples(
            self._model, unit, relation, context, contexts, most_ranked, sense
        )

    # The concordancer

    def find(self, query: str) -> Concordance:
        """The matches of some words, of wildcards or of CQL, in the order of the corpus.

        A wrong query raises `QueryError`, and the result's `notes` name values that no token has.
        To be able to cancel a search, use `reporting_to`.
        """
        return tools.Concordance.of_query(self._model, query)

    def lines(
        self,
        word: str | Word,
        relation: str | None = None,
        context: str | Word | ContextRow | None = None,
        contexts: str | Contexts = "combined",
        *,
        having: str | Word | None = None,
    ) -> Concordance:
        """The lines behind a count: as many as the word has uses with that relation and context.

        `context` is a word, or a row of a sketch, an explanation or a sense. `word` and `having`
        are as in `sketch`.
        """
        focus = tools.focus_of(self._model, word, having)
        return tools.lines_of(self._model, focus, relation, context, contexts)

    def spread(self, word: str | Word, by: str) -> list[Spread]:
        """A word's count and rate for each value of a metadata field. Any query will do too."""
        return tools.word_or_query(self._model, word).spread(by)

    def word_list(
        self,
        pattern: str = "",
        pos: str | None = None,
        min_count: int = 1,
        order: str = "count",
        k: int = 0,
    ) -> list[ListedWord]:
        """The headwords with their counts of uses and documents, in one of the `WORD_ORDERS`.

        `pattern` may hold the wildcards * and ?, and `pos` is one or more letters, such as "nv".
        """
        return tools.word_list(self._model, pattern, pos, min_count, order, k)

    def keywords(
        self,
        reference: Thesaurus | None = None,
        k: int = 50,
        *,
        terms: bool = False,
        names: bool = True,
        pos: str | None = None,
        min_documents: int = 1,
    ) -> list[Keyword]:
        """The words, or else the `terms`, that are used more here than in the reference.

        Without one, a subcorpus is compared with the rest, and a whole with General English.
        `names=False` leaves out names, and `pos` is one or more letters, such as "nv". Each is in
        `min_documents` documents or more, or in all of them if there are fewer.
        """
        wanted = tools.KeywordFilter(names, pos, min_documents)
        other = self._compared_with(reference)
        return (tools.key_terms if terms else tools.keywords)(self._model, other, k, wanted)

    # The atlas

    def atlas(self, k: int = USUAL_ATLAS, pos: str | None = None) -> Atlas:
        """A map of the `k` most frequent words that are not names, in themes.

        It holds up to `LARGEST_ATLAS` words, and `pos` is one or more letters, such as "nv". The
        first call takes seconds: see `reporting_to`.
        """
        return tools.atlas(self._model, k, pos)

    def documents_with(self, words: Iterable[str | Word]) -> list[Spread]:
        """The documents that have any of the words, first those that are most about them."""
        return tools.documents_with(self._model, self._units_in_whole(words))

    def leanings(
        self, words: Iterable[str | Word], reference: Thesaurus | None = None
    ) -> list[Leaning]:
        """For each word, how much more it is used here than in the reference: see `keywords`."""
        return tools.leanings(
            self._model, self._compared_with(reference), self._units_in_whole(words)
        )

    # Subcorpora

    def within(self, where: str | None) -> Self:
        """The documents that a condition such as "year<1900", or a saved name, chooses.

        The result answers every query from those documents alone, with no rebuild. Its entries
        and exports are those of the whole thesaurus, which None or "" returns.
        """
        return type(self)(tools.within(self._model, where or ""))

    def divided(self, where: str = "") -> tuple[Self, Self]:
        """Two parts to compare: those of its documents that `where` chooses, and the others.

        A document that lacks a value to be compared by < or > is in neither. With no condition,
        they are the halves of the text, with the documents in the order in which they were read.
        """
        first, second = tools.divided(self._model, where)
        return type(self)(first), type(self)(second)

    @property
    def where(self) -> str:
        """What chose this subcorpus. It is empty for a whole thesaurus."""
        return self._model.where

    @property
    def where_warnings(self) -> list[str]:
        """Names the documents that `where` left out because their values cannot be compared."""
        return [*self._model.warnings] if isinstance(self._model, tools.Subcorpus) else []

    def fields(self) -> list[Field]:
        """The metadata fields of the documents, each with its type, its values and their sizes."""
        return self._model.documents.fields(self._model.corpus.selected) if self.has_text else []

    def subcorpora(self) -> dict[str, str]:
        """The saved subcorpora: each name with its condition."""
        return tools.saved_subcorpora(self._model)

    def save_subcorpus(self, name: str, where: str) -> None:
        """Saves a condition under a name, in place of any other. It outlasts a rebuild."""
        tools.save_subcorpus(self._model, name, where)

    def delete_subcorpus(self, name: str) -> None:
        """Forgets a saved name. No document is touched."""
        tools.delete_subcorpus(self._model, name)

    def import_metadata(self, sheet: PathLike, file_column: str | None = None) -> SheetReport:
        """Gives documents the fields in a sheet with a row for each file, and reports on the fit.

        It replaces any earlier sheet, and outlasts a rebuild. If it cannot tell which column names
        the files, it raises `UnclearSheet`; `file_column` is then that column's heading.
        """
        self._model.require_text()
        return self._model.documents.import_sheet(
            as_path(sheet), self.settings.language, file_column
        )

    def metadata_from_names(self, pattern: str, dry_run: bool = False) -> NamesReport:
        """Gives documents the fields that a pattern such as "{year}_{author}" finds in file names.

        It replaces any earlier pattern, outlasts a rebuild, and reads files that are added later.
        An empty pattern drops the fields, and a `dry_run` only reports.
        """
        self._model.require_text()
        documents = self._model.documents
        return (
            tools.read_names(pattern, documents.records)
            if dry_run
            else documents.use_pattern(pattern)
        )

    def name_pattern(self, guess: bool = False) -> str:
        """The pattern in use, or "". With `guess`, one is suggested if there is none."""
        self._model.require_text()
        documents = self._model.documents
        return documents.pattern or (tools.suggested_pattern(documents.records) if guess else "")

    def forget_metadata(self) -> None:
        """Drops the fields that came from a sheet, or from the names of files."""
        self._model.require_text()
        self._model.documents.sheet.change(lambda _: {})
        self._model.documents.use_pattern("")

    # Senses, opposites, maps and comparisons

    def senses(
        self,
        word: str | Word,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        senses: int | None = None,
        model: bool = True,
    ) -> list[Sense]:
        """The word's senses in this corpus, commonest first, with neighbours and examples.

        They are those that `sort_lines` finds when no line is tagged. See there for `senses` and
        `model`.
        """
        unit, space = self._unit(word), self._space(measure, contexts)
        return tools.senses_of(
            self._model, space, unit, self._models(model and self.has_text), senses
        )

    def sort_lines(
        self, word: str | Word, senses: int | None = None, model: bool = True, sample: int = SAMPLE
    ) -> SortedLines:
        """Sorts the word's lines into the senses of its entry, learning from those that are tagged.

        With no tags, the senses are the found ones, and `senses` asks for so many. Of more than
        `sample` lines, a seeded sample is sorted; 0 takes them all. With `model`, the sentence
        models read English lines if they are installed. That is slow once: see `reporting_to`.
        """
        self._model.require_text()
        unit = self._model.lookup.any_word(word)
        entry = self.judgements.entry(self._model.lookup.word(unit))
        tags = self.judgements.located_tags(entry)
        return tools.sort_lines(
            self._model, unit, self._models(model), entry.senses, tags, senses, sample
        )

    def opposites(self, word: str | Word) -> list[Word]:
        """The neighbours that the corpus contrasts with the word, the most similar first."""
        return self._words(tools.opposites(self._model, self._unit(word)))

    def project(
        self,
        words: Iterable[str | Word],
        method: str = "pca",
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
    ) -> list[Point]:
        """A point on a map for each word, in the order given. `method` is pca, mds or tsne."""
        units = list(map(self._unit, words))
        return tools.project(self._model.lookup, self._space(measure, contexts), units, method)

    @property
    def axis_contexts(self) -> str:
        """The contexts that suit `word_axes` best, among those that this thesaurus has."""
        return "topic:10" if self.has_text else "window:2"

    def word_axes(
        self,
        words: Iterable[str | Word],
        x_word: str | Word,
        y_word: str | Word,
        weighting: str = "freq",
        contexts: str | Contexts = "topic:10",
    ) -> list[Point]:
        """A point for each word, whose coordinates are its weights with two context words."""
        units = list(map(self._unit, words))
        return tools.word_axes(self._model, units, (x_word, y_word), weighting, contexts)

    def compare(
        self,
        other: Thesaurus,
        word: str | Word,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        k: int = 20,
    ) -> Comparison:
        """The word's neighbours and contexts in this thesaurus, beside those in another."""
        return tools.compare(self._model, other._model, word, parse_measure(measure), contexts, k)

    # Writing

    def installed_references(self) -> list[Path]:
        """The MyThes files for its language that this machine has. Each can be a `reference`."""
        return tools.installed_mythes(self.settings.language)

    def reference_warnings(self, reference: PathLike | None = None) -> list[str]:
        """What was left out of a MyThes file. One of another language raises `OtherLanguage`."""
        return list(self._sources(reference).reference.warnings)

    def prepare_writing(self, reference: PathLike | None = None, model: bool = True) -> None:
        """Loads what `suggest` and `choices` need now, so that the first answer need not wait."""
        tools.prepare_first_sentence(self._model)
        self._model.fitted_space().index.prepare()
        tools.warm_up(self._sources(reference, model=model))

    def sentence_words(
        self, sentence: str, reference: PathLike | None = None
    ) -> list[SentenceWord]:
        """The words of a sentence, each with its place and, if it has one, its headword."""
        return tools.sentence_words(self._sources(reference), sentence)

    def check_language(self, text: str, around: str = "") -> None:
        """Raises `OtherLanguage` if the text is in another language. `suggest` and `review` do too.

        For a text of a few words, pass the longer passage that it is part of as `around`.
        """
        tools.check_language(self._model, text, around)

    def suggest(
        self,
        sentence: str,
        at: int | tuple[int, int] | None = None,
        k: int = 20,
        manuscript: Thesaurus | None = None,
        reference: PathLike | None = None,
        model: bool = True,
        spelling: str = "auto",
        *,
        like: str = "",
        syllables: int | None = None,
        rhymes: str = "",
    ) -> Suggestions:
        """Replacements for the word at character offset `at`, or else for the one in [brackets].

        An offset in the last word of a set phrase, such as "at once", stands for all of it. `at`
        may also be the start and end of a selection, which is taken as it is.
        With a `manuscript`, each replacement says how often that text already uses it.
        With `model`, the sentence models read an English sentence, if they are installed.
        `spelling` is "us", "gb" or "auto", which follows the sentence, manuscript or corpus.
        `UnknownWord` is raised only if the reference lacks the word too.
        """
        self.check_language(sentence)
        tools.prepare_first_sentence(self._model)
        sources = self._sources(reference, manuscript, model, spelling, like, syllables, rhymes)
        return tools.suggest(sources, sentence, at, k)

    def choices(
        self,
        word: str | Word,
        manuscript: Thesaurus | None = None,
        reference: PathLike | None = None,
        spelling: str = "auto",
        *,
        like: str = "",
        syllables: int | None = None,
        rhymes: str = "",
    ) -> list[ChoiceGroup]:
        """Words that could replace this one, grouped by part of speech and sense.

        `UnknownWord` is raised only if the reference lacks the word too.
        """
        sources = self._sources(reference, manuscript, False, spelling, like, syllables, rhymes)
        return tools.choices(sources, as_text(word))

    def words_for(
        self,
        description: str,
        k: int = 20,
        reference: PathLike | None = None,
        model: bool = True,
        spelling: str = "auto",
        *,
        like: str = "",
        syllables: int | None = None,
        rhymes: str = "",
    ) -> list[FoundWord]:
        """The words that a description such as "fear of heights" may mean, best first.

        With `like`, `syllables` or `rhymes` it may be empty, and the commonest words come first.
        """
        sources = self._sources(reference, None, model, spelling, like, syllables, rhymes)
        return tools.words_for(sources, description, k)

    def card(
        self,
        word: str | Word,
        instead_of: str | Word = "",
        reference: PathLike | None = None,
        *,
        sense: int | None = None,
    ) -> WordCard:
        """How a word is used, and how it differs from the one that it would stand `instead_of`.

        `sense` is that of a listed word. Without it, the sense nearest to the other word is taken,
        or else the commonest.
        """
        return tools.card(self._sources(reference), as_text(word), as_text(instead_of), sense)

    def known_opposites(
        self, word: str | Word, reference: PathLike | None = None
    ) -> list[Opposite]:
        """The word's opposites in the reference and in the corpus, each with its sources."""
        return tools.known_opposites(self._sources(reference), as_text(word))

    def overused(self, reference: Thesaurus | None = None, k: int = 50) -> list[Overuse]:
        """The common words that this text uses far more than a larger one, or General English."""
        return tools.overused(self._model, reference._model if reference else GeneralEnglish(), k)

    def review(
        self, text: str, progress: Progress = silent, *, ignore: Iterable[str] = ()
    ) -> Review:
        """The words that a text overuses or repeats too soon, and the phrases that it repeats.

        Overuse is measured against this thesaurus. What `ignore` names is left out.
        """
        self.check_language(text)
        return tools.review(self._model, text, progress, ignore)

    def expand(
        self,
        query: str,
        k: int = 2,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
    ) -> Expansion:
        """Gives each word of a search query up to `k` alternatives, joined by OR.

        Its judged synonyms come first, and then its close neighbours.
        """
        return tools.expand_query(self._model, self.judgements, query, k, measure, contexts)

    # Entries and exports

    @cached_property
    def judgements(self) -> Judgements:
        """The user's own entries: verdicts, senses, examples and notes, with undo."""
        return tools.Judgements(self._model.whole, self._entry_store)

    @cached_property
    def hierarchy(self) -> Hierarchy:
        """The links between broader and narrower words, to read and to change."""
        return tools.Hierarchy(self._entry_store)

    def tree(self, word: str | Word | Entry | None = None) -> list[Branch]:
        """The top words, each with its narrower ones. See `Hierarchy.tree`."""
        return self.hierarchy.tree(word)

    def worklist(self, status: str = "") -> list[WorkItem]:
        """The headwords to compile, or those with one `status`. See `Judgements.worklist`."""
        return self.judgements.worklist(status)

    def check(self) -> list[Finding]:
        """What may be wrong in the user's entries. See `Judgements.check`."""
        return self.judgements.check()

    def draft(
        self, word: str | Word | Entry, senses: int | None = None, model: bool = True
    ) -> Entry:
        """An entry with the senses that the word's lines show, and words and an example for each.

        If its entry has tags, these are the entry's senses, unless `senses` asks for so many found
        ones. A word with no lines is drafted from the reference. Nothing is saved: pass it to
        `judgements.add_draft`. Raises `ThesaurusError` if there is nothing to draft from.
        """
        entry = self.judgements.entry(word)
        tags = self.judgements.located_tags(entry)
        return tools.draft_entry(self._sources(model=model), entry, tags, senses)

    def typical_tags(self, senses: Iterable[Sense], model: bool = True) -> list[LineTag]:
        """A few drafted tags for each of one word's found `senses`, for `judgements.adopt_senses`.

        From them, `sort_lines` gives each sense nearly its own lines. Without text there are none.
        """
        if not (groups := [each.word for each in senses if each.word]):
            return []
        held = self.judgements.located_tags(self.judgements.entry(groups[0]))
        return tools.typical_tags(self._model, self._models(model), groups, held)

    def export(
        self,
        path: PathLike,
        format: str,
        k: int = 20,
        measure: str = "recommended",
        contexts: str | Contexts = "combined",
        accepted_only: bool = False,
        exact: bool = False,
        progress: Progress = silent,
        *,
        done_only: bool = False,
        title: str = "",
        counts: bool = False,
    ) -> None:
        """Writes each headword's `k` neighbours in one of the `EXPORT_FORMATS`.

        Rejected words are left out, and accepted ones are always in. `exact` is slower, and
        misses no neighbour. `accepted_only` writes just the user's entries with accepted words,
        and `done_only` just those of them that are done. `title` replaces the thesaurus's name.
        With `counts`, a book gives each sense's uses, from `sort_lines`, in entries that have tags.

        If it raises, an earlier file at `path` is unchanged.
        """

        def sort(word: str, progress: Progress) -> SortedLines:
            return self.within(None).reporting_to(progress).sort_lines(word)

        entries = tools.by_corpus_key(self.hierarchy.entries())
        options = k, parse_measure(measure), contexts, accepted_only or done_only, exact, progress
        title = title.strip() or self._model.name
        job = tools.ExportJob(self._model.whole, entries, format, *options, title, done_only)
        (replace(job, sort_lines=sort) if counts else job).write(as_path(path))

    def import_entries(
        self,
        path: PathLike,
        replace: bool = False,
        dry_run: bool = False,
        progress: Progress = silent,
        *,
        columns: Columns = "",
        headings: str = "auto",
    ) -> EntryImport:
        """Adds the entries of a spreadsheet, or a CSV, TSV, TEI, SKOS or MyThes file, as one step.

        Where they differ from the user's own, those stand, unless `replace` is set. A `dry_run`
        saves nothing. Returns what changes. A file with a mistake raises `ThesaurusError`, which
        names the row, and nothing is imported.

        `columns` gives columns of a sheet, by heading or number, one of the `COLUMN_KINDS`, as in
        "Wort=headword,3=antonyms" or a mapping. `headings` is "yes" or "no" to say whether it has a
        row of them. A sheet that leaves either unclear raises `SheetError`.
        """
        options = replace, dry_run, progress, columns, headings
        return tools.import_entries(
            self.judgements, as_path(path), self.settings.language, *options
        )

    # Evaluation

    def evaluate(
        self,
        gold: PathLike | Iterable[PathLike],
        measures: Sequence[str] = ("recommended",),
        contexts: Sequence[str | Contexts] = ("combined",),
        progress: Progress = silent,
    ) -> list[Evaluation]:
        """Scores against files of ratings or word lists: a row per file, contexts and measure."""
        return tools.evaluate_on_gold(self._model, as_paths(gold), measures, contexts, progress)

    def pseudo_words(
        self,
        measures: Sequence[str] = PSEUDO_WORD_MEASURES,
        contexts: Sequence[str | Contexts] = ("combined",),
        progress: Progress = silent,
    ) -> list[Evaluation]:
        """Tests without a gold file: a row per context type and measure. Chance errs by 0.5."""
        return tools.evaluate_on_pseudo_words(self._model, measures, contexts, progress)

    @cached_property
    def _entry_store(self) -> EntryStore:
        """The judgements and the hierarchy share it, and so have one history."""
        return tools.EntryStore(self._model.whole)

    def _unit(self, word: str | Word) -> int:
        return self._model.lookup.headword(word)

    def _units_in_whole(self, words: Iterable[str | Word]) -> list[int]:
        """A subcorpus need not have them."""
        return list(map(self._model.whole.lookup.headword, words))

    def _compared_with(self, reference: Thesaurus | None) -> Model:
        if reference:
            return reference._model
        self._model.require_text()
        return tools.rest_of(self._model) if self.where else GeneralEnglish()

    def _sources(
        self,
        reference: PathLike | None = None,
        manuscript: Thesaurus | None = None,
        model: bool = False,
        spelling: str = "auto",
        like: str = "",
        syllables: int | None = None,
        rhymes: str = "",
    ) -> WordSources:
        chosen = tools.chosen_reference(reference, self.settings)
        own_text = manuscript._model if manuscript else None
        shape = tools.WordShape(like, syllables, rhymes, self.settings.analysed_as.code)
        return tools.WordSources(
            self._model, chosen, own_text, self._models(model), spelling, shape
        )

    def _models(self, is_wanted: bool) -> LoadedModels | None:
        return (
            tools.sentence_models() if is_wanted and self.settings.analysed_as.is_english else None
        )

    def _words(self, units: Sequence[int]) -> list[Word]:
        return list(map(self._model.lookup.word, units))

    def _pair(
        self, first: str | Word, second: str | Word, measure: str, contexts: str | Contexts
    ) -> tuple[Space, Vector, Vector]:
        for each in (first, second):
            self._unit(each)  # An unknown word need not wait for a table.
        model, space = self._model, self._space(measure, contexts)
        return (
            space,
            tools.vector_of(model, space, first),
            tools.vector_of(model, space, second, False),
        )

    def _space(self, measure: str, contexts: str | Contexts) -> Space:
        return self._model.space(parse_measure(measure), contexts)
