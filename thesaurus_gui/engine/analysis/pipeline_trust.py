"""Loading a spaCy pipeline can run code, so a thesaurus from someone else must not choose one."""

from hashlib import sha256
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.resources import USER_FOLDERS


def _mark(pipeline: str) -> Path:
    """The empty file whose presence says that the user trusts the pipeline."""
    digest = sha256(pipeline.encode(errors="replace")).hexdigest()
    return USER_FOLDERS.user_data_path / "pipelines" / digest


def chosen_by_user(pipeline: str) -> str:
    """Records that this user trusts the pipeline. Returns its name, or its folder's full path."""
    if not Path(pipeline).is_dir():
        return pipeline
    folder = str(Path(pipeline).absolute())
    _mark(folder).parent.mkdir(parents=True, exist_ok=True)
    _mark(folder).touch()
    return folder


def check_trusted(pipeline: str) -> None:
    """Raises unless the pipeline is an installed package, or a folder this user has built with."""
    if pipeline and Path(pipeline).is_dir() and not _mark(pipeline).exists():
        raise ThesaurusError(
            f"This thesaurus was built with the spaCy pipeline in {pipeline}, which you have not "
            "used. If you trust it, build anything once with that analyser."
        )
