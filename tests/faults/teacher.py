"""A teacher with no browser, who does each of the heavy chores of parent mode."""

import json
from contextlib import asynccontextmanager

import aiohttp

from kidsgames.i18n import Language, line
from tests.bot import session, sign_in
from tests.nicegui_bot import NiceGuiBot


@asynccontextmanager
async def teacher_at(url):
    async with session() as http:
        http.headers.update(await sign_in(http, url))
        teacher = Teacher(http, url)
        yield teacher
        await teacher.close()


class Teacher(NiceGuiBot):
    async def download(self, path, file=None):
        """In small pieces, so that the bots on this loop are not held up by it."""
        async with self.http.get(self.url + path, allow_redirects=False) as answer:
            assert answer.status == 200, path
            async for piece in answer.content.iter_chunked(2**16):
                if file:
                    file.write(piece)

    async def offer_list(self, content):
        await self.open("/parent/children/import")
        await self._upload(content)

    async def import_list(self, content):
        await self.offer_list(content)
        await self.until(lambda: self._saying("import-correct"))
        await self._click("import-save")
        await self.until(lambda: self.destination)

    async def add_child(self, name, age, language):
        await self.open("/parent/children/add")
        await self._type(line("child-name"), name)
        await self._type(line("child-age"), str(age))
        options = self.elements[self._field(line("child-language"))]["props"]["options"]
        await self._type(line("child-language"), next(o for o in options if o["label"] == language))
        (form,) = (id for id, each in self._all() if each["tag"] == "form")
        await self.fire(form)
        await self.until(lambda: self.destination)
        await self.close()

    async def check_backup(self, file):
        """As far as the question whether to restore it."""
        await self.open("/parent/data")
        await self._upload(file)
        await self.until(lambda: self._saying("data-confirm"))

    async def new_year(self, leaving, moving, to):
        await self.open("/parent/new-year")
        await self._type(line("year-next", group=leaving), {"value": 2})
        await self._type(line("year-next", group=moving), {"value": 1})
        name = self._field(line("year-new-name", group=moving))
        await self.until(lambda: "hidden" not in self.elements[name].get("class", ()))
        await self._type(line("year-new-name", group=moving), to)
        self.downloaded = False
        await self._click("year-export")
        await self.until(lambda: self.downloaded)
        await self._click("year-finish")
        await self.until(lambda: self._saying("year-confirm"))
        await self._click("year-finish")
        await self.until(lambda: self.destination)

    async def new_year_again(self):
        """On the page that has just done it. Returns whether it is refused."""
        await self._click("year-finish", 0)
        await self.download("/parent/children")  # which takes far longer than answering a press
        return not (self._saying("year-confirm")[1:] or self._saying("year-nothing"))

    async def _upload(self, content):
        (url,) = (each["props"]["url"] for _, each in self._all() if "url" in each.get("props", ()))
        form = aiohttp.FormData()
        form.add_field("file", content, filename="file")
        async with self.http.post(self.url + url, data=form) as answer:
            answer.raise_for_status()

    async def _click(self, message, which=-1):
        """By default, the newest button with that caption."""
        caption = int(self._saying(message)[which])
        (button,) = (id for id, each in self._all() if caption in each.get("children", ()))
        await self.fire(button)

    async def _type(self, label, value):
        id = self._field(label)
        (listener,) = (e for e in self.elements[id]["events"] if e["type"].startswith("update:"))
        event = {"listener_id": listener["listener_id"], "args": [json.dumps(value)]}
        await self.emit("event", id=int(id), client_id=self.client, **event)

    def _field(self, label):
        words = label.text(Language.EN)
        (id,) = (id for id, each in self._all() if each.get("props", {}).get("label") == words)
        return id

    def _saying(self, message):
        words = line(message).text(Language.EN)
        return [id for id, each in self._all() if each.get("text") == words]

    def _all(self):
        return [(id, each) for id, each in self.elements.items() if each]
