"""The tools that `Thesaurus` delegates to. A look-up needs few, so each is imported on use."""

# ruff: noqa: F401

from typing import TYPE_CHECKING

from ..base.lazy import imported_on_use

if TYPE_CHECKING:
    from ..atlas.atlas import atlas
    from ..atlas.documents import documents_with
    from ..atlas.leanings import leanings
    from ..building.driver import build
    from ..building.first_use import prepare_first_sentence
    from ..building.machines import Machines
    from ..building.plan import Plan
    from ..concordance.evidence import lines_of, word_or_query
    from ..concordance.examples import find_examples
    from ..concordance.focus import default_contexts, focus_of, vector_of
    from ..concordance.lines import Concordance
    from ..concordance.preparing import prepare_evidence
    from ..drafting.drafting import draft_entry
    from ..drafting.typical_tags import typical_tags
    from ..estimation.estimate import estimate
    from ..estimation.rare_words import guess_neighbors
    from ..evaluation.runs import evaluate_on_gold, evaluate_on_pseudo_words
    from ..expansion.expansion import expand_query
    from ..export.job import ExportJob
    from ..importing import import_entries
    from ..judgements import Judgements
    from ..judgements.entry_store import EntryStore
    from ..judgements.hierarchy.hierarchy import Hierarchy
    from ..judgements.matching.matcher import by_corpus_key
    from ..keywords.filters import KeywordFilter
    from ..keywords.key_terms import key_terms
    from ..keywords.keywords import keywords
    from ..keywords.word_list import word_list
    from ..manuscript.language_check import check_language
    from ..manuscript.reviewing.overuse import overused
    from ..manuscript.reviewing.review import review
    from ..maps.axes import word_axes
    from ..maps.projection import project
    from ..model.file_names import read_names, suggested_pattern
    from ..model.subcorpus import (
        Subcorpus,
        delete_subcorpus,
        divided,
        rest_of,
        save_subcorpus,
        saved_subcorpora,
        within,
    )
    from ..neural.models import sentence_models
    from ..opposites.opposites import opposites
    from ..reference.choosing import chosen_reference
    from ..reference.installed import installed_mythes
    from ..senses.senses import senses_of
    from ..senses.sorting import sort_lines
    from ..similarity.explanation import explain
    from ..sketch.comparison import compare
    from ..sketch.contrast import contrast
    from ..sketch.sketch import difference, sketch
    from ..writing.card.card import card
    from ..writing.choices import choices
    from ..writing.finding.words_for import words_for
    from ..writing.known_opposites import known_opposites
    from ..writing.sentence import sentence_words
    from ..writing.shape import WordShape
    from ..writing.sources import WordSources
    from ..writing.suggestions import suggest, warm_up
else:
    __getattr__ = imported_on_use(__name__)
