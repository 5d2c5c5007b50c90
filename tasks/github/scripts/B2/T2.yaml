version: 1
calls:
  - { tool: schema_search, arguments: { query: pull request merged } }
  - tool: schema_describe
    arguments:
      names: [Query.repository, Repository.pullRequest, PullRequest.title, PullRequest.author, Actor.login,
              PullRequest.mergedAt]
  - tool: graphql_execute
    arguments:
      query: >-
        { repository(owner: "graphql", name: "graphql-js") {
        pullRequest(number: 4742) { title author { login } mergedAt } } }
