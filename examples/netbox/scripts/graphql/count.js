const { device_list } = await graphql(`{
  device_list(filters: {
    role: { slug: { exact: "access-point" } }
    status: { exact: STATUS_ACTIVE }
    site: { region: { slug: { exact: "europe" } } }
  }) { id }
}`);
return { count: device_list.length };
