"""A NiceGUI page with no browser. It speaks to the server as nicegui.js does."""

import asyncio
import json
import re
from urllib.parse import urlencode
from uuid import uuid4


class NiceGuiBot:
    patience = 30
    downloaded = False
    bytes_received = 0

    def __init__(self, http, url):
        self.http, self.url = http, url
        self.destination = self.socket = None
        self._changed = asyncio.Event()

    async def open(self, path):
        await self.fetch(path)
        return await self.connect()

    async def fetch(self, path):
        await self.close()
        self.path, self.destination, self.heard, self._tab = path, None, 0, uuid4()
        async with self.http.get(self.url + path) as answer:
            answer.raise_for_status()
            self._read(await answer.text())

    def socket_address(self, transport="websocket"):
        query = {"client_id": self.client, "tab_id": self._tab, "document_id": self._tab}
        query |= {"implicit_handshake": "true", "next_message_id": self.heard}
        return f"{self.url}/_nicegui_ws/socket.io/?{urlencode(query)}&EIO=4&transport={transport}"

    async def connect(self):
        # Browsers ask for compression too.
        self.socket = await self.http.ws_connect(self.socket_address(), compress=15)
        self._connected = False
        self._listening = asyncio.create_task(self._listen(self.socket))
        await self.until(lambda: self._connected)
        return self

    async def close(self):
        if self.socket:
            await self.socket.close()
            await asyncio.gather(self._listening, return_exceptions=True)

    async def until(self, condition):
        async with asyncio.timeout(self.patience):
            while not condition():
                if self._listening.done():
                    raise ConnectionError("the server has gone")
                self._changed.clear()
                await self._changed.wait()

    def event(self, element, *args):
        """The frame for the event that an element was last given."""
        listener = self.elements[element]["events"][-1]["listener_id"]
        message = {"id": int(element), "client_id": self.client, "listener_id": listener}
        return "42" + json.dumps(["event", message | {"args": list(map(json.dumps, args))}])

    async def fire(self, element, *args):
        await self.socket.send_str(self.event(element, *args))

    async def emit(self, kind, **message):
        await self.socket.send_str("42" + json.dumps([kind, message]))

    def _read(self, page):
        self.elements = json.loads(re.search(r"String\.raw`(.*?)`", page, re.DOTALL)[1])
        self.client = re.search(r"client_id['\"]: ['\"]([\w-]+)", page)[1]

    async def _listen(self, socket):
        try:
            async for frame in socket:
                await self._receive(socket, frame.data)
                self._changed.set()
        finally:
            self._changed.set()

    async def _receive(self, socket, frame):
        if isinstance(frame, bytes):
            self.downloaded = True
        elif frame.startswith("0"):
            await socket.send_str("40")
        elif frame == "2":
            await socket.send_str("3")
            await self.emit("ack", client_id=self.client, next_message_id=self.heard)
        elif frame.startswith("40"):
            self._connected = True
        elif frame.startswith("44"):  # The server has forgotten this page.
            await socket.close()
        elif frame.startswith("42"):
            self.bytes_received += len(frame.encode())
            kind, message = json.loads(frame[2:])
            if (number := message.pop("_id")) >= self.heard:
                self.heard = number + 1
                self._act_on(kind, message)

    def _act_on(self, kind, message):
        if kind == "open":
            self.destination = message["path"]
        elif kind == "update":
            self.elements.update(message)
