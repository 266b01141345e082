"""An address that needs no typing."""

from functools import lru_cache

import segno


@lru_cache(maxsize=32)
def qr_picture(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(omitsize=True, light="#fff")
