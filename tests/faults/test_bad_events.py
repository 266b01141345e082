"""Nonsense and floods from one page change nothing, log no traceback, and stop nobody else."""

import asyncio
import json
import re
import socket
from contextlib import suppress
from random import Random

from kidsgames.web.shell.limits import MOST_UNCONNECTED_PAGES
from tests.bot import Bot, sign_in
from tests.nicegui_bot import NiceGuiBot
from tests.server import direct

NOT_PRESSES = [
    None,
    7,
    -1,
    True,
    10**30,
    "pan-0",
    [],
    {},
    {"name": "pan-0"},
    {"name": ["pan-0"], "version": 1, "turn": 0},
    {"name": "pan-0", "version": "soon", "turn": 0},
    {"name": "pan-0", "version": 10**30, "turn": 0},
    {"name": "pan-" + "9" * 100_000, "version": 1, "turn": 0},
    {"name": "motion", "version": 1, "turn": 0, "motion": [float("nan"), "</script>"]},
    {"name": "motion", "version": 1, "turn": 0, "motion": [0] * 10_000},
    {"name": "badge-²", "version": 1, "turn": 0},
]
NOT_JSON = ["42" + each for each in ("", "{", "[" * 100_000, "9" * 10_000, '"\\ud800"')]
NOT_ADDRESSES = [7, "", "//elsewhere.example", "/\\elsewhere.example", "/\t/x", "/" + "a" * 5000]
NOT_NICEGUIS = [
    '42["event"]',
    '42["event",7]',
    '42["event",{}]',
    '42["event",{"client_id":[]}]',
    '42["event",{"client_id":"CLIENT"}]',
    '42["event",{"client_id":"CLIENT","id":0,"listener_id":999}]',
    '42["event",{"client_id":"CLIENT","id":0,"listener_id":0,"args":["{"]}]',
    '42["event",{"client_id":"CLIENT","id":9999,"listener_id":0}]',
    '42["ack",{"client_id":"CLIENT","next_message_id":"x"}]',
    '42["log",{"client_id":"CLIENT","level":"loud"}]',
    '42["handshake",{"client_id":"CLIENT"}]',
    '42["javascript_response",{"client_id":"CLIENT"}]',
    '42["unknown",1]',
    '42{"a":1}',
    "42[",
    "42[]",
    "49",
]


def test_malformed_and_out_of_turn_events_change_nothing(server, run):
    async def story(http):
        bot, setting_up = await Bot(http, server.url).start(), Bot(http, server.url)
        await setting_up.open("/play/hens")
        version = bot.data("version")
        for page in (bot, setting_up):
            for nonsense in NOT_PRESSES:
                await page.fire(page.element, page.message("") | {"press": nonsense})
            for nonsense in (*NOT_JSON, *NOT_NICEGUIS):
                await page.socket.send_str(nonsense.replace("CLIENT", page.client))
            await page.socket.send_bytes(b"\xff")
        for name in ("die", "card-0", "stop", "again", "feed-0-pink"):
            await bot.send(name)
        await bot.press("pan-3")
        assert (bot.data("version"), bot.data("phase")) == (version + 1, "roll")
        await asyncio.sleep(1)  # The limit on presses is for each second.
        for nonsense in (None, 7, {}, *({"address": each} for each in NOT_ADDRESSES)):
            await setting_up.fire(setting_up.element, nonsense)
        await setting_up.follow("start")
        assert setting_up.path.startswith("/table/")

    run(story)


def test_malformed_events_leave_a_parent_page_working(server, run):
    async def story(http):
        http.headers.update(await sign_in(http, server.url))
        page = await NiceGuiBot(http, server.url).open("/parent/children/add")
        for message in NOT_NICEGUIS:
            await page.socket.send_str(message.replace("CLIENT", page.client))
        heard = page.heard
        await page.fire(next(id for id, each in page.elements.items() if each["tag"] == "form"))
        await page.until(lambda: page.heard > heard)
        await page.close()

    run(story)


def test_a_silent_parent_page_is_noticed_within_eight_seconds(server):
    opening = direct.open(f"{server.url}/_nicegui_ws/socket.io/?EIO=4&transport=polling").read()
    terms = json.loads(opening[1:])
    assert terms["pingInterval"] + terms["pingTimeout"] == 8000


def test_a_press_names_no_table_but_its_own_pages(server, run):
    async def story(http):
        one, other = [await Bot(http, server.url).start() for _ in range(2)]
        await one.fire(one.element, other.message("pan-1"))
        await one.fire(one.element, one.message("pan-0") | {"table": other.path})
        await one.until(lambda: one.data("phase") == "roll")
        assert (await other.open(other.path)).data("phase") == "place"

    run(story)


def test_floods_are_refused_while_a_running_game_goes_on(server, run):
    async def story(http):
        playing, noisy = [await Bot(http, server.url).start() for _ in range(2)]
        for _ in range(500):
            await noisy.send("die")
        with suppress(ConnectionError):
            await noisy.send("x" * 2_000_000)
            await noisy.until(lambda: False)  # the server hangs up
        for _ in range(MOST_UNCONNECTED_PAGES // 20 + 1):
            answers = await asyncio.gather(*(http.get(f"{server.url}/") for _ in range(20)))
            assert {answer.status for answer in answers} == {200}
            await playing.press(await playing.next_move(Random(0)))

    run(story)
    assert "presses a second" in server.log


def test_requests_whose_sender_hangs_up_log_no_traceback(server):
    page = direct.open(server.url).read().decode()
    paths = [*re.findall(r'"(/static/[^"]+)"', page), "/", "/_nicegui_ws/socket.io/?EIO=4"]
    for path in paths * 5:
        with socket.create_connection(("127.0.0.1", server.port)) as hasty:
            hasty.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
    assert direct.open(server.url).status == 200
    assert "Traceback" not in server.log
