"""Where the server listens, and whether it can."""

import errno
import os
import socket
import ssl
from dataclasses import dataclass
from pathlib import Path


class CannotListen(Exception):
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
        return self.at({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host))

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


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None) or 0
        if code == errno.EADDRINUSE:
            cause = f"port {port} is already in use; choose another with --port"
        else:
            why = os.strerror(code) if code > 0 else "no such address"
            cause = f"cannot listen on {host} port {port}: {why}"
        raise CannotListen(cause) from error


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
