"""Pages are made from templates, so that whatever a user typed stays text."""

from functools import cache

import jinja2
from markupsafe import Markup, escape

from . import language


@cache
def templates_of(package: str, folder: str = "templates") -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(package, folder),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(tr=_tr, tr_n=_tr_n, spoken=language.spoken.get)
    return environment


def _tr(text: str, *values: object) -> Markup:
    """A value may be markup. The translation itself stays text."""
    return escape(language.tr(text)).format(*values)


def _tr_n(one: str, many: str, count: int, *values: object) -> Markup:
    found = language.translations(language.spoken.get()).ngettext(one, many, count)
    return escape(found).format(count, *values)
