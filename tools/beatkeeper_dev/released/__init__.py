"""The checks that a program written against a release still works. See docs/api.md."""

from .api import breaks, main
from .commits import PACKAGES, RELEASES, ROOT, extract

__all__ = ["PACKAGES", "RELEASES", "ROOT", "breaks", "extract", "main"]
