"""Build a thesaurus from your own texts, and see why its words are similar.

The names here are the public API. The window and the command line use nothing else.
"""

from .engine.api.folders import is_built_from, thesaurus_at
from .engine.api.thesaurus import Thesaurus
from .engine.base.error_log import log_error
from .engine.base.errors import Cancelled, Message, Remedy, ThesaurusError, UnknownWord
from .engine.base.kernels import CORES
from .engine.base.paths import as_path
from .engine.base.progress import Progress
from .engine.base.resources import USER_FOLDERS, resource
from .engine.building.plan import check_options
from .engine.building.preview import Preview, first_question, preview
from .engine.building.warm_up import start_compiler
from .engine.concordance.examples import Example, Examples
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
from .engine.evaluation.runs import PSEUDO_WORD_MEASURES
from .engine.evaluation.scores import Evaluation
from .engine.export import EXPORT_FORMATS, TABLE_FORMATS, ExportFormat, write_table
from .engine.export.tables import spreadsheet_safe
from .engine.judgements import (
    ACCEPTED,
    CHECK_KINDS,
    STATUSES,
    UNSORTED,
    VERDICTS,
    Backup,
    Batch,
    ChosenExample,
    DamagedJudgements,
    Disagreement,
    Entry,
    Finding,
    Judgement,
    Judgements,
    Merge,
    SenseDetails,
    WorkItem,
)
from .engine.judgements.headword_lists import read_headwords
from .engine.language.overused import OVERUSED_ADVERBS
from .engine.language.tags import PARTS_OF_SPEECH
from .engine.maps.points import Point
from .engine.model.general import GENERAL_ENGLISH
from .engine.model.info import Info
from .engine.model.model import DEFAULT_MEMORY
from .engine.reading import INPUT_FORMATS, Question, Skipped
from .engine.reading.user_files import parse_corrections, parse_list, read_list, read_text
from .engine.reference.choosing import SOURCE_TITLES
from .engine.reference.definitions import download_definitions, has_definitions
from .engine.senses.senses import Clue, Sense
from .engine.settings.building import Settings
from .engine.similarity.explanation import Explanation, SharedContext, SharedRelation
from .engine.similarity.measures import NAMED_MEASURES, SIMILARITIES, Measure, parse_measure
from .engine.similarity.ranking import ANY_POS, Filter, Neighbor
from .engine.similarity.weightings import WEIGHTINGS
from .engine.sketch.comparison import Comparison
from .engine.sketch.sketch import ComparedContext, DifferenceRelation, SketchContext, SketchRelation
from .engine.store.whole_files import whole_file, whole_text
from .engine.words.word import Word
from .engine.writing.choices import Choice, ChoiceGroup
from .engine.writing.expansion import ExpandedTerm, Expansion
from .engine.writing.guard import Opposite
from .engine.writing.manuscript import Overuse
from .engine.writing.meanings import Meaning
from .engine.writing.sentence import SentenceWord
from .engine.writing.suggestions import Replacement, Suggestions

__version__ = "1.0.0"
__all__ = [
    "ACCEPTED",
    "ANY_POS",
    "CHECK_KINDS",
    "COMBINED_DESCRIPTION",
    "CONTEXT_TYPES",
    "CORES",
    "DEFAULT_MEMORY",
    "EXPORT_FORMATS",
    "GENERAL_ENGLISH",
    "INPUT_FORMATS",
    "LARGEST_CONTEXT_SIZE",
    "NAMED_MEASURES",
    "OVERUSED_ADVERBS",
    "PARTS_OF_SPEECH",
    "PSEUDO_WORD_MEASURES",
    "SIMILARITIES",
    "SOURCE_TITLES",
    "STATUSES",
    "TABLE_FORMATS",
    "UNSORTED",
    "USER_FOLDERS",
    "VERDICTS",
    "WEIGHTINGS",
    "Backup",
    "Batch",
    "Cancelled",
    "Choice",
    "ChoiceGroup",
    "ChosenExample",
    "Clue",
    "ComparedContext",
    "Comparison",
    "ContextChoice",
    "Contexts",
    "DamagedJudgements",
    "DifferenceRelation",
    "Disagreement",
    "Entry",
    "Estimate",
    "Evaluation",
    "Example",
    "Examples",
    "ExpandedTerm",
    "Expansion",
    "Explanation",
    "ExportFormat",
    "Filter",
    "Finding",
    "Info",
    "Judgement",
    "Judgements",
    "Meaning",
    "Measure",
    "Merge",
    "Message",
    "Neighbor",
    "Opposite",
    "Overuse",
    "Point",
    "Preview",
    "Progress",
    "Question",
    "Remedy",
    "Replacement",
    "Sense",
    "SenseDetails",
    "SentenceWord",
    "Settings",
    "SharedContext",
    "SharedRelation",
    "SketchContext",
    "SketchRelation",
    "Skipped",
    "Suggestions",
    "Support",
    "Thesaurus",
    "ThesaurusError",
    "UnknownWord",
    "Word",
    "WorkItem",
    "as_path",
    "check_options",
    "download_definitions",
    "first_question",
    "has_definitions",
    "is_built_from",
    "log_error",
    "parse_context_type",
    "parse_corrections",
    "parse_list",
    "parse_measure",
    "plain_relation",
    "preview",
    "read_headwords",
    "read_list",
    "read_text",
    "resource",
    "spreadsheet_safe",
    "start_compiler",
    "thesaurus_at",
    "whole_file",
    "whole_text",
    "write_table",
]
