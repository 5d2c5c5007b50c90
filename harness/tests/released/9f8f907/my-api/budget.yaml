# Written by `toolcost budget update`, and checked by `toolcost budget check`.
# Modelled: scripts make the calls, and tokens are counted with cl100k_base. Fields are in bytes.
version: 1
suite: my-api
scope:
  conditions: []
  tasks: []
  seed: 1
baseline: rest
cells:
  rest:
    definitions:
      getAircraft: 165
      getAssignment: 119
      getCrewMember: 140
      getFlight: 195
      listAircraft: 319
      listAircraftAdvisories: 121
      listAssignment: 294
      listCrewMember: 291
      listFlight: 401
    runs:
      scripted-expert:
        gate:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 125, ratio: 1.0}
          tools:
            getFlight: {calls: 1, result_tokens: 125}
        delayed:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 200, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 200}
    fields:
      getFlight:
        data.gate: 12
        data.id: 14
        data.terminal: 14
        links.collection: 26
        links.next: 11
        links.self: 49
        meta.apiVersion: 20
        meta.asOf: 29
        meta.cacheControl: 36
        meta.classification: 27
        meta.deprecation: 18
        meta.locale: 16
        meta.operation: 23
        meta.resourceType: 23
        meta.service: 22
        meta.units: 16
        meta.warnings: 13
      listFlight:
        data.id: 42
        data.status.code: 52
        data.status.description: 120
        links.collection: 26
        links.next: 11
        links.self: 62
        meta.apiVersion: 20
        meta.asOf: 29
        meta.cacheControl: 36
        meta.classification: 27
        meta.deprecation: 18
        meta.limit: 10
        meta.locale: 16
        meta.nextCursor: 17
        meta.operation: 24
        meta.resourceType: 23
        meta.service: 22
        meta.total: 9
        meta.units: 16
        meta.warnings: 13
  graphql:
    definitions:
      graphql_execute: 63
      schema_describe: 65
      schema_search: 85
    runs:
      scripted-expert:
        gate:
          total: {calls: 2, definition_tokens: 213, result_tokens: 1903, ratio: 0.9751}
          tools:
            graphql_execute: {calls: 1, result_tokens: 15}
            schema_describe: {calls: 1, result_tokens: 1888}
        delayed:
          total: {calls: 2, definition_tokens: 213, result_tokens: 1936, ratio: 0.9572}
          tools:
            graphql_execute: {calls: 1, result_tokens: 48}
            schema_describe: {calls: 1, result_tokens: 1888}
    fields:
      graphql_execute:
        data.flight.gate: 12
        data.flight.terminal: 14
        data.flightsByIds.id: 42
        data.flightsByIds.status: 58
facts_elsewhere: []
