"""The quick server, in which each heavy step of a chore can be held up in the middle.

Usage: python -m tests.faults.holding_server PORT DATA_DIR SPEED
"""

import runpy
import threading
from functools import wraps

from nicegui import app

from kidsgames.rosters import reader, writer
from kidsgames.school import importing
from kidsgames.store import children, files, notes, reports
from kidsgames.web.parent import printing
from kidsgames.web.parent.maths import grid, to_act_on

STEPS = {
    "reading a child": (children, "from_row"),
    "preparing a child": (children, "_values"),
    "reading answers": (notes, "latest"),
    "adding up answers": (reports, "_tally"),
    "finding slips": (to_act_on, "slips"),
    "filling the grid": (grid, "_cell"),
    "printing": (printing, "to_print"),
    "writing a cell": (writer, "_cell"),
    "reading a row": (reader, "_entry"),
    "matching rows": (importing, "match"),
    "checking a file": (files, "check"),
}

to_hold, misplaced, held = set(), set(), {}


def holding(step, work):
    @wraps(work)
    def hold_and_work(*args):
        thread = threading.current_thread()
        if thread is threading.main_thread() or thread.name.startswith("database"):
            misplaced.add(step)
        elif step in to_hold:
            to_hold.discard(step)
            held.setdefault(step, threading.Event()).wait()
        return work(*args)

    return hold_and_work


@app.post("/rig/hold")
async def hold(steps: list[str]):
    """Each of these is held the next time that it is reached."""
    to_hold.update(steps)
    misplaced.clear()


@app.get("/rig/steps")
async def steps():
    """Misplaced steps ran on the event loop, or on the thread that saves moves."""
    return {"held": list(held), "misplaced": sorted(misplaced)}


@app.post("/rig/release")
async def release(step: str):
    held.pop(step).set()


if __name__ == "__main__":
    for step, (owner, name) in STEPS.items():
        setattr(owner, name, holding(step, getattr(owner, name)))
    runpy.run_module("tests.quick_server", run_name="__main__")
