//! MCP servers built from any OpenAPI document, GraphQL schema or folder of operations.
