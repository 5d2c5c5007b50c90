# US dollars per million tokens. A file given with --prices has this form, and overrides by model.
# Written by `xtask prices` from the tables of litellm 1.115.1 (MIT, Berri AI)
# and genai-prices 0.4.2 (MIT, Pydantic Services). Do not edit.
version: 1
as_of: 2026-12-31
models:
  claude-3-5-haiku:
    usd: { input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, cache_write_1h: 1.6 }
    tiers: { regional: 1 }
    web_search: 0.01
    context_window: 200000
  claude-3-5-sonnet:
    usd: { input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, cache_write_1h: 6 }
    tiers: { regional: 1 }
    web_search: 0.01
    context_window: 200000
  claude-3-7-sonnet:
    usd: { input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, cache_write_1h: 6 }
    tiers: { regional: 1 }
    web_search: 0.01
    context_window: 200000
  claude-3-haiku:
    usd: { input: 0.25, output: 1.25, cache_read: 0.03, cache_write: 0.3, cache_write_1h: 0.5 }
    tiers: { regional: 1 }
    context_window: 200000
  claude-3-opus:
    usd: { input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, cache_write_1h: 30 }
    tiers: { regional: 1 }
    context_window: 200000
  claude-3-sonnet:
    usd: { input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, cache_write_1h: 6 }
    tiers: { regional: 1 }
    context_window: 200000
  claude-fable-5:
    usd: { input: 10, output: 50, cache_read: 1, cache_write: 12.5, cache_write_1h: 20 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-fable-5-1:
    usd: { input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, cache_write_1h: 20 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-fable-5-2:
    usd: { input: 8, output: 40, cache_read: 0.2, cache_write: 10, cache_write_1h: 16 }
    tiers: { us: 1.1, fast: 2, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-haiku-4-5:
    usd: { input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, cache_write_1h: 2 }
    tiers: { regional: 1.1 }
    web_search: 0.01
    context_window: 200000
    cache_minimum: 4096
    accepts_temperature: true
  claude-haiku-5-5:
    usd: { input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125, cache_write_1h: 0.2 }
    long_prompt: { above: 100000, multiplier: 5, output_multiplier: 5 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-mythos-5:
    usd: { input: 10, output: 50, cache_read: 1, cache_write: 12.5, cache_write_1h: 20 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-mythos-5-1:
    usd: { input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, cache_write_1h: 20 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-mythos-5-2:
    usd: { input: 8, output: 40, cache_read: 0.2, cache_write: 10, cache_write_1h: 16 }
    tiers: { fast: 2, us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-mythos-preview:
    usd: { input: 10, output: 50, cache_read: 1, cache_write: 12.5, cache_write_1h: 20 }
    tiers: { us: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-opus-4:
    usd: { input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, cache_write_1h: 30 }
    tiers: { regional: 1 }
    web_search: 0.01
    context_window: 200000
  claude-opus-4-1:
    usd: { input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, cache_write_1h: 30 }
    tiers: { regional: 1 }
    web_search: 0.01
    context_window: 200000
  claude-opus-4-5:
    usd: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 10 }
    tiers: { regional: 1.1 }
    web_search: 0.01
    context_window: 200000
    cache_minimum: 4096
    accepts_temperature: true
  claude-opus-4-6:
    usd: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 10 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 4096
    accepts_temperature: true
  claude-opus-4-7:
    usd: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 10 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 2048
    accepts_temperature: false
  claude-opus-4-8:
    usd: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 10 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 1024
    accepts_temperature: false
  claude-opus-5:
    usd: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 10 }
    tiers: { us: 1.1, fast: 2, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-opus-5-5:
    usd: { input: 4, output: 20, cache_read: 0.2, cache_write: 5, cache_write_1h: 8 }
    tiers: { us: 1.1, fast: 2, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-opus-5-6:
    usd: { input: 4, output: 20, cache_read: 0.2, cache_write: 5, cache_write_1h: 8 }
    tiers: { fast: 2, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
  claude-sonnet-4:
    usd: { input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, cache_write_1h: 6 }
    tiers: { regional: 1 }
    web_search: 0.01
    context_window: 200000
  claude-sonnet-4-5:
    usd: { input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, cache_write_1h: 6 }
    tiers: { regional: 1.1 }
    web_search: 0.01
    context_window: 200000
    cache_minimum: 1024
    accepts_temperature: true
  claude-sonnet-4-6:
    usd: { input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, cache_write_1h: 6 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 1024
    accepts_temperature: true
  claude-sonnet-5:
    usd: { input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, cache_write_1h: 4 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 1024
    accepts_temperature: false
  claude-sonnet-5-5:
    usd: { input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, cache_write_1h: 4 }
    tiers: { us: 1.1, regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
    cache_minimum: 512
    accepts_temperature: false
  claude-sonnet-5-6:
    usd: { input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, cache_write_1h: 4 }
    tiers: { regional: 1.1 }
    web_search: 0.01
    context_window: 1000000
  codex-mini:
    usd: { input: 1.5, output: 6, cache_read: 0.375 }
    context_window: 200000
    cache_minimum: 1024
  gemini-2.5-flash:
    usd: { input: 0.3, output: 2.5, cache_read: 0.03 }
    tiers: { priority: 1.8 }
    context_window: 1048576
  gemini-2.5-flash-lite:
    usd: { input: 0.1, output: 0.4, cache_read: 0.01 }
    tiers: { priority: 1.8 }
    context_window: 1048576
  gemini-3-flash-preview:
    usd: { input: 0.5, output: 3, cache_read: 0.05 }
    tiers: { priority: 1.8 }
    context_window: 1048576
  gemini-3.1-flash-lite:
    usd: { input: 0.25, output: 1.5, cache_read: 0.025 }
    tiers: { flex: 0.5, priority: 1.8 }
    context_window: 1048576
  gemini-3.1-flash-lite-preview:
    usd: { input: 0.25, output: 1.5, cache_read: 0.025 }
    tiers: { flex: 0.5, priority: 1.8 }
    context_window: 1048576
  gemini-3.1-pro-preview:
    usd: { input: 2, output: 12, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { priority: 1.8 }
    context_window: 1048576
    cache_minimum: 4096
  gemini-3.1-pro-preview-customtools:
    usd: { input: 2, output: 12, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { priority: 1.8 }
    context_window: 1048576
    cache_minimum: 4096
  gemini-3.5-flash:
    usd: { input: 1.5, output: 9, cache_read: 0.15 }
    tiers: { priority: 1.8 }
    context_window: 1048576
    cache_minimum: 4096
  gemini-3.5-flash-lite:
    usd: { input: 0.3, output: 2.5, cache_read: 0.03 }
    context_window: 1048576
    accepts_temperature: false
  gemini-3.6-flash:
    usd: { input: 0.75, output: 3.75, cache_read: 0.075 }
    tiers: { flex: 0.5, priority: 1.8 }
    context_window: 1048576
    cache_minimum: 4096
    accepts_temperature: false
  gemini-3.7-flash:
    usd: { input: 0.75, output: 3.75, cache_read: 0.075 }
    tiers: { flex: 0.5, priority: 1.8 }
    context_window: 1048576
    cache_minimum: 4096
    accepts_temperature: false
  gemini-3.8-flash:
    usd: { input: 0.75, output: 3.75, cache_read: 0.075 }
    tiers: { flex: 0.5, priority: 1.8 }
    context_window: 1048576
    cache_minimum: 4096
    accepts_temperature: false
  gemini-4-argon:
    usd: { input: 4, output: 20, cache_read: 0.2 }
    tiers: { flex: 0.5, priority: 1.8 }
    context_window: 1048576
    cache_minimum: 4096
  gemini-4-carbon:
    usd: { input: 4, output: 20, cache_read: 0.2 }
    tiers: { flex: 0.5, priority: 1.8 }
    context_window: 1048576
    cache_minimum: 4096
  gemini-4-hydrogen:
    usd: { input: 1.5, output: 7.5, cache_read: 0.075 }
    tiers: { flex: 0.5, priority: 1.8 }
    context_window: 1048576
    cache_minimum: 4096
  gemini-4-neon:
    usd: { input: 3, output: 15, cache_read: 0.15 }
    tiers: { flex: 0.5, priority: 1.8 }
    context_window: 1048576
    cache_minimum: 4096
  gpt-4:
    usd: { input: 30, output: 60 }
    context_window: 8192
    accepts_temperature: true
  gpt-4-0613:
    usd: { input: 30, output: 60 }
    context_window: 8192
    accepts_temperature: true
  gpt-4-1106-preview:
    usd: { input: 10, output: 30 }
    context_window: 128000
    accepts_temperature: true
  gpt-4-turbo:
    usd: { input: 10, output: 30 }
    context_window: 128000
    accepts_temperature: true
  gpt-4.1:
    usd: { input: 2, output: 8, cache_read: 0.5 }
    tiers: { priority: 1.75 }
    web_search: 0.025
    context_window: 1047576
    cache_minimum: 1024
    accepts_temperature: true
  gpt-4.1-mini:
    usd: { input: 0.4, output: 1.6, cache_read: 0.1 }
    tiers: { priority: 1.75 }
    web_search: 0.025
    context_window: 1047576
    cache_minimum: 1024
    accepts_temperature: true
  gpt-4.1-nano:
    usd: { input: 0.1, output: 0.4, cache_read: 0.025 }
    tiers: { priority: 2 }
    context_window: 1047576
    cache_minimum: 1024
    accepts_temperature: true
  gpt-4.5-preview:
    usd: { input: 75, output: 150, cache_read: 37.5 }
    cache_minimum: 1024
  gpt-4o:
    usd: { input: 2.5, output: 10, cache_read: 1.25 }
    tiers: { priority: 1.7 }
    web_search: 0.01
    context_window: 128000
    cache_minimum: 1024
    accepts_temperature: true
  gpt-4o-2024-05-13:
    usd: { input: 5, output: 15 }
    tiers: { priority: 1.75 }
    web_search: 0.01
    context_window: 128000
    accepts_temperature: true
  gpt-4o-2024-11-20:
    usd: { input: 2.5, output: 10, cache_read: 1.25 }
    tiers: { priority: 1.7 }
    web_search: 0.01
    context_window: 128000
    cache_minimum: 1024
    accepts_temperature: true
  gpt-4o-mini:
    usd: { input: 0.15, output: 0.6, cache_read: 0.075 }
    tiers: { priority: 1.666667 }
    web_search: 0.025
    context_window: 128000
    cache_minimum: 1024
    accepts_temperature: true
  gpt-5:
    usd: { input: 1.25, output: 10, cache_read: 0.125 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5-codex:
    usd: { input: 1.25, output: 10, cache_read: 0.125 }
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5-mini:
    usd: { input: 0.25, output: 2, cache_read: 0.025 }
    tiers: { flex: 0.5, priority: 1.8 }
    web_search: 0.01
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5-nano:
    usd: { input: 0.05, output: 0.4, cache_read: 0.005 }
    tiers: { flex: 0.5 }
    web_search: 0.01
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5-pro:
    usd: { input: 15, output: 120 }
    web_search: 0.01
    context_window: 400000
    accepts_temperature: false
  gpt-5.1:
    usd: { input: 1.25, output: 10, cache_read: 0.125 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.1-codex:
    usd: { input: 1.25, output: 10, cache_read: 0.125 }
    context_window: 400000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.1-codex-max:
    usd: { input: 1.25, output: 10, cache_read: 0.125 }
    context_window: 400000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.1-codex-mini:
    usd: { input: 0.25, output: 2, cache_read: 0.025 }
    context_window: 400000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.2:
    usd: { input: 1.75, output: 14, cache_read: 0.175 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.2-codex:
    usd: { input: 1.75, output: 14, cache_read: 0.175 }
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.2-pro:
    usd: { input: 21, output: 168 }
    web_search: 0.01
    context_window: 272000
    accepts_temperature: false
  gpt-5.3:
    usd: { input: 1.75, output: 14, cache_read: 0.175 }
    context_window: 128000
    cache_minimum: 1024
  gpt-5.3-codex:
    usd: { input: 1.75, output: 14, cache_read: 0.175 }
    tiers: { priority: 2 }
    web_search: 0.01
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.4:
    usd: { input: 2.5, output: 15, cache_read: 0.25 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 1050000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.4-mini:
    usd: { input: 0.75, output: 4.5, cache_read: 0.075 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.4-nano:
    usd: { input: 0.2, output: 1.25, cache_read: 0.02 }
    tiers: { flex: 0.5 }
    web_search: 0.01
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.4-pro:
    usd: { input: 30, output: 180 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5 }
    web_search: 0.01
    context_window: 1050000
    accepts_temperature: false
  gpt-5.5:
    usd: { input: 5, output: 30, cache_read: 0.5 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2.5 }
    web_search: 0.01
    context_window: 1050000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.5-cyber-preview:
    usd: { input: 12.5, output: 75, cache_read: 1.25 }
    cache_minimum: 1024
  gpt-5.5-pro:
    usd: { input: 30, output: 180 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5 }
    web_search: 0.01
    context_window: 1050000
    accepts_temperature: false
  gpt-5.6:
    usd: { input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 12.5 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.6-cyber:
    usd: { input: 12.5, output: 75, cache_read: 1.25, cache_write: 15.625, cache_write_1h: 31.25 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    context_window: 272000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.6-luna:
    usd: { input: 0.2, output: 1.2, cache_read: 0.02, cache_write: 0.25, cache_write_1h: 0.5 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.6-sol:
    usd: { input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, cache_write_1h: 12.5 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-5.6-terra:
    usd: { input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, cache_write_1h: 5 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6-astra:
    usd: { input: 10, output: 50, cache_read: 1, cache_write: 12.5, cache_write_1h: 25 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2, ultrafast: 6 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6-astra-healthcare:
    usd: { input: 10, output: 50, cache_read: 1 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6-astra-law:
    usd: { input: 10, output: 50, cache_read: 1 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6-cyber:
    usd: { input: 20, output: 100, cache_read: 2, cache_write: 25, cache_write_1h: 50 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6-luna:
    usd: { input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125, cache_write_1h: 0.25 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6-luna-healthcare:
    usd: { input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    cache_minimum: 1024
  gpt-6-rosalind:
    usd: { input: 10, output: 50, cache_read: 1, cache_write: 12.5, cache_write_1h: 25 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6-sol:
    usd: { input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, cache_write_1h: 5 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6.1-sol:
    usd: { input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, cache_write_1h: 5 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2, ultrafast: 6 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6.1-sol-healthcare:
    usd: { input: 2, output: 10, cache_read: 0.1 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6.1-terra:
    usd: { input: 1, output: 5, cache_read: 0.05, cache_write: 1.25, cache_write_1h: 2.5 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { flex: 0.5, priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6.1-terra-healthcare:
    usd: { input: 1, output: 5, cache_read: 0.05, cache_write: 1.25 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    cache_minimum: 1024
  gpt-6.2-astra:
    usd: { input: 8, output: 40, cache_read: 0.4, cache_write: 10, cache_write_1h: 20 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { priority: 2, ultrafast: 3 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6.2-astra-healthcare:
    usd: { input: 8, output: 40, cache_read: 0.4, cache_write: 10, cache_write_1h: 20 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6.2-astra-law:
    usd: { input: 8, output: 40, cache_read: 0.4, cache_write: 10, cache_write_1h: 20 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6.2-cyber:
    usd: { input: 40, output: 200, cache_read: 2, cache_write: 50 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    cache_minimum: 1024
  gpt-6.2-sol:
    usd: { input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, cache_write_1h: 5 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { priority: 2, ultrafast: 3 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6.2-sol-healthcare:
    usd: { input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, cache_write_1h: 5 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6.3-astra:
    usd: { input: 8, output: 40, cache_read: 0.4, cache_write: 10, cache_write_1h: 20 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    tiers: { priority: 2 }
    web_search: 0.01
    context_window: 922000
    cache_minimum: 1024
    accepts_temperature: false
  gpt-6.3-astra-healthcare:
    usd: { input: 8, output: 40, cache_read: 0.4, cache_write: 10 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    cache_minimum: 1024
  gpt-6.3-astra-law:
    usd: { input: 8, output: 40, cache_read: 0.4, cache_write: 10 }
    long_prompt: { above: 272000, multiplier: 2, output_multiplier: 1.5 }
    cache_minimum: 1024
  gpt-rosalind-discovery:
    usd: { input: 5, output: 25, cache_read: 0.5 }
    cache_minimum: 1024
  grok-4.20:
    usd: { input: 1.25, output: 2.5, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 1000000
  grok-4.20-0309:
    usd: { input: 1.25, output: 2.5, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 1000000
  grok-4.20-0309-non-reasoning:
    usd: { input: 1.25, output: 2.5, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 1000000
  grok-4.20-0309-reasoning:
    usd: { input: 1.25, output: 2.5, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 1000000
  grok-4.20-non-reasoning:
    usd: { input: 1.25, output: 2.5, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 1000000
  grok-4.20-reasoning:
    usd: { input: 1.25, output: 2.5, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 1000000
  grok-4.3:
    usd: { input: 1.25, output: 2.5, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 1000000
  grok-4.5:
    usd: { input: 2, output: 6, cache_read: 0.3 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 500000
  grok-4.6:
    usd: { input: 2, output: 6, cache_read: 0.5 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 500000
  grok-4.7:
    usd: { input: 2, output: 6, cache_read: 0.5 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 500000
  grok-build-0.1:
    usd: { input: 1, output: 2, cache_read: 0.2 }
    long_prompt: { above: 200000, multiplier: 2, output_multiplier: 2 }
    context_window: 256000
  o1:
    usd: { input: 15, output: 60, cache_read: 7.5 }
    context_window: 200000
    cache_minimum: 1024
    accepts_temperature: false
  o1-mini:
    usd: { input: 1.1, output: 4.4, cache_read: 0.55 }
    context_window: 128000
    cache_minimum: 1024
  o1-preview:
    usd: { input: 15, output: 60, cache_read: 7.5 }
    context_window: 128000
    cache_minimum: 1024
  o1-pro:
    usd: { input: 150, output: 600 }
    context_window: 200000
    accepts_temperature: false
  o3:
    usd: { input: 2, output: 8, cache_read: 0.5 }
    tiers: { flex: 0.5, priority: 1.75 }
    web_search: 0.01
    context_window: 200000
    cache_minimum: 1024
    accepts_temperature: false
  o3-mini:
    usd: { input: 1.1, output: 4.4, cache_read: 0.55 }
    context_window: 200000
    cache_minimum: 1024
    accepts_temperature: false
  o3-pro:
    usd: { input: 20, output: 80 }
    web_search: 0.01
    context_window: 200000
    accepts_temperature: false
  o4-mini:
    usd: { input: 1.1, output: 4.4, cache_read: 0.275 }
    tiers: { flex: 0.5, priority: 1.818182 }
    web_search: 0.01
    context_window: 200000
    cache_minimum: 1024
    accepts_temperature: false
