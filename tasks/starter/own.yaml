# yaml-language-server: $schema=suite.schema.json
version: 2
name: NAME

# Each condition is one way of offering the API as tools. Paths and commands start from this
# folder, and ${NAME} stands for an environment variable. For credentials, give a condition
# `headers: { Authorization: "Bearer ${API_TOKEN}" }`, or `env` if it is a command.
# Reports use each `name`; flags and files use each `id`.
conditions:
  - CONDITIONS

# Each task is a question whose answer you know. `expected` holds values, records, verdicts or a set.
# Its script, scripts/ID.js, works the answer out from the API.
tasks:
  - id: example
    name: Example task
    prompt: PROMPT
    call: CALL
    expected:
      values: ANSWER
