version: 1
calls:
  - { tool: pull_request_read, arguments: { method: get, owner: graphql, repo: graphql-js, pullNumber: 4742 } }
