"""One headword's entry: frozen, plain data."""

from dataclasses import dataclass, field

ACCEPTED = ("synonym", "related", "antonym", "broader", "narrower")
VERDICTS = (*ACCEPTED, "rejected")
UNSORTED = ""  # The sense of whatever has not been put into one.


@dataclass(frozen=True)
class Spelt:
    """A word by its spelling, which outlasts any build."""

    word: str
    pos: str
    display: str
    # Found anew at each reading. A word below the minimum count is still in the corpus.
    in_corpus: bool = field(default=True, compare=False, kw_only=True)

    @property
    def key(self) -> str:
        return f"{self.word}/{self.pos}"


@dataclass(frozen=True)
class Judgement(Spelt):
    """The user's verdict on one word in an entry."""

    verdict: str = ""  # Empty for a word that has a sense but is yet to be judged.
    sense: str = UNSORTED
    by_hand: bool = False

    @property
    def place(self) -> tuple[str, str]:
        return self.sense, self.key


@dataclass(frozen=True)
class ChosenExample:
    """A sentence that the user kept in an entry."""

    text: str
    document: str = ""
    sense: str = UNSORTED

    @property
    def place(self) -> tuple[str, str]:
        return self.sense, self.text


@dataclass(frozen=True)
class Entry(Spelt):
    """All that the user has recorded about one headword."""

    note: str = ""
    senses: tuple[str, ...] = ()  # The user's own, by name. UNSORTED is not among them.
    judgements: tuple[Judgement, ...] = ()  # A word may stand in several senses.
    examples: tuple[ChosenExample, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.note or self.senses or self.judgements or self.examples)

    @property
    def verdicts(self) -> dict[str, str]:
        """One for each judged word, by key. A word accepted in any sense is not rejected."""
        verdicts: dict[str, str] = {}
        for each in self.judgements:
            if each.verdict and verdicts.get(each.key) not in ACCEPTED:
                verdicts[each.key] = each.verdict
        return verdicts
