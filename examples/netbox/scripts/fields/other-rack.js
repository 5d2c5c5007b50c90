const { results: [rack] } = await api.dcim_racks_list({ site: ["ams1"], name: ["R03"], fields: "id" });
const { results: hosts } = await api.dcim_devices_list({ rack_id: [rack.id], fields: "id" });
const query = { device_id: hosts.map((host) => host.id), status: ["active"], fields: "name,device,tenant" };
const { results } = await api.virtualization_virtual_machines_list(query);
return results.map(({ name, device, tenant }) => ({ name, host: device.name, tenant: tenant.name }));
