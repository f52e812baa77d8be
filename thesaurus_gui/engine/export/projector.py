"""A folder for TensorBoard's embedding projector."""

from pathlib import Path

from ..base.whole_files import whole_folder
from .job import ExportJob
from .text import plain
from .vectors import as_lines, dense_vectors

VECTORS, METADATA, CONFIG = "vectors.tsv", "metadata.tsv", "projector_config.pbtxt"
_CONFIG_TEXT = f"""embeddings {{
  tensor_name: "thesaurus"
  tensor_path: "{VECTORS}"
  metadata_path: "{METADATA}"
}}
"""


def write(path: Path, job: ExportJob) -> None:
    with whole_folder(path, _is_earlier_export) as folder:
        words, vectors = dense_vectors(job)
        rows = (f"{plain(word.display)}\t{word.pos}\t{word.count}\n" for word in words)
        for name, lines in {
            VECTORS: as_lines(vectors, "\t", job.progress),
            METADATA: ["word\tpos\tcount\n", *rows],
            CONFIG: [_CONFIG_TEXT],
        }.items():
            with (folder / name).open("w", encoding="utf-8", newline="") as file:
                file.writelines(lines)


def _is_earlier_export(folder: Path) -> bool:
    """Whether it holds our three files and no others. macOS adds .DS_Store to any folder."""
    paths = [path for path in folder.iterdir() if path.name != ".DS_Store"]
    names = {path.name for path in paths}
    return (
        names == {VECTORS, METADATA, CONFIG}
        and all(map(Path.is_file, paths))
        and (folder / CONFIG).read_bytes() == _CONFIG_TEXT.encode()
    )
