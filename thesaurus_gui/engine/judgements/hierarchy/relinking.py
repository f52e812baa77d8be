"""Makes and removes links, by writing both of their halves."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...base.errors import ThesaurusError
from ..entries.concepts import Concept, ConceptLink, Concepts
from ..entries.edits import tidy
from ..entries.entry import TODO, Entry, Judgement, name_of
from ..entries.graph import ConceptGraph, circle_in_words, way
from ..entries.index import keys_for
from ..entries.links import BROADER, NARROWER, halves_in, has_only_links, main_sense, with_inverses

# For each other word and verdict, the senses of an entry that are to have it.
Wanted = dict[tuple[str, str], set[str]]


def relinked(
    graph: ConceptGraph, removed: Sequence[ConceptLink], added: Sequence[ConceptLink]
) -> list[Entry]:
    """The entries at the ends of these links, as they are to be. Raises for an impossible link."""
    removed = [link for link in removed if link in graph.links and link not in added]
    _refuse_circles(graph, removed, added)
    pairs = {_words(link) for link in (*removed, *added)}
    links = {link for link in graph.links if _words(link) in pairs} - {*removed} | {*added}
    words = {end.key: graph.concepts.entry_of(end) for link in (*removed, *added) for end in link}
    wanted: dict[str, Wanted] = {key: {} for key in words}
    for lower, upper in map(_words, (*removed, *added)):
        wanted[lower][upper, BROADER], wanted[upper][lower, NARROWER] = set(), set()
    for below, above in links:
        wanted[below.key][above.key, BROADER].add(below.sense)
        wanted[above.key][below.key, NARROWER].add(above.sense)
    entries = [_rewritten(graph, words, words[key], each) for key, each in wanted.items()]
    made = {each.link for each in Concepts(entries).statements() if _words(each.link) in pairs}
    if wrong := made ^ links:
        lower, upper = (words[key].display for key in _words(wrong.pop()))
        raise ThesaurusError(
            f"“{lower}” and “{upper}” are linked in other senses too, and their entries could not "
            "tell those links apart. Give the senses that belong together the same name."
        )
    return entries


def _words(link: ConceptLink) -> tuple[str, str]:
    return link.narrower.key, link.broader.key


def _refuse_circles(
    graph: ConceptGraph, removed: Iterable[ConceptLink], added: Iterable[ConceptLink]
) -> None:
    broader = dict(graph.broader)
    for lower, upper in removed:
        broader[lower] = [each for each in broader[lower] if each != upper]
    for lower, upper in added:
        if lower.key == upper.key:
            raise ThesaurusError(f"“{lower.display}” cannot be narrower than itself.")
        if upper not in broader.get(lower, ()):
            if circle := way(broader, upper, lower):
                raise ThesaurusError(
                    f"“{lower.label}” cannot go under “{upper.label}”, as that would make a "
                    f"circle. {circle_in_words([lower, *circle])}"
                )
            broader[lower] = [*broader.get(lower, ()), upper]


def _rewritten(graph: ConceptGraph, words: dict[str, Entry], entry: Entry, wanted: Wanted) -> Entry:
    """Both ends get a place on the worklist, so that a word is not lost when it is unlinked."""
    concepts, main = graph.concepts, main_sense(entry)
    status = entry.status or (TODO if has_only_links(entry) else "")
    old = completed(graph, entry)
    own = {each.place: each for each in old.judgements}
    for (key, verdict), senses in wanted.items():
        held = concepts.halves(entry, words[key], verdict)
        names = [*(each.key for each in held), *keys_for(words[key])]
        for half in (own.get((s, name)) for s in ("", *entry.senses) for name in names):
            if half and half.verdict == verdict and half.sense not in senses:
                del own[half.place]
        for sense in senses:
            # A word that the sense has with another verdict keeps its place and its labels.
            there = next((own[sense, name] for name in names if (sense, name) in own), None)
            half = there or (held[0] if held else Judgement(*name_of(words[key])))
            own[sense, half.key] = replace(half, sense=sense, verdict=verdict)
    new = replace(old, judgements=tuple(own.values()), status=status)
    if main_sense(new) != main:
        # The unsorted links would follow to the new main sense, so they are put where they were.
        halves = {each.place for each in halves_in(new) if not each.sense}
        pinned = (replace(e, sense=main) if e.place in halves else e for e in new.judgements)
        new = replace(new, judgements=tuple(pinned))
    return tidy(new)


def completed(graph: ConceptGraph, entry: Entry) -> Entry:
    """With its halves of the links that only their other ends state."""
    ends: list[Concept] = graph.concepts.all_of(entry)
    stated = [(other, NARROWER) for end in ends for other in graph.broader.get(end, ())]
    stated += ((other, BROADER) for end in ends for other in graph.narrower.get(end, ()))
    return with_inverses(entry, stated, graph.concepts.entries.get)
