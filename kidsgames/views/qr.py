"""A QR code, so that an address needs no typing."""

from functools import lru_cache


@lru_cache(maxsize=32)
def qr_picture(url: str) -> str:
    import segno  # The static site makes no codes, and goes without this package.

    return segno.make_qr(url).svg_data_uri(omitsize=True, light="#fff")
