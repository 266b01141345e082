"""Putting the pages on a port."""

import asyncio
import gc
import sys

from nicegui import app as site
from nicegui import ui

from kidsgames.app import App
from kidsgames.assets import STATIC
from kidsgames.play.tables import Tables
from kidsgames.times import Now, local_now
from kidsgames.views.screen import Site
from kidsgames.views.static_files import prefix, script, shared_assets, static
from kidsgames.web.address import Address
from kidsgames.web.childrens_page import add_childrens_page
from kidsgames.web.kiosk.arrivals import NotingArrivals
from kidsgames.web.kiosk.kiosk import Kiosk
from kidsgames.web.kiosk.machine import Machine
from kidsgames.web.kiosk.network import Network
from kidsgames.web.kiosk.routes import add_kiosk_routes
from kidsgames.web.parent.routes import add_parent_routes
from kidsgames.web.routes import add_routes
from kidsgames.web.shell import accepting
from kidsgames.web.shell.hosts import OwnHostsOnly, own_names
from kidsgames.web.shell.internals import sockets
from kidsgames.web.shell.notices import TOO_OLD, replace_not_found_page
from kidsgames.web.shell.sizes import MOST_IN_A_MESSAGE, NothingTooLarge
from kidsgames.web.shell.static_files import static_file
from kidsgames.web.shell.templating import TEMPLATES


def serve(
    tables: Tables,
    address: Address,
    *,
    open_browser: bool | str,
    as_kiosk: bool = False,
    now: Now = local_now,
    machine: Machine | None = None,
) -> None:
    """Run until interrupted or stopped. `open_browser` may name the page to open."""
    address.check()
    app = App(tables, now)
    kiosk = Kiosk(app, Network(address, machine or Machine()), flagged=as_kiosk)
    asyncio.run(app.load())  # The state must be loaded before any tablet asks where it belongs.
    TEMPLATES.globals.update(
        static=static,
        script=script,
        shared=shared_assets().addresses(),
        too_old=TOO_OLD,
        is_public=lambda: app.settings.kiosk.public,
    )
    replace_not_found_page()
    site.add_route(prefix() + "{path:path}", static_file)
    add_childrens_page(Site(app, kiosk.server_address))
    add_routes(app)
    add_kiosk_routes(kiosk)
    site.on_startup(sockets.tighten_sockets)
    site.on_startup(_keep_tables_moving)
    site.on_startup(lambda: print(f"kidsgames is at {address.url} (Ctrl+C stops it)", flush=True))
    site.on_startup(app.run)
    site.on_startup(kiosk.run)
    site.on_shutdown(kiosk.network.close)
    site.on_shutdown(app.upkeep.back_up_now)
    add_parent_routes(app, kiosk.network)
    site.add_middleware(sockets.always_answering)
    site.add_middleware(NothingTooLarge)
    site.add_middleware(NotingArrivals, network=kiosk.network)
    site.add_middleware(
        OwnHostsOnly,
        names={*own_names(), address.host, *address.other_names},
        announced=lambda: app.settings.kiosk.local_name,
    )
    sockets.use_light_websockets()
    ui.run(
        host=address.host,
        port=address.port,
        show=open_browser,
        reload=False,
        tailwind=False,
        show_welcome_message=False,
        favicon=STATIC / "art/ui/icon.svg",
        reconnect_timeout=120,  # a page that loses Wi-Fi for less than this needs no reload
        loop=accepting.LOOP,
        ws_max_size=MOST_IN_A_MESSAGE,
        proxy_headers=False,
        timeout_graceful_shutdown=sockets.PING_SECONDS + 1,  # Polls are answered by then.
        ssl_certfile=address.certfile,
        ssl_keyfile=address.keyfile,
    )


def _keep_tables_moving() -> None:
    # A full collection that looks through all the imported code stops every table for 0.1 s.
    gc.freeze()
    # A move changes threads many times, and each time may wait this long for a report's thread.
    sys.setswitchinterval(0.0005)
