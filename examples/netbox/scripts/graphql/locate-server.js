const { device_list: [device] } = await graphql(`{
  device_list(filters: { asset_tag: { exact: "IT-4039" } }) {
    name site { name } rack { name } position primary_ip4 { address }
  }
}`);
return {
  name: device.name,
  site: device.site.name,
  rack: device.rack.name,
  position: Number(device.position),
  address: device.primary_ip4.address,
};
