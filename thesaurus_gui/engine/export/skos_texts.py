"""The texts of a concept in SKOS. What SKOS has no property for is given in our own, as `tg:`."""

from collections.abc import Iterator
from html import escape

from ..judgements.entries.italics import plain_text
from .articles import Article, Section, Term
from .text import lines_of, xml


def literal(name: str, text: str) -> str:
    return f" <{name}>{xml(text)}</{name}>\n" if text else ""


def typed(word: Term) -> str:
    return f"{word.display}/{word.pos}"


def about_the_sense(section: Section) -> Iterator[str]:
    yield from _prose(section.definition, "skos:definition")
    yield from _prose(section.note, "skos:scopeNote")
    yield from (literal("skos:example", each.text) for each in section.examples)
    yield from (literal("tg:usageLabel", each) for each in section.labels)


def about_the_entry(article: Article) -> Iterator[str]:
    yield from _prose(article.note, "skos:note")
    yield from _prose(article.synonym_note, "skos:note", "tg:synonymNote")
    yield from (literal("tg:nearSynonym", typed(each)) for each in article.near_synonyms)


def unsorted_parts(section: Section, own: list[Section]) -> Iterator[str]:
    """Names the words and examples of a concept that are in none of the entry's senses."""

    def names(section: Section) -> list[str]:
        words = (typed(word) for word, verdict, _ in section.links if verdict)
        return [*words, *(each.text for each in section.examples)]

    is_sorted = {name for each in own for name in names(each)}
    return (literal("tg:unsorted", name) for name in names(section) if name not in is_sorted)


def _prose(markup: str, *names: str) -> Iterator[str]:
    """A definition or a note keeps its lines. SKOS has no italics, so they are given apart."""
    plain = plain_text(markup)
    forms = dict.fromkeys(names, plain) if markup else {}
    if plain != markup:
        forms["tg:italics"] = markup
    for name, text in forms.items():
        lines = "\n".join(lines_of(text))
        yield f" <{name}>{escape(lines)}</{name}>\n"
