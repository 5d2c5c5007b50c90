export const description = "The name, site, rack, position and primary IP address of the device with an asset tag.";
export const input = {
  type: "object",
  properties: {
    tag: { type: "string" },
  },
  required: ["tag"],
};
export const uses = ["dcim_devices_list"];

/** @param {{ tag: string }} input */
export default async function ({ tag }) {
  const { results: [device] } = await api.dcim_devices_list({ asset_tag: [tag] });
  if (!device) throw new Error(`No device has the asset tag ${tag}.`);
  return {
    name: device.name,
    site: device.site.name,
    rack: device.rack?.name ?? null,
    position: device.position,
    address: device.primary_ip?.address ?? null,
  };
}
