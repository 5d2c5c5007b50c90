version: 2
name: flights
conditions:
  - id: rest
    openapi: { api: airline, mode: tools }
  - id: trimmed
    openapi: { api: airline, mode: tools }
    trim: trim.yaml
tasks:
  - id: gate
    prompt: From which terminal and gate does the flight with id FL-1502 leave?
    expected:
      values: { terminal: "3", gate: F32 }
