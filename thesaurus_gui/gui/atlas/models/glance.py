"""What the glance says of a corpus, as paragraphs whose items lead somewhere."""

from collections.abc import Sequence
from itertools import accumulate, chain, groupby, islice
from typing import NamedTuple

from .... import Field, Keyword, Thesaurus, Word
from ...base.wording import counted, rounded, with_fields
from ...shell.state.recipes import suits_general_english
from .sides import (
    OWN_FIELDS,
    Division,
    Sides,
    fitting_values,
    halves,
    of_range,
    of_value,
)

_KEYWORDS, _NOUNS, _TERMS, _VALUES, _RANGES, _SKIPPED = 16, 11, 8, 6, 5, 3  # The most listed.
_TRIED, _ENOUGH_DOCUMENTS, _MANY_VALUES = 500, 10, 50
READ_NAMES, REPORT, ALL_KEYWORDS, STOP_COMPARING = "names", "report", "keywords", "stop"


class Mention(NamedTuple):
    text: str
    target: Word | Keyword | Division | str | None = None  # A text is one of the names above.
    figure: str = ""


class GlanceParagraph(NamedTuple):
    title: str
    mentions: Sequence[Mention]
    note: str = ""


def size_of(thesaurus: Thesaurus) -> str:
    info, language = thesaurus.info(), thesaurus.settings.written_in.name
    text = [counted(info.documents, "document"), f"{rounded(info.tokens)} tokens"]
    return ", ".join([*text * thesaurus.has_text, counted(info.words, "headword"), language])


def _key(focus: Thesaurus, reference: Thesaurus | None, terms: bool = False) -> list[Keyword]:
    """Only what many documents have, or the list would be that of one author's habits."""
    fewest = min(max(focus.info().documents // 3, 2), _ENOUGH_DOCUMENTS)
    return focus.keywords(reference, _TRIED, terms=terms, names=False, min_documents=fewest)


def _is_widespread(focus: Thesaurus, word: Word) -> bool:
    """Whether no document has half of its uses. Among a few documents, that is too much to ask."""
    if focus.info().documents < _ENOUGH_DOCUMENTS:
        return True
    return all(2 * each.count < word.count for each in focus.documents_with([word]))


def _keywords(focus: Thesaurus, reference: Thesaurus | None) -> list[Mention]:
    """Nouns come first, as they say most about the subject."""
    words = [Word(k.word, k.pos, k.count, k.display, False) for k in _key(focus, reference)]
    nouns = (each for each in words if each.pos == "n" and _is_widespread(focus, each))
    others = (each for each in words if each.pos != "n" and _is_widespread(focus, each))
    mentions: dict[str, Mention] = {}
    for word in islice(chain(islice(nouns, _NOUNS), others), _KEYWORDS):
        mentions.setdefault(word.display, Mention(word.display, word))
    return [*mentions.values()]


def telling_words(thesaurus: Thesaurus, sides: Sides | None) -> list[GlanceParagraph]:
    """What sets each side apart, or else the corpus. This takes a second or more."""
    more = Mention("more…", ALL_KEYWORDS)
    if sides and sides.there:
        pairs = (sides.here, sides.there), (sides.there, sides.here)
        sizes = (counted(each.info().documents, "document") for each, _ in pairs)
        return [
            GlanceParagraph(f"{arrow} More in {name}", _keywords(*pair), size)
            for arrow, name, pair, size in zip("▲▼", sides.names, pairs, sizes, strict=True)
        ]
    if thesaurus.where or suits_general_english(thesaurus):
        note = f"against {'the rest' if thesaurus.where else 'General English'}"
        terms = _key(thesaurus, None, terms=True)[:_TERMS]
        return [
            GlanceParagraph("Keywords", [*_keywords(thesaurus, None), more], note),
            GlanceParagraph("Terms", [Mention(each.display, each) for each in terms]),
        ]
    words = [w for w in thesaurus.words(_TRIED) if not w.is_name and w.pos in "nx"]
    note = "keywords need two parts to compare" * thesaurus.has_text
    title = "Commonest nouns" if any(w.pos == "n" for w in words) else "Commonest words"
    return [GlanceParagraph(title, [Mention(w.display, w) for w in words[:_KEYWORDS]], note)]


def _by_range(field: Field) -> list[Mention]:
    """Runs of values that have about as many documents each."""
    values = fitting_values(field)
    *before, total = accumulate((each.documents for each in values), initial=0)
    runs = groupby(zip(before, values, strict=True), lambda each: _RANGES * each[0] // total)
    mentions = []
    for run in ([value for _, value in run] for _, run in runs):
        text = " to ".join(dict.fromkeys((run[0].value, run[-1].value)))
        documents = sum(each.documents for each in run)
        mentions.append(Mention(text, of_range(field, run[0], run[-1]), f"{documents:,}"))
    return mentions


def _about_field(field: Field) -> GlanceParagraph:
    if field.first and len(field.values) > _VALUES:
        return GlanceParagraph(field.name, _by_range(field))
    largest = sorted(field.values, key=lambda each: -each.documents)[:_VALUES]
    # Such as titles or addresses.
    if len(field.values) > _MANY_VALUES and largest[0].documents == 1:
        summary = Mention(f"{len(field.values):,} values, all different")
        return GlanceParagraph(field.name, [summary])
    values = field.values if field.first else largest
    mentions = [
        Mention(each.value, of_value(field, each), f"{each.documents:,}") for each in values
    ]
    more = len(field.values) - len(mentions)
    return GlanceParagraph(field.name, mentions + [Mention(f"and {more:,} more")] * bool(more))


def about_documents(thesaurus: Thesaurus, is_comparing: bool) -> list[GlanceParagraph]:
    if not thesaurus.has_text:
        return []
    fields, info = thesaurus.fields(), thesaurus.info()
    skipped, warnings = info.skipped, len(info.warnings)
    parts = [Mention(each.name, each) for each in halves(fields)]
    parts += [Mention("stop comparing", STOP_COMPARING)] * is_comparing
    missed = [
        Mention(each["path"].rpartition("/")[2], REPORT, with_fields(each["reason"]))
        for each in skipped[:_SKIPPED]
    ]
    missed += [Mention(f"and {len(skipped) - _SKIPPED:,} more", REPORT)] * (len(skipped) > _SKIPPED)
    return [
        GlanceParagraph("Compare", parts, "with the rest"),
        *(_about_field(field) for field in fields if field.name not in OWN_FIELDS),
        GlanceParagraph("", [Mention("Read metadata from file names…", READ_NAMES)]),
        GlanceParagraph("Skipped", missed or [Mention("nothing")]),
        GlanceParagraph(
            "", [Mention(f"{counted(warnings, 'warning')} from the build", REPORT)] * bool(warnings)
        ),
    ]
