"""Recognise files that aren't class lists, so that a refusal can say what they are."""

import io
import re
from contextlib import suppress
from zipfile import ZipFile

from .problems import Cause, RosterError

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SIGNATURES = {
    "PDF": rb"\s*%PDF-",
    "Excel binary (.xlsb)": rb"PK\x03\x04.*xl/workbook\.bin",  # its hidden rows can't be told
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
_ARCHIVE_MEMBERS = {  # a zip holds its members' names as they are
    "Apple Numbers": rb"\.iwa|Index\.zip|index\.xml",
    "OpenDocument text": rb"opendocument\.text",
    "Word": rb"word/document",
    "PowerPoint": rb"ppt/presentation",
}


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
