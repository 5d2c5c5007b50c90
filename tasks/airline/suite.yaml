# yaml-language-server: $schema=../suite.schema.json
version: 2
name: airline
description: >-
  The tasks are questions about a made-up airline, whose API is offered to an AI agent in several ways.

system_prompt: >-
  You answer questions about an airline's operations. Take every fact from the tools that you are
  given, and do not guess. Nobody can reply to you, so work until you have the whole answer.

id_pattern: '\b(?:FL|AC|CR|AS)-\d{4,}\b'

conditions:
  - id: M-R1
    name: REST
    description: One tool for each REST endpoint
    openapi: { api: airline, mode: tools }
    profiles: [fat, lean]

  - id: M-R2
    name: REST with search
    description: The model searches the OpenAPI documents, and sends requests
    openapi: { api: airline, mode: discovery }
    profiles: [fat, lean]

  - id: M-R3
    name: REST with no docs
    description: One tool that sends any request, and no documents
    openapi: { api: airline, mode: bare }
    # Nothing tells the agent of `fields`, so lean would measure the same thing again.
    profiles: [fat]

  - id: M-R4
    name: REST gateway with joins
    description: One request brings related records, with only the chosen fields
    openapi: { api: airline-gateway, mode: tools }

  - id: M-R5
    name: REST gateway without joins
    description: The same gateway, but the model fetches related records itself
    openapi: { api: airline-gateway, mode: tools, omit_parameters: [expand, assignments.roles] }

  - id: M-G1
    name: GraphQL with search
    description: The model searches the schema, and writes queries
    graphql: { api: airline, mode: describe }

  - id: M-G2
    name: Persisted GraphQL
    description: Seven ready-made queries, each for one record
    graphql: { api: airline, mode: operations, operations: operations/screens }
    unable: &screens-lack
      M5: no operation returns a flight's arrivalTerminal, arrivalGate, baggageBelt, distanceKm or blockMinutes

  - id: M-G3
    name: GraphQL with SDL search
    description: The search returns pieces of the schema's own text (SDL)
    graphql: { api: airline, mode: search }

  - id: M-G4
    name: Persisted GraphQL with lists
    description: The same ready-made queries, each for a list of records
    graphql: { api: airline, mode: operations, operations: operations/lists }
    unable: *screens-lack

  - id: M-S1
    name: Task-shaped tools
    description: Three tools, each built to answer one kind of question
    shaped: { backend: rest }
    unable: &shaped-lack
      M5: no tool returns a flight's route, status, terminals, arrival or distance
      M6: no tool returns a purser, a crew member's base or an aircraft's homeBase

  - id: M-S1-graphql
    name: Task-shaped tools over GraphQL
    description: The same three task-shaped tools, over GraphQL
    shaped: { backend: graphql }
    unable: *shaped-lack

  - id: M-C1
    name: Code execution
    description: The model writes code that calls the REST services
    openapi: { api: airline, mode: code }

  - id: M-T1
    name: Trimmed REST
    description: REST's full records behind trim rules that were learned from these very tasks
    openapi: { api: airline, mode: tools }
    profile: fat
    trim: trim.yaml

  - id: M-T1-unseen
    name: Trimmed REST on new tasks
    description: REST's full records, on each task behind the trim rules that were learned without it
    openapi: { api: airline, mode: tools }
    profile: fat
    trim: trim-unseen

  - id: M-F1
    name: REST with --select
    description: Full records from the API, of which the wrapper returns the chosen fields
    openapi: &no-fields { api: airline, mode: tools, omit_parameters: [fields] }
    profile: fat
    select: true

  - id: M-F2
    name: REST with outlines
    description: Full records from the API, with an outline in place of a result over 40 KB
    openapi: *no-fields
    profile: fat
    max_reply_bytes: 40000

  - id: M-D1
    name: Tool search
    description: One REST tool per endpoint, held back until the model searches for them
    openapi: { api: airline, mode: tools }
    profiles: [fat, lean]
    tool_search: true

  - id: M-A1
    name: Sub-agent
    description: One REST tool per endpoint, in a sub-agent, to which the agent hands the question
    openapi: { api: airline, mode: tools }
    profiles: [fat, lean]
    sub_agent: true

  - id: M-L1
    name: Command line
    description: A command line over the REST services, with a skill, help and a jq filter
    openapi: { api: airline, mode: skill }
    profiles: [fat, lean]

  - id: M-G2-apollo
    name: Persisted GraphQL on Apollo MCP Server
    description: The seven persisted operations, on Apollo MCP Server
    apollo: { api: airline, mode: operations, operations: operations/screens }
    unable: *screens-lack
    default: false

  - id: M-G3-apollo
    name: GraphQL on Apollo MCP Server
    description: Apollo MCP Server's search, validate and execute
    apollo: { api: airline, mode: search }
    tool_kinds: { search: discovery, validate: discovery }
    default: false

