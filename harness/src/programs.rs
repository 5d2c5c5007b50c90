//! The outside programs that some options need, and how to get them.

use std::path::PathBuf;

use crate::cli::WrongCall;

#[derive(Clone, Copy)]
pub(crate) struct Program {
    pub(crate) name: &'static str,
    pub(crate) needed_for: &'static str,
    pub(crate) how_to_get: &'static str,
}

impl Program {
    pub(crate) const ROUTER: Self = Self {
        name: "router",
        needed_for: "--router",
        how_to_get: "download Apollo Router 2.17.0 from github.com/apollographql/router/releases",
    };

    pub(crate) const APOLLO_MCP_SERVER: Self = Self {
        name: "apollo-mcp-server",
        needed_for: "conditions on Apollo MCP Server",
        how_to_get: "download Apollo MCP Server 2.1.0 from github.com/apollographql/apollo-mcp-server/releases",
    };

    pub(crate) const DOCKER: Self = Self {
        name: "docker",
        needed_for: "docker compose up, and GitHub's MCP server",
        how_to_get: "see docs.docker.com/get-docker",
    };

    pub(crate) const ALL: [Self; 5] = [
        Self::ROUTER,
        Self::APOLLO_MCP_SERVER,
        Self::DOCKER,
        Self {
            name: "goose",
            needed_for: "--agent goose",
            how_to_get: "npm install -g @aaif/goose-acp",
        },
        Self {
            name: "claude",
            needed_for: "--agent claude-code",
            how_to_get: "npm install -g @anthropic-ai/claude-code",
        },
    ];

    pub(crate) fn locate(self) -> Result<PathBuf, WrongCall> {
        let Self { name, needed_for, how_to_get } = self;
        which::which(name).map_err(|_| {
            WrongCall(format!(
                "`{name}` is not on PATH, and is needed for {needed_for}: {how_to_get}"
            ))
        })
    }
}
