# M-G3-apollo: search, validate and execute, with introspect off.
endpoint: http://router:4000/graphql
schema: { source: local, path: /contracts/api.graphql }
operations: { source: introspect }
introspection:
  search: { enabled: true }
  validate: { enabled: true }
  execute: { enabled: true }
transport:
  type: streamable_http
  host_validation:
    allowed_hosts: [m-g3-apollo]
    allowed_origins: ["http://localhost", "http://127.0.0.1"]
