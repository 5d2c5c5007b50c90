# Goose, headless, with the MCP server as its only extension.
version: 1
name: goose
program: goose
install: npm install --global @aaif/goose-acp
version_args: [--version]
args: [run, --recipe, "{{home}}/recipe.yaml", --no-session]
providers:
  anthropic:
    GOOSE_PROVIDER: anthropic
    ANTHROPIC_HOST: "{{proxy_url}}"
    ANTHROPIC_API_KEY: "{{token}}"
  openai:
    GOOSE_PROVIDER: openai
    OPENAI_HOST: "{{proxy_url}}"
    OPENAI_API_KEY: "{{token}}"
env:
  GOOSE_MODEL: "{{model}}"
  GOOSE_PATH_ROOT: "{{home}}/goose"
  GOOSE_MODE: auto
  GOOSE_DISABLE_KEYRING: "1"
  GOOSE_TELEMETRY_ENABLED: "false"
  GOOSE_DISABLE_SESSION_NAMING: "true"
  GOOSE_TOOL_PAIR_SUMMARIZATION: "false"
  GOOSE_AUTO_COMPACT_THRESHOLD: "0.0"
  GOOSE_MAX_TOOL_RESPONSE_SIZE: "50000000"
files:
  recipe.yaml: |
    title: Task
    description: One question
    instructions: {{system|json}}
    prompt: {{prompt|json}}
    extensions:
      - type: streamable_http
        name: api
        uri: {{mcp_url|json}}
        timeout: {{timeout}}
notes:
  - Goose's cap on a tool result was raised from 200,000 to 50,000,000 characters
  - Goose's compaction, result summaries and naming calls were turned off
