const { device_list } = await graphql(`{
  device_list(filters: { role: { slug: { exact: "server" } } }) { name serial }
}`);
const sharing = (server) => device_list.filter(({ serial }) => serial === server.serial);
return device_list.filter((server) => sharing(server).length > 1).map(({ name }) => name);
