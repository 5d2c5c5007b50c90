const { circuit_list } = await graphql(`{
  circuit_list(filters: {
    provider: { slug: { exact: "corvid-telecom" } }
    status: { exact: ACTIVE }
  }) { cid termination_a { termination { ... on SiteType { name time_zone } } } }
}`);
return circuit_list.map(({ cid, termination_a: { termination: site } }) => (
  { cid, site: site.name, time_zone: site.time_zone }
));
