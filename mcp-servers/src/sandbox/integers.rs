//! Keeps integers beyond 2^53 exact. JavaScript's numbers would round them, and ids are often that
//! large, so they are `BigInt`s in a script and plain digits in JSON.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use rquickjs::{Ctx, Function};

const LARGEST_SAFE: u128 = (1 << 53) - 1;

/// Sixteen digits are the fewest that can be too many.
static IN_JSON: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(?-u)(^|[\s:,\[-])[0-9]{16}").ok());
static IN_CODE: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"(?-u)([*/]\s*|[.$])?\b([1-9][0-9_]{15,}|0[xX][0-9a-fA-F_]{14,})\b(\s*[*/]|\.)?")
        .ok()
});

/// A string, or a number of twenty characters and more.
static STRING_OR_LONG: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r#""(?:[^"\\]|\\.)*"|[-+.e0-9]{20,}"#).ok());

/// A reviver is slow, so it runs only on a text that may need it.
const EXACT_JSON: &str = "(mayHaveLarge, isBig) => {
    const parse = JSON.parse;
    const exact = (_, value, {source}) =>
        typeof value === 'number' && !Number.isSafeInteger(value) && isBig(source) ? BigInt(source) : value;
    BigInt.prototype.toJSON = function () { return JSON.rawJSON(this.toString()) };
    return JSON.parse = (text, reviver) => parse(text, reviver ?? (mayHaveLarge(text) ? exact : undefined));
}";

/// Whether this number becomes a `BigInt`.
fn is_big(number: &str) -> bool {
    let digits = number.trim_start_matches('-');
    digits.bytes().all(|byte| byte.is_ascii_digit())
        && digits.parse().map_or(true, |size: u128| size > LARGEST_SAFE)
}

/// Makes `JSON.parse` and `JSON.stringify` exact, and gives the former.
pub(super) fn keep_exact<'js>(ctx: &Ctx<'js>) -> rquickjs::Result<Function<'js>> {
    let may_have_large = |text: rquickjs::Value| {
        let text = text.as_string().and_then(|text| text.to_string().ok());
        text.zip(IN_JSON.as_ref()).is_none_or(|(text, pattern)| pattern.is_match(&text))
    };
    let is_big = Function::new(ctx.clone(), |number: String| is_big(&number))?;
    ctx.eval::<Function, _>(EXACT_JSON)?.call((Function::new(ctx.clone(), may_have_large)?, is_big))
}

/// The code with each large integer in it as a `BigInt`. One that scales a number stays a number.
pub(super) fn with_exact_literals(ctx: &Ctx, code: &str) -> String {
    // Most code has none, and is spared building the pattern.
    let has_long_run =
        code.split(|c: char| !c.is_ascii_hexdigit() && c != '_').any(|digits| digits.len() > 13);
    let Some(pattern) = has_long_run.then(|| IN_CODE.as_ref()).flatten() else {
        return code.into();
    };
    let may_start_text = if code.contains('`') { "\"'/`{}" } else { "\"'/" };
    let mut last_literal_end = None;
    let exact = pattern.replace_all(code, |found: &Captures| {
        let whole = found.get_match();
        let (before, after) = (&code[..whole.start()], &code[whole.end()..]);
        if whole.len() > found[2].len()
            || before.ends_with(['"', '\''])
            || !is_big(&decimal(&found[2]))
        {
            return whole.as_str().to_owned();
        }
        // Digits in a string or a comment can be replaced by anything, and those of a literal
        // cannot. Compiling is slow, so it is skipped along a list of literals.
        let is_in_list = last_literal_end
            .is_some_and(|end| !before[end..].contains(|c| may_start_text.contains(c)));
        let is_literal = is_in_list || !compiles(ctx, &format!("{before}@{after}"));
        last_literal_end = is_literal.then_some(whole.end());
        format!("{}{}", whole.as_str(), if is_literal { "n" } else { "" })
    });
    exact.into_owned()
}

/// A literal's value in plain digits.
fn decimal(literal: &str) -> String {
    let digits = literal.replace('_', "").to_lowercase();
    let hexadecimal = digits.strip_prefix("0x").and_then(|hex| u128::from_str_radix(hex, 16).ok());
    hexadecimal.map_or(digits, |value| value.to_string())
}

fn compiles(ctx: &Ctx, code: &str) -> bool {
    let mut options = rquickjs::context::EvalOptions::default();
    options.strict = false;
    let compiled = ctx.eval_with_options::<(), _>(format!("(async () => {{{code}\n}})"), options);
    compiled.inspect_err(|_| drop(ctx.catch())).is_ok()
}

/// The JSON with each integer that the server would round, being beyond 64 bits, as a string.
pub(super) fn within_64_bits(json: &str) -> String {
    let quote = |found: &Captures| {
        let text = &found[0];
        let is_integer = text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        let fits = text.parse::<i64>().is_ok() || text.parse::<u64>().is_ok();
        if is_integer && !fits && loses_digits(text) {
            format!("\"{text}\"")
        } else {
            text.to_owned()
        }
    };
    STRING_OR_LONG
        .as_ref()
        .map_or(json.into(), |pattern| pattern.replace_all(json, quote).into_owned())
}

fn loses_digits(integer: &str) -> bool {
    integer.parse().is_ok_and(|float: f64| float.to_string() != integer)
}

/// What to add to an error that mixing the two kinds of number may have caused.
pub(super) fn hint(error: &str) -> &'static str {
    if error.to_lowercase().contains("bigint") {
        ". Integers beyond 2^53 are BigInt here; use Number(x) where rounding does no harm."
    } else {
        ""
    }
}
