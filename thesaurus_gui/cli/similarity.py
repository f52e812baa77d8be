"""Commands about how similar words are, and why."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from .. import (
    COMBINED_DESCRIPTION,
    CONTEXT_TYPES,
    NAMED_MEASURES,
    SIMILARITIES,
    WEIGHTINGS,
    Explanation,
    Filter,
    Folded,
    Neighbor,
    Thesaurus,
    UnknownWord,
    parse_measure,
    read_list,
    read_text,
)
from .options import (
    AsJson,
    ContextName,
    DimensionWords,
    FocusWords,
    Folder,
    Limit,
    Measures,
    OfSense,
    OneMeasure,
    OneWord,
    Only,
    TaggedOnly,
    Where,
    Without,
    chosen_contexts,
    narrowed,
    opened,
    prepare,
    prepared,
    subject,
)
from .output import TextTable, print_json, print_result, print_table, print_text, say, with_flags

commands = typer.Typer()
_FOLDED: dict[str | None, str] = {
    "content": "more",
    "thin": "seen only once with a word",
    "repeated": "stronger in another relation",
    "function": "function words and punctuation",
}


def _neighbor_json(neighbors: list[Neighbor]) -> list[dict[str, object]]:
    keys = "word", "pos", "count", "score", "rests_on"
    return [{key: getattr(each, key) for key in keys} for each in neighbors]


def _neighbor_text(title: str, neighbors: list[Neighbor]) -> TextTable | str:
    if not neighbors:
        return f"{title}\nNo neighbours. Try other contexts, fewer limits, or more text.\n"
    titles = ("#", "neighbour", "pos", "count", "score", "note")
    columns = len(titles) - (not any(each.rests_on for each in neighbors))
    rows = (
        (rank, n.display, n.pos, n.count, n.score, n.caveat)[:columns]
        for rank, n in enumerate(neighbors, 1)
    )
    return TextTable(titles[:columns], rows, title)


@commands.command()
def similar(
    folder: Folder,
    queries: Annotated[list[str] | None, Argument(metavar="WORD...")] = None,
    words_from: Annotated[Path | None, Option(metavar="FILE", help="One WORD a line.")] = None,
    measures: Measures = None,
    contexts: ContextName = "combined",
    k: Limit = 20,
    any_pos: Annotated[bool, Option("--any-pos", help="Allow any part of speech.")] = False,
    names: Annotated[bool | None, Option(help="Keep names in, or leave them out.")] = None,
    min_count: Annotated[int, Option(metavar="N", help="Leave out rarer neighbours.")] = 0,
    among: Annotated[Path | None, Option(metavar="FILE", help="Only these neighbours.")] = None,
    without: Without = None,
    only: Only = None,
    dimension_words: DimensionWords = None,
    focus_words: FocusWords = None,
    where: Where = None,
    sense: OfSense = None,
    tagged_only: TaggedOnly = False,
    as_json: AsJson = False,
) -> None:
    """List the nearest neighbours of words."""
    if not queries and not words_from:
        raise typer.BadParameter("give at least one WORD, or --words-from.")
    thesaurus, measures = narrowed(Thesaurus.open(folder), where), measures or ["recommended"]
    chosen = chosen_contexts(thesaurus, contexts, without, only, dimension_words, focus_words)
    language = thesaurus.settings.language
    queries = [*(queries or ()), *(read_list(words_from, language) if words_from else ())]
    if not queries:
        raise typer.BadParameter(f"{words_from} holds no word.")
    listed = read_list(among, language) if among else None
    allowed = Filter(names=names, min_count=min_count, among=listed)
    if len(queries) == 1:
        thesaurus.word(queries[0])  # Alone, an unknown word is an error.
    for measure in measures:
        prepare(thesaurus, measure, chosen)
    entries: list[dict[str, Any]] = []
    for query in queries:
        try:
            word = thesaurus.word(query)
        except UnknownWord as error:
            say(with_flags(error.message))
            word = None
        meant = word and subject(thesaurus, word.key, sense, tagged_only)
        for measure in measures:
            found = (
                thesaurus.neighbors(meant, measure, chosen, k, any_pos=any_pos, allowed=allowed)
                if meant
                else []
            )
            entries.append(
                {
                    "query": query,
                    "word": word and word.word,
                    "pos": word and word.pos,
                    "measure": measure,
                    "contexts": contexts,
                    "neighbors": _neighbor_json(found),
                }
            )
            if word and not as_json:
                about = sense or f"{word.count:,}"
                title = f"{word.display}/{word.pos} ({about}): {measure}, {contexts}"
                print_text(_neighbor_text(title, found))
    if as_json:
        print_json(entries)


@commands.command()
def guess(
    folder: Folder,
    word: OneWord,
    sentences: Annotated[list[str] | None, Argument(metavar="[SENTENCE]...")] = None,
    sentences_from: Annotated[Path | None, Option(metavar="FILE")] = None,
    measure: OneMeasure = "recommended",
    contexts: ContextName = "combined",
    k: Limit = 20,
    as_json: AsJson = False,
) -> None:
    """List neighbours for a word below the minimum count, or for a new one in sentences."""
    thesaurus = Thesaurus.open(folder)
    in_file = read_text(sentences_from, thesaurus.settings.language) if sentences_from else ""
    text = "\n\n".join([*(sentences or ()), in_file])
    prepare(thesaurus, measure, contexts)
    found = thesaurus.guess_neighbors(word, text, measure, contexts, k)
    record = {"query": word, "neighbors": _neighbor_json(found)}
    print_result(record, as_json, _neighbor_text(f"{word}: {measure}, {contexts}", found))


@commands.command()
def score(
    folder: Folder,
    first: OneWord,
    second: OneWord,
    measures: Measures = None,
    contexts: ContextName = "combined",
    without: Without = None,
    only: Only = None,
    dimension_words: DimensionWords = None,
    focus_words: FocusWords = None,
    as_json: AsJson = False,
) -> None:
    """Score a pair of words."""
    with opened(folder) as thesaurus:
        chosen = chosen_contexts(thesaurus, contexts, without, only, dimension_words, focus_words)
        rows = [(m, thesaurus.score(first, second, m, chosen)) for m in measures or ["recommended"]]
    records = [{"measure": measure, "score": value} for measure, value in rows]
    print_result(records, as_json, TextTable(("measure", "score"), rows))


def _folded_text(folded: Sequence[Folded]) -> str:
    parts = (f"{_FOLDED[each.kind]}: {each.count:,} ({each.share:.1%})" for each in folded)
    return "".join(f"+ {part}\n" for part in parts)


def _print_collocates(found: Explanation, first: str, second: str) -> None:
    spellings = Counter(c.display for c in found.leading)
    names = (
        c.display + f"/{c.pos}" * bool(c.pos and spellings[c.display] > 1) for c in found.leading
    )
    rows = [
        (name, c.uses[0].relation, *c.uses[0].counts, len(c.uses) - 1, f"{c.share:6.1%}")
        for name, c in zip(names, found.leading, strict=True)
    ]
    print_table(("context", "relation", first, second, "other relations", "share"), rows)
    print_text(_folded_text(found.folded))


def _print_relations(found: Explanation, first: str, second: str) -> None:
    for each in sorted(found.relations, key=lambda each: not each.leading):
        print_text(f"{each.relation} ({each.share:.1%})")
        if rows := [(c.display, *c.counts, f"{c.share:6.1%}") for c in each.leading]:
            print_table(("context", first, second, "share"), rows)
        print_text(_folded_text(each.folded))


@commands.command()
def explain(
    folder: Folder,
    first: OneWord,
    second: OneWord,
    measure: OneMeasure = "recommended",
    contexts: ContextName = "combined",
    k: Limit = 10,
    without: Without = None,
    only: Only = None,
    dimension_words: DimensionWords = None,
    focus_words: FocusWords = None,
    where: Where = None,
    sense: OfSense = None,
    tagged_only: TaggedOnly = False,
    by_relation: Annotated[
        bool, Option("--by-relation", help="List each relation's contexts, however rare.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show the contexts that two words share, content words first. -k 0 folds none away."""
    with opened(folder, where) as thesaurus:
        chosen = chosen_contexts(thesaurus, contexts, without, only, dimension_words, focus_words)
        meant = subject(thesaurus, first, sense, tagged_only)
        found = thesaurus.explain(meant, second, measure, chosen, k)
    if as_json:
        print_json(found)
        return
    print_text(f"{first} and {second}: {measure} {found.score:.4f}\n")
    if not found.relations:
        print_text("They share no context.")
    elif found.collocates and not by_relation:
        _print_collocates(found, first, second)
    else:
        _print_relations(found, first, second)


@commands.command()
def expand(
    folder: Folder,
    query: Annotated[str, Argument(metavar="QUERY")],
    measure: OneMeasure = "recommended",
    contexts: ContextName = "combined",
    k: Limit = 2,
    as_json: AsJson = False,
) -> None:
    """Widen a search query with near neighbours: car becomes (car OR automobile)."""
    found = prepared(folder, measure, contexts).expand(query, k, measure, contexts)
    print_result(found, as_json, found.expanded)


@commands.command()
def measures(as_json: AsJson = False) -> None:
    """List the measures, similarities, weightings and context types."""
    choices = {
        "measures": {name: parse_measure(name).description for name in NAMED_MEASURES},
        "similarities": {name: each.description for name, each in SIMILARITIES.items()},
        "weightings": {name: each.description for name, each in WEIGHTINGS.items()},
        "contexts": {"combined": COMBINED_DESCRIPTION}
        | {name + ":N" * bool(t.default_size): t.description for name, t in CONTEXT_TYPES.items()},
    }
    headers = "name", "what it is"
    tables = (TextTable(headers, each.items(), kind.capitalize()) for kind, each in choices.items())
    print_result(choices, as_json, *tables)
