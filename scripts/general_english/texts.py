"""Writes the chosen text of every source as plain files that the engine reads."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from .prose import Repeats, running_prose
from .sources import SOURCES, Source


def documents(source: Source, files: list[Path], repeats: Repeats) -> Iterator[str]:
    """Each has a paragraph a line. An author's last text stops where their share is full."""
    taken: Counter[str] = Counter()
    for text in source.read(files):
        if taken[text.author] >= text.most_words:
            continue
        lines = []
        for paragraph in running_prose(text.paragraphs):
            if new := repeats.new_part(paragraph, source.is_formulaic):
                lines.append(new)
                taken[text.author] += new.count(" ") + 1
                if taken[text.author] >= text.most_words:
                    break
        if lines:
            yield "\n".join(lines)


def write_texts(sources: Path, output: Path) -> dict[str, int]:
    """Writes a file for each source, and returns how many words each has."""
    files = {source: sorted((sources / source.folder).glob(source.files)) for source in SOURCES}
    if missing := [f"{each.folder}/{each.files}" for each in SOURCES if not files[each]]:
        raise SystemExit(f"{sources} has no {', '.join(missing)}. See docs/maintainers/training.md")
    output.mkdir(parents=True, exist_ok=True)
    repeats, words = Repeats(), Counter[str]()
    for source in SOURCES:
        with (output / f"{source.folder}.txt").open("w", encoding="utf-8") as file:
            for document in documents(source, files[source], repeats):
                file.write(f"<doc>\n{document}\n</doc>\n")
                words[source.folder] += document.count(" ") + document.count("\n") + 1
        print(f"{source.folder:<16}{source.kind:<11}{words[source.folder]:>12,} words", flush=True)
    return words
