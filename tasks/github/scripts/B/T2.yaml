version: 1
calls:
  - { tool: search, arguments: { terms: [pull, request, merged] } }
  - tool: execute
    arguments:
      query: >-
        { repository(owner: "graphql", name: "graphql-js") {
        pullRequest(number: 4742) { title author { login } mergedAt } } }
