# yaml-language-server: $schema=../../script.schema.json
version: 1
calls:
  - tool: listFlight
    arguments: { ids: [FL-0513, FL-1077, FL-1502], fields: [status] }