tasks:
  - id: M1
    name: Gates, {n} flight{s}
    description: Departure time and gate, by flight number
    generator: departures
    sizes: [1, 5, 20, 50]
    prompt: |
      It is {now}. Give the scheduled departure time, in UTC, and the departure gate for each of these flight numbers: {flights}.
      Each number belongs to one flight. Where a flight has no gate, give null.
    answer_shape: >-
      [{"flightNumber": <string>, "scheduledDeparture": <ISO 8601 time in UTC>, "gate": <string or null>}, ...]
    evidence: [flightNumber, scheduledDeparture, gate]

  - id: M2
    name: Fit to fly, {n} flight{s}
    description: One flight's aircraft, its pilots and whether it may fly
    generator: crew-check
    sizes: [1]
    prompt: |
      It is {now}. For the flight with id {flights}, give its aircraft's model code, each pilot's name, role and standing, and whether it may fly.
      A pilot is a crew member assigned to the flight in the role CAPTAIN or FIRST_OFFICER. A pilot is current when they hold a type rating for the aircraft's model that expires after this moment. The flight may fly when every pilot is current; consider nothing else.
    answer_shape: >-
      {"aircraftModel": <string>, "pilots": [{"name": <string>, "role": <string>, "current": <true or false>}, ...], "mayFly": <true or false>}
    evidence: [id, aircraftId, flightId, crewId, role, name, model, expiresAt]

  - id: M3
    name: Crew check, {n} flight{s}
    description: Is every pilot of each flight type-rated and current?
    generator: currency
    sizes: [5, 20, 50]
    prompt: |
      It is {now}. For each of these flight ids, is every assigned pilot type-rated and current? {flights}
      A pilot is a crew member assigned to the flight in the role CAPTAIN or FIRST_OFFICER. Type-rated and current means holding a type rating for the model of the flight's aircraft that expires after this moment.
    answer_shape: '{"<flight id>": <true or false>, ...}'
    evidence: [id, aircraftId, flightId, crewId, role, model, expiresAt]

  - id: M4
    name: Grounded aircraft, {n} flight{s}
    description: Which departures have a grounded aircraft?
    generator: groundings
    sizes: [20, 50]
    extra_sizes: [103]
    prompt: |
      It is {now}. Take the first {n} departures from {origin}, by scheduled departure time, cancelled flights included. Which of them have an aircraft with an open grounding advisory?
      An advisory is an open grounding when it requires grounding and has not been resolved.
    answer_shape: '["<flight id>", ...]'
    evidence: [id, aircraftId, requiresGrounding, resolvedAt]

  - id: M5
    name: Briefing, {n} flight{s}
    description: Fifteen fields of each flight
    generator: briefings
    sizes: [5, 20]
    prompt: |
      It is {now}. Prepare a briefing for each of these flight ids: {flights}.
      Give carriers, airports and statuses by their codes, and times in UTC. Where a flight has no value, give null.
    answer_shape: >-
      [{"id": <string>, "flightNumber": <string>, "carrier": <code>, "status": <code>,
      "origin": <code>, "destination": <code>, "scheduledDeparture": <ISO 8601 time>,
      "estimatedDeparture": <ISO 8601 time>, "scheduledArrival": <ISO 8601 time>,
      "terminal": <string>, "gate": <string>, "arrivalTerminal": <string>, "arrivalGate": <string>,
      "baggageBelt": <string>, "distanceKm": <number>, "blockMinutes": <number>}, ...]
    evidence:
      [id, flightNumber, carrier, status, origin, destination, scheduledDeparture,
       estimatedDeparture, scheduledArrival, terminal, gate, arrivalTerminal, arrivalGate,
       baggageBelt, distanceKm, blockMinutes]

  - id: M6
    name: Pursers' bases, {n} flight{s}
    description: Which pursers share their aircraft's home base?
    generator: cabin-bases
    sizes: [20]
    prompt: |
      It is {now}. On which of these flights is the purser based at the home base of the flight's aircraft? {flights}
      The purser is the crew member assigned to the flight in the role PURSER.
    answer_shape: '["<flight id>", ...]'
    evidence: [id, aircraftId, flightId, crewId, role, base, homeBase]

