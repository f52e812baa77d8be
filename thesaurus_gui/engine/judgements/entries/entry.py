"""One headword's entry, as plain data that cannot be changed in place."""

import re
from dataclasses import dataclass, field

from ...words.word import Word

ACCEPTED = ("synonym", "related", "antonym", "broader", "narrower")
VERDICTS = (*ACCEPTED, "rejected")
UNSORTED = ""  # The sense of whatever has not been put into one.
UNTAGGED = "x"  # The part of speech of a word that has none.
TODO, DRAFT, DONE = STATUSES = ("todo", "draft", "done")
NOT_STORED = ("in_corpus", "corpus_key", "remark", "marks")
MOST_NEAR_SYNONYMS = 5


@dataclass(frozen=True)
class EntryWord:
    """A word, kept by its spelling so that it means the same after any rebuild.

    `word` is in lower case, `pos` is a key of `PARTS_OF_SPEECH`, and `display` is how the word is
    shown. The other fields are worked out from the corpus each time that an entry is read:

    - `in_corpus` is False only if the word or phrase never occurs.
    - `corpus_key` is the key of the corpus's word that it stands for, which may be below the
      minimum count. After a rebuild with other settings it can differ from `key`.
    - `remark` says why there is no such word: "not in the corpus", "not a headword", or something
      like "only as a verb". Otherwise it is empty.
    """

    word: str
    pos: str
    display: str
    in_corpus: bool = field(default=True, compare=False, kw_only=True)
    corpus_key: str = field(default="", compare=False, kw_only=True)
    remark: str = field(default="", compare=False, kw_only=True)

    @property
    def key(self) -> str:
        """The word with its part of speech, such as "copper/n"."""
        return f"{self.word}/{self.pos}"


def name_of(word: Word | EntryWord) -> tuple[str, str, str]:
    """The fields that name a word, which are the first three of an `Entry` or a `Judgement`."""
    return word.word, word.pos, word.display


@dataclass(frozen=True)
class Judgement(EntryWord):
    """One word in an entry.

    `verdict` is one of `VERDICTS`, or empty for a word that has a sense but is yet to be judged.
    `sense` is the name of its sense, or `UNSORTED`. `by_hand` is True if it was added as typed.
    `labels` are its usage labels, such as "formal".
    """

    verdict: str = ""
    sense: str = UNSORTED
    by_hand: bool = False
    labels: tuple[str, ...] = ()

    @property
    def place(self) -> tuple[str, str]:
        """Its sense and key. No two words of an entry have the same place."""
        return self.sense, self.key


@dataclass(frozen=True)
class Citation:
    """The `author`, `title` and `year` of a document. Any of them may be empty."""

    author: str = ""
    title: str = ""
    year: str = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.author, self.title, self.year)))


@dataclass(frozen=True)
class ChosenExample:
    """A sentence that the user kept, with the `document` that it is from and its `sense`.

    `is_drafted` is True for one that a draft suggested, until the user accepts, moves or edits it.
    It is not printed until then. Two fields are worked out each time that an entry is read:

    - `citation` is from the document's metadata, or else is the one that the example was imported
      with. It is None if there is neither, as for a source that the user typed.
    - `marks` are the character offsets of the headword in `text`, in any of its forms.
    """

    text: str
    document: str = ""
    sense: str = UNSORTED
    is_drafted: bool = False
    citation: Citation | None = field(default=None, kw_only=True)
    marks: tuple[tuple[int, int], ...] = field(default=(), compare=False, kw_only=True)

    @property
    def place(self) -> tuple[str, str]:
        """Its sense and text. No two examples of an entry have the same place."""
        return self.sense, self.text


@dataclass(frozen=True)
class LineTag:
    """A line of the corpus that is put into a `sense`.

    `line` is its id. Its sentence is kept too, as the `node` with the text `before` and `after` it,
    so that it is found again in an edited `document`. `is_drafted` is True for a typical line that
    a draft chose for the sense. That guides the sorting, but counts as a guess.
    """

    line: str
    sense: str
    before: str
    node: str
    after: str
    document: str = ""
    is_drafted: bool = False

    @property
    def quoted(self) -> str:
        """Its sentence, with the word in brackets."""
        return f"{self.before}[{self.node}]{self.after}"

    def is_line_of(self, example: ChosenExample) -> bool:
        """An example may have lost the quotation marks of its sentence."""
        sentence = self.before + self.node + self.after
        return re.findall(r"\w+", sentence) == re.findall(r"\w+", example.text)


