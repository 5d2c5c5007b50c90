"""What the company has installed: the same on every run. Both the seed and the answers read it."""

import random
from dataclasses import dataclass, field
from typing import NamedTuple

import catalogue
from catalogue import Model, Site

STATUSES = {"active": 88, "planned": 3, "offline": 3, "failed": 2, "decommissioning": 4}


@dataclass
class Device:
    name: str
    role: str
    model: Model
    site: Site
    rack: str | None
    position: int | None
    status: str
    serial: str
    asset_tag: str
    address: str


class Cable(NamedTuple):
    """Runs from a device up to the switch or router that serves it."""

    device: Device
    port: str
    upstream: Device
    upstream_port: str


class Machine(NamedTuple):
    name: str
    host: Device
    tenant: str
    status: str
    vcpus: int


class Circuit(NamedTuple):
    cid: str
    provider: str
    site: Site
    status: str
    megabits: int


@dataclass
class Inventory:
    devices: list[Device] = field(default_factory=list)
    cables: list[Cable] = field(default_factory=list)
    machines: list[Machine] = field(default_factory=list)
    circuits: list[Circuit] = field(default_factory=list)
    dice: random.Random = field(default_factory=lambda: random.Random(1))

    def install(
        self, site: Site, name: str, role: str, model: Model, slot: tuple[str, int] | None = None
    ) -> Device:
        neighbours = sum(device.site == site for device in self.devices)
        device = Device(
            name=f"{site.slug}-{name}",
            role=role,
            model=model,
            site=site,
            rack=slot[0] if slot else None,
            position=slot[1] if slot else None,
            status=self.dice.choices(list(STATUSES), list(STATUSES.values()))[0],
            serial="".join(self.dice.choices("0123456789BCDFGHJKLMNPQRSTVWXZ", k=10)),
            asset_tag=f"IT-{4001 + len(self.devices)}",
            address=f"10.{catalogue.SITES.index(site) + 1}.0.{10 + neighbours}/24",
        )
        self.devices.append(device)
        return device

    def connect(self, device: Device, port: int, upstream: Device) -> None:
        """Cables one of the device's ports to the first free port upstream."""
        taken = sum(cable.upstream is upstream for cable in self.cables)
        self.cables.append(
            Cable(device, device.model.ports[port], upstream, upstream.model.ports[taken])
        )

    def add_data_centre(self, site: Site) -> None:
        spines = []
        for n in (1, 2):
            edge = self.install(
                site, f"edge{n:02}", "router", catalogue.EDGE_ROUTER, (f"R0{n}", 40)
            )
            spine = self.install(site, f"spine{n:02}", "spine", catalogue.SPINE, (f"R0{n}", 41))
            self.connect(spine, -1, edge)
            spines.append(spine)
        for n in range(1, site.racks + 1):
            leaf = self.install(site, f"leaf{n:02}", "leaf", catalogue.LEAF, (f"R{n:02}", 42))
            for port, spine in enumerate(spines, start=-2):
                self.connect(leaf, port, spine)
            for bay in range(1, self.dice.randint(8, 12) + 1):
                model = catalogue.STORAGE if bay <= 3 else catalogue.HYPERVISOR
                server = self.install(
                    site, f"srv{n}{bay:02}", "server", model, (f"R{n:02}", 2 * bay)
                )
                self.connect(server, 0, leaf)
                if model is catalogue.HYPERVISOR and server.status == "active":
                    self.add_machines(server)

    def add_machines(self, host: Device) -> None:
        for _ in range(self.dice.randint(1, 4)):
            stem = f"{host.site.slug}-{self.dice.choice(catalogue.WORKLOADS)}"
            number = 1 + sum(machine.name.startswith(stem) for machine in self.machines)
            tenant = self.dice.choice(catalogue.TENANTS)
            status = "active" if self.dice.random() < 0.85 else "offline"
            vcpus = self.dice.choice([2, 4, 8, 16])
            self.machines.append(Machine(f"{stem}{number:02}", host, tenant, status, vcpus))

    def add_office(self, site: Site) -> None:
        router = self.install(site, "rtr01", "router", catalogue.OFFICE_ROUTER, ("R01", 42))
        switch = self.install(site, "sw01", "access-switch", catalogue.ACCESS_SWITCH, ("R01", 40))
        self.connect(switch, -1, router)
        for n in range(1, self.dice.randint(3, 9) + 1):
            point = self.install(site, f"ap{n:02}", "access-point", catalogue.ACCESS_POINT)
            self.connect(point, 0, switch)

    def add_circuits(self, site: Site) -> None:
        for provider in self.dice.sample(catalogue.PROVIDERS, 2):
            cid = f"{provider[:3].upper()}-{self.dice.randint(100_000, 999_999)}"
            status = "active" if self.dice.random() < 0.8 else "provisioning"
            megabits = 10_000 if site in catalogue.DATA_CENTRES else 500
            self.circuits.append(Circuit(cid, provider, site, status, megabits))

    def miscopy_serials(self) -> None:
        """Three servers were entered by cloning another, and kept its serial number."""
        servers = self.dice.sample([each for each in self.devices if each.role == "server"], 6)
        for original, clone in zip(servers[:3], servers[3:], strict=True):
            clone.serial = original.serial


def build() -> Inventory:
    inventory = Inventory()
    for site in catalogue.DATA_CENTRES:
        inventory.add_data_centre(site)
    for site in catalogue.OFFICES:
        inventory.add_office(site)
    for site in catalogue.SITES:
        inventory.add_circuits(site)
    inventory.miscopy_serials()
    return inventory
