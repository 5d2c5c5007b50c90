const { device_list } = await graphql(`{
  device_list(filters: { status: { in_list: [STATUS_OFFLINE, STATUS_FAILED] } }) {
    name site { name } device_type { model }
  }
}`);
return device_list.map(({ name, site, device_type }) => (
  { name, site: site.name, model: device_type.model }
));
