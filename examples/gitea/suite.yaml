# yaml-language-server: $schema=../../tasks/suite.schema.json
version: 2
name: gitea
description: >-
  A team's everyday work in Gitea, through several packagings of its whole REST API and through a third
  party's MCP server.

reset: [python3, reset.py]

conditions:
  - id: tools
    name: One tool per endpoint
    description: The model is shown all 467 operations
    openapi:
      spec: &spec "${GITEA_URL:-http://127.0.0.1:3000}/swagger.v1.json"
      base_url: &api "${GITEA_URL:-http://127.0.0.1:3000}/api/v1"
      mode: tools
      allow_writes: true
    # The dummy token that start.py gives the account triage-bot.
    headers: &headers { Authorization: token 0000000000000000000000000000000000000000 }

  - id: discovery
    name: REST with search
    description: The model searches the document, and sends requests
    openapi: { spec: *spec, base_url: *api, mode: discovery, allow_writes: true }
    headers: *headers

  - id: bare
    name: REST with no docs
    description: One request tool, and no document
    openapi: { spec: *spec, base_url: *api, mode: bare, allow_writes: true }
    headers: *headers

  - id: code
    name: Code execution
    description: The model searches the document, and writes code
    openapi: &code { spec: *spec, base_url: *api, mode: code, allow_writes: true }
    headers: *headers

  - id: task-tools
    name: Code and task tools
    description: The same, and three tools that each answer one kind of question
    openapi: *code
    headers: *headers
    task_tools: true

  - id: tool-search
    name: Tool search
    description: One tool per endpoint, held back until the model searches for it
    openapi: &tools { spec: *spec, base_url: *api, mode: tools, allow_writes: true }
    headers: *headers
    tool_search: true

  - id: selected
    name: Tool search with --select
    description: The same, and the wrapper returns only the fields that the model chooses
    openapi: *tools
    headers: *headers
    tool_search: true
    select: true

  - id: sub-agent
    name: Sub-agent
    description: One tool per endpoint, in a sub-agent
    openapi: *tools
    headers: *headers
    sub_agent: true

  - id: skill
    name: Command line
    description: A command line with a skill, help and a jq filter
    openapi: { spec: *spec, base_url: *api, mode: skill, allow_writes: true }
    headers: *headers

  - id: outlined
    name: REST with search and outlines
    description: An outline in place of a result over 4 KB, which most are
    openapi: { spec: *spec, base_url: *api, mode: discovery, allow_writes: true }
    headers: *headers
    max_reply_bytes: 4000

  - id: trimmed
    name: Trimmed REST with search
    description: Search, describe, request full records, behind trim rules learned from these tasks
    openapi: &trimmed { spec: *spec, base_url: *api, mode: discovery, allow_writes: true }
    headers: *headers
    trim: trim.yaml

  - id: trimmed-unseen
    name: Trimmed REST on new tasks
    description: The same, on each task with the rules that were learned without it
    openapi: *trimmed
    headers: *headers
    trim: trim-unseen

  - id: gitea-mcp
    name: Third-party MCP server
    description: A third party's MCP server, gitea-mcp 0.5.1
    command: [gitea-mcp]
    env: &env
      GITEA_URL: "${GITEA_URL:-http://127.0.0.1:3000}"
      GITEA_TOKEN: "0000000000000000000000000000000000000000"
      # Its framework would otherwise look for a newer release at every start.
      FASTMCP_CHECK_FOR_UPDATES: "off"
    unable: &unable { approved: no tool returns a pull request's reviews }

  - id: gitea-mcp-task-tools
    name: Third-party server and task tools
    description: The same server, and three tools that each answer one kind of question
    command: [gitea-mcp]
    env: *env
    unable: *unable
    scripts: gitea-mcp
    task_tools: true
    allow_writes: true

  - id: mesh
    name: GraphQL Mesh
    description: GraphQL in front of the REST API, with three joins written by hand
    graphql: { endpoint: "${MESH_URL:-http://127.0.0.1:3200}/graphql", mode: describe, allow_writes: true }
    headers: *headers
    default: false

# answers.py computes every `expected` below from the seed data.
tasks:
  - id: open-bugs
    name: Open bugs
    description: Count open bugs
    prompt: How many open issues in acme/payments have the label bug?
    call: { tool: count_issues, arguments: { repo: payments, label: bug } }
    expected:
      values: { count: 51 }

  - id: open-docs
    name: Open docs issues
    description: Count open issues about the docs
    prompt: How many open issues in acme/payments have the label docs?
    call: { tool: count_issues, arguments: { repo: payments, label: docs } }
    expected:
      values: { count: 17 }

  - id: untriaged
    name: Untriaged issues
    description: Find untriaged issues
    prompt: >-
      Which open issues in acme/payments have neither an assignee nor a milestone? Give their
      numbers, and leave out pull requests.
    expected:
      set: [6, 19, 20, 30, 41, 52, 85, 88, 101, 105, 108, 117, 141, 146, 160]

  - id: last-comment
    name: Last comments
    description: Last comment on urgent issues
    prompt: >-
      For each open issue in acme/payments with the label p1, give its number and the login of
      whoever commented last, or null if nobody has commented.
    call: { tool: last_comments, arguments: { repo: payments, label: p1 } }
    expected:
      records:
        - { number: 18, author: hugo }
        - { number: 19, author: esme }
        - { number: 35, author: greta }
        - { number: 44, author: farid }
        - { number: 47, author: farid }
        - { number: 110, author: esme }
        - { number: 124, author: chiyo }
        - { number: 151, author: farid }
        - { number: 156, author: null }
        - { number: 160, author: chiyo }

  - id: last-reply
    name: Last replies
    description: Last comment on issues that wait for information
    prompt: >-
      For each open issue in acme/payments with the label needs-info, give its number and the login
      of whoever commented last, or null if nobody has commented.
    call: { tool: last_comments, arguments: { repo: payments, label: needs-info } }
    expected:
      records:
        - { number: 9, author: amara }
        - { number: 35, author: greta }
        - { number: 73, author: bastian }
        - { number: 86, author: bastian }
        - { number: 95, author: null }
        - { number: 99, author: greta }
        - { number: 117, author: amara }
        - { number: 119, author: null }
        - { number: 123, author: null }
        - { number: 145, author: amara }
        - { number: 151, author: farid }
        - { number: 157, author: greta }
        - { number: 159, author: greta }

  - id: approved
    name: Approved pull requests
    description: Approved pull requests
    prompt: >-
      For each open pull request in acme/payments, by number, say whether it is approved: at least
      one review approves it and none requests changes. Dismissed reviews do not count.
    expected:
      verdicts:
        163: true
        164: true
        165: false
        166: false
        167: true
        168: false
        169: false
        170: true

  - id: latest-releases
    name: Latest releases
    description: Latest release of each repository
    prompt: >-
      For each repository of the organisation acme that is not archived, give its name, without the
      owner, and the tag of its latest release. Drafts and pre-releases do not count.
    expected:
      records:
        - { repository: payments, tag: v2.4.0 }
        - { repository: storefront, tag: v5.2.0 }
        - { repository: ledger, tag: v1.10.0 }
        - { repository: notifier, tag: v0.8.2 }

  - id: changed-setting
    name: Changed setting
    description: A setting then and now
    prompt: >-
      In acme/payments, config/defaults.toml sets timeout_seconds under [gateway]. What was its
      value as released in the tag v2.4.0, and what is it on the branch main?
    expected:
      values: { released: 45, main: 20 }

  - id: mark-stale
    name: Stale issues
    description: Label stale issues
    prompt: >-
      In acme/payments, add the label stale to every open issue that has the label needs-info and
      was last updated before 2026 (UTC). Change nothing else. Give those issues' numbers.
    call: { tool: mark_stale, arguments: { repo: payments, label: needs-info, before: "2026-01-01T00:00:00Z" } }
    expected:
      set: [9, 35, 86, 95, 99]
    state:
      script: checks/mark-stale.js
      expected:
        records:
          - { number: 2, state: closed, labels: bug needs-info p2 stale }
          - { number: 9, state: open, labels: docs needs-info p3 stale }
          - { number: 21, state: closed, labels: enhancement needs-info p3 stale }
          - { number: 33, state: closed, labels: bug needs-info p3 stale }
          - { number: 35, state: open, labels: bug needs-info p1 stale }
          - { number: 37, state: closed, labels: enhancement needs-info p1 stale }
          - { number: 40, state: closed, labels: bug needs-info p3 stale }
          - { number: 42, state: closed, labels: bug needs-info p3 stale }
          - { number: 45, state: closed, labels: bug needs-info p2 stale }
          - { number: 63, state: closed, labels: bug needs-info p2 stale }
          - { number: 86, state: open, labels: docs needs-info p3 stale }
          - { number: 95, state: open, labels: enhancement needs-info p2 stale }
          - { number: 99, state: open, labels: bug needs-info p2 stale }
          - { number: 112, state: closed, labels: enhancement needs-info p2 stale }
          - { number: 155, state: closed, labels: bug needs-info p2 stale }

  - id: mark-older
    name: Older stale issues
    description: Label the issues that have been stale for longest
    prompt: >-
      In acme/payments, add the label stale to every open issue that has the label needs-info and
      was last updated before December 2025 (UTC). Change nothing else. Give those issues' numbers.
    call: { tool: mark_stale, arguments: { repo: payments, label: needs-info, before: "2025-12-01T00:00:00Z" } }
    expected:
      set: [9, 35]
    state:
      script: checks/mark-stale.js
      expected:
        records:
          - { number: 2, state: closed, labels: bug needs-info p2 stale }
          - { number: 9, state: open, labels: docs needs-info p3 stale }
          - { number: 21, state: closed, labels: enhancement needs-info p3 stale }
          - { number: 33, state: closed, labels: bug needs-info p3 stale }
          - { number: 35, state: open, labels: bug needs-info p1 stale }
          - { number: 37, state: closed, labels: enhancement needs-info p1 stale }
          - { number: 40, state: closed, labels: bug needs-info p3 stale }
          - { number: 42, state: closed, labels: bug needs-info p3 stale }
          - { number: 45, state: closed, labels: bug needs-info p2 stale }
          - { number: 63, state: closed, labels: bug needs-info p2 stale }
          - { number: 112, state: closed, labels: enhancement needs-info p2 stale }
          - { number: 155, state: closed, labels: bug needs-info p2 stale }

  - id: file-bug
    name: New bug report
    description: File a bug
    prompt: >-
      Open an issue in acme/payments with the title "Refund receipts show the wrong currency" and
      the body "A refund in CHF is shown in EUR." Give it the labels bug and p2, the assignee esme
      and the milestone v2.5. What is its number?
    expected:
      values: { number: 171 }
    state:
      script: checks/file-bug.js
      expected:
        records:
          - number: 171
            title: Refund receipts show the wrong currency
            body: A refund in CHF is shown in EUR.
            state: open
            labels: bug p2
            assignees: esme
            milestone: v2.5
