"""The box's words.txt, which `beatkeeper.words` describes."""

import gettext
from itertools import accumulate

from beatkeeper.words import BUCKETS, COUNTS, key_of

from .texts import is_in_the_table, template

_INDEX_BYTES = (BUCKETS + 1) * 5 + COUNTS + 1


def table(languages: list[gettext.NullTranslations]) -> bytes:
    indexes, body = [], b"\n"
    for language in languages:
        plural = getattr(language, "plural", lambda count: int(count != 1))
        forms = [plural(count) for count in range(COUNTS)]
        buckets = _buckets(language, [forms.index(form) for form in range(max(forms) + 1)])
        start = len(languages) * _INDEX_BYTES + len(body)
        offsets = accumulate(map(len, buckets), initial=start)
        indexes.append("".join(f"{at:05x}" for at in offsets) + "".join(map(str, forms)) + "\n")
        body += b"".join(buckets)
    return "".join(indexes).encode() + body


def _buckets(language: gettext.NullTranslations, counts: list[int]) -> list[bytes]:
    """`counts` has an example of each plural form."""
    buckets, texts = [b"\n"] * BUCKETS, dict[int, str]()
    for entry in filter(is_in_the_table, template()):
        key = key_of(entry.msgid)
        if texts.setdefault(key, entry.msgid) != entry.msgid:
            raise SystemExit(f"{entry.msgid!r} and {texts[key]!r} have one key. Reword either.")
        forms = [language.gettext(entry.msgid)]
        if entry.msgid_plural:
            forms = [language.ngettext(entry.msgid, entry.msgid_plural, count) for count in counts]
        buckets[key % BUCKETS] += b"%06x%s\n" % (key, "\t".join(forms).encode())
    return buckets
