"""Prints each task's expected answer, worked out from the seed data and never through NetBox."""

import json
import sys
from collections import Counter

# The example writes nothing into its own folder.
sys.dont_write_bytecode = True

from inventory import Inventory, build


def locate(inventory: Inventory, tag: str = "IT-4100") -> object:
    (device,) = (each for each in inventory.devices if each.asset_tag == tag)
    place = {"site": device.site.name, "rack": device.rack, "position": device.position}
    return {"values": {"name": device.name, **place, "address": device.address}}


def count(inventory: Inventory) -> object:
    points = [
        device
        for device in inventory.devices
        if (device.role, device.status, device.site.region) == ("access-point", "active", "Europe")
    ]
    return {"values": {"count": len(points)}}


def down(inventory: Inventory) -> object:
    records = [
        {"name": device.name, "site": device.site.name, "model": device.model.name}
        for device in inventory.devices
        if device.status in ("offline", "failed")
    ]
    return {"records": records}


def cabling(inventory: Inventory) -> object:
    records = []
    for cable in inventory.cables:
        ends = [(cable.device.name, cable.port), (cable.upstream.name, cable.upstream_port)]
        for (device, port), (peer, peer_port) in (ends, ends[::-1]):
            if device == "ams1-leaf03":
                records.append({"port": port, "peer": peer, "peer_port": peer_port})
    return {"records": records}


def rack_impact(inventory: Inventory, site: str = "chi1", rack: str = "R04") -> object:
    records = [
        {"name": machine.name, "host": machine.host.name, "tenant": machine.tenant}
        for machine in inventory.machines
        if (machine.host.site.slug, machine.host.rack, machine.status) == (site, rack, "active")
    ]
    return {"records": records}


def maintenance(inventory: Inventory) -> object:
    records = [
        {"cid": circuit.cid, "site": circuit.site.name, "time_zone": circuit.site.time_zone}
        for circuit in inventory.circuits
        if (circuit.provider, circuit.status) == ("Corvid Telecom", "active")
    ]
    return {"records": records}


def duplicate_serials(inventory: Inventory) -> object:
    servers = [device for device in inventory.devices if device.role == "server"]
    uses = Counter(server.serial for server in servers)
    return {"set": [server.name for server in servers if uses[server.serial] > 1]}


def main() -> None:
    inventory = build()
    tasks = [locate, count, down, cabling, rack_impact, maintenance, duplicate_serials]
    answers = {task.__name__.replace("_", "-"): {"expected": task(inventory)} for task in tasks}
    answers["locate-server"] = {"expected": locate(inventory, "IT-4039")}
    answers["other-rack"] = {"expected": rack_impact(inventory, "ams1", "R03")}
    print(json.dumps(answers, indent=2))


if __name__ == "__main__":
    main()
