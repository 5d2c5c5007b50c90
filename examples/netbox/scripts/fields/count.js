const query = { role: ["access-point"], status: ["active"], region: ["europe"] };
const page = await api.dcim_devices_list({ ...query, limit: 1, fields: "id" });
return { count: page.count };
