"""A first draft of an entry, for a lexicographer to judge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations, count

from ..base.errors import ThesaurusError
from ..base.progress import part_of
from ..judgements.entries.drafts import without_untouched
from ..judgements.entries.entry import Entry
from ..judgements.entries.text import sense_name
from ..model.model import Model
from ..senses.found import check_count
from ..words.word import Word, WordSense
from ..writing.ranking.meanings import label_of
from ..writing.sources import WordSources
from .drafted_sense import FEWEST_WORDS, DraftedSense, as_draft
from .examples import best_example
from .from_reference import reference_senses
from .groups import LineGroups, Located, joined
from .meaning import GroupMeaning, GroupReader
from .typical_tags import typical_tags
from .words import gloss_of, opposite_words, ranked_words

SORTED, DESCRIBED = 0.7, 0.95  # How much of the work is done by then.
FEWEST_SHARED = 2  # A group is a sense of the entry that has no lines, if they share so many words.


def draft_entry(sources: WordSources, head: Entry, tags: Located, senses: int | None) -> Entry:
    """`tags` are the entry's. With any, and no number of `senses`, it follows its senses."""
    check_count(senses)
    model, unit = sources.model, _unit_with_lines(sources.model, head)
    if unit is None:
        if drafted := reference_senses(sources, head.corpus_key or head.word, senses):
            return as_draft(head, drafted)
        raise ThesaurusError(f"No words like '{head.display}' are known, so there is no draft.")
    sorting = model.reporting_to(part_of(model.progress, 0, SORTED))
    lines = LineGroups(sorting, unit, sources.sentence_models, head, tags)
    follows = lines.has_tags and senses is None
    groups = lines.tagged() if follows else lines.found(senses)
    reader = GroupReader(sources, unit, part_of(model.progress, SORTED, DESCRIBED))
    meanings = reader.meanings(groups)
    while not (follows or senses) and (fewer := _with_twins_joined(sources, meanings)):
        meanings = reader.meanings(fewer)
    drafted = [*_described(sources, head, unit, meanings)]
    if follows:
        return as_draft(head, drafted)
    model.progress("Choosing typical lines", DESCRIBED)
    named = [replace(m.group, sense=each.name) for m, each in zip(meanings, drafted, strict=True)]
    return as_draft(head, drafted, typical_tags(model, sources.sentence_models, named, tags))


def _unit_with_lines(model: Model, head: Entry) -> int | None:
    unit = model.lookup.unit_named(head.corpus_key) if model.has_text and head.corpus_key else None
    if unit is None or not model.lexicon.is_content[unit]:
        return None
    return unit if len(model.corpus.positions_of(unit)) else None


def _with_twins_joined(sources: WordSources, meanings: Sequence[GroupMeaning]) -> list[WordSense]:
    """Two groups whose first words are all but the same are one sense. Empty if no two are."""
    lists = ranked_words(sources, meanings, ())
    firsts = {m.group: {*words[:FEWEST_WORDS]} for m, words in zip(meanings, lists, strict=True)}
    for pair in combinations(firsts, 2):
        if len(firsts[pair[0]] & firsts[pair[1]]) >= FEWEST_WORDS - 1:
            others = (each for each in firsts if each not in pair)
            return sorted([joined(*pair), *others], key=lambda each: -each.count)
    return []


def _described(
    sources: WordSources, head: Entry, unit: int, meanings: Sequence[GroupMeaning]
) -> Iterator[DraftedSense]:
    kept = without_untouched(head)
    rejected = {key for key, verdict in head.corpus_verdicts.items() if verdict == "rejected"}
    names = [each.group.sense for each in meanings if each.group.sense]
    for meaning, words in zip(meanings, ranked_words(sources, meanings, rejected), strict=True):
        name = meaning.group.sense or _sense_with(kept, words, names)
        names.append(name := name or _new_name(meaning, words, [*names, *kept.senses]))
        opposed = opposite_words(sources, meaning, meanings)
        gloss = gloss_of(meaning, meanings)
        yield DraftedSense(
            name, [*words, *opposed], gloss, best_example(sources, unit, meaning, words)
        )


def _sense_with(entry: Entry, words: Sequence[Word], taken: Sequence[str]) -> str:
    """The user may have made the sense already, without putting lines into it."""
    keys = {each.key for each in words}
    shared = {
        sense: sum(e.key in keys and e.verdict != "rejected" for e in entry.words_in(sense))
        for sense in entry.senses
        if sense not in taken
    }
    best = max(shared, key=shared.__getitem__, default="")
    return best if shared.get(best, 0) >= FEWEST_SHARED else ""


def _new_name(meaning: GroupMeaning, words: Sequence[Word], taken: Sequence[str]) -> str:
    """Its two best words that name no other sense."""
    used = {part for name in taken for part in name.split(", ")}
    shown = [sense_name(each.display) for each in words]
    best = label_of([each for each in shown if each not in used] or shown)
    best = best or sense_name(meaning.group.display)
    numbered = (f"{best} {number}" for number in count(2))
    return next(name for name in chain([best], numbered) if name not in taken)
