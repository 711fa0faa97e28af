"""`make api`: fails if a program written against a release would break on this checkout."""

import sys

from . import RELEASES
from .api import faults

if found := list(faults()):
    sys.exit("\n".join(found))
print(f"Nothing that {' or '.join(RELEASES)} offered is broken, and docs/api.md lists it all.")
