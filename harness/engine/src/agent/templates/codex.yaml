# Codex CLI. UNTESTED: written from its documentation, as an example of a template.
version: 1
name: codex
program: codex
install: npm install --global @openai/codex
version_args: [--version]
args: [exec, --ephemeral, --skip-git-repo-check, --, "{{system}}\n\n{{prompt}}"]
providers:
  openai:
    PROXY_TOKEN: "{{token}}"
files:
  .codex/config.toml: |
    model = {{model|json}}
    model_provider = "toolcost"
    web_search = "disabled"
    tool_output_token_limit = 10000000

    [model_providers.toolcost]
    name = "toolcost"
    base_url = "{{proxy_url}}/v1"
    env_key = "PROXY_TOKEN"
    wire_api = "responses"
    supports_websockets = false

    [mcp_servers.api]
    url = {{mcp_url|json}}
    required = true
    tool_timeout_sec = {{timeout}}

    [features]
    shell_tool = false

    [analytics]
    enabled = false
notes:
  - the Codex template is untested
  - Codex's cap on a tool result was raised to 10,000,000 tokens