compare:
  baseline: M-R1-fat
  headline: [M-R1-fat, M-R1-lean, M-R4]
  note: >-
    Apollo's public study ran a real model on its own airline API. There, GraphQL with search cost
    35% less than REST with full records, and 24% less than REST with chosen fields. It tried no REST
    with joins.
  families:
    REST: [M-R1, M-R2, M-R3, M-R4, M-R5]
    GraphQL: [M-G1, M-G2, M-G3, M-G4]
    shaped tools: [M-S1, M-S1-graphql]
    code: [M-C1]
    tool search: [M-D1]
    sub-agent: [M-A1]
    command line: [M-L1]
    trimmed: [M-T1]
    trimmed without seeing the task: [M-T1-unseen]
  steps:
    - { name: start, cell: M-R1-fat, model: scripted-naive }
    - { name: batching, cell: M-R1-fat, model: scripted-expert }
    - { name: field selection, cell: M-R1-lean, model: scripted-expert }
    - { name: padding, cell: M-R5, model: scripted-expert }
    - { name: server-side join, cell: M-R4, model: scripted-expert }
    - { name: shaping, model: scripted-expert }
  # All of these were written before their conditions first ran. Leave a refuted one as it is.
  expectations:
    # Apollo's published study reports a mean pass-through of 4,131 to 8,236 tokens for its GraphQL
    # cells and 20,847 to 45,280 for its REST cells. Its closest pair is therefore at 0.4, which is
    # the bound here for every pair, on the tasks that it ran.
    - claim: As in the study, GraphQL with search returns under 40% as many tokens that are not in the answer as REST with full records.
      measure: pass_through_tokens
      cell: M-G1
      against: M-R1-fat
      below: 0.4
      tasks: [M1, M2, M3, M4]
    - claim: As in the study, GraphQL with search returns under 40% as many tokens that are not in the answer as REST with chosen fields.
      measure: pass_through_tokens
      cell: M-G1
      against: M-R1-lean
      below: 0.4
      tasks: [M1, M2, M3, M4]
    - claim: As in the study, persisted GraphQL returns under 40% as many tokens that are not in the answer as REST with full records.
      measure: pass_through_tokens
      cell: M-G2
      against: M-R1-fat
      below: 0.4
      tasks: [M1, M2, M3, M4]
    - claim: As in the study, persisted GraphQL returns under 40% as many tokens that are not in the answer as REST with chosen fields.
      measure: pass_through_tokens
      cell: M-G2
      against: M-R1-lean
      below: 0.4
      tasks: [M1, M2, M3, M4]
    - claim: As in the study, GraphQL with SDL search returns under 40% as many tokens that are not in the answer as REST with full records.
      measure: pass_through_tokens
      cell: M-G3
      against: M-R1-fat
      below: 0.4
      tasks: [M1, M2, M3, M4]
    - claim: As in the study, GraphQL with SDL search returns under 40% as many tokens that are not in the answer as REST with chosen fields.
      measure: pass_through_tokens
      cell: M-G3
      against: M-R1-lean
      below: 0.4
      tasks: [M1, M2, M3, M4]
    - claim: As in the study, GraphQL with search returns under 40% as many tokens that are not in the answer as REST with search and chosen fields.
      measure: pass_through_tokens
      cell: M-G1
      against: M-R2-lean
      below: 0.4
      tasks: [M1, M2, M3, M4]
    # Our own guesses, most of them about conditions that the study lacks.
    - claim: We guessed that GraphQL with search costs less than half as much as REST with full records.
      measure: cost_usd
      cell: M-G1
      against: M-R1-fat
      below: 0.5
    - claim: We guessed that honouring field selection at least halves REST's result tokens for a caller who asks for it.
      measure: tool_result_tokens
      cell: M-R1-lean
      against: M-R1-fat
      below: 0.5
      model: scripted-expert
    - claim: We guessed that the REST gateway with joins costs at most a quarter more than GraphQL with search.
      measure: cost_usd
      cell: M-R4
      against: M-G1
      below: 1.25
    - claim: We guessed that, for one record, REST with chosen fields is cheaper than GraphQL with search.
      measure: cost_usd
      cell: M-R1-lean
      against: M-G1
      below: 1
      tasks: [M1@1]
    - claim: We guessed that list arguments cut the calls to persisted operations at least fivefold on the crew check.
      measure: tool_calls
      cell: M-G4
      against: M-G2
      below: 0.2
      tasks: [M3]
      model: scripted-expert
    - claim: We guessed that task-shaped tools read less than a third of the input that REST with chosen fields reads.
      measure: total_input_tokens
      cell: M-S1
      against: M-R1-lean
      below: 0.333
    - claim: We guessed that code execution is cheaper than the REST gateway with joins on the largest joins.
      measure: cost_usd
      cell: M-C1
      against: M-R4
      below: 1
      tasks: [M3@50, M4@50]
    - claim: We guessed that, with only nine tools, sending them all is cheaper than tool search.
      measure: cost_usd
      cell: M-R1-lean
      against: M-D1-lean
      below: 1
    - claim: We guessed that, on a single question, a sub-agent costs more than doing the work directly.
      measure: cost_usd
      cell: M-R1-fat
      against: M-A1-fat
      below: 1
    - claim: We guessed that a tool which returns the aggregate costs under a quarter of what a sub-agent costs.
      measure: cost_usd
      cell: M-S1
      against: M-A1-fat
      below: 0.25
    - claim: We guessed that a command line with jq at least halves the cost of REST with full records for a caller who filters.
      measure: cost_usd
      cell: M-L1-fat
      against: M-R1-fat
      below: 0.5
      model: scripted-expert
    - claim: We guessed that a command line is no cheaper than REST tools that honour field selection.
      measure: cost_usd
      cell: M-R1-lean
      against: M-L1-lean
      below: 1
    - claim: We guessed that, over 13 questions, a sub-agent halves the cost of REST with full records.
      measure: cost_usd
      cell: M-A1-fat
      against: M-R1-fat
      below: 0.5
      questions: 13
    - claim: We guessed that, over 13 questions, a sub-agent is cheaper than REST with chosen fields too.
      measure: cost_usd
      cell: M-A1-lean
      against: M-R1-lean
      below: 1
      questions: 13
