# Claude Code in print mode, with the suite's system prompt and none of its own tools.
version: 1
name: claude-code
program: claude
install: npm install --global @anthropic-ai/claude-code
version_args: [--version]
args:
  - --print
  - --bare
  - --no-session-persistence
  - --model={{model}}
  - --system-prompt={{system}}
  - --mcp-config={{mcp_config}}
  - --strict-mcp-config
  - --tools=
  - --allowedTools=mcp__api
stdin: "{{prompt}}"
providers:
  anthropic:
    ANTHROPIC_BASE_URL: "{{proxy_url}}"
    ANTHROPIC_API_KEY: "{{token}}"
env:
  CLAUDE_CONFIG_DIR: "{{home}}/claude"
  CLAUDE_CODE_ATTRIBUTION_HEADER: "0"
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
  CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: "1"
  CLAUDE_CODE_DISABLE_TERMINAL_TITLE: "1"
  DISABLE_AUTO_COMPACT: "1"
  ENABLE_TOOL_SEARCH: "false"
  MAX_MCP_OUTPUT_TOKENS: "10000000"
tool_meta:
  anthropic/maxResultSizeChars: 500000
tool_search:
  # --bare would switch it off again.
  args:
    - --print
    - --no-session-persistence
    - --model={{model}}
    - --system-prompt={{system}}
    - --mcp-config={{mcp_config}}
    - --strict-mcp-config
    - --tools=ToolSearch
    - --allowedTools=mcp__api
  env:
    ENABLE_TOOL_SEARCH: "true"
  notes:
    - on a condition with tool search, Claude Code's own was turned on, and it then adds reminders of its own
notes:
  - Claude Code's caps on a tool result were raised to 500,000 characters, the most that it allows
  - Claude Code's own system prompt, tools, tool search and compaction were turned off
