"""The address at which other computers on its network reach this one."""

import socket
from ipaddress import ip_address

import psutil

LOOPBACK = {"127.0.0.1", "localhost"}


EVERY_INTERFACE = ("0.0.0.0", "")


def reached_at(listening_on: str) -> str:
    """Of several networks, the one that has brought in most: virtual machines' are mostly idle.

    A VPN's traffic passes through the real network too. On no network, this is 127.0.0.1.
    """
    if listening_on not in EVERY_INTERFACE:
        return listening_on
    states, traffic = psutil.net_if_stats(), psutil.net_io_counters(pernic=True)
    received = {
        each.address: traffic[name].bytes_recv if name in traffic else 0
        for name, addresses in psutil.net_if_addrs().items()
        if name in states and states[name].isup
        for each in addresses
        if each.family == socket.AF_INET and not ip_address(each.address).is_loopback
    }
    return max(received, key=received.__getitem__, default="127.0.0.1")
