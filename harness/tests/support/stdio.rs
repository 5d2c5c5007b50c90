//! MCP on stdio as raw lines: a client, and a server that answers from files.

use std::fmt::Display;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use toolcost_fields::trim::Notice;

use super::{Launch, Running, Sandbox};

pub(crate) struct RawClient(pub(crate) Running);

impl RawClient {
    /// Starts a server and greets it.
    pub(crate) fn start(command: Command) -> Self {
        let mut client = Self::without_greeting(command);
        let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}});
        client.ask("initialize", hello);
        client
    }

    pub(crate) fn without_greeting(mut command: Command) -> Self {
        Self(command.stdin(Stdio::piped()).start())
    }

    pub(crate) fn send(&mut self, message: impl Display) {
        writeln!(self.0.child.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    /// The lines up to the response, as they came.
    pub(crate) fn ask_raw(&mut self, method: &str, params: impl Display) -> String {
        self.send(format!(
            r#"{{"jsonrpc":"2.0","id":"mine","method":"{method}","params":{params}}}"#
        ));
        self.0.read_until(r#""id":"mine""#)
    }

    /// Every message up to the response.
    pub(crate) fn ask(&mut self, method: &str, params: Value) -> Vec<Value> {
        self.ask_raw(method, params)
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub(crate) fn result(&mut self, method: &str, params: Value) -> Value {
        self.ask(method, params).pop().unwrap()["result"].take()
    }

    pub(crate) fn call(&mut self, tool: &str, arguments: Value) -> Value {
        self.result("tools/call", json!({"name": tool, "arguments": arguments}))
    }

    /// The text of a call's first block.
    pub(crate) fn text(&mut self, tool: &str, arguments: Value) -> String {
        self.call(tool, arguments)["content"][0]["text"].as_str().unwrap().to_owned()
    }

    /// What `get_withheld` gives for these fields of a trimmed text.
    pub(crate) fn recover(&mut self, trimmed: &str, fields: &[impl serde::Serialize]) -> String {
        let id = Notice::take(trimmed).unwrap_or_else(|| panic!("no notice: {trimmed}")).1.id;
        let result = self.call("get_withheld", json!({"result": id, "fields": fields}));
        let blocks = result["content"].as_array().unwrap().iter();
        blocks.map(|block| block["text"].as_str().unwrap()).collect::<Vec<_>>().join("\n")
    }
}

/// It notes each line in `received`. A call gets the result in the file that its argument `item`
/// names, after the commands in the file of that name with `.sh`, if there is one.
const FILE_SERVER: &str = r#"
cd "$(dirname "$0")"
echo $$ >pid
[ ! -f start.sh ] || . ./start.sh
while read -r line; do
  printf '%s\n' "$line" >>received
  id=$(printf %s "$line" | sed -n 's/.*"id":\([^,]*\),"method".*/\1/p; s/.*"id":\([^,]*\)}$/\1/p')
  case "$line" in
    *'"initialize"'*) file=initialize ;;
    *tools/list*) file=list ;;
    *tools/call*) file=$(printf %s "$line" | sed 's/.*"item":"\([a-z0-9]*\)".*/\1/') ;;
    *) continue ;;
  esac
  [ ! -f "$file.sh" ] || . "./$file.sh"
  printf '{"jsonrpc":"2.0","id":%s,"result":' "$id"; cat "$file.json"; echo }
done
[ ! -f end.sh ] || . ./end.sh"#;

impl Sandbox {
    /// Writes a server with these tools into the folder `server`, and gives the words that start it.
    pub(crate) fn file_server(&self, tools: impl Display) -> &'static str {
        let greeting = json!({"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "s", "version": "1"}});
        self.write("server/initialize.json", greeting.to_string());
        self.write("server/list.json", format!(r#"{{"tools":{tools}}}"#));
        self.write("server/main.sh", FILE_SERVER);
        "/bin/sh server/main.sh"
    }

    /// Makes that server answer `item` with one text.
    pub(crate) fn serve_text(&self, item: &str, text: impl Display) {
        let result = json!({"content": [{"type": "text", "text": text.to_string()}]});
        self.write(&format!("server/{item}.json"), result.to_string());
    }
}
