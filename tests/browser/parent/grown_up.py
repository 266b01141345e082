"""A grown-up at a tablet, who goes by labels and roles."""

import csv
import io
import secrets

from playwright.sync_api import expect

from kidsgames.store import children, tablets
from kidsgames.times import local_now
from tests.browser.saved import database

PIN = "2468"
ANOTHER_DEVICE = "192.0.2.7"  # only pretended, by the rigged server

# Until its handshake, NiceGUI retries each event every 10 ms, and they then go in any order.
_HEARD = """async () => {
    if (!window.emitEvent) return true; // the door and the pages to print have no socket
    const pause = () => new Promise((done) => setTimeout(done, 11));
    while (!window.did_handshake) await pause();
    await pause();
    const ask = () => socket
        .emitWithAck("ack", { client_id: clientId, next_message_id: nextMessageId })
        .catch(() => pause().then(ask)); // a busy machine may miss a ping, and connect again
    await ask();
    return true;
}"""


class GrownUp:
    def __init__(self, tablet):
        self.tablet, self.page, self.server = tablet, tablet.page, tablet.server
        self.page.set_default_timeout(20_000)

    def pair(self):
        """As if this device had scanned the computer's code."""
        id = secrets.token_urlsafe(16)
        self.page.context.add_cookies([{"name": "tablet", "value": id, "url": self.server.url}])
        with database(self.server) as db:
            tablets.allow(db, id, "", local_now())
        return self

    def sign_in(self):
        answer = self.page.request.post(
            f"{self.server.url}/parent", form={"pin": PIN}, max_redirects=0
        )
        assert answer.status == 303
        return self

    def get(self, path):
        return self.page.request.get(self.server.url + path, max_redirects=0)

    def open(self, path):
        self.page.goto(f"{self.server.url}/parent/{path}".rstrip("/"))

    def press(self, name, within=None):
        place = within or self.page
        button, link = (
            place.get_by_role(role, name=name, exact=True) for role in ("button", "link")
        )
        button.or_(link).wait_for()
        self.heard()
        button.or_(link).click()

    def heard(self):
        """Wait until the server has all that was typed on this page."""
        self.page.wait_for_function(_HEARD)

    def confirm(self, name):
        self.press(name, self.page.get_by_role("dialog"))

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def fill(self, values):
        for label, value in values.items():
            self.field(label).fill(value)

    def select(self, label):
        return self.page.locator(".q-select", has=self.page.get_by_text(label, exact=True))

    def choose(self, label, option):
        self.select(label).click()
        self.page.get_by_role("option", name=option).click()
        expect(self.page.get_by_role("listbox")).to_have_count(0)

    def switch(self, name):
        switch = self.page.get_by_role("switch", name=name)
        was = switch.get_attribute("aria-checked")
        switch.click()
        expect(switch).not_to_have_attribute("aria-checked", was)

    def upload(self, button, content):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files({"name": "file", "mimeType": "text/plain", "buffer": content})

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path().read_bytes()

    def sees(self, text):
        self.page.get_by_text(text).filter(visible=True).first.wait_for()

    def children(self):
        with database(self.server) as db:
            return children.everyone(db)


def table_in(content):
    assert content.startswith(b"\xef\xbb\xbf"), "Japanese Excel needs the byte-order mark"
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
