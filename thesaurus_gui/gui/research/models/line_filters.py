"""The ways to narrow a concordance."""

from dataclasses import dataclass

from .... import Concordance, WordSense

# What a node can be counted by, apart from the fields of its document.
ATTRIBUTE_TITLES = {"lc": "Form", "word": "Form as written", "lemma": "Lemma", "tag": "Tag"}
NO_VALUE = "(none)"


@dataclass(frozen=True)
class Near:
    query: str
    left: int
    right: int
    is_absent: bool = False
    shown_as: str = ""  # A collocate's lemma, which reads better than its query.

    @property
    def title(self) -> str:
        verb = "without" if self.is_absent else "with"
        return f"{verb} {self.shown_as or self.query} ({self.left} left, {self.right} right)"

    def apply(self, lines: Concordance) -> Concordance:
        return lines.near(self.query, self.left, self.right, absent=self.is_absent)


@dataclass(frozen=True)
class HasValue:
    by: str
    value: str

    @property
    def title(self) -> str:
        return f"{ATTRIBUTE_TITLES.get(self.by, self.by).lower()}: {self.value or NO_VALUE}"

    def apply(self, lines: Concordance) -> Concordance:
        return lines.with_value(self.by, self.value)


@dataclass(frozen=True)
class Sample:
    size: int
    seed: int

    @property
    def title(self) -> str:
        return f"sample of {self.size:,}, seed {self.seed}"

    def apply(self, lines: Concordance) -> Concordance:
        return lines.sample(self.size, self.seed)


@dataclass(frozen=True)
class InSense:
    sense: WordSense

    @property
    def title(self) -> str:
        return f"sense: {self.sense.sense}"

    def apply(self, lines: Concordance) -> Concordance:
        return lines.in_sense(self.sense)


LineFilter = Near | HasValue | Sample | InSense
