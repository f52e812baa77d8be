"""Changes a document's tree, with or without tracking. Each step is linear in what it touches."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from datetime import datetime, timedelta
from itertools import count, groupby

from .elements import Element, child, name_of, properties, qualified, value

AUTHOR = "Thesaurus GUI"
_APART = timedelta(minutes=2)
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
# New text takes a format, but neither the history of that format nor a section's end.
_NOT_INHERITED = (
    *("{*}ins", "{*}del", "{*}moveFrom", "{*}moveTo"),
    *("{*}rPrChange", "{*}pPrChange", "{*}numberingChange", "{*}sectPr"),
)


def set_text(element: Element, text: str) -> None:
    element.text = text
    element.set(_SPACE, "preserve")


class Surgeon:
    def __init__(self, body: Element, used_ids: set[int], tracked_at: datetime | None) -> None:
        self._body = body
        times = (tracked_at, tracked_at - _APART) if tracked_at else ()
        self._date, self._other_date = [f"{time:%Y-%m-%dT%H:%M:%SZ}" for time in times] or ["", ""]
        self._paragraph: Element | None = None
        self._ids = (str(number) for number in count(1) if number not in used_ids)

    def enter(self, paragraph: Element) -> None:
        """Says where the next insertions go. Those of neighbouring paragraphs differ in date.

        Otherwise LibreOffice takes them for one, and rejects the mark between them too.
        """
        if self._paragraph not in (None, paragraph):
            self._date, self._other_date = self._other_date, self._date
        self._paragraph = paragraph

    def new(self, name: str, *children: Element) -> Element:
        element = self._body.makeelement(qualified(self._body, name))
        element.extend(children)
        return element

    def new_run(self, model: Element | None, content: Iterable[Element]) -> Element:
        run = self.new("r", *_inherited(model), *content)
        return self._tracked("ins", run) if self._date else run

    def new_mark(self, paragraph: Element) -> Element:
        """An empty paragraph like this one. `settle` gives it what comes before it."""
        mark = self.new("p", *_inherited(properties(paragraph)))
        if self._date:
            self._mark_properties(mark).insert(0, self._tracked("ins"))
        return mark

    def settle(self, added: Sequence[Element], deleted: Sequence[Element]) -> None:
        """Moves new runs and marks out of what cannot hold them, and deletes elements of runs."""
        pending, doomed = set(added), set(deleted)
        holders = [each.getparent() for each in (*deleted, *filter(_is_misplaced, added))]
        while holders:
            for holder in dict.fromkeys(holders):
                self._split(holder, pending, doomed)
            holders = [each.getparent() for each in filter(_is_misplaced, added)]
        for paragraph in dict.fromkeys(each.getparent() for each in added if name_of(each) == "p"):
            _split_paragraph(paragraph)
        self._delete_runs(dict.fromkeys(each.getparent() for each in deleted))

    def delete_marks(self, paragraphs: Sequence[Element]) -> None:
        if not self._date:
            _join_to_next(paragraphs)
            return
        for own in map(self._mark_properties, paragraphs):
            own.insert(child(own, "ins") is not None, self._tracked("del"))

    def _split(self, holder: Element, pending: set[Element], doomed: set[Element]) -> None:
        """Lifts out the misplaced children. The rest go in copies, the doomed in their own."""

        def fate(element: Element) -> str:
            if element in pending and _is_misplaced(element):
                return "lifted"
            return "doomed" if element in doomed else "kept"

        groups = [(key, list(group)) for key, group in groupby(_content(holder), fate)]
        if groups[0][0] == "lifted":
            for element in groups.pop(0)[1]:
                holder.addprevious(element)
        last = holder
        for key, group in groups[1:]:
            for element in group if key == "lifted" else [self._empty_copy(holder)]:
                last.addnext(element)
                last = element
            if key != "lifted":
                last.extend(group)

    def _empty_copy(self, element: Element) -> Element:
        copy = element.makeelement(element.tag, element.attrib)
        if (own := properties(element)) is not None:
            copy.append(deepcopy(own))
        for each in copy.iter("{*}ins", "{*}moveTo", "{*}rPrChange"):
            if value(each, "id"):
                each.set(qualified(each, "id"), next(self._ids))
        return copy

    def _delete_runs(self, runs: Iterable[Element]) -> None:
        deletion = None
        for run in runs:
            if self._date:
                for text in run.iter("{*}t"):
                    text.tag = qualified(text, "delText")
                if deletion is None or run.getprevious() is not deletion:
                    run.addprevious(deletion := self._tracked("del"))
                deletion.append(run)
                continue
            (parent := run.getparent()).remove(run)
            if name_of(parent) in ("ins", "moveTo") and next(iter(parent), None) is None:
                parent.getparent().remove(parent)

    def _tracked(self, name: str, *children: Element) -> Element:
        element = self.new(name, *children)
        for key, text in (("id", next(self._ids)), ("author", AUTHOR), ("date", self._date)):
            element.set(qualified(element, key), text)
        return element

    def _mark_properties(self, paragraph: Element) -> Element:
        if (own := properties(paragraph)) is None:
            paragraph.insert(0, own := self.new("pPr"))
        if (mark := child(own, "rPr")) is None:
            own.append(mark := self.new("rPr"))
            own.extend(list(own.iterchildren("{*}sectPr", "{*}pPrChange")))  # These come last.
        return mark


def _inherited(model: Element | None) -> list[Element]:
    if model is None:
        return []
    copy = deepcopy(model)
    for each in list(copy.iter(_NOT_INHERITED)):
        each.getparent().remove(each)
    return [copy]


def _content(element: Element) -> Iterator[Element]:
    own = properties(element)
    return iter(element) if own is None else own.itersiblings()


def _is_misplaced(added: Element) -> bool:
    parent = name_of(added.getparent())
    return parent != "p" if name_of(added) == "p" else parent in ("r", "ins", "moveTo")


def _split_paragraph(paragraph: Element) -> None:
    """The paragraph itself keeps the last part, as its mark is still at the end of that."""
    before: list[Element] = []
    for element in list(_content(paragraph)):
        if name_of(element) == "p":
            paragraph.addprevious(element)
            element.extend(before)
            before = []
        else:
            before.append(element)


def _join_to_next(paragraphs: Sequence[Element]) -> None:
    """It goes from the last to the first, so that nothing is moved twice."""
    for paragraph in reversed(paragraphs):
        moved = list(_content(paragraph))
        for following in paragraph.itersiblings():
            if name_of(following) == "p":
                put_first(following, moved)
                paragraph.getparent().remove(paragraph)
                break
            moved.append(following)  # A bookmark may end between two paragraphs.


def put_first(paragraph: Element, elements: Sequence[Element]) -> None:
    own = properties(paragraph)
    for element in reversed(elements):
        if own is None:
            paragraph.insert(0, element)
        else:
            own.addnext(element)
