"""The user's cache folder, which holds whatever is downloaded."""

from pathlib import Path

import platformdirs

from .errors import UserError


def cache() -> Path:
    try:
        return platformdirs.user_cache_path("beatkeeper", appauthor=False, ensure_exists=True)
    except OSError as error:
        raise UserError(
            f"cannot make {error.filename}: {error.strerror}. Check its permissions."
        ) from None
