"""Makes entries from the parts that a file holds, naming each word as the corpus does."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import count, islice

from ..base.progress import Progress
from ..judgements import ChosenExample, Entry, Judgement, Judgements, SenseDetails
from ..judgements.entries.entry import MOST_NEAR_SYNONYMS, TODO, EntryWord, name_of
from ..judgements.entries.text import joined_once, one_line, sense_name
from ..language.spelling import fold, lower
from .parts import Contents, Listed, Part, Quoted

_BRACKETS = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]")
_CASE_SAMPLE = 300


class Assembler:
    def __init__(self, judgements: Judgements, contents: Contents) -> None:
        self._spelling = cache(judgements.spelling)
        self._labels = {each.casefold(): each for each in judgements.usage_labels()}
        self._own = {entry.key: entry for entry in judgements.entries()}
        self._own = {entry.corpus_key: entry for entry in self._own.values()} | self._own
        self._keeps_case, self._remarks = contents.keeps_case, contents.remarks
        self.unjudged = 0  # The neighbours that were left out.
        self._parts = [*filter(self._is_worth_keeping, contents.parts)]
        self._heads_are_styled = self._is_capitalised(part.headword for part in self._parts)
        self._words_are_styled = self._is_capitalised(w.text for p in self._parts for w in p.words)

    def entries(self, progress: Progress) -> list[Entry]:
        grouped: dict[str, tuple[Entry, list[Part]]] = {}
        for done, part in enumerate(self._parts):
            progress("Looking up the headwords", done / len(self._parts) / 2)
            if not fold(part.headword):
                self._remarks.add(
                    "Headwords with nothing to see were left out", ascii(part.headword)
                )
                continue
            head = self._named(part.headword, part.pos, "", self._heads_are_styled)
            grouped.setdefault(head.key, (head, []))[1].append(part)
        entries = []
        for done, (head, parts) in enumerate(grouped.values()):
            progress("Looking up the words", (1 + done / len(grouped)) / 2)
            entries.append(self._entry(head, parts))
        return entries

    def _is_worth_keeping(self, part: Part) -> bool:
        """Drops the neighbours with no verdict, sense or label, and says if the part stays."""
        kept = [w for w in part.words if w.verdict or part.sense or w.labels or w.by_hand]
        self.unjudged += len(part.words) - len(kept)
        for word in part.words:
            if word not in kept:
                self._remarks.add("Neighbours that nobody has judged were left out", word.text)
        part.words = kept
        return not part.is_empty

    def report_unmerged(self, entries: Iterable[Entry]) -> None:
        """Warns of the file's statuses and labels that a merge leaves out without listing them."""
        for entry in entries:
            if own := self._own.get(entry.key):
                if not own.is_empty and own.status and entry.status not in ("", TODO, own.status):
                    self._remarks.add("Your own status stands", f"{own.display} ({entry.status})")
                for about in entry.sense_details:
                    held = own.details(about.sense).labels
                    if held and (others := [e for e in about.labels if e not in held]):
                        name = f"{own.display}, {about.sense} ({', '.join(others)})"
                        self._remarks.add("Your own usage labels stand", name)
                labels = {each.place: each.labels for each in own.judgements if each.labels}
                for word in entry.judgements:
                    if others := [e for e in word.labels if e not in labels.get(word.place, [e])]:
                        name = f"{word.display} ({', '.join(others)})"
                        self._remarks.add("Your own usage labels stand", name)

    def _is_capitalised(self, texts: Iterable[str]) -> bool:
        """Whether a column is in capitals throughout, or has one at the start of every word."""
        sample = [text for text in islice(texts, _CASE_SAMPLE) if text.upper() != text.lower()]
        if not self._keeps_case and len(set(sample)) > 2 and all(map(str.isupper, sample)):
            return True
        # Names always have a capital, so only words that the corpus has in lower case count.
        known = ((text, self._spelling(text)) for text in sample if fold(text))
        capitals = [
            text != lower(text) for text, w in known if not w.is_as_typed and w.display == w.word
        ]
        return len(capitals) > self._keeps_case * 2 and sum(capitals) > len(capitals) / 2

    def _named(self, text: str, pos: str, usual_pos: str, is_styled: bool) -> Entry:
        word = self._spelling(lower(text) if is_styled else text, pos, usual_pos)
        return replace(word, display=one_line(text)) if self._keeps_case and not is_styled else word

    def _entry(self, head: Entry, parts: list[Part]) -> Entry:
        senses: dict[str, SenseDetails] = {}
        words, examples, notes, status = list[Judgement](), list[ChosenExample](), [], ""
        _separate_homographs(parts)
        taken = {part.sense for part in parts}
        for part in parts:
            sense = self._sense(part, senses, taken)
            if sense:
                old = senses.get(sense) or SenseDetails(sense, is_found=part.is_found)
                definition = joined_once("; ", old.definition, part.definition)
                note = joined_once("\n", old.note, part.sense_note)
                labels = tuple(dict.fromkeys((*old.labels, *self._as_listed(part.sense_labels))))
                senses[sense] = replace(old, definition=definition, note=note, labels=labels)
            for label in () if sense else part.sense_labels:
                self._remarks.add("Usage labels of no sense were left out", label)
            notes += [part.note] if sense else [part.note, part.sense_note]
            words += (self._word(each, head, sense) for each in part.words if fold(each.text))
            examples += (self._example(each, head, sense) for each in part.examples)
            status = status if part.status in ("", TODO) and status else part.status
        return replace(
            head,
            note=joined_once("\n", *notes),
            senses=tuple(senses),
            sense_details=tuple(senses.values()),
            judgements=tuple(self._storable(words, head)),
            examples=tuple(examples),
            status=status,
            synonym_note=joined_once("\n", *(part.synonym_note for part in parts)),
            near_synonyms=self._near_synonyms(head, parts),
        )

    def _near_synonyms(self, head: Entry, parts: list[Part]) -> tuple[EntryWord, ...]:
        listed = (each for part in parts for each in part.near_synonyms if fold(each.text))
        words = [*{e.key: e for e in (self._word(each, head, "") for each in listed)}.values()]
        for word in words[MOST_NEAR_SYNONYMS:]:
            self._remarks.add("Near-synonyms after the fifth were left out", word.display)
        return tuple(EntryWord(*name_of(each)) for each in words[:MOST_NEAR_SYNONYMS])

    def _example(self, quoted: Quoted, head: Entry, sense: str) -> ChosenExample:
        """If the user has typed another source into an export, the old one's citation is void."""
        text, source, citation = quoted
        own = self._own[head.key].examples if head.key in self._own else ()
        sources = {each.document for each in own if citation and each.citation == citation}
        earlier = {each.document for each in own if each.text == text}
        is_renamed = source not in sources and earlier & sources
        return ChosenExample(text, source, sense, citation=None if is_renamed else citation)

    def _as_listed(self, labels: Iterable[str]) -> list[str]:
        """Unless the file is exact about letter case, "us" is the user's "US"."""
        is_exact = self._keeps_case and not self._words_are_styled
        return [each if is_exact else self._labels.get(each.casefold(), each) for each in labels]

    def _storable(self, words: list[Judgement], head: Entry) -> Iterator[Judgement]:
        """A word has one verdict in a sense, and is never listed under itself."""
        verdicts: dict[tuple[str, str], str] = {}
        for word in words:
            if word.key == head.key:
                self._remarks.add("Headwords listed under themselves were left out", word.display)
            elif word.verdict and verdicts.setdefault(word.place, word.verdict) != word.verdict:
                name = f"{word.display} as {word.verdict} under {head.display}"
                self._remarks.add("Second verdicts on a word were left out", name)
            else:
                yield word

    def _sense(self, part: Part, senses: dict[str, SenseDetails], taken: set[str]) -> str:
        """The name of the part's sense. One with a definition but no name is given a number."""
        if name := sense_name(part.sense):
            same = (each for each in senses if not self._keeps_case and fold(each) == fold(name))
            return next(same, name)
        if not part.definition:
            return ""
        same = (name for name, each in senses.items() if each.definition == part.definition)
        return next(same, None) or next(
            str(n) for n in count(len(senses) + 1) if str(n) not in senses and str(n) not in taken
        )

    def _word(self, listed: Listed, head: Entry, sense: str) -> Judgement:
        text, labels = listed.text, [*listed.labels]
        if not self._keeps_case:
            text = self._without_labels(text, labels)
        labels = self._as_listed(labels)
        word = self._named(text, listed.pos, head.pos, self._words_are_styled)
        # An export uses the corpus's present key. The user's entry may still have an older one.
        own = self._own[head.key].judgements if head.key in self._own else ()
        same = [e for e in own if e.key == word.key] or [e for e in own if e.corpus_key == word.key]
        if not listed.pos and not same:
            # The file gives no part of speech, so the one in the user's entry holds.
            same = [e for e in own if e.word == fold(text)]
        held = same[0] if same else word
        named = held.word, held.pos, held.display if same and held.display == text else word.display
        return Judgement(*named, listed.verdict, sense, listed.by_hand, tuple(labels))

    def _without_labels(self, text: str, labels: list[str]) -> str:
        """Moves the usage labels of "levy (formal)" to `labels`. Other brackets stay."""
        for remark in _BRACKETS.finditer(text):
            names = [each.strip() for each in re.split("[,;]", remark[1])]
            rest = text.replace(remark[0], " ")
            if fold(rest) and all(name.casefold() in self._labels for name in names):
                text = rest
                labels += names
        return text


def _separate_homographs(parts: list[Part]) -> None:
    """Makes each homograph of an entry a sense, or puts its number before those of its senses."""
    numbers = {name: n for n, name in enumerate(dict.fromkeys(p.homograph for p in parts), 1)}
    if len(numbers) - ("" in numbers) > 1:
        for part in parts:
            if part.sense.isdecimal():
                part.sense = f"{numbers[part.homograph]}.{part.sense}"
            elif (part.words or part.examples) and not (part.sense or part.definition):
                part.sense = str(numbers[part.homograph])
