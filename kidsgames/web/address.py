"""Where the server listens, and whether it can."""

import errno
import socket
import ssl
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

WELCOME = "/welcome"
_PORTS_TO_TRY = 20


class CannotListen(Exception):
    pass


class _PortTaken(CannotListen):
    pass


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    other_names: tuple[str, ...] = ()
    certfile: Path | None = None
    keyfile: Path | None = None
    switchable: bool = False
    """No flag chose the host, so parent mode may add the local network."""

    @property
    def url(self) -> str:
        """Where this machine's own browser finds the server."""
        return self.at(_from_here(self.host))

    @property
    def resolved(self) -> str:
        """The host as an IP address."""
        return self.host if ":" in self.host else socket.gethostbyname(self.host)

    def at(self, host: str) -> str:
        scheme = "https" if self.certfile else "http"
        return f"{scheme}://{f'[{host}]' if ':' in host else host}:{self.port}/"

    def check(self) -> None:
        """Raises CannotListen, with the cause in one line."""
        if self.certfile or self.keyfile:
            _check_certificate(self.certfile, self.keyfile)
        _check_free(self.host, self.port)

    def or_next_free(self) -> "Address":
        """This port or the next free one. The order is fixed, so bookmarks work from day to day."""
        ports = range(self.port, min(self.port + _PORTS_TO_TRY, 2**16))
        for port in ports:
            with suppress(_PortTaken):
                _check_free(self.host, port)
                return replace(self, port=port)
        raise CannotListen(f"ports {ports[0]} to {ports[-1]} are all taken; choose one with --port")


def _from_here(host: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    in_use = _PortTaken(f"port {port} is already in use; choose another with --port")
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None) or 0
        if code == errno.EADDRINUSE:
            raise in_use from error
        why = error.args[1].partition(" (while")[0] if code > 0 else "no such address"
        # Windows keeps some ports for itself, and not the same ones after every restart.
        kind = _PortTaken if code == getattr(errno, "WSAEACCES", None) else CannotListen
        raise kind(f"cannot listen on {host} port {port}: {why}") from error
    # Windows and macOS let us bind one address of a port that another program holds on all.
    with suppress(OSError), socket.create_connection((_from_here(host), port), timeout=0.2):
        raise in_use


def _check_certificate(certfile: Path | None, keyfile: Path | None) -> None:
    def ask_password() -> str:
        raise CannotListen(f"the key {keyfile} has a password; use a copy that has none")

    if not (certfile and keyfile):
        raise CannotListen("--ssl-certfile and --ssl-keyfile must be given together")
    for file in (certfile, keyfile):
        try:
            file.open("rb").close()
        except OSError as error:
            raise CannotListen(f"cannot read {file}: {error.strerror}") from error
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certfile, keyfile, ask_password)
    except ssl.SSLError as error:
        cause = f"{certfile} and {keyfile} are not a PEM certificate and its own key"
        raise CannotListen(cause) from error
