version: 2
name: shop
conditions:
  - id: first
    openapi: &shop { spec: openapi.yaml, base_url: "http://127.0.0.1:1", mode: tools }
  - id: second
    openapi: *shop
tasks:
  - id: total
    prompt: What is the total of order 101?
    expected:
      values: { total: 42.5 }
