# The airline as REST, as GraphQL behind Apollo Router, and as MCP servers: see docs/stack.md.
name: toolcost

x-toolcost: &toolcost
  image: toolcost:local
  # The mcp service builds it.
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DATABASE_URL: ${DATABASE_URL:-}

x-profile: &profile
  extends:
    file: docker/profiles.yml
    service: PAYLOAD_PROFILE_takes_fat_or_lean_and_is_${PAYLOAD_PROFILE:-fat}

x-health: &health
  interval: 3s
  timeout: 15s
  retries: 3
  start_period: 120s

x-apollo-mcp: &apollo-mcp
  image: ghcr.io/apollographql/apollo-mcp-server:v2.1.0
  profiles: [apollo]
  volumes:
    - ./docker/apollo-mcp:/config:ro
    - ./services/contracts:/contracts:ro
    - ./tasks/airline/operations/screens:/operations:ro
  depends_on:
    mcp: { condition: service_healthy }

services:
  scheduling-rest:
    <<: [*toolcost, *profile]
    command: serve scheduling-rest --listen 0.0.0.0:4001
    ports: ["127.0.0.1:${SCHEDULING_REST_PORT:-4001}:4001"]
    healthcheck: { <<: *health, test: [CMD, toolcost, health, --any-fixtures, scheduling-rest] }

  fleet-rest:
    <<: [*toolcost, *profile]
    command: serve fleet-rest --listen 0.0.0.0:4002
    ports: ["127.0.0.1:${FLEET_REST_PORT:-4002}:4002"]
    healthcheck: { <<: *health, test: [CMD, toolcost, health, --any-fixtures, fleet-rest] }

  personnel-rest:
    <<: [*toolcost, *profile]
    command: serve personnel-rest --listen 0.0.0.0:4003
    ports: ["127.0.0.1:${PERSONNEL_REST_PORT:-4003}:4003"]
    healthcheck: { <<: *health, test: [CMD, toolcost, health, --any-fixtures, personnel-rest] }

  rest-gateway:
    <<: *toolcost
    command: serve rest-gateway --listen 0.0.0.0:4004
    ports: ["127.0.0.1:${REST_GATEWAY_PORT:-4004}:4004"]
    healthcheck: { <<: *health, test: [CMD, toolcost, health, --any-fixtures, rest-gateway] }

  scheduling-subgraph:
    <<: *toolcost
    command: serve scheduling-subgraph --listen 0.0.0.0:5001
    ports: ["127.0.0.1:${SCHEDULING_SUBGRAPH_PORT:-5001}:5001"]
    healthcheck: { <<: *health, test: [CMD, toolcost, health, --any-fixtures, scheduling-subgraph] }

  fleet-subgraph:
    <<: *toolcost
    command: serve fleet-subgraph --listen 0.0.0.0:5002
    ports: ["127.0.0.1:${FLEET_SUBGRAPH_PORT:-5002}:5002"]
    healthcheck: { <<: *health, test: [CMD, toolcost, health, --any-fixtures, fleet-subgraph] }

  personnel-subgraph:
    <<: *toolcost
    command: serve personnel-subgraph --listen 0.0.0.0:5003
    ports: ["127.0.0.1:${PERSONNEL_SUBGRAPH_PORT:-5003}:5003"]
    healthcheck: { <<: *health, test: [CMD, toolcost, health, --any-fixtures, personnel-subgraph] }

  router:
    image: ghcr.io/apollographql/router:v2.17.0
    environment:
      APOLLO_ROUTER_CONFIG_PATH: /config/router.yaml
      APOLLO_ROUTER_SUPERGRAPH_PATH: /contracts/supergraph.graphql
      APOLLO_TELEMETRY_DISABLED: "true"
    volumes:
      - ./docker/router.yaml:/config/router.yaml:ro
      - ./services/contracts:/contracts:ro
    ports: ["127.0.0.1:${ROUTER_PORT:-4000}:4000"]
    depends_on:
      scheduling-subgraph: { condition: service_healthy }
      fleet-subgraph: { condition: service_healthy }
      personnel-subgraph: { condition: service_healthy }

  mcp:
    <<: [*toolcost, *profile]
    build:
      context: .
      dockerfile: docker/Dockerfile
      args:
        CARGO_PROFILE: ${CARGO_PROFILE:-release}
    command: serve mcp --listen 0.0.0.0:8000
    environment:
      MCP_ALLOWED_HOSTS: mcp,${MCP_ALLOWED_HOSTS:-}
      MCP_ALLOWED_ORIGINS: ${MCP_ALLOWED_ORIGINS:-}
      STACK_URLS: >-
        scheduling-rest=http://scheduling-rest:4001,
        fleet-rest=http://fleet-rest:4002,
        personnel-rest=http://personnel-rest:4003,
        rest-gateway=http://rest-gateway:4004,
        scheduling-subgraph=http://scheduling-subgraph:5001,
        fleet-subgraph=http://fleet-subgraph:5002,
        personnel-subgraph=http://personnel-subgraph:5003,
        router=http://router:4000,
        mcp=http://mcp:8000
      # For the links on the stack's page.
      SCHEDULING_REST_PORT: ${SCHEDULING_REST_PORT:-}
      FLEET_REST_PORT: ${FLEET_REST_PORT:-}
      PERSONNEL_REST_PORT: ${PERSONNEL_REST_PORT:-}
      REST_GATEWAY_PORT: ${REST_GATEWAY_PORT:-}
      SCHEDULING_SUBGRAPH_PORT: ${SCHEDULING_SUBGRAPH_PORT:-}
      FLEET_SUBGRAPH_PORT: ${FLEET_SUBGRAPH_PORT:-}
      PERSONNEL_SUBGRAPH_PORT: ${PERSONNEL_SUBGRAPH_PORT:-}
      ROUTER_PORT: ${ROUTER_PORT:-}
      MCP_PORT: ${MCP_PORT:-}
    ports: ["127.0.0.1:${MCP_PORT:-8000}:8000"]
    # Checking the router sends it a query that needs all three subgraphs, so `up --wait` waits for that.
    healthcheck: { <<: *health, test: [CMD, toolcost, health, --any-fixtures, mcp, router] }
    depends_on: [router]

  m-g2-apollo:
    <<: *apollo-mcp
    command: /config/operations.yaml
    ports: ["127.0.0.1:${M_G2_APOLLO_PORT:-8002}:8000"]

  m-g3-apollo:
    <<: *apollo-mcp
    command: /config/search.yaml
    ports: ["127.0.0.1:${M_G3_APOLLO_PORT:-8003}:8000"]
