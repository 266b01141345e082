"""The small print under the sleeping hen."""

from kidsgames.app.backups import DiskFull
from kidsgames.i18n import Line, line


def why_not_saved(error: Exception) -> Line:
    """Why a save failed. The words are ours or SQLite's, so they name no folder on the server."""
    if isinstance(error, DiskFull):
        return line("disk-full")
    return line("cannot-save", cause=str(error.__cause__ or error))
