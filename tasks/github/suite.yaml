# yaml-language-server: $schema=../suite.schema.json
#
# toolcost itself supplies GITHUB_SUITE_TOKEN, GITHUB_SUITE_SCHEMA, GITHUB_SUITE_ENDPOINT and
# GITHUB_SUITE_IMAGE. `toolcost setup --suite github` fetches the schema and the expected answers.
version: 2
name: github
description: >-
  Two questions about pull requests, asked of GitHub's live API through its REST-based MCP server
  and through GraphQL.

system_prompt: >-
  You answer questions about repositories on GitHub. Take every fact from the tools that you are
  given, and do not guess. Change nothing. Nobody can reply to you, so work until you have the whole
  answer.

conditions:
  - id: A1
    name: GitHub's server, all tools
    description: GitHub's MCP server, read-only, all toolsets
    command: [docker, run, -i, --rm, -e, GITHUB_PERSONAL_ACCESS_TOKEN, "${GITHUB_SUITE_IMAGE}",
              stdio, --read-only, --toolsets, all]
    env: &docker-token
      GITHUB_PERSONAL_ACCESS_TOKEN: ${GITHUB_SUITE_TOKEN}

  - id: A2
    name: GitHub's server, three toolsets
    description: GitHub's MCP server, read-only, with repos, issues and pull_requests
    command: [docker, run, -i, --rm, -e, GITHUB_PERSONAL_ACCESS_TOKEN, "${GITHUB_SUITE_IMAGE}",
              stdio, --read-only, --toolsets, "repos,issues,pull_requests"]
    env: *docker-token

  - id: B
    name: GraphQL on Apollo MCP Server
    description: Apollo MCP Server's search, validate and execute on GitHub's schema
    apollo: { mode: search, schema: "${GITHUB_SUITE_SCHEMA}", endpoint: "${GITHUB_SUITE_ENDPOINT}" }
    headers: &bearer
      Authorization: Bearer ${GITHUB_SUITE_TOKEN}
      # GitHub refuses a request that names no client.
      User-Agent: toolcost
    tool_kinds: { search: discovery, validate: discovery }

  - id: B2
    name: GraphQL with search
    description: GraphQL, with search and describe over GitHub's schema
    graphql: { mode: describe, schema: "${GITHUB_SUITE_SCHEMA}", endpoint: "${GITHUB_SUITE_ENDPOINT}" }
    headers: *bearer

  - id: C
    name: GraphQL on the command line
    description: GraphQL through GitHub's command-line tool, with no MCP server
    cli:
      command: [gh, api, graphql]
      description: >-
        Runs `gh api graphql` with the given arguments and returns what it prints. Pass a GraphQL
        query as the two arguments "-f" and "query={ ... }".
    env:
      GH_TOKEN: ${GITHUB_SUITE_TOKEN}
    default: false
    apart: true

tasks:
  - id: T1
    name: Five pull requests
    description: Title, author and changed paths of five pull requests
    generator: fetched
    prompt: >-
      For each of the pull requests 4742, 4731, 4729, 4704 and 4700 of the repository
      graphql/graphql-js, give its title, its author's login and the paths of the files that it
      changed. If it changed more than ten files, give the first ten in the order in which GitHub
      lists them.
    answer_shape: >-
      {"pull_requests": [{"number": <number>, "title": <string>, "author": <login>,
      "paths": [<string>, ...]}, ...]}
    evidence: [title, login]

  - id: T2
    name: One pull request
    description: Title, author and merge time of one pull request
    generator: fetched
    prompt: >-
      Give the title of pull request 4742 of the repository graphql/graphql-js, its author's login,
      and the date and time at which it was merged.
    answer_shape: >-
      {"title": <string>, "author": <login>, "merged_at": <UTC timestamp in RFC 3339 form>}
    evidence: [title, login]

compare:
  baseline: A1
  families:
    REST: [A1, A2]
    GraphQL: [B, B2]
