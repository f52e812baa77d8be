"""Opens the files of one generation in the current format. `format_1.py` adapts it to the first."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, ClassVar

from .block_arrays import open_array
from .block_files import SUFFIX
from .corpus import StoredCorpus
from .lexicon import Lexicon
from .places import Places
from .stored import read_json
from .view import CorpusView


@dataclass(frozen=True)
class GenerationReader:
    """`Manifest.reader` gives the right one. Its methods raise one of `DAMAGE` for a bad file."""

    path: Path

    suffix: ClassVar[str] = SUFFIX  # Of the files that hold arrays.
    has_checksums: ClassVar[bool] = True

    def view(self) -> CorpusView:
        """Opens and checks the corpus and its words, without reading any token."""
        words = self.path / "lexicon"
        corpus = StoredCorpus.open(self.path / "corpus", open_array(words / "type_units").length)
        lexicon = Lexicon.load(words)
        lexicon.check()
        places = Places.open(words, corpus.tokens, len(lexicon.unread("counts")))
        return CorpusView(self.path.parent, corpus, places, lexicon)

    def corpus(self) -> StoredCorpus:
        """The corpus without its words, for a build that adds to it."""
        return StoredCorpus.open(self.path / "corpus")

    def files_read(self) -> dict[str, Any]:
        """By each source file's path: its size, and the conditions with which it was read."""
        return dict(read_json(self.path / "files"))

    def parts_skipped(self, corpus: CorpusView, skipped: set[str]) -> dict[str, Any]:
        """By each source file's path, its skipped parts: the member, name and conditions of each.

        `skipped` has the names that the manifest lists as skipped.
        """
        return dict(read_json(self.path / "unread"))

    def expected_files(self) -> set[Path]:
        """The files that every generation of this format has."""
        records = (("corpus", StoredCorpus), ("lexicon", Lexicon), ("lexicon", Places))
        stems = {f"{folder}/{field.name}" for folder, kind in records for field in fields(kind)}
        stems -= {"corpus/own_tags", "lexicon/units"}  # One is optional, and the other derived.
        stems |= {"lexicon/unit_changes", "lexicon/type_units", "files", "unread"}
        return {self.path / f"{stem}{SUFFIX}" for stem in stems}
