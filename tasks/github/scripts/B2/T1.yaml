version: 1
calls:
  - { tool: schema_search, arguments: { query: pull request changed files } }
  - tool: schema_describe
    arguments:
      names: [Query.repository, Repository.pullRequest, PullRequest.title, PullRequest.author, Actor.login,
              PullRequestChangedFileConnection, PullRequestChangedFile]
  - tool: graphql_execute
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
