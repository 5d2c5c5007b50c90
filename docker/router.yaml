supergraph:
  listen: 0.0.0.0:4000
  path: "/{*any}"
  introspection: true
health_check:
  listen: 0.0.0.0:4000
include_subgraph_errors:
  all: true
override_subgraph_url:
  scheduling: http://scheduling-subgraph:5001/graphql
  fleet: http://fleet-subgraph:5002/graphql
  personnel: http://personnel-subgraph:5003/graphql
