version: 1
as_of: 2027-01-05
models:
  my-model:                      # also prices openai/my-model and my-model-2027-01-01
    usd: { input: 2, output: 8, cache_read: 0.5 }   # per million tokens
    context_window: 128000
