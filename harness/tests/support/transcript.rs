//! Writes a conversation as Claude Code does, with the usage of a provider that caches everything.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use toolcost_proxy::{Counter, WireFormat};

pub(crate) const MODEL: &str = "claude-haiku-4-5";
/// That model's dollars for one token of fresh input, a read, a write and output.
pub(crate) const RATES: [f64; 4] = [1e-6, 0.1e-6, 1.25e-6, 5e-6];
/// The system prompt and the tools, where the transcript does not show them.
pub(crate) const HIDDEN_TOKENS: u64 = 5000;

#[derive(Clone)]
pub(crate) struct Transcript {
    pub(crate) lines: Vec<Value>,
    /// Fresh input, reads, writes and output, of the calls that this conversation made itself.
    pub(crate) usage: [u64; 4],
    pub(crate) time: Timestamp,
    pub(crate) project: String,
    pub(crate) model: &'static str,
    /// The next request's size, and how much of it is in the cache.
    pub(crate) size: u64,
    pub(crate) cached: u64,
    pub(crate) count: fn(&str) -> u64,
    session: String,
    /// Starts every id that this file makes.
    name: String,
    parent: Value,
    is_sub_agent: bool,
    has_shape: bool,
}

pub(crate) fn cost(usage: [u64; 4]) -> f64 {
    usage.iter().zip(RATES).map(|(tokens, rate)| *tokens as f64 * rate).sum()
}

pub(crate) fn tokens(text: &str) -> u64 {
    Counter::of(MODEL, WireFormat::Messages).text(text)
}

/// A page of records, whose bodies are most of it.
pub(crate) fn issues(first: usize, count: usize) -> String {
    let issue = |n| {
        json!({"number": 7000 + n, "title": format!("Valve {n} sticks"), "open": true,
            "body": format!("Pressure in line {n} falls whenever the second pump starts. ").repeat(6),
            "author": {"login": format!("fitter{n}"), "url": format!("https://example.com/u/fitter{n}")}})
    };
    json!({"issues": (first..first + count).map(issue).collect::<Value>()}).to_string()
}

impl Transcript {
    pub(crate) fn new(session: &str) -> Self {
        Self {
            lines: Vec::new(),
            usage: [0; 4],
            time: "2026-03-14T09:00:00Z".parse().unwrap(),
            project: "/home/me/shop".into(),
            model: MODEL,
            size: HIDDEN_TOKENS,
            cached: 0,
            count: tokens,
            session: session.into(),
            name: session.into(),
            parent: Value::Null,
            is_sub_agent: false,
            has_shape: false,
        }
    }

    pub(crate) fn sub_agent(&self, name: &str) -> Self {
        Self { name: name.into(), is_sub_agent: true, time: self.time, ..Self::new(&self.session) }
    }

    /// A new conversation that starts with a copy of this one.
    pub(crate) fn fork(&self, session: &str) -> Self {
        let mut fork =
            Self { usage: [0; 4], session: session.into(), name: session.into(), ..self.clone() };
        for line in &mut fork.lines {
            if line["type"] == "assistant" && line["requestSessionId"].is_null() {
                line["requestSessionId"] = line["sessionId"].clone();
            }
            line["sessionId"] = session.into();
        }
        fork
    }

    /// Records the system prompt and these tools, as later versions do.
    pub(crate) fn shape(&mut self, system: &str, tools: &[(&str, &str)]) -> &mut Self {
        let counter = Counter::of(MODEL, WireFormat::Messages);
        let schema = json!({"type": "object"});
        let definitions = tools.iter().map(|(name, about)| counter.tool(name, about, &schema));
        self.size = counter.tool_preamble + tokens(system) + definitions.sum::<u64>();
        let tools = tools.iter().map(
            |(name, about)| json!({"name": name, "description": about, "input_schema": schema}),
        );
        let shape = json!({"system": [{"type": "text", "text": system}], "tools": tools.collect::<Value>()});
        self.lines.push(json!({"type": "api-request-shape", "sessionId": self.session, "shapeHash": "h", "shape": shape}));
        self.has_shape = true;
        self
    }

    pub(crate) fn push(&mut self, mut line: Value) -> &mut Self {
        self.time += SignedDuration::from_secs(1);
        let uuid = json!(format!("{}-{}", self.name, self.lines.len()));
        let envelope = json!({"parentUuid": std::mem::replace(&mut self.parent, uuid.clone()), "uuid": uuid,
            "isSidechain": self.is_sub_agent, "sessionId": self.session, "cwd": self.project, "timestamp": self.time});
        for (name, value) in envelope.as_object().unwrap() {
            line.as_object_mut().unwrap().entry(name).or_insert(value.clone());
        }
        self.lines.push(line);
        self
    }

    pub(crate) fn ask(&mut self, text: &str) -> &mut Self {
        self.size += (self.count)(text);
        self.push(json!({"type": "user", "message": {"role": "user", "content": text}}))
    }

    pub(crate) fn say(&mut self, text: &str) -> &mut Self {
        let output = (self.count)(text);
        self.reply(&[json!({"type": "text", "text": text})], output)
    }

