const query = { status: ["offline", "failed"], fields: "name,site,device_type" };
const { results } = await api.dcim_devices_list(query);
return results.map(({ name, site, device_type }) => (
  { name, site: site.name, model: device_type.model }
));
