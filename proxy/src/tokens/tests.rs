//! `tiktoken-rs`, which holds OpenAI's own code and vocabularies, is the reference.

use proptest::prelude::*;
use tiktoken_rs::{CoreBPE, cl100k_base_singleton, o200k_base_singleton};

use super::openai::{CL100K, O200K, Tokenizer};
use super::*;

fn with_references() -> [(&'static Tokenizer, &'static CoreBPE); 2] {
    [(&CL100K, cl100k_base_singleton()), (&O200K, o200k_base_singleton())]
}

#[track_caller]
fn assert_same_tokens(text: &str) {
    for (ours, reference) in with_references() {
        let mut tokens = Vec::new();
        ours.for_each_token(text, |token| tokens.push(token.to_vec()));
        let ranks = reference.encode_ordinary(text).into_iter();
        let expected: Vec<_> = ranks.map(|rank| reference.decode_bytes(&[rank]).unwrap()).collect();
        assert!(tokens == expected, "{text:.200?}");
        assert_eq!(ours.count(text), expected.len());
    }
}

#[test]
fn the_vocabularies_are_those_of_tiktoken() {
    for (file, reference) in [
        (&include_bytes!("../../vocabularies/cl100k_base.tokens")[..], cl100k_base_singleton()),
        (&include_bytes!("../../vocabularies/o200k_base.tokens")[..], o200k_base_singleton()),
    ] {
        // The special tokens come after a gap in the ranks.
        let tokens = (0..).map_while(|rank| reference.decode_bytes(&[rank]).ok());
        let entry = |token: Vec<u8>| [vec![u8::try_from(token.len()).unwrap()], token].concat();
        assert!(tokens.flat_map(entry).eq(file.iter().copied()));
    }
}

#[test]
fn json_prose_and_code_have_the_tokens_of_tiktoken() {
    assert_same_tokens("");
    assert_same_tokens(
        r#"{"id":"FL-0001","scheduledDeparture":"2026-03-14T06:05:00Z","gate":null}"#,
    );
    assert_same_tokens("I'LL say it's <|endoftext|> in Zoë's 東京 office 🙂\r\n\r\n  \tdone  \n ");
    assert_same_tokens(include_str!("openai.rs"));
}

proptest! {
    #[test]
    fn any_text_has_the_tokens_of_tiktoken(text in any::<String>()) {
        assert_same_tokens(&text);
    }

    #[test]
    fn text_that_is_dense_in_boundaries_has_the_tokens_of_tiktoken(
        text in "([ \t\r\n\u{a0}\u{2003}]{1,4}|'[sStTdDſ]|'ll|[a-eA-Eǅʰ中\u{301}]{1,6}|[0-9٣]{1,5}|[/=\"{.]){0,24}",
    ) {
        assert_same_tokens(&text);
    }
}

#[test]
fn a_long_run_of_one_character_has_the_tokens_of_tiktoken() {
    for character in ["a", "A", " ", "\n", "=", "7", "中"] {
        assert_same_tokens(&(character.repeat(5_001) + "x"));
    }
}

#[test]
fn a_million_spaces_are_counted_though_tiktoken_cannot() {
    let text = " ".repeat(1_000_000) + "x";
    assert_eq!([CL100K.count(&text), O200K.count(&text)], [7814, 7814]);
}

#[test]
fn claude_counts_the_longest_known_tokens_and_each_other_byte() {
    for (text, tokens) in [
        ("", 0),
        ("Hello, world!", 4),
        (r#"{"id":"FL-0001","gate":null}"#, 12),
        ("    return scheduledDeparture;", 8),
        ("Zoë 中文 🙂", 12),
    ] {
        assert_eq!(Vocabulary::Claude.count(text), tokens, "{text}");
    }
}

#[test]
fn each_token_starts_where_the_one_before_it_ends() {
    assert_eq!(token_starts("tiktoken is great!"), [0, 1, 3, 8, 11, 17]);
}

#[test]
fn a_remembered_count_equals_a_fresh_one() {
    let text = r#"{"id":"FL-0001","gate":null} "#.repeat(40);
    let fresh = cl100k_base_singleton().count_ordinary(&text) as u64;
    assert_eq!([count_tokens(&text), count_tokens(&text)], [fresh, fresh]);
}
