//! Lists a server's tools.

use std::collections::HashSet;
use std::time::Duration;

use rmcp::ServiceError;
use rmcp::model::{ErrorCode, PaginatedRequestParams};
use toolcost_text::with_causes;
use toolcost_wrapper::policy::paths_in_output;

use super::connection::Connection;
use crate::{Tool, ToolKind};

const MAX_PAGES: usize = 1000;
/// Some servers have tools without declaring them, and some that have none never answer.
const UNDECLARED_TIMEOUT: Duration = Duration::from_secs(5);

/// Every page's tools, once each, and notices of what was odd.
pub(super) async fn list_tools(
    connection: &Connection,
) -> Result<(Vec<Tool>, Vec<String>), String> {
    let declares_tools =
        connection.peer_info().is_none_or(|server| server.capabilities.tools.is_some());
    let (mut tools, mut notices) = (Vec::new(), Vec::new());
    let (mut names, mut cursors) = (HashSet::new(), HashSet::new());
    let mut cursor = None;
    for number in 0..MAX_PAGES {
        let page =
            connection.list_tools(Some(PaginatedRequestParams::default().with_cursor(cursor)));
        let may_have_none = number == 0 && !declares_tools;
        let patience = if may_have_none { UNDECLARED_TIMEOUT } else { Duration::MAX };
        let page = match tokio::time::timeout(patience, page).await {
            Ok(Ok(page)) => page,
            Ok(Err(error)) if !(may_have_none && is_unknown_method(&error)) => {
                return Err(format!("tools/list failed ({})", with_causes(&error)));
            }
            _ => return Ok((tools, vec!["the server declares no tools".into()])),
        };
        let known = tools.len();
        for tool in page.tools {
            if names.insert(tool.name.clone()) {
                tools.push(Tool {
                    name: tool.name.into_owned(),
                    description: tool.description.unwrap_or_default().into_owned(),
                    input_schema: tool.input_schema,
                    kind: ToolKind::Data,
                    annotations: tool.annotations,
                    is_always_loaded: false,
                    result_paths: tool
                        .output_schema
                        .map(|schema| paths_in_output(&(*schema).clone().into()))
                        .unwrap_or_default(),
                });
            } else {
                notices
                    .push(format!("the server listed {:?} again; the first was kept", tool.name));
            }
        }
        match page.next_cursor.filter(|next| !next.is_empty()) {
            // A server that keeps its place itself may give one cursor for all pages.
            Some(next) if cursors.insert(next.clone()) || tools.len() > known => {
                cursor = Some(next)
            }
            Some(_) => {
                notices.push(
                    "the pages of tools/list go round in a circle; one round was read".into(),
                );
                return Ok((tools, notices));
            }
            None => return Ok((tools, notices)),
        }
    }
    Err(format!("the pages of tools/list never end; {MAX_PAGES} were read"))
}

fn is_unknown_method(error: &ServiceError) -> bool {
    let codes =
        [ErrorCode::METHOD_NOT_FOUND, ErrorCode::INVALID_REQUEST, ErrorCode::INVALID_PARAMS];
    matches!(error, ServiceError::McpError(error) if codes.contains(&error.code))
}
