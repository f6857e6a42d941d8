"""Where a table listens, and under which names it answers. Nothing is contacted to find that out."""

import re
import socket
from collections.abc import Sequence
from ipaddress import IPv4Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7529
PRIVATE = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))  # homes mostly use the first
# Friends' phones cannot reach a container's, a virtual machine's or a VPN's network.
VIRTUAL = re.compile(
    r"^(br-|bridge|cni|flannel|ipsec|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|docker|hyper-v|nordlynx|tailscale|vbox|virtualbox|vmware|vpn|wintun|wireguard|wsl|zerotier",
    re.IGNORECASE,
)


class Reach(NamedTuple):
    """`base` starts every link. `origins` are all from which a page may speak to the table."""

    base: str
    origins: frozenset[str]

    @property
    def hosts(self) -> set[str]:
        return {urlsplit(origin).netloc for origin in self.origins}


def interfaces() -> list[tuple[str, str]]:
    """Each IPv4 address of this machine, after the name of its interface."""
    return [(each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]


def home_address(found: Sequence[tuple[str, str]]) -> str | None:
    real = [address for name, address in found if not VIRTUAL.search(name)]
    return next((address for network in PRIVATE for address in real if IPv4Address(address) in network), None)


def addresses_for(address: str | None, url: str | None) -> tuple[str, ...]:
    """The one for links comes first. Behind a tunnel, only the tunnel need reach the table."""
    chosen = address or (None if url else home_address(interfaces())) or LOOPBACK
    return (chosen,) if chosen == "0.0.0.0" else tuple(dict.fromkeys((chosen, LOOPBACK)))


def origin_of(url: str) -> str:
    """As a browser writes it. Raises ValueError unless the URL is no more than an origin."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/") or any(parts[3:]):
        raise ValueError(url)
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname.encode("idna").decode()
    is_usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host}" + ("" if is_usual else f":{parts.port}")


def reach(addresses: Sequence[str], port: int, url: str | None) -> Reach:
    names = [each for each in addresses if not ip_address(each).is_unspecified]
    if len(names) < len(addresses):
        found = interfaces()
        names = [home_address(found) or LOOPBACK, *(each for _, each in found)]
    hosts = (f"[{name}]" if ":" in name else name for name in (*names, LOOPBACK, "localhost"))
    origins = [origin_of(each) for each in (*filter(None, [url]), *(f"http://{host}:{port}" for host in hosts))]
    return Reach(origins[0], frozenset(origins))


def listen(addresses: Sequence[str], port: int | None) -> list[socket.socket]:
    """All on one port: by default the usual one, or else any. Raises OSError."""
    if port is None:
        try:
            return listen(addresses, USUAL_PORT)
        except OSError:
            return listen(addresses, 0)
    sockets: list[socket.socket] = []
    try:
        for address in addresses:
            sockets.append(socket.create_server((address, port), family=_family(address)))
            sockets[-1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a second message waits 40 ms
            port = sockets[-1].getsockname()[1]
    except OSError:
        for each in sockets:
            each.close()
        raise
    return sockets


def _family(address: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in address else socket.AF_INET
