const query = { asset_tag: ["IT-4039"], fields: "name,site,rack,position,primary_ip" };
const { results: [device] } = await api.dcim_devices_list(query);
return {
  name: device.name,
  site: device.site.name,
  rack: device.rack.name,
  position: device.position,
  address: device.primary_ip.address,
};
