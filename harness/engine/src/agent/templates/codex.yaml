# Codex CLI, headless, with the suite's system prompt and as few of its own tools as it allows.
version: 1
name: codex
program: codex
install: npm install --global @openai/codex
version_args: [--version]
args: [exec, --ephemeral, --skip-git-repo-check, "-"]
stdin: "{{prompt}}"
providers:
  openai:
    PROXY_TOKEN: "{{token}}"
files:
  .codex/instructions.md: "{{system}}"
  .codex/config.toml: |
    model = {{model|json}}
    model_provider = "toolcost"
    model_instructions_file = "instructions.md"
    model_auto_compact_token_limit = 100000000
    tool_output_token_limit = 10000000
    web_search = "disabled"
    check_for_update_on_startup = false
    include_apps_instructions = false
    include_collaboration_mode_instructions = false
    include_environment_context = false
    include_permissions_instructions = false
    skills.include_instructions = false
    agents.enabled = false
    tools.experimental_request_user_input.enabled = false
    analytics.enabled = false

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
    default_tools_approval_mode = "approve"

    [features]
    apps = false
    enable_request_compression = false
    goals = false
    image_generation = false
    plugins = false
    shell_tool = false
    view_image = false
    # For its newer models, Codex would otherwise offer the tools only inside a JavaScript tool.
    code_mode.direct_only_tool_namespaces = ["mcp__api"]
notes:
  - Codex's cap on a tool result was raised to 10,000,000 tokens
  - Codex's own system prompt, shell, sub-agents and deferral of tools were turned off
