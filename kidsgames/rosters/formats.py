"""What a file is: a workbook, text in some encoding, or something to refuse by name."""

import io
import re
from collections import Counter
from contextlib import suppress
from zipfile import ZipFile

from charset_normalizer import CharsetMatch, from_bytes

from .problems import AmbiguousError, Cause, Choice, Problem, RosterError
from .text import tidy

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SIGNATURES = {
    "PDF": rb"\s*%PDF-",
    # The library doesn't report this format's hidden rows.
    "Excel binary (.xlsb)": rb"PK\x03\x04.*xl/workbook\.bin",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "HEIC": rb"\0...ftyp(heic|heix|mif1)",
    "gzip": rb"\x1f\x8b",
    "SQLite": rb"SQLite format 3\0",
    "RTF": rb"\{\\rtf",
    "HTML": rb"(?i)<(!doctype html|html|head|meta|table)\b",
    "XML": rb"(?i)<\?xml",
    "JSON": rb'(\[\s*)?\{\s*"|\[\s*"',
    "vCard": rb"(?i)begin:vcard",
}
_ARCHIVE_MEMBERS = {  # a zip file's member names are not compressed
    "Apple Numbers": rb"\.iwa|Index\.zip|index\.xml",
    "OpenDocument text": rb"opendocument\.text",
    "Word": rb"word/document",
    "PowerPoint": rb"ppt/presentation",
}
_LEGACY = ["cp1252", "mac_roman", "cp1250", "cp1254", "cp932"]
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "iso2022_jp", *_LEGACY]
# UTF-16 with no byte-order mark needs a zero byte, or Müller would read as 3 Chinese letters.
_UNMARKED = ["utf_16_le", "utf_16_be"]


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06", OLD_OFFICE))


def refuse_other_formats(data: bytes) -> None:
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise RosterError(Cause.OTHER_FORMAT, value=name)


def why_unreadable(data: bytes, complaint: str) -> RosterError:
    with suppress(Exception):  # an .ods file's manifest says if it is encrypted
        data += ZipFile(io.BytesIO(data)).read("META-INF/manifest.xml")
    locks = (b"encryption-data", "EncryptedPackage".encode("utf-16-le"))
    if "password" in complaint or any(lock in data for lock in locks):
        return RosterError(Cause.PASSWORD)
    if "limit" in complaint:
        return RosterError(Cause.TOO_BIG_UNPACKED)
    for name, member in _ARCHIVE_MEMBERS.items():
        if re.search(member, data):
            return RosterError(Cause.OTHER_FORMAT, value=name)
    if re.search(rb"\[Content_Types\]|xl/|docProps/|opendocument", data):
        return RosterError(Cause.DAMAGED)
    old = data.startswith(OLD_OFFICE)
    return RosterError(Cause.OLD_EXCEL) if old else RosterError(Cause.OTHER_FORMAT, value="ZIP")


def decode(data: bytes, encoding: str | None) -> tuple[str, list[Problem]]:
    """The text, with a note if it is not Unicode. Asks if the library can't tell its encoding."""
    if encoding:
        try:
            return data.decode(encoding), []
        except (LookupError, ValueError) as error:
            cause = Cause.BAD_ENCODING if isinstance(error, UnicodeError) else Cause.BAD_ANSWER
            raise RosterError(cause, value=encoding) from None
    possible = _ENCODINGS + _UNMARKED if b"\0" in data else _ENCODINGS
    found = from_bytes(data, cp_isolation=possible, threshold=99, preemptive_behaviour=False)
    best, *others = sorted(found, key=lambda each: (_mess(each), possible.index(_name(each))))
    if best.encoding != "utf_8" and _mess(best) > 0.2:
        raise RosterError(Cause.BINARY if b"\0" in data else Cause.BAD_ENCODING)
    if _name(best) not in _LEGACY:
        return str(best), []
    rivals = [each for each in others if each.chaos == best.chaos and _name(each) not in _UNMARKED]
    if rivals or (best.chaos > 0.1 and not best.coherence):
        raise AmbiguousError(Cause.WHICH_ENCODING, choices=_spellings([best, *rivals]))
    return str(best), [Problem(Cause.ENCODING_USED, value=_name(best))]


def _mess(match: CharsetMatch) -> float:
    """The library's score for an unlikely text. Names score badly, so Unicode is not penalised."""
    unicode = match.bom or (match.encoding == "utf_8" and match.multi_byte_usage > 0)
    return -1 if unicode else match.chaos


def _name(match: CharsetMatch) -> str:
    """Of the encodings that give this same text, the one that is first in our order."""
    return min(match.could_be_from_charset, key=(_ENCODINGS + _UNMARKED).index)


def _spellings(matches: list[CharsetMatch]) -> list[Choice]:
    """A choice for each encoding, shown by the cell that best tells it from the others."""
    cells = {_name(each): dict.fromkeys(re.split("[,;\t\r\n]", str(each))) for each in matches}
    shared = Counter(cell for each in cells.values() for cell in each)
    telling = (min(each, key=lambda x: (x.isascii(), shared[x])) for each in cells.values())
    return [*map(Choice, cells, map(tidy, telling))]
