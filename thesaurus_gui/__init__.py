"""Build a thesaurus from your own texts, and see why its words are similar.

The names that are listed here are the public API. Each is imported at its first use.
"""

# ruff: noqa: F401

from typing import TYPE_CHECKING

from .engine.base.lazy import imported_on_use, listed_names

__version__ = "1.2.0"

if TYPE_CHECKING:
    from .engine.api.folders import is_built_from, thesaurus_at
    from .engine.api.thesaurus import Thesaurus
    from .engine.atlas.atlas import LARGEST_ATLAS, Atlas, AtlasTheme, AtlasWord
    from .engine.atlas.leanings import Leaning
    from .engine.base.error_log import log_error
    from .engine.base.errors import (
        Cancelled,
        Message,
        OtherLanguage,
        Remedy,
        ThesaurusError,
        UnknownWord,
    )
    from .engine.base.kernels import start_compiler
    from .engine.base.paths import as_path
    from .engine.base.progress import Progress
    from .engine.base.resources import USER_FOLDERS, resource
    from .engine.base.threads import CORES
    from .engine.base.whole_files import whole_file, whole_text
    from .engine.building.plan import check_options
    from .engine.building.preview import Preview, first_question, preview
    from .engine.concordance.attributes import ATTRIBUTES
    from .engine.concordance.counting import WIDEST_WINDOW, Collocate, Frequency, Spread
    from .engine.concordance.examples import Example, Examples
    from .engine.concordance.help import QUERY_EXAMPLES, query_advice
    from .engine.concordance.lines import Concordance, Line
    from .engine.concordance.ordering import SORT_ORDERS
    from .engine.concordance.query import QueryError
    from .engine.contexts.catalog import ContextChoice
    from .engine.contexts.types import (
        COMBINED_DESCRIPTION,
        CONTEXT_TYPES,
        LARGEST_CONTEXT_SIZE,
        Contexts,
        parse_context_type,
    )
    from .engine.contexts.wording import plain_relation
    from .engine.estimation.estimate import Estimate, Support
    from .engine.evaluation.scores import Evaluation
    from .engine.expansion.expansion import ExpandedTerm, Expansion
    from .engine.export import EXPORT_FORMATS, TABLE_FORMATS, ExportFormat, entry_html, write_table
    from .engine.export.tables import spreadsheet_safe
    from .engine.importing import EntryChange, EntryImport, read_headwords
    from .engine.judgements import (
        ACCEPTED,
        CHECK_KINDS,
        MOST_NEAR_SYNONYMS,
        STATUSES,
        UNSORTED,
        VERDICTS,
        Backup,
        Batch,
        ChosenExample,
        Citation,
        DamagedJudgements,
        Disagreement,
        Entry,
        EntryWord,
        Finding,
        Judgement,
        Judgements,
        LineTag,
        Merge,
        SenseDetails,
        WorkItem,
        plain_text,
    )
    from .engine.judgements.entries.concepts import Concept, ConceptLink
    from .engine.judgements.entries.graph import ConceptGraph
    from .engine.judgements.hierarchy.branches import Branch
    from .engine.judgements.hierarchy.hierarchy import Hierarchy
    from .engine.keywords.keywords import KEYNESS, Keyword
    from .engine.keywords.word_list import WORD_ORDERS, ListedWord
    from .engine.language.language import languages
    from .engine.language.overused import OVERUSED_ADVERBS
    from .engine.language.tags import PARTS_OF_SPEECH
    from .engine.language.varieties import SPELLINGS, spelling_of
    from .engine.manuscript.files import read_manuscript
    from .engine.manuscript.manuscript import Change, Manuscript, Style
    from .engine.manuscript.reviewing.overuse import Overuse
    from .engine.manuscript.reviewing.review import Habit, Review
    from .engine.maps.points import Point
    from .engine.metadata.column import Misfit
    from .engine.metadata.conditions import condition_for
    from .engine.model.documents import Field, FieldValue
    from .engine.model.file_names import NamesReport
    from .engine.model.general import GENERAL_ENGLISH
    from .engine.model.info import Info
    from .engine.model.model import DEFAULT_MEMORY
    from .engine.model.sheet import SheetReport, UnclearSheet
    from .engine.neural.files import MODELS_DOWNLOAD_MB
    from .engine.neural.installing import ModelsStatus, models
    from .engine.neural.models import has_models
    from .engine.reading import INPUT_FORMATS, Question, Skipped
    from .engine.reading.user_files import parse_corrections, parse_list, read_list, read_text
    from .engine.reference.choosing import SOURCE_TITLES
    from .engine.reference.definitions import download_definitions, has_definitions
    from .engine.senses.clues import Clue
    from .engine.senses.senses import Sense
    from .engine.senses.sorted_lines import SortedLine, SortedLines, SortedSense
    from .engine.settings.building import Settings
    from .engine.settings.defaults import PSEUDO_WORD_MEASURES, USUAL_ATLAS
    from .engine.similarity.explanation import (
        Explanation,
        Folded,
        SharedCollocate,
        SharedContext,
        SharedRelation,
        SharedUse,
    )
    from .engine.similarity.measures import NAMED_MEASURES, SIMILARITIES, Measure, parse_measure
    from .engine.similarity.ranking import ANY_POS, Filter, Neighbor
    from .engine.similarity.weightings import WEIGHTINGS
    from .engine.sketch.comparison import Comparison
    from .engine.sketch.contrast import CollocateTable, ContrastedContext, ContrastedRelation
    from .engine.sketch.sketch import (
        ComparedContext,
        DifferenceRelation,
        SketchContext,
        SketchRelation,
    )
    from .engine.store.damage import DamagedThesaurus
    from .engine.store.manifest import FORMAT_VERSION
    from .engine.upkeep.upgrading import upgrade
    from .engine.upkeep.verifying import Damage, Verification, verify
    from .engine.words.word import Word, WordSense
    from .engine.writing.card.card import WordCard
    from .engine.writing.choices import Choice, ChoiceGroup
    from .engine.writing.finding.words_for import FoundWord
    from .engine.writing.known_opposites import Opposite
    from .engine.writing.ranking.meanings import Meaning
    from .engine.writing.sentence import SentenceWord
    from .engine.writing.suggestions import Replacement, Suggestions
else:
    __getattr__ = imported_on_use(__name__)

    def __dir__() -> list[str]:
        return [*globals(), *listed_names(__name__)]
