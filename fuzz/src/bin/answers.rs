//! Any last message gives no answer, or one of the asked form that reads back as itself.
#![no_main]

// The analysis keeps it private, so the parser is taken as a file.
#[path = "../../../harness/analysis/src/grade/answer.rs"]
mod answer;

use answer::{Form, parse};

libfuzzer_sys::fuzz_target!(|message: &str| {
    for form in [Form::Records, Form::Ids, Form::Object] {
        let Ok(found) = parse(message, form) else { continue };
        assert!(if form == Form::Object { found.is_object() } else { found.is_array() });
        assert_eq!(
            parse(&format!("See [1].\n```json\n{found:#}\n```\nDone {{}}."), form),
            Ok(found)
        );
    }
});
