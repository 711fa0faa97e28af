"""Pages are made from templates, so that whatever a user typed stays text."""

from functools import cache

import jinja2


@cache
def templates_of(package: str, folder: str = "templates") -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader(package, folder),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
