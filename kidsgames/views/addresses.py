"""The children's addresses. A table's address names its seats too, so they outlast a restart."""

from collections.abc import Iterable

SEATING = "/seating"


def address_of(table: str, seats: frozenset[int] | None = None) -> str:
    """The address of a table. `seats` has the same meaning as in Viewer."""
    if seats is None:
        return f"/table/{table}"
    if not seats:
        return f"/table/{table}/watch"
    return f"/table/{table}/seats/{'-'.join(map(str, sorted(seats)))}"


def join_address(table: str) -> str:
    return f"/table/{table}/join"


def seats_in(written: str, among: Iterable[int]) -> frozenset[int] | None:
    """The seats that an address names, or None if any is not `among` these."""
    known = {str(seat): seat for seat in among}
    names = set(written.split("-"))
    return frozenset(known[name] for name in names) if names <= known.keys() else None
