const { results } = await api.dcim_devices_list({ status: ["offline", "failed"] });
return results.map(({ name, site, device_type }) => (
  { name, site: site.name, model: device_type.model }
));
