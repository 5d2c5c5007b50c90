//! A long-lived stack, and its page as a browser asks for it.

use regex::Regex;
use reqwest::header::HeaderMap;
use toolcost_mcp_servers::Client;

use super::{Launch, Running, Sandbox, free_port_offset};

pub(crate) struct Up {
    pub(crate) process: Running,
    pub(crate) offset: u16,
    pub(crate) printed: String,
}

pub(crate) fn up(sandbox: &Sandbox, arguments: &str) -> Up {
    start(sandbox, &format!("up {arguments}"), free_port_offset())
}

/// `up`, or `serve` and a part.
pub(crate) fn start(sandbox: &Sandbox, command: &str, offset: u16) -> Up {
    let mut process = sandbox.toolcost(&format!("{command} --port-offset {offset}")).start();
    Up { printed: process.read_until("Ready at"), process, offset }
}

pub(crate) fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

impl Up {
    /// A path on the MCP service. A whole address stays as it is.
    pub(crate) fn url(&self, path: &str) -> url::Url {
        let origin: url::Url = format!("http://127.0.0.1:{}", 8000 + self.offset).parse().unwrap();
        origin.join(path).unwrap()
    }

    pub(crate) async fn connect(&self, server: &str) -> Client {
        Client::url(&self.url(&format!("/mcp/{server}")), &HeaderMap::new()).await.unwrap()
    }

    /// The page's HTML, which must come with this status.
    pub(crate) async fn page(&self, path: &str, status: u16) -> String {
        let reply = http().get(self.url(path)).header("accept", "text/html").send().await.unwrap();
        let is_html = reply.headers()["content-type"].to_str().unwrap().starts_with("text/html");
        let (found, text) = (reply.status(), reply.text().await.unwrap());
        assert!(is_html && found == status, "{path}: {found}\n{text}");
        text
    }
}

/// The first group of each match, as the text that a browser would show.
pub(crate) fn found(html: &str, pattern: &str) -> Vec<String> {
    let escapes = [("&#34;", "\""), ("&#39;", "'"), ("&#60;", "<"), ("&#62;", ">"), ("&#38;", "&")];
    let text = |html: &str| escapes.iter().fold(html.to_owned(), |text, (a, b)| text.replace(a, b));
    Regex::new(pattern).unwrap().captures_iter(html).map(|groups| text(&groups[1])).collect()
}
