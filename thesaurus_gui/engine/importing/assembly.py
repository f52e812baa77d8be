"""Makes entries from the parts that a file holds, naming each word as the corpus does."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import count, islice

from ..base.progress import Progress
from ..judgements import ChosenExample, Entry, Judgement, Judgements, SenseDetails
from ..judgements.entry import TODO
from ..judgements.records import one_line, sense_name
from ..language.spelling import fold, lower
from .parts import Contents, Listed, Part

_BRACKETS = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]")
_CASE_SAMPLE = 300


class Assembler:
    def __init__(self, judgements: Judgements, contents: Contents) -> None:
        self._spelling = cache(judgements.spelling)
        self._labels = {each.casefold(): each for each in judgements.usage_labels()}
        self._own = {entry.key: entry for entry in judgements.entries()}
        self._own = {entry.corpus_key: entry for entry in self._own.values()} | self._own
        self._keeps_case = contents.keeps_case
        self.unjudged = 0  # The neighbours that were left out.
        self._parts = [*filter(self._is_worth_keeping, contents.parts)]
        self._heads_are_styled = self._is_styled(part.headword for part in self._parts)
        self._words_are_styled = self._is_styled(w.text for part in self._parts for w in part.words)

    def entries(self, progress: Progress) -> list[Entry]:
        grouped: dict[str, tuple[Entry, list[Part]]] = {}
        for done, part in enumerate(self._parts):
            progress("Looking up the headwords", done / len(self._parts) / 2)
            head = self._named(part.headword, part.pos, "", self._heads_are_styled)
            grouped.setdefault(head.key, (head, []))[1].append(part)
        entries = []
        for done, (head, parts) in enumerate(grouped.values()):
            progress("Looking up the words", (1 + done / len(grouped)) / 2)
            entries.append(self._entry(head, parts))
        return entries

    def _is_worth_keeping(self, part: Part) -> bool:
        """Drops the neighbours of which a person has recorded nothing, not even a sense."""
        kept = [w for w in part.words if w.verdict or part.sense or w.labels or w.by_hand]
        self.unjudged += len(part.words) - len(kept)
        part.words = kept
        return bool(kept or part.has_text or part.sense or part.status)

    def _is_styled(self, texts: Iterable[str]) -> bool:
        """Whether a column is in capitals throughout, or has one at the start of every word."""
        sample = [text for text in islice(texts, _CASE_SAMPLE) if text.upper() != text.lower()]
        if len(set(sample)) > 2 and all(map(str.isupper, sample)):
            return True
        # Names have capitals of their own, so only words that the corpus has without them count.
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
        for part in parts:
            sense = self._sense(part, senses)
            if sense:
                old = senses.get(sense) or SenseDetails(sense, is_found=part.is_found)
                definition = _joined("; ", old.definition, part.definition)
                note = _joined("\n", old.note, part.sense_note)
                senses[sense] = replace(old, definition=definition, note=note)
            notes += [part.note] if sense else [part.note, part.sense_note]
            listed = (self._word(each, head, sense) for each in part.words if fold(each.text))
            words += (each for each in listed if each.key != head.key)
            examples += (ChosenExample(text, source, sense) for text, source in part.examples)
            status = status if part.status in ("", TODO) and status else part.status
        return replace(
            head,
            note=_joined("\n", *notes),
            senses=tuple(senses),
            sense_details=tuple(senses.values()),
            judgements=tuple(words),
            examples=tuple(examples),
            status=status,
        )

    def _sense(self, part: Part, senses: dict[str, SenseDetails]) -> str:
        """A definition that comes without a sense's name gets a number for one."""
        if name := sense_name(part.sense):
            same = (each for each in senses if not self._keeps_case and fold(each) == fold(name))
            return next(same, name)
        if not part.definition:
            return ""
        same = (name for name, each in senses.items() if each.definition == part.definition)
        return next(same, None) or next(
            str(n) for n in count(len(senses) + 1) if str(n) not in senses
        )

    def _word(self, listed: Listed, head: Entry, sense: str) -> Judgement:
        text, labels = listed.text, [*listed.labels]
        if not self._keeps_case:
            text = self._without_labels(text, labels)
        if not self._keeps_case or self._words_are_styled:
            labels = [self._labels.get(each.casefold(), each) for each in labels]
        word = self._named(text, listed.pos, head.pos, self._words_are_styled)
        # An export names a word as the corpus now does, which the user's entry may not.
        own = self._own[head.key].judgements if head.key in self._own else ()
        same = [e for e in own if e.key == word.key] or [e for e in own if e.corpus_key == word.key]
        held = same[0] if same else word
        named = held.word, held.pos, word.display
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


def _joined(between: str, *texts: str) -> str:
    """A text that is repeated down the rows of a sheet counts once."""
    return between.join(dict.fromkeys(filter(None, texts)))
