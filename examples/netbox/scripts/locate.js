const { results: [device] } = await api.dcim_devices_list({ asset_tag: ["IT-4100"] });
return {
  name: device.name,
  site: device.site.name,
  rack: device.rack.name,
  position: device.position,
  address: device.primary_ip.address,
};
