const query = { provider: ["corvid-telecom"], status: ["active"] };
const { results: circuits } = await api.circuits_circuits_list(query);
const siteId = (circuit) => circuit.termination_a.termination_id;
const { results: sites } = await api.dcim_sites_list({ id: circuits.map(siteId) });
return circuits.map((circuit) => {
  const site = sites.find(({ id }) => id === siteId(circuit));
  return { cid: circuit.cid, site: site.name, time_zone: site.time_zone };
});
