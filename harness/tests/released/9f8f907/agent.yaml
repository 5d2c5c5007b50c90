version: 1
name: my-agent
program: my-agent                # on PATH, or a path from this file's folder
args: [--mcp-config, "{{mcp_config}}", --model, "{{model}}"]
stdin: "{{system}}\n\n{{prompt}}"
providers:                       # the APIs that it speaks, with the variables for each
  anthropic: { ANTHROPIC_BASE_URL: "{{proxy_url}}", ANTHROPIC_API_KEY: "{{token}}" }
  openai: { OPENAI_BASE_URL: "{{proxy_url}}/v1", OPENAI_API_KEY: "{{token}}" }
