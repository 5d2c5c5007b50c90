# M-G2-apollo: one tool for each persisted operation.
endpoint: http://router:4000/graphql
schema: { source: local, path: /contracts/api.graphql }
operations: { source: local, paths: [/operations] }
transport:
  type: streamable_http
  host_validation:
    allowed_hosts: [m-g2-apollo]
    allowed_origins: ["http://localhost", "http://127.0.0.1"]
