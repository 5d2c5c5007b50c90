const { virtual_machine_list } = await graphql(`{
  virtual_machine_list(filters: {
    device: { site: { slug: { exact: "ams1" } }, rack: { name: { exact: "R03" } } }
    status: { exact: STATUS_ACTIVE }
  }) { name device { name } tenant { name } }
}`);
return virtual_machine_list.map(({ name, device, tenant }) => (
  { name, host: device.name, tenant: tenant.name }
));
