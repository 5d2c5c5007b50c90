# yaml-language-server: $schema=../../script.schema.json
version: 1
calls:
  - tool: getFlight
    arguments: { id: FL-1502, fields: [terminal, gate] }
