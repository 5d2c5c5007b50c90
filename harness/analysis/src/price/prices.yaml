# US dollars per million tokens. A file given with --prices has this form, and overrides by model.
version: 1
as_of: 2026-12-25
models:
  # Prices from Anthropic's pricing page; context windows from the litellm package.
  claude-haiku-4-5:
    usd: { input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, cache_write_1h: 2 }
    context_window: 200000
    cache_minimum: 4096
    tool_preamble: 496
    accepts_temperature: true
  claude-sonnet-4-6:
    usd: { input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, cache_write_1h: 6 }
    context_window: 1000000
    cache_minimum: 1024
    tool_preamble: 497
    accepts_temperature: true
  claude-opus-4-5:
    usd: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 10 }
    context_window: 200000
    cache_minimum: 4096
    tool_preamble: 496
    accepts_temperature: true
  claude-opus-4-6:
    usd: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 10 }
    context_window: 1000000
    cache_minimum: 4096
    tool_preamble: 497
    accepts_temperature: true
  claude-opus-4-7:
    usd: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 10 }
    context_window: 1000000
    cache_minimum: 2048
    tool_preamble: 675
    accepts_temperature: false
  claude-opus-4-8:
    usd: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 10 }
    context_window: 1000000
    cache_minimum: 1024
    tool_preamble: 290
    accepts_temperature: false
  claude-opus-5:
    usd: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 10 }
    context_window: 1000000
    cache_minimum: 512
    tool_preamble: 286
    accepts_temperature: false
  claude-sonnet-5:
    usd: { input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, cache_write_1h: 4 }
    context_window: 1000000
    cache_minimum: 1024
    tool_preamble: 354
    accepts_temperature: false
  claude-fable-5:
    usd: { input: 10, output: 50, cache_read: 1, cache_write: 12.5, cache_write_1h: 20 }
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false

  # From the litellm package alone: check these before you rely on them.
  claude-haiku-5-5:
    usd: { input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125, cache_write_1h: 0.2 }
    long_prompt: { above: 100000, multiplier: 5 }
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-sonnet-5-5:
    usd: { input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, cache_write_1h: 4 }
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-opus-5-5:
    usd: { input: 4, output: 20, cache_read: 0.2, cache_write: 5, cache_write_1h: 8 }
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-fable-5-1:
    usd: { input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, cache_write_1h: 20 }
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-fable-5-2:
    usd: { input: 8, output: 40, cache_read: 0.2, cache_write: 10, cache_write_1h: 16 }
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
