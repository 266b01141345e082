"""A computer on a pretend network. It listens on loopback at most, and announces nothing."""

from contextlib import AsyncExitStack, asynccontextmanager

from kidsgames.web.kiosk.machine import Machine


class PretendMachine:
    def __init__(self, *own):
        self.own, self.failing, self.doing = list(own), [], set()
        self.router = "school"

    def addresses(self):
        return self.own

    def adapters(self):
        return {address: f"net{number}" for number, address in enumerate(self.own)}

    def network_ids(self):
        return dict.fromkeys(self.own, self.router) if self.router else {}

    @asynccontextmanager
    async def listening(self, address, port):
        async with self._job("listen", address), AsyncExitStack() as really:
            if address.startswith("127."):
                await really.enter_async_context(Machine().listening(address, port))
            yield

    def announcing(self, name, addresses, port):
        return self._job("announce", name, *addresses)

    def staying_awake(self):
        return self._job("stay-awake")

    @asynccontextmanager
    async def _job(self, *job):
        if job[0] in self.failing:
            raise RuntimeError("not on this machine")
        self.doing.add(job)
        yield
        self.doing.remove(job)
