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
notes:
  - Claude Code's cap on a tool result was raised from 25,000 to 10,000,000 tokens
  - Claude Code's own system prompt, tools, tool search and compaction were turned off
