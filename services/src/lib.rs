//! The airline as REST services and GraphQL subgraphs over one SQL store.
