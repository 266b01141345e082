"""Starting NiceGUI's client from our own template, and ending one early."""

from nicegui import Client, __version__, background_tasks, core, ui


def start_up_values(element: ui.element) -> dict[str, object]:
    """The arguments of nicegui.js's createApp, for a page that has just this element.

    NiceGUI's own template also brings Quasar, which is slow to load and needs Safari 16.4.
    """
    client = element.client
    client.outbox.updates.clear()
    query = {
        "client_id": client.id,
        "next_message_id": client.outbox.next_message_id,
        "implicit_handshake": True,
    }
    return {
        "folder": f"/_nicegui/{__version__}/static/",
        "elements": {0: {"tag": "div", "children": [element.id]}, element.id: element._to_dict()},
        "options": {"version": __version__, "prefix": "", "query": query},
    }


def close_older_sockets(client: Client) -> None:
    """Close a client's older sockets, whose late presses were made on an outdated screen."""
    for socket in list(client._socket_to_document_id)[:-1]:
        background_tasks.create(core.sio.disconnect(socket))


def delete(client: Client) -> None:
    """Delete a client now, and stop NiceGUI from deleting it again when its timeout ends."""
    for document in list(client._delete_tasks):
        client._cancel_delete_task(document)
    client.delete()
