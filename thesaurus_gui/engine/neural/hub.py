"""Downloads from Hugging Face. It changes its process's settings, so only a worker may call it."""

import errno
import logging
import os
import warnings
from contextlib import AbstractContextManager
from pathlib import Path

from ..base.errors import ThesaurusError
from .files import ModelFile, sha256

CHUNK = 1 << 18  # bytes. Progress is read from the disk, so little should wait in memory.
MOST_FRESH_STARTS = 3


class _Patience(AbstractContextManager):
    """Stands in for the client's progress bar, which goes back when a download starts afresh.

    Behind a proxy that breaks a long download and cannot resume it, the client would never give up.
    """

    def __init__(self, **_: object) -> None:
        self._fresh_starts = 0

    def update(self, received: int) -> None:
        self._fresh_starts += received < 0
        if self._fresh_starts >= MOST_FRESH_STARTS:
            raise ConnectionError("The connection broke off, again and again. Try another network.")

    def __exit__(self, *_: object) -> None:
        pass


def _cause(error: BaseException) -> str:
    """The client wraps its errors, and the first of them says the most."""
    from huggingface_hub import errors
    from huggingface_hub.utils import httpx

    match error:
        case errors.OfflineModeIsEnabled():
            return "HF_HUB_OFFLINE forbids going online."
        case errors.FileMetadataError():
            return "The answer was not from Hugging Face. The network may want you to log in."
        case errors.HfHubHTTPError():
            return f"The server answered with error {error.response.status_code}. Try again later."
        case httpx.ProxyError():
            return f"The proxy refused the connection ({error}). Check its settings."
        case httpx.TimeoutException():
            return "The server did not answer in time. Try again."
        case httpx.RemoteProtocolError() | httpx.ReadError():
            return "The connection broke off. Try again."
        case httpx.TransportError():
            return f"Check the internet connection, and the proxy if there is one. ({error})"
    return _cause(error.__cause__) if error.__cause__ else " ".join(str(error).split())


def download(file: ModelFile, scratch: Path) -> Path:
    """The original, checked. All that the client writes goes into `scratch`."""
    os.environ.update(
        HF_HOME=str(scratch),
        HF_HUB_DISABLE_TELEMETRY="1",
        HF_HUB_DISABLE_XET="1",  # That way of downloading keeps a cache and logs of its own.
    )
    logging.disable()
    warnings.simplefilter("ignore")
    from huggingface_hub import constants, hf_hub_download

    constants.DOWNLOAD_CHUNK_SIZE = CHUNK
    name, revision = file.repository
    try:
        # Unless it is forced, the client spends half a minute on a network that is off.
        path = hf_hub_download(
            name,
            file.original,
            revision=revision,
            local_dir=scratch,
            token=False,
            force_download=True,
            tqdm_class=_Patience,
        )
    except Exception as error:  # The client and the libraries below it have no common error.
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise ThesaurusError(f"Could not download the sentence models. {_cause(error)}") from None
    if sha256(Path(path)) != file.sha256:
        raise ThesaurusError(f"{file.original} of {name} arrived damaged. Try again.")
    return Path(path)
