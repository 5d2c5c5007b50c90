const query = { device: ["ams1-leaf03"], cabled: true, fields: "name,link_peers" };
const { results } = await api.dcim_interfaces_list(query);
return results.map(({ name, link_peers: [peer] }) => (
  { port: name, peer: peer.device.name, peer_port: peer.name }
));