@dataclass(frozen=True)
class SenseDetails:
    """What is written about one `sense` of an entry: its `definition` and a `note`.

    Both may have *italics*. `labels` are the usage labels of the whole sense.
    `is_found` is True while the sense still has the name that the program gave it. `gloss`
    is a reference's definition of a drafted sense. It helps the user to judge, and is not printed.
    """

    sense: str
    definition: str = ""
    note: str = ""
    is_found: bool = False
    gloss: str = field(default="", compare=False)
    labels: tuple[str, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class Entry(EntryWord):
    """All that the user has recorded about one headword.

    `senses` are the names of the user's own senses, in order; `UNSORTED` is not among them. A word
    that stands in several senses is in `judgements` once for each. `status` is one of `STATUSES`,
    or empty if none has been given. `tags` put lines of the corpus into its senses.
    `synonym_note` says how the `near_synonyms` differ, among which the headword may be.

    Two flags stop the entry from being matched with a corpus word of another spelling.
    `is_for_one_form` is True if it was begun in a thesaurus whose unit is the form, and
    `is_as_typed` if its headword was no word of the corpus then.
    """

    note: str = ""
    senses: tuple[str, ...] = ()
    judgements: tuple[Judgement, ...] = ()
    examples: tuple[ChosenExample, ...] = ()
    sense_details: tuple[SenseDetails, ...] = ()
    status: str = ""
    tags: tuple[LineTag, ...] = field(default=(), kw_only=True)
    near_synonyms: tuple[EntryWord, ...] = field(default=(), kw_only=True)
    synonym_note: str = field(default="", kw_only=True)
    is_for_one_form: bool = field(default=False, compare=False, kw_only=True)
    is_as_typed: bool = field(default=False, compare=False, kw_only=True)

    @property
    def is_empty(self) -> bool:
        """Whether nothing is written in it. It may still be on the worklist."""
        written = self.note or self.synonym_note or self.near_synonyms
        return not (written or self.senses or self.judgements or self.examples)

    @property
    def is_blank(self) -> bool:
        """Whether it is empty and not on the worklist either. Such an entry is not stored."""
        return self.is_empty and not self.status

    @property
    def labels(self) -> tuple[str, ...]:
        """The usage labels that its senses and words have."""
        lists = (each.labels for parts in (self.sense_details, self.judgements) for each in parts)
        return tuple(dict.fromkeys(label for labels in lists for label in labels))

    @property
    def compared_words(self) -> tuple[EntryWord, ...]:
        """The `near_synonyms`, or until some are chosen, the headword and its first synonyms."""
        synonyms = (each for each in self.judgements if each.verdict == "synonym")
        usual = {each.key: each for each in (self, *synonyms)}
        return self.near_synonyms or tuple(usual.values())[:MOST_NEAR_SYNONYMS]

    @property
    def unjudged(self) -> list[Judgement | ChosenExample]:
        """The words that have no verdict, and then the drafted examples."""
        words = [each for each in self.judgements if not each.verdict]
        return [*words, *(each for each in self.examples if each.is_drafted)]

    def details(self, sense: str) -> SenseDetails:
        """A sense's definition, note and labels, which are empty if none has been written."""
        found = (each for each in self.sense_details if each.sense == sense)
        return next(found, None) or SenseDetails(sense)

    def words_in(self, sense: str) -> list[Judgement]:
        """The words of one sense, or of `UNSORTED`, in the user's order."""
        return [each for each in self.judgements if each.sense == sense]

    def examples_in(self, sense: str) -> list[ChosenExample]:
        """The examples of one sense, or of `UNSORTED`, in the user's order."""
        return [each for each in self.examples if each.sense == sense]

    @property
    def verdicts(self) -> dict[str, str]:
        """Each judged word's verdict, by its key. A word accepted in any sense is not rejected."""
        return self._verdicts(by_corpus_key=False)

    @property
    def corpus_verdicts(self) -> dict[str, str]:
        """Like `verdicts`, but by `corpus_key`, for looking up the verdict on a neighbour."""
        return self._verdicts(by_corpus_key=True)

    def _verdicts(self, by_corpus_key: bool) -> dict[str, str]:
        verdicts: dict[str, str] = {}
        for each in self.judgements:
            key = each.corpus_key if by_corpus_key and each.corpus_key else each.key
            if each.verdict and verdicts.get(key) not in ACCEPTED:
                verdicts[key] = each.verdict
        return verdicts
