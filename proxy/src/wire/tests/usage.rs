use serde_json::json;

use crate::WireFormat;

#[test]
fn the_prompt_is_the_sum_of_all_three_input_counters() {
    let reported = json!({"input_tokens": 3, "output_tokens": 9,
            "cache_read_input_tokens": 5000, "cache_creation_input_tokens": 200});
    assert_eq!(WireFormat::Messages.usage(&reported.into()).unwrap().prompt(), 5203);
}

#[test]
fn openai_cached_tokens_are_part_of_the_prompt_total() {
    let reported = json!({"input_tokens": 1000, "output_tokens": 50,
            "input_tokens_details": {"cached_tokens": 700, "cache_write_tokens": 200},
            "output_tokens_details": {"reasoning_tokens": 30}});
    let usage = WireFormat::Responses.usage(&reported.into()).unwrap();
    assert_eq!((usage.input, usage.prompt(), usage.reasoning), (100, 1000, Some(30)));
}

#[test]
fn counters_that_were_not_reported_stay_unknown() {
    let reported = json!({"prompt_tokens": 10, "completion_tokens": 2});
    let usage = WireFormat::ChatCompletions.usage(&reported.into()).unwrap();
    assert_eq!((usage + usage).cache_read, None);
    assert_eq!(WireFormat::Messages.usage(&json!({"input_tokens": 1}).into()), None);
}

#[test]
fn more_cached_tokens_than_prompt_tokens_is_no_usage() {
    let reported = json!({"prompt_tokens": 10, "completion_tokens": 2,
            "prompt_tokens_details": {"cached_tokens": 11}});
    assert_eq!(WireFormat::ChatCompletions.usage(&reported.into()), None);
}
