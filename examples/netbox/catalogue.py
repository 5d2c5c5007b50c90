"""The places, hardware and suppliers of an invented company."""

from typing import NamedTuple


class Site(NamedTuple):
    slug: str
    name: str
    region: str
    time_zone: str
    address: str
    racks: int = 1


class Model(NamedTuple):
    maker: str
    name: str
    height: int
    platform: str
    ports: list[str]
    port_type: str


def ports(prefix: str, count: int, first: int = 1) -> list[str]:
    return [f"{prefix}{number}" for number in range(first, first + count)]


EUROPE, AMERICA = "Europe", "North America"
DATA_CENTRES = [
    Site("ams1", "Amsterdam DC", EUROPE, "Europe/Amsterdam", "Kabelkade 40, Amsterdam", racks=6),
    Site("chi1", "Chicago DC", AMERICA, "America/Chicago", "2200 Ferrule Road, Chicago", racks=6),
]
OFFICES = [
    Site("ber1", "Berlin Office", EUROPE, "Europe/Berlin", "Spulenweg 12, Berlin"),
    Site("dub1", "Dublin Office", EUROPE, "Europe/Dublin", "7 Lanyard Quay, Dublin"),
    Site("lis1", "Lisbon Office", EUROPE, "Europe/Lisbon", "Rua do Novelo 85, Lisbon"),
    Site("lon1", "London Office", EUROPE, "Europe/London", "31 Bobbin Yard, London"),
    Site("waw1", "Warsaw Office", EUROPE, "Europe/Warsaw", "Szpulowa 9, Warsaw"),
    Site("aus1", "Austin Office", AMERICA, "America/Chicago", "410 Tallgrass Loop, Austin"),
    Site("den1", "Denver Office", AMERICA, "America/Denver", "1650 Cairn Street, Denver"),
    Site("nyc1", "New York Office", AMERICA, "America/New_York", "88 Capstan Place, New York"),
    Site("tor1", "Toronto Office", AMERICA, "America/Toronto", "275 Tamarack Mews, Toronto"),
]
SITES = DATA_CENTRES + OFFICES

EDGE_ROUTER = Model("Juniper", "MX204", 1, "Junos", ports("xe-0/1/", 8, 0), "10gbase-x-sfpp")
OFFICE_ROUTER = Model("Juniper", "SRX345", 1, "Junos", ports("ge-0/0/", 8, 0), "1000base-t")
SPINE = Model("Arista", "7050CX3-32S", 1, "EOS", ports("Ethernet", 32), "100gbase-x-qsfp28")
LEAF = Model("Arista", "7050SX3-48YC8", 1, "EOS", ports("Ethernet", 56), "25gbase-x-sfp28")
ACCESS_SWITCH = Model("Cisco", "C9200L-24P-4G", 1, "IOS XE", ports("Gi1/0/", 24), "1000base-t")
ACCESS_POINT = Model("Cisco", "C9120AXI", 0, "IOS XE", ["Gi0"], "2.5gbase-t")
HYPERVISOR = Model("Dell", "PowerEdge R650", 1, "Proxmox VE", ports("eno", 2), "25gbase-x-sfp28")
STORAGE = Model("Dell", "PowerEdge R750", 2, "Debian 12", ports("eno", 2), "25gbase-x-sfp28")
MODELS = [EDGE_ROUTER, OFFICE_ROUTER, SPINE, LEAF, ACCESS_SWITCH, ACCESS_POINT, HYPERVISOR, STORAGE]

TENANTS = ["Corporate IT", "Data Platform", "Payments", "Storefront"]
PROVIDERS = ["Brightspan Networks", "Corvid Telecom", "Tidewire"]
WORKLOADS = ["api", "batch", "cache", "db", "queue", "web"]
