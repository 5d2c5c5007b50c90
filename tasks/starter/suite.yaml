# yaml-language-server: $schema=suite.schema.json
version: 2
name: NAME

# Each condition is one way of offering an API as tools. These use the built-in airline, so
# that the suite runs as it is. Replace them with yours, in one of the forms below.
# Reports use each `name`; flags and files use each `id`.
conditions:
  - id: rest
    name: One tool per endpoint
    description: The model calls the REST endpoints
    openapi: { api: airline, mode: tools }
  - id: graphql
    name: GraphQL with search
    description: The model searches the schema, and writes queries
    graphql: { api: airline, mode: describe }
  - id: task-tools
    name: REST with task tools
    description: The same endpoints, and the files in tools/
    openapi: { api: airline, mode: tools }
    task_tools: true  # or `only`, to offer them alone

  # - id: my-rest
  #   openapi:
  #     spec: openapi.yaml  # a URL, or a path from this folder
  #     base_url: ${API_URL:-http://127.0.0.1:8000}
  #     mode: tools  # or discovery, bare, code
  #   headers:
  #     Authorization: Bearer ${API_TOKEN}
  # - id: my-graph
  #   graphql:
  #     endpoint: http://127.0.0.1:8000/graphql
  #     mode: describe  # or search, operations
  # - id: my-server
  #   command: [npx, my-mcp-server]

# Each task is a question whose answer you know. `expected` holds values, records, verdicts or a set.
# Its script works the answer out from the API: scripts/ID.js on every `openapi` condition, and
# scripts/CONDITION/ID.js on any other. A task that a task tool answers has `call`, and needs no
# script where that tool can run.
tasks:
  - id: gate
    name: Terminal and gate
    description: Where one flight leaves from
    prompt: From which terminal and gate does the flight with id FL-1502 leave?
    expected:
      values: { terminal: "3", gate: F32 }

  - id: delayed
    name: Delayed flights
    description: Which of three flights are delayed
    prompt: Which of the flights FL-0513, FL-1077 and FL-1502 are delayed?
    call: { tool: delayed_flights, arguments: { ids: [FL-0513, FL-1077, FL-1502] } }
    expected:
      set: [FL-1077]
    # What the answer rests on. A model's answer is grounded if these came back.
    facts:
      FL-1077: { status: DELAYED }
