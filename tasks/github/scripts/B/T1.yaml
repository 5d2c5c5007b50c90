version: 1
calls:
  - { tool: search, arguments: { terms: [pull, request, changed, files] } }
  - tool: execute
    arguments:
      query: >-
        { repository(owner: "graphql", name: "graphql-js") {
        p4742: pullRequest(number: 4742) { ...Facts }
        p4731: pullRequest(number: 4731) { ...Facts }
        p4729: pullRequest(number: 4729) { ...Facts }
        p4704: pullRequest(number: 4704) { ...Facts }
        p4700: pullRequest(number: 4700) { ...Facts }
        } }
        fragment Facts on PullRequest { number title author { login } files(first: 10) { nodes { path } } }
