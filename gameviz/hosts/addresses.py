"""The addresses at which others may reach this computer."""

from __future__ import annotations

import socket
from urllib.parse import urlsplit

import psutil

from gameviz.engine.errors import GamevizError

# Interfaces with such names lead to a VPN, a container or a virtual machine, not to the room.
VIRTUAL = ("tun", "tap", "utun", "wg", "ppp", "tailscale", "zt", "docker", "br-", "v")


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def network_addresses(port: int) -> dict[str, str]:
    """Each address with its network's name, the likeliest first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not entry.address.startswith(("127.", "169.254."))
    ]
    found.sort(key=lambda each: (each[0].lower().startswith(VIRTUAL), each[1][:8] != "192.168."))
    return {url_of(address, port): f"{address} ({name})" for name, address in found}


def checked_public_url(text: str) -> str:
    """The address of a reverse proxy, ending in a slash."""
    try:
        parts = urlsplit(text.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise GamevizError(
            f"--public-url takes an address such as https://games.example.org/, not “{text}”."
        )
    return parts.geturl().rstrip("/") + "/"
