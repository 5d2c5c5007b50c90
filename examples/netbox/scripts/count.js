const query = { role: ["access-point"], status: ["active"], region: ["europe"] };
const page = await api.dcim_devices_list({ ...query, limit: 1 });
return { count: page.count };