    /// A line for each block. Only the last has the whole count of output.
    pub(crate) fn reply(&mut self, blocks: &[Value], output: u64) -> &mut Self {
        let id = format!("msg-{}-{}", self.name, self.lines.len());
        let own = [3, self.cached, self.size - self.cached - 3, output];
        if self.has_shape {
            self.lines
                .push(json!({"type": "api-request", "sessionId": self.session, "shapeHash": "h"}));
        }
        for (at, block) in blocks.iter().enumerate() {
            let usage = json!({"input_tokens": own[0], "cache_read_input_tokens": own[1],
                "cache_creation_input_tokens": own[2], "output_tokens": if at + 1 == blocks.len() { output } else { 1 }});
            self.push(json!({"type": "assistant", "requestId": format!("req-{id}"), "message": {"id": id, "model": self.model, "content": [block], "usage": usage}}));
        }
        self.usage.iter_mut().zip(own).for_each(|(all, own)| *all += own);
        self.cached = self.size - 3;
        self.size += output;
        self
    }

    pub(crate) fn call(&mut self, tool: &str, input: Value, result: &str) -> &mut Self {
        self.calls(&[(tool, input, result)])
    }

    pub(crate) fn fail(&mut self, tool: &str, input: Value, error: &str) -> &mut Self {
        self.call(tool, input, error);
        self.lines.last_mut().unwrap()["message"]["content"][0]["is_error"] = true.into();
        self
    }

    /// One reply with several calls. Each result's parent is the line of its own call.
    pub(crate) fn calls(&mut self, calls: &[(&str, Value, &str)]) -> &mut Self {
        let first = self.lines.len();
        let ids: Vec<_> =
            (0..calls.len()).map(|at| format!("toolu-{}-{first}-{at}", self.name)).collect();
        let mut blocks = vec![json!({"type": "text", "text": "Looking."})];
        let mut output = 2;
        for ((name, input, _), id) in calls.iter().zip(&ids) {
            blocks.push(json!({"type": "tool_use", "id": id, "name": name, "input": input}));
            let around = Counter::of(MODEL, WireFormat::Messages).around_call(input);
            output += (self.count)(&format!("{name}{input}")) + around;
        }
        self.reply(&blocks, output);
        let first_call = self.lines.len() - calls.len();
        for (at, ((.., result), id)) in calls.iter().zip(ids).enumerate() {
            self.size += (self.count)(result);
            let block = json!({"type": "tool_result", "tool_use_id": id, "content": result});
            let parent = self.lines[first_call + at]["uuid"].clone();
            self.push(json!({"type": "user", "parentUuid": parent, "message": {"role": "user", "content": [block]}, "toolUseResult": result}));
        }
        self
    }

    pub(crate) fn compact(&mut self, summary: &str) -> &mut Self {
        (self.size, self.cached) = (HIDDEN_TOKENS + (self.count)(summary), HIDDEN_TOKENS - 3);
        self.push(json!({"type": "system", "subtype": "compact_boundary", "parentUuid": null}));
        self.push(json!({"type": "user", "isCompactSummary": true, "message": {"role": "user", "content": summary}}))
    }

    pub(crate) fn text(&self) -> String {
        lines(&self.lines)
    }

    /// The same conversation as `--output-format stream-json` prints it.
    pub(crate) fn stream(&self) -> Vec<Value> {
        let start = json!({"type": "system", "subtype": "init", "cwd": self.project, "tools": ["Bash", "mcp__wiki__search"]});
        let is_printed =
            |line: &&Value| line["type"] == "assistant" || line["message"]["content"].is_array();
        let middle = self.lines.iter().filter(is_printed).map(|line| {
            let mut line = json!({"type": line["type"], "message": line["message"], "uuid": line["uuid"],
                "timestamp": line["timestamp"], "parent_tool_use_id": null});
            if line["type"] == "assistant" {
                line["message"]["usage"]["output_tokens"] = 1.into();
            }
            line
        });
        let [input, read, written, output] = self.usage;
        let end = json!({"type": "result", "uuid": format!("{}-end-{output}", self.name), "total_cost_usd": 99,
            "usage": {"input_tokens": input, "cache_read_input_tokens": read, "cache_creation_input_tokens": written, "output_tokens": output},
            "modelUsage": {self.model: {"inputTokens": input, "cacheReadInputTokens": read, "cacheCreationInputTokens": written, "outputTokens": output}}});
        let mut all: Vec<_> = [start].into_iter().chain(middle).chain([end]).collect();
        all.iter_mut().for_each(|line| line["session_id"] = self.session.as_str().into());
        all
    }
}

pub(crate) fn lines(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// A question, a page of issues and an answer that quotes one title and one number.
pub(crate) fn simple(session: &str) -> Transcript {
    let mut transcript = Transcript::new(session);
    transcript.ask("Which issue is the oldest?");
    transcript.call("mcp__tracker__list_issues", json!({"state": "open"}), &issues(0, 20));
    transcript.say("It is 7003, Valve 3 sticks.");
    transcript
}
