"""What travels in a link or a QR code. The player's page runs this too, on MicroPython.

A code reads `KIND=VERSION.BODY.CRC32`. Its body is a line of JSON and then any bytes, deflated, in
the base 64 that addresses use.
"""

import json
import zlib
from binascii import a2b_base64, b2a_base64, crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LESSON, RESULTS = "lesson", "results"
LONGEST = 30_000  # characters
_VERSION = 1


class NewerCodeError(ValueError):
    pass


def packed(kind: str, fields: "dict[str, Any]", tail: bytes = b"") -> str:
    raw = zlib.compress(json.dumps(fields, separators=(",", ":")).encode() + b"\n" + tail)
    body = b2a_base64(raw).decode().strip().rstrip("=").replace("+", "-").replace("/", "_")
    return _sealed(f"{kind}={_VERSION}.{body}")


def unpacked(kind: str, code: str) -> "tuple[dict[str, Any], bytes]":
    """Raises ValueError unless it is whole."""
    parts = code.split(".")
    if not parts[0].startswith(kind + "=") or len(code) > LONGEST:
        raise ValueError("no such code")
    if int(parts[0][len(kind) + 1 :]) > _VERSION:
        raise NewerCodeError
    if len(parts) != 3 or _sealed(parts[0] + "." + parts[1]) != code:
        raise ValueError("damaged")
    body = parts[1].replace("-", "+").replace("_", "/") + "=" * (-len(parts[1]) % 4)
    try:
        line, tail = zlib.decompress(a2b_base64(body.encode())).split(b"\n", 1)
    except Exception:  # each Python has an error of its own for this
        raise ValueError("damaged") from None
    return json.loads(line.decode()), tail


def _sealed(text: str) -> str:
    return f"{text}.{crc32(text.encode()):08x}"
