"""The devices that may see children's names, besides the server's own machine."""

from sqlite3 import Connection


def is_allowed(db: Connection, tablet: str) -> bool:
    return db.execute("SELECT 1 FROM tablets WHERE id = ?", (tablet,)).fetchone() is not None
