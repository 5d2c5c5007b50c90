# yaml-language-server: $schema=../../script.schema.json
version: 1
calls:
  - tool: schema_describe
    arguments: { names: [Query, Flight] }
  - tool: graphql_execute
    arguments:
      query: '{ flight(id: "FL-1502") { terminal gate } }'
