//! The model families that count tokens differently, and what is known of each.

use crate::tokens::Vocabulary;
use crate::wire::WireFormat;

/// Anthropic says that its models from 4.7 on make about 30% more tokens of the same text.
const NEWER_CLAUDE_FACTOR: f64 = 1.3;

/// The preambles that Anthropic documents, where the model chooses whether to call a tool.
const CLAUDE_PREAMBLES: &[(&str, Version, u64)] = &[
    ("sonnet", (4, 0), 313),
    ("haiku", (4, 5), 496),
    ("sonnet", (4, 5), 496),
    ("opus", (4, 5), 496),
    ("sonnet", (4, 6), 497),
    ("opus", (4, 6), 497),
    ("opus", (4, 7), 675),
    ("opus", (4, 8), 290),
    ("opus", (5, 0), 286),
    ("sonnet", (5, 0), 354),
];

/// What Chat Completions adds to the tool preamble from GPT-5 on.
const GPT_5_CHAT_PREAMBLE: u64 = 82;

/// Major and minor.
type Version = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Family {
    #[strum(to_string = "Claude up to 4.6")]
    Claude,
    #[strum(to_string = "Claude from 4.7")]
    NewerClaude,
    #[strum(to_string = "GPT from 4o")]
    Gpt,
    /// Counted with `cl100k_base` and no framing, where a count cannot be done without.
    #[strum(to_string = "an unknown family")]
    Unknown,
}

/// The tokens that a provider puts around what it is sent.
#[derive(Clone, Copy, Default)]
pub(super) struct Framing {
    pub(super) request: u64,
    pub(super) message: u64,
    /// Around one definition.
    pub(super) tool: u64,
    /// Around one call and its result together.
    pub(super) call: u64,
    pub(super) argument: u64,
    /// In a reply: around one call, and once around all of them.
    pub(super) generated_call: u64,
    pub(super) generated_calls: u64,
    /// The definition of the provider's own tool search.
    pub(super) hosted_search: u64,
    /// What one use of it adds, beyond the call and the definitions that it loads.
    pub(super) search: u64,
    /// For a model whose own preamble is not known.
    pub(super) usual_tool_preamble: u64,
}

impl Family {
    /// Gateways and clouds put their own words around a model's name.
    pub fn of(model: &str) -> Self {
        let name = model.to_lowercase();
        let words: Vec<_> = name.split(['/', '.', '-', ':', '@']).collect();
        let after = |word| Some(*words.get(words.iter().position(|known| *known == word)? + 1)?);
        let is_o_series = |word: &&str| matches!(*word, "o1" | "o3" | "o4");
        match (after("claude"), after("gpt"), version(&name)) {
            (Some(_), _, Some(version)) if version < (4, 7) => Self::Claude,
            (Some(_), ..) => Self::NewerClaude,
            (_, Some("4o"), _) => Self::Gpt,
            (_, Some(next), Some(version)) if next.len() == 1 && version >= (4, 1) => Self::Gpt,
            _ if words.iter().take(2).any(is_o_series) => Self::Gpt,
            _ => Self::Unknown,
        }
    }

    /// Whether a model's provider has a tool search of its own for it.
    pub fn hosts_search(model: &str) -> bool {
        let version = version(&model.to_lowercase());
        match Self::of(model) {
            Self::Claude => version >= Some((4, 5)),
            Self::NewerClaude => true,
            Self::Gpt => version >= Some((5, 4)) && !model.to_lowercase().contains("nano"),
            Self::Unknown => false,
        }
    }

    /// Whether the context is billed again after each such search, or only as it stands at the end.
    pub fn bills_each_pass(self) -> bool {
        matches!(self, Self::Claude | Self::NewerClaude)
    }

    /// What of its counter could not be checked against real bills.
    pub fn unchecked(self) -> Option<&'static str> {
        match self {
            Self::Claude | Self::Gpt => None,
            Self::NewerClaude => Some("its counter is checked on short texts only, not on tools"),
            Self::Unknown => Some("it has no counter, so cl100k_base stands in, with no framing"),
        }
    }

    pub(super) fn count(self, text: &str) -> u64 {
        let (vocabulary, factor) = self.vocabulary();
        (vocabulary.count(text) as f64 * factor).round() as u64
    }

    /// The vocabulary to count in, and what to multiply the count by.
    pub(super) fn vocabulary(self) -> (Vocabulary, f64) {
        match self {
            Self::Claude => (Vocabulary::Claude, 1.0),
            Self::NewerClaude => (Vocabulary::Claude, NEWER_CLAUDE_FACTOR),
            Self::Gpt => (Vocabulary::O200k, 1.0),
            Self::Unknown => (Vocabulary::Cl100k, 1.0),
        }
    }

    /// Fitted on recordings of real calls: see docs/reference/method.md.
    pub(super) fn framing(self) -> Framing {
        let chat = Framing { request: 3, message: 4, ..Framing::default() };
        let claude = Framing {
            tool: 7,
            call: 36,
            argument: 13,
            generated_call: 15,
            generated_calls: 17,
            hosted_search: 213,
            usual_tool_preamble: 496,
            ..chat
        };
        match self {
            Self::Claude => claude,
            Self::NewerClaude => Framing { usual_tool_preamble: 290, ..claude },
            Self::Gpt => Framing {
                call: 14,
                generated_call: 14,
                hosted_search: 110,
                search: 350,
                usual_tool_preamble: 14,
                ..chat
            },
            Self::Unknown => Framing::default(),
        }
    }

    /// The model's own, if that is known.
    pub(super) fn tool_preamble(self, model: &str, format: WireFormat) -> Option<u64> {
        let name = model.to_lowercase();
        match self {
            Self::Claude | Self::NewerClaude => {
                let version = version(&name)?;
                let mut listed = CLAUDE_PREAMBLES.iter();
                listed.find(|(line, of, _)| name.contains(line) && *of == version).map(|row| row.2)
            }
            Self::Gpt => {
                let is_longer = format == WireFormat::ChatCompletions && !name.contains("gpt-4");
                let more = if is_longer { GPT_5_CHAT_PREAMBLE } else { 0 };
                Some(self.framing().usual_tool_preamble + more)
            }
            Self::Unknown => None,
        }
    }
}

/// The first one or two short numbers in a name. A date is no version.
fn version(name: &str) -> Option<Version> {
    let number = |word: &str| word.parse::<u32>().ok().filter(|_| word.len() == 1);
    let mut words = name.split(['-', '.', '@', ':']).skip_while(|word| number(word).is_none());
    Some((number(words.next()?)?, words.next().and_then(number).unwrap_or(0)))
}
