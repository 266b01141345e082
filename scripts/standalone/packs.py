"""Many small files as one, since a tablet would take far longer to fetch and keep each alone."""

import gzip
import json
from collections.abc import Mapping
from itertools import accumulate, pairwise

Files = dict[str, bytes]


def pack(name: str, files: Mapping[str, bytes], *, zipped: bool = False) -> Files:
    """NAME.pack has the files end to end, and NAME.json says where each starts and ends."""
    edges = pairwise(accumulate(map(len, files.values()), initial=0))
    index = json.dumps(dict(zip(files, edges, strict=True)), separators=(",", ":"))
    content = b"".join(files.values())
    return {
        f"{name}.json": index.encode(),
        f"{name}.pack": gzip.compress(content, 6, mtime=0) if zipped else content,
    }
