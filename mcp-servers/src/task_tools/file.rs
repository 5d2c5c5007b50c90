//! A task tool's file, taken apart into what it declares and the code that runs.
//!
//! The code must also serve as a suite's script, which is the body of a function and is paid for by
//! the token. So the module is turned into such a body, without its declarations and the comments
//! between its statements. The JavaScript engine says where each statement ends. It runs nothing.

use std::path::Path;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use rquickjs::{Coerced, Context, Ctx, Exception, Module, Runtime};

use crate::{JsonObject, LoadError};

const MAX_BYTES: usize = 100_000;
/// What the default export is called in the code.
pub(super) const FUNCTION: &str = "taskTool";
pub(super) const DECLARED: [&str; 3] = ["description", "input", "uses"];

/// A comment that starts a line, or an export with what follows the word.
static LANDMARK: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?://.*|/\*(?s:.*?)\*/)|\b(export)\b\s*(?:(default)\b|(?:const|let|var)\s+([\w$]+)|([{*]))?").ok()
});

static NAMED_FUNCTION: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"^\s*(?:async\s+)?function\s+([\w$]+)").ok());

#[derive(Clone, Debug, PartialEq)]
pub struct ToolFile {
    /// The tool's name.
    pub name: String,
    /// How messages name the file.
    pub shown: String,
    /// The whole file without the word `export`. It has the file's lines, as `code` does.
    pub(super) whole: String,
    pub(super) code: String,
}

impl ToolFile {
    /// Whether a file of a folder of tools is one.
    pub fn is_tool(file_name: &str) -> bool {
        !file_name.starts_with('.')
            && [".js", ".mjs"].iter().any(|ending| file_name.ends_with(ending))
    }

    pub fn read_folder(folder: &Path) -> Result<Vec<Self>, LoadError> {
        let unreadable = |path: &Path, cause| {
            LoadError::new(
                path.display(),
                format!("{cause}. Name a folder with one .js file for each task tool"),
            )
        };
        let entries = std::fs::read_dir(folder).map_err(|cause| unreadable(folder, cause))?;
        let names = entries.flatten().map(|entry| entry.file_name().display().to_string());
        let read = |name: String| {
            let path = folder.join(&name);
            let bytes = std::fs::read(&path).map_err(|cause| unreadable(&path, cause))?;
            Self::parse(&name, path.display().to_string(), &bytes)
        };
        let files: Vec<_> =
            names.filter(|name| Self::is_tool(name)).sorted().map(read).try_collect()?;
        if files.is_empty() {
            return Err(unreadable(folder, std::io::Error::other("it holds no task tool")));
        }
        Ok(files)
    }

    pub fn parse(file_name: &str, shown: String, bytes: &[u8]) -> Result<Self, LoadError> {
        let fault = |cause: &str| LoadError::new(&shown, cause);
        let name = file_name.rsplit_once('.').map_or(file_name, |(name, _)| name).to_owned();
        let (source, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            return Err(fault("it is not UTF-8. Save it as UTF-8"));
        } else if source.len() > MAX_BYTES {
            return Err(fault(&format!(
                "it is over the limit of {} KB. Split it into several tools",
                MAX_BYTES / 1000
            )));
        }
        let source = source.trim_end().replace("\r\n", "\n");
        let context = Runtime::new()
            .and_then(|runtime| Context::full(&runtime))
            .map_err(|cause| fault(&cause.to_string()))?;
        let (whole, code) =
            context.with(|ctx| take_apart(&ctx, &source)).map_err(|(line, cause)| match line {
                Some(line) => fault(&cause).at(format!("line {line}")),
                None => fault(&cause),
            })?;
        Ok(Self { name, shown, whole, code })
    }

    /// The script that does what a call with these arguments does.
    pub fn script(&self, arguments: &JsonObject) -> String {
        format!("{}\nreturn {FUNCTION}({});", self.code, serde_json::Value::from(arguments.clone()))
    }

    /// Changes whenever the tool does.
    pub fn identity(&self) -> &str {
        &self.whole
    }

    /// A fault at the first line that has this text, if any has.
    pub(super) fn fault_at(&self, text: &str, cause: impl ToString) -> LoadError {
        let fault = LoadError::new(&self.shown, cause);
        match self.whole.find(text) {
            Some(at) => fault.at(format!("line {}", line_of(&self.whole, at))),
            None => fault,
        }
    }
}

/// The line, and the cause with its remedy.
type Fault = (Option<usize>, String);

