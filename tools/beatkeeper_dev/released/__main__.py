"""`make api`."""

from .api import main

main()
