//! Runs a jq filter. It can loop and grow without end, so it runs in the worker's process.

use itertools::Itertools;
use jaq_core::data::JustLut;
use jaq_core::load::{self, Arena, File, Loader};
use jaq_core::{Compiler, Ctx, Vars};
use jaq_json::Val;
use toolcost_text::excerpt;

const MAX_OUTPUT_BYTES: usize = 16 << 20;

/// One output on each line, with strings unquoted.
pub(super) fn run(filter: &str, json: &str) -> Result<String, String> {
    let input = jaq_json::read::parse_single(json.as_bytes())
        .map_err(|_| "the response is not JSON. Leave --jq out".to_owned())?;
    let definitions = jaq_core::defs().chain(jaq_std::defs()).chain(jaq_json::defs());
    let functions = jaq_core::funs().chain(jaq_std::funs()).chain(jaq_json::funs());
    let arena = Arena::default();
    let modules = Loader::new(definitions)
        .load(&arena, File { code: filter, path: () })
        .map_err(|errors| errors.iter().map(|(_, error)| unreadable(error)).join("; "))?;
    let compiled = Compiler::default().with_funs(functions).compile(modules).map_err(|errors| {
        let names = errors.iter().flat_map(|(_, undefined)| undefined).map(|(name, _)| name);
        format!("{} is not defined", names.format(", "))
    })?;

    let (mut lines, mut bytes) = (Vec::new(), 0);
    for output in compiled.id.run((Ctx::<JustLut<Val>>::new(&compiled.lut, Vars::new([])), input)) {
        let line = match output.map_err(|stop| stop.get_err()) {
            Ok(Val::TStr(text)) => String::from_utf8_lossy(&text).into_owned(),
            Ok(value) => value.to_string(),
            Err(Ok(error)) => return Err(shortened(&error.to_string())),
            Err(Err(_halt)) => return Err("it halted".into()),
        };
        bytes += line.len() + 1;
        if bytes > MAX_OUTPUT_BYTES {
            return Err(format!("its output is over {} MiB", MAX_OUTPUT_BYTES >> 20));
        }
        lines.push(line);
    }
    Ok(lines.join("\n"))
}

fn unreadable(error: &load::Error<&str>) -> String {
    let expected = match error {
        load::Error::Io(_) => return "it cannot import anything".into(),
        load::Error::Lex(all) => all.first().map(|(wanted, at)| (wanted.as_str(), at)),
        load::Error::Parse(all) => all.first().map(|(wanted, at)| (wanted.as_str(), at)),
    };
    let words = |(wanted, at): (&str, &&str)| format!("expected {wanted} at {:?}", excerpt(at, 40));
    expected.map(words).unwrap_or_default()
}

/// An error quotes the value that it is about, and then says what was asked of it.
fn shortened(error: &str) -> String {
    match error.len() {
        ..=300 => error.into(),
        length => {
            format!("{} {}", excerpt(error, 200), &error[error.ceil_char_boundary(length - 80)..])
        }
    }
}
