const { results } = await api.dcim_devices_list({ role: ["server"], limit: 1000 });
const sharing = (server) => results.filter(({ serial }) => serial === server.serial);
return results.filter((server) => sharing(server).length > 1).map(({ name }) => name);
