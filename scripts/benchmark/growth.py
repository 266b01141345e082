"""Whether time and memory stay in step with the work, as a school grows."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random
from statistics import median, quantiles

from scripts.benchmark.common import compare, megabytes, ours
from scripts.benchmark.load import timed_move
from scripts.benchmark.school import class_of, enrol
from tests.bot import Bot, session
from tests.faults.teacher import Teacher, teacher_at
from tests.server import Server

GAMES_A_YEAR = 40
TABLES = 30
PAGES = ("/parent/progress", "/parent/progress.csv", "/play/hens")
LISTS = ("children", "class-list.csv", "print/badges", "lesson")
REPORTS = ("progress", "progress.csv", "print/pages")

Chore = Callable[[], Awaitable[object]]


async def _seconds(chore: Chore) -> float:
    start = time.perf_counter()
    await chore()
    return time.perf_counter() - start


def _chores(teacher: Teacher, server: Server, children: int) -> dict[str, Chore]:
    backup = server.folder / "backup"
    rows = (f"Sample {n},Sam,2021-04,{class_of(n)}\n" for n in range(1, children + 1))
    class_list = "name,call me,born,group\n" + "".join(rows)

    async def fetch(paths: tuple[str, ...]) -> None:
        for path in paths:
            await teacher.download(f"/parent/{path}")

    async def back_up() -> None:
        with backup.open("wb") as file:
            await teacher.download("/parent/backup", file)

    async def check_backup() -> None:
        with backup.open("rb") as file:
            await teacher.check_backup(file)

    return {
        "class lists": partial(fetch, LISTS),
        "reports": partial(fetch, REPORTS),
        "an import that changes everyone": partial(teacher.import_list, class_list.encode()),
        "a backup": back_up,
        "checking a backup": check_backup,
        "a new year": partial(teacher.new_year, "Class 0", "Class 1", "Class 0"),
    }


async def _waits_during(chore: Chore, bots: list[Bot]) -> list[float]:
    """In milliseconds. Each table makes a move a second, so any stall of 33 ms or more is met."""
    waits: list[float] = []

    async def play(bot: Bot, offset: float) -> None:
        rng, due = Random(bot.path), time.monotonic() + offset
        while not (await asyncio.wait([work], timeout=max(0, due - time.monotonic())))[0]:
            waits.append(1000 * await timed_move(bot, rng))
            due += 1

    work = asyncio.ensure_future(chore())
    await asyncio.gather(work, *(play(bot, n / len(bots)) for n, bot in enumerate(bots)))
    return waits


async def compare_waits(server: Server, chores: dict[str, Chore], children: int) -> None:
    """Each chore is followed by as long a time with none."""
    busy, idle = [], []
    async with session() as http:
        bots = [await Bot(http, server.url).start() for _ in range(TABLES)]
        for name, chore in chores.items():
            start = time.perf_counter()
            waits = await _waits_during(chore, bots)
            seconds = time.perf_counter() - start
            print(f"  {name}: {seconds:.1f} s, longest wait {max(waits):.0f} ms", flush=True)
            busy += waits
            os.sync()  # or what the chore left unwritten would count against the baseline
            idle += await _waits_during(partial(asyncio.sleep, seconds), bots)
        await asyncio.gather(*(bot.close() for bot in bots))
    for name, of in (
        ("median", median),
        ("99th percentile", lambda waits: quantiles(waits, n=100, method="inclusive")[-1]),
        ("longest", max),
    ):
        print(
            f"{children:,} children, {name} wait for a move, during chores / with none:"
            f" {of(busy):.3g} / {of(idle):.3g} ms = {of(busy) / of(idle):.2f}",
            flush=True,
        )


async def _use(server: Server, children: int) -> dict[str, float]:
    found = {}
    async with teacher_at(server.url) as teacher:
        teacher.patience = 300  # a big school's backup takes long to check
        for path in PAGES:
            times = [await _seconds(partial(teacher.download, path)) for _ in range(3)]
            found[f"{path} (s)"] = median(times)
        found["memory (MB)"] = megabytes(server)
        print(f"{children:,} children, {TABLES} tables, and meanwhile:")
        await compare_waits(server, _chores(teacher, server, children), children)
    return found


def _with_children(children: int) -> dict[str, float]:
    with ours(speed=100) as server:
        found = {"start-up (s)": enrol(server, children, weeks=GAMES_A_YEAR)}
        return found | asyncio.run(_use(server, children))


def run(rounds: int) -> None:
    """Run once, however many rounds are asked for, since the ratios are far from their limit."""
    few, many = _with_children(200), _with_children(2000)
    for measure in few:
        compare(f"2,000 children / 200, {measure}", [many[measure]], [few[measure]], "", 10)
