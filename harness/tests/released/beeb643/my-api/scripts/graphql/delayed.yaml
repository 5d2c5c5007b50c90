# yaml-language-server: $schema=../../script.schema.json
version: 1
calls:
  - tool: schema_describe
    arguments: { names: [Query, Flight] }
  - tool: graphql_execute
    arguments:
      query: '{ flightsByIds(ids: ["FL-0513", "FL-1077", "FL-1502"]) { id status } }'
