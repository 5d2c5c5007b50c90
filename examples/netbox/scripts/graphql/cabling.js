const { interface_list } = await graphql(`{
  interface_list(filters: { device: { name: { exact: "ams1-leaf03" } }, cabled: true }) {
    name link_peers { ... on InterfaceType { name device { name } } }
  }
}`);
return interface_list.map(({ name, link_peers: [peer] }) => (
  { port: name, peer: peer.device.name, peer_port: peer.name }
));
