"""The user's own folders: the cache, for whatever is downloaded, and one for what is kept."""

from pathlib import Path

import platformdirs

from .errors import UserError


def data_folder() -> Path:
    return platformdirs.user_data_path("beatkeeper", appauthor=False)


def cache() -> Path:
    try:
        return platformdirs.user_cache_path("beatkeeper", appauthor=False, ensure_exists=True)
    except OSError as error:
        raise UserError(
            f"cannot make {error.filename}: {error.strerror}. Check its permissions."
        ) from None
