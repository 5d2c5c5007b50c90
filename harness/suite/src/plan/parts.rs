//! Gets a recovery that may be too large for one reply, part by part.

use serde_json::{Value, json};
use toolcost_fields::outline::NEXT_START;

use super::step::Exchange;

/// The first call for these fields of a result.
pub(super) fn first_input(result: &str, fields: &[&str]) -> Value {
    json!({"result": result, "fields": fields, "start": 0})
}

/// The whole of what `first` began to give, or else the inputs of the calls that are still to be made.
pub(super) fn assembled(first: &Exchange, exchanges: &[Exchange]) -> Result<String, Vec<Value>> {
    let Some((text, remark)) = split(first) else { return Ok(first.result.clone()) };
    let number_after =
        |words| remark.split_once(words)?.1.split(['.', ']']).next()?.parse::<usize>().ok();
    let Some((step, total)) = number_after(NEXT_START).zip(number_after(" of ")) else {
        return Ok(text.into());
    };
    let (mut whole, mut unmade) = (text.to_owned(), Vec::new());
    for start in (step..total).step_by(step.max(1)) {
        let mut input = first.input.clone();
        input["start"] = start.into();
        match exchanges.iter().find(|made| made.name == first.name && made.input == input) {
            Some(made) => whole += split(made).map_or("", |(text, _)| text),
            None => unmade.push(input),
        }
    }
    if unmade.is_empty() { Ok(whole) } else { Err(unmade) }
}

/// A part's text, and the remark that follows it.
fn split(made: &Exchange) -> Option<(&str, &str)> {
    made.result.rsplit_once("\n[Bytes ").filter(|_| made.input.get("start").is_some())
}
