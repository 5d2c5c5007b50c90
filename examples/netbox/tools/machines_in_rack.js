export const description = "The name, host and tenant of each active virtual machine whose host is in a rack.";
export const input = {
  type: "object",
  properties: {
    site: { type: "string", description: "Its slug" },
    rack: { type: "string" },
  },
  required: ["site", "rack"],
};
export const uses = ["dcim_racks_list", "dcim_devices_list", "virtualization_virtual_machines_list"];

/** @param {{ site: string, rack: string }} input */
export default async function ({ site, rack }) {
  const { results: [found] } = await api.dcim_racks_list({ site: [site], name: [rack] });
  if (!found) throw new Error(`${site} has no rack ${rack}.`);
  const hosts = await allPages(({ offset }) => api.dcim_devices_list({ rack_id: [found.id], offset }));
  if (hosts.length === 0) return [];
  const query = { device_id: hosts.map((host) => host.id), status: ["active"] };
  const machines = await allPages(({ offset }) => api.virtualization_virtual_machines_list({ ...query, offset }));
  return machines.map(({ name, device, tenant }) => ({ name, host: device.name, tenant: tenant?.name ?? null }));
}
