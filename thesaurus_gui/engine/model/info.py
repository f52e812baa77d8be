"""A thesaurus's size, settings and build report."""

from dataclasses import asdict, dataclass

from ..store.manifest import Manifest


@dataclass(frozen=True)
class Info:
    """What `Thesaurus.info` returns. `words` is the number of headwords."""

    format_version: int
    documents: int
    sentences: int
    tokens: int
    words: int
    settings: dict[str, object]
    skipped: list[dict[str, str]]
    sources: list[str]
    encodings: dict[str, int]
    formats: dict[str, int]
    warnings: list[str]


def info_of(manifest: Manifest) -> Info:
    settings = asdict(manifest.settings) | {"min_count": manifest.min_count}
    sources = [
        path for each in manifest.imports for path in (*each.paths, *["sample"] * each.sample)
    ]
    return Info(
        manifest.format_version,
        manifest.documents,
        manifest.sentences,
        manifest.tokens,
        manifest.words,
        settings | asdict(manifest.imports[-1].options),
        manifest.skipped,
        sources,
        manifest.encodings,
        manifest.formats,
        manifest.warnings,
    )
