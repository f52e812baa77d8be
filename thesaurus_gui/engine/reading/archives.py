"""Opens a file on disk, and any files packed inside it, without unpacking anything to disk."""

import bz2
import gzip
import lzma
import sys
import tarfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import IO, Any

from ..base.errors import Message, ThesaurusError, message_of
from ..base.thesaurus_folder import MANIFEST
from ..settings.reading import ReadOptions
from .decoding import BLOCK_BYTES
from .file import File
from .limits import Allowance
from .report import Report, Skipped, Unreadable
from .sources import Source, describe_os_error, is_hidden, printable


def _open_zstandard(stream: IO[bytes]) -> Any:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    # Large dumps, such as Reddit's, are packed with a 2 GB window, which is refused by default.
    return zstd.open(stream, options={zstd.DecompressionParameter.window_log_max: 31})


# For each extension: the function that opens it, and what it implies (".tgz" holds a ".tar").
_COMPRESSIONS: dict[str, tuple[Callable[[IO[bytes]], Any], str]] = {
    "gz": (gzip.open, ""),
    "bz2": (bz2.open, ""),
    "xz": (lzma.open, ""),
    "zst": (_open_zstandard, ""),
    "zstd": (_open_zstandard, ""),
    "tzst": (_open_zstandard, ".tar"),
    "tgz": (gzip.open, ".tar"),
    "tbz2": (bz2.open, ".tar"),
    "txz": (lzma.open, ".tar"),
}
_ZIP_ENCRYPTED = 1


@contextmanager
def skipping(name: str, report: Report) -> Iterator[None]:
    """Turns a failure to read into a line of the report."""
    try:
        yield
    except ThesaurusError:
        raise
    except BaseException as error:
        # Parsers raise nearly anything at damaged input. Those written in Rust may also panic,
        # which raises a class that cannot be imported and is not an `Exception`.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        report.skipped.append(Skipped(name, _reason(error)))


def _reason(error: BaseException) -> str:
    if isinstance(error, Unreadable):
        reason = message_of(error)
        return Message(printable(reason.problem), *reason.remedies)
    if isinstance(error, OSError) and error.strerror:
        return describe_os_error(error)
    if isinstance(error, EOFError):
        return "damaged: the file is cut short"
    if isinstance(error, RecursionError):
        return "its parts are nested too deeply to be read"
    cause = printable(str(error)[:200] or type(error).__name__)
    return f"damaged, or not what its name says ({cause})"


def open_files(source: Source, options: ReadOptions, report: Report) -> Iterator[File]:
    """Yields the source itself, or each file in it. Asking for the next closes the one before."""
    with skipping(source.name, report), source.path.open("rb") as stream:
        allowance = Allowance(source.name, stream, source.size)
        yield from _unpack(File(source.name, source.path.name, stream, options, report, allowance))


def _unpack(file: File) -> Iterator[File]:
    file.allowance.check_depth(file.depth)
    stem, dot, extension = file.filename.lower().rpartition(".")
    if dot and extension in _COMPRESSIONS:
        decompress, implied = _COMPRESSIONS[extension]
        with decompress(file.stream) as plain:
            stream = file.allowance.meter(plain)
            yield from _unpack(
                replace(file, filename=stem + implied, stream=stream, depth=file.depth + 1)
            )
    elif dot and extension == "zip":
        yield from _zip_members(file)
    elif dot and extension == "tar":
        yield from _tar_members(file)
    else:
        yield file


def _zip_members(file: File) -> Iterator[File]:
    with file.zip() as archive:
        names = archive.namelist()
        thesauri = tuple(n.removesuffix(MANIFEST) for n in names if n.split("/")[-1] == MANIFEST)
        for member in sorted(archive.infolist(), key=lambda member: member.filename.split("/")):
            path = member.filename
            if path.endswith("/") or _is_hidden_path(path) or path.startswith(thesauri):
                continue
            with skipping(_member_name(file, path), file.report):
                if member.flag_bits & _ZIP_ENCRYPTED:
                    raise Unreadable("protected by a password; unpack it first")
                with archive.open(member) as stream:
                    yield from _unpack_member(file, path, stream)


def _tar_members(file: File) -> Iterator[File]:
    with tarfile.open(fileobj=file.stream, mode="r|") as archive:
        for member in archive:
            file.allowance.reserve(max(member.size, 0))
            if member.isfile() and not _is_hidden_path(member.name):
                with skipping(_member_name(file, member.name), file.report):
                    if stream := archive.extractfile(member):
                        yield from _unpack_member(file, member.name, stream)
        # tarfile stops in silence at a damaged header, so check that only padding is left.
        # Reading on to the end also makes the decompressor verify its checksum.
        if archive.fileobj.read(BLOCK_BYTES).strip(b"\0"):
            raise Unreadable("damaged: the later files in it cannot be found")


def _is_hidden_path(path: str) -> bool:
    return any(map(is_hidden, path.split("/")))


def _member_name(archive: File, path: str) -> str:
    return f"{archive.name}/{printable(path).removeprefix('./')}"


def _unpack_member(archive: File, path: str, stream: IO[bytes]) -> Iterator[File]:
    name, filename = _member_name(archive, path), path.rpartition("/")[2]
    depth = archive.depth + 1
    return _unpack(
        replace(archive, name=name, filename=filename, stream=stream, depth=depth, is_member=True)
    )