fn take_apart(ctx: &Ctx, source: &str) -> Result<(String, String), Fault> {
    compile(ctx, source)?;
    let compiles = |text: &str| compile(ctx, text).is_ok();
    // Anything may follow in a comment, and nothing is complete inside a string or a block.
    let is_between_statements =
        |at: usize| compiles(&source[..at]) && !compiles(&format!("{}@", &source[..at]));
    let (mut whole, mut code, mut done, mut has_default) = (String::new(), String::new(), 0, false);
    for found in LANDMARK.iter().flat_map(|pattern| pattern.captures_iter(source)) {
        let span = found.get_match().range();
        if span.start < done || !is_between_statements(span.start) {
            continue;
        }
        let (before, after_export) =
            (&source[done..span.start], found.get(1).map_or(span.end, |word| word.end()));
        let line_breaks = |end: usize| "\n".repeat(source[span.start..end].matches('\n').count());
        let (in_whole, in_code, end) = if found.get(4).is_some() {
            let remedy = "put `export` before each declaration, as in `export const uses = […]`";
            return Err((Some(line_of(source, span.start)), remedy.into()));
        } else if found.get(2).is_some() {
            has_default = true;
            // A named function stays a declaration, since the rest of the file may call it.
            let named = NAMED_FUNCTION.as_ref().and_then(|it| it.captures(&source[span.end..]));
            let name = named
                .filter(|found| &found[1] != FUNCTION)
                .map(|found| format!(" {};", &found[1]))
                .unwrap_or_default();
            let start = format!("{}const {FUNCTION} ={name}", line_breaks(span.end));
            (start.clone(), start, span.end)
        } else if found.get(3).is_some_and(|name| DECLARED.contains(&name.as_str())) {
            let ends =
                source[span.end..].match_indices([';', '\n']).map(|(at, _)| span.end + at + 1);
            let goes_on = |end: usize| {
                let rest = source[end..].trim_start();
                !source[..end].trim_end().ends_with(';')
                    && rest.starts_with(['+', '.', '?', '&', '|', ','])
            };
            let end = { ends }
                .find(|end| !goes_on(*end) && compiles(&source[..*end]))
                .unwrap_or(source.len());
            (source[after_export..end].to_owned(), line_breaks(end), end)
        } else {
            (line_breaks(after_export), line_breaks(after_export), after_export)
        };
        whole.extend([before, &in_whole]);
        code.extend([before, &in_code]);
        done = end;
    }
    if !has_default {
        return Err((
            None,
            "it has no function. Add `export default async function (input) { … }`".into(),
        ));
    }
    Ok((whole + &source[done..], code + &source[done..]))
}

fn compile(ctx: &Ctx, source: &str) -> Result<(), Fault> {
    let Err(error) = Module::declare(ctx.clone(), "code", source) else { return Ok(()) };
    let thrown = ctx.catch();
    let text = thrown
        .get::<Coerced<String>>()
        .ok()
        .filter(|_| error.is_exception())
        .map_or(error.to_string(), |text| text.0);
    if text.contains("could not load") {
        let line = source.find("import").map(|at| line_of(source, at));
        return Err((
            line,
            "a task tool cannot import. Put all that it needs in its own file".into(),
        ));
    }
    let stack = thrown.as_exception().and_then(Exception::stack).unwrap_or_default();
    let line = stack
        .split("code:")
        .nth(1)
        .and_then(|rest| rest.split([':', ')', '\n']).next()?.parse().ok());
    Err((line, format!("{text}. Fix the JavaScript there")))
}

fn line_of(source: &str, at: usize) -> usize {
    source[..at].matches('\n').count() + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn script(source: &str) -> String {
        ToolFile::parse("t.js", "t.js".into(), source.as_bytes())
            .unwrap()
            .script(&JsonObject::new())
    }

    #[test]
    fn a_script_has_the_code_on_its_own_lines_and_no_declaration() {
        let source = "// About.\nexport const description = \"a;\"\n  + \"b\"\nconst text = `\nexport const uses = 1\n// kept`\n\
            export const input = {\n}; export const LIMIT = 2; export default () => text";
        assert_eq!(
            script(source),
            "\n\n\nconst text = `\nexport const uses = 1\n// kept`\n\n  const LIMIT = 2; const taskTool = () => text\nreturn taskTool({});"
        );
        assert_eq!(
            script(&format!("\u{feff}{}\r\n", source.replace('\n', "\r\n"))),
            script(source)
        );
    }
}
