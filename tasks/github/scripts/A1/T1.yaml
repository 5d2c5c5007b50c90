version: 1
calls:
  - parallel:
      - { tool: pull_request_read, arguments: { method: get, owner: graphql, repo: graphql-js, pullNumber: 4742 } }
      - { tool: pull_request_read, arguments: { method: get_files, owner: graphql, repo: graphql-js, pullNumber: 4742, perPage: 10 } }
      - { tool: pull_request_read, arguments: { method: get, owner: graphql, repo: graphql-js, pullNumber: 4731 } }
      - { tool: pull_request_read, arguments: { method: get_files, owner: graphql, repo: graphql-js, pullNumber: 4731, perPage: 10 } }
      - { tool: pull_request_read, arguments: { method: get, owner: graphql, repo: graphql-js, pullNumber: 4729 } }
      - { tool: pull_request_read, arguments: { method: get_files, owner: graphql, repo: graphql-js, pullNumber: 4729, perPage: 10 } }
      - { tool: pull_request_read, arguments: { method: get, owner: graphql, repo: graphql-js, pullNumber: 4704 } }
      - { tool: pull_request_read, arguments: { method: get_files, owner: graphql, repo: graphql-js, pullNumber: 4704, perPage: 10 } }
      - { tool: pull_request_read, arguments: { method: get, owner: graphql, repo: graphql-js, pullNumber: 4700 } }
      - { tool: pull_request_read, arguments: { method: get_files, owner: graphql, repo: graphql-js, pullNumber: 4700, perPage: 10 } }
