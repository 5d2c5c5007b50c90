"""Enters the inventory through NetBox's REST API, so that NetBox validates all of it."""

from collections.abc import Iterable

import catalogue
from client import Api, Record
from inventory import Cable, Circuit, Device, Inventory, Machine


def slug(name: str) -> Record:
    """How one record refers to another."""
    return {"slug": name.lower().replace(" ", "-")}


def named(name: str) -> Record:
    return {"name": name, **slug(name)}


def add_names(api: Api, kind: str, names: Iterable[str]) -> None:
    api.write(kind, (named(name) for name in sorted(set(names))))


def add_places(api: Api) -> None:
    add_names(api, "tenancy/tenants", catalogue.TENANTS)
    add_names(api, "dcim/regions", (site.region for site in catalogue.SITES))
    sites = [
        {
            "name": site.name,
            "slug": site.slug,
            "region": slug(site.region),
            "time_zone": site.time_zone,
            "physical_address": site.address,
        }
        for site in catalogue.SITES
    ]
    api.write("dcim/sites", sites)
    racks = [
        {"name": f"R{number:02}", "site": slug(site.slug), "u_height": 42}
        for site in catalogue.SITES
        for number in range(1, site.racks + 1)
    ]
    api.write("dcim/racks", racks)


def add_models(api: Api) -> None:
    add_names(api, "dcim/manufacturers", (model.maker for model in catalogue.MODELS))
    add_names(api, "dcim/platforms", (model.platform for model in catalogue.MODELS))
    types = [
        {
            "model": each.name,
            **slug(each.name),
            "manufacturer": slug(each.maker),
            "u_height": each.height,
        }
        for each in catalogue.MODELS
    ]
    api.write("dcim/device-types", types)
    # NetBox gives each new device the interfaces of its type.
    templates = [
        {"device_type": slug(model.name), "name": port, "type": model.port_type}
        for model in catalogue.MODELS
        for port in model.ports
    ]
    api.write("dcim/interface-templates", templates)


def device_record(device: Device) -> Record:
    record = {
        "name": device.name,
        "role": slug(device.role),
        "device_type": slug(device.model.name),
        "platform": slug(device.model.platform),
        "site": slug(device.site.slug),
        "status": device.status,
        "serial": device.serial,
        "asset_tag": device.asset_tag,
    }
    if device.rack:
        rack = {"name": device.rack, "site": slug(device.site.slug)}
        return {**record, "rack": rack, "position": device.position, "face": "front"}
    return record


def add_devices(api: Api, devices: list[Device]) -> None:
    add_names(api, "dcim/device-roles", (device.role for device in devices))
    ids = api.write("dcim/devices", map(device_record, devices))
    management = [{"device": id, "name": "mgmt0", "type": "virtual"} for id in ids]
    addresses = [
        {
            "address": device.address,
            "assigned_object_type": "dcim.interface",
            "assigned_object_id": id,
        }
        for device, id in zip(devices, api.write("dcim/interfaces", management), strict=True)
    ]
    primaries = zip(ids, api.write("ipam/ip-addresses", addresses), strict=True)
    api.write("dcim/devices", ({"id": id, "primary_ip4": ip} for id, ip in primaries), "PATCH")


def add_cables(api: Api, cables: list[Cable]) -> None:
    interfaces = api.read("dcim/interfaces", "id,name,device")
    ids = {(each["device"]["name"], each["name"]): each["id"] for each in interfaces}

    def end(device: Device, port: str) -> list[Record]:
        return [{"object_type": "dcim.interface", "object_id": ids[device.name, port]}]

    records = [
        {
            "a_terminations": end(cable.device, cable.port),
            "b_terminations": end(cable.upstream, cable.upstream_port),
        }
        for cable in cables
    ]
    api.write("dcim/cables", records)


def add_machines(api: Api, machines: list[Machine]) -> None:
    records = [
        {
            "name": machine.name,
            "site": slug(machine.host.site.slug),
            "device": {"name": machine.host.name},
            "tenant": slug(machine.tenant),
            "status": machine.status,
            "vcpus": machine.vcpus,
            "memory": machine.vcpus * 4096,
        }
        for machine in machines
    ]
    api.write("virtualization/virtual-machines", records)


def add_circuits(api: Api, circuits: list[Circuit]) -> None:
    add_names(api, "circuits/providers", catalogue.PROVIDERS)
    add_names(api, "circuits/circuit-types", ["Internet Access"])
    records = [
        {
            "cid": circuit.cid,
            "provider": slug(circuit.provider),
            "type": slug("Internet Access"),
            "status": circuit.status,
            "commit_rate": circuit.megabits * 1000,
        }
        for circuit in circuits
    ]
    sites = {site["slug"]: site["id"] for site in api.read("dcim/sites", "id,slug")}
    terminations = [
        {
            "circuit": id,
            "term_side": "A",
            "termination_type": "dcim.site",
            "termination_id": sites[circuit.site.slug],
        }
        for circuit, id in zip(circuits, api.write("circuits/circuits", records), strict=True)
    ]
    api.write("circuits/circuit-terminations", terminations)


def seed(api: Api, inventory: Inventory) -> None:
    add_places(api)
    add_models(api)
    add_devices(api, inventory.devices)
    add_cables(api, inventory.cables)
    add_machines(api, inventory.machines)
    add_circuits(api, inventory.circuits)
