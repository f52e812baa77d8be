"""What is raised when a stored file cannot be trusted, and how the cache replaces such a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from ..base.errors import ThesaurusError
from .block_files import ArrayFile

# What reading a damaged or foreign file can raise.
DAMAGE = (OSError, EOFError, ValueError, TypeError, KeyError, IndexError, AttributeError)

# Takes a damaged file and the cause. It puts a sound file in its place, or raises.
DamageHandler = Callable[[ArrayFile, object], None]
# Damage may be found long after a file was opened, so each array keeps the handler of that time.
damage_handler: ContextVar[DamageHandler | None] = ContextVar("damage_handler", default=None)


class DamagedThesaurus(ThesaurusError):
    """A file of the thesaurus in `folder` cannot be trusted. The `cause` says which, and why."""

    folder: Path
    cause: str


def damaged(folder: Path, cause: object) -> DamagedThesaurus:
    error = DamagedThesaurus(
        f"The thesaurus {folder} is damaged ({cause}). Build it again; its judgements are kept."
    )
    error.folder, error.cause = folder, str(cause)
    return error


@contextmanager
def handling_damage(handler: DamageHandler | None) -> Iterator[None]:
    """Says what to do about damage in the files that are opened meanwhile."""
    token = damage_handler.set(handler)
    try:
        yield
    finally:
        damage_handler.reset(token)


@contextmanager
def reading_generation(thesaurus: Path) -> Iterator[None]:
    """Only a build can make a generation's files again, so damage, now or later, is an error."""

    def refuse(file: ArrayFile, cause: object) -> None:
        raise damaged(thesaurus, f"{file.path.parent.name}/{file.path.name}: {cause}") from None

    try:
        with handling_damage(refuse):
            yield
    except DAMAGE as error:
        raise damaged(thesaurus, error) from None
