//! Divides a result among its fields. The bill and the report take their dollars from these shares.
//! `call` and the call log count the real tokens in the same pieces of text.

use std::ops::Range;

use toolcost_fields::decode::Tree;

/// Each node's share of a result's tokens, and so of its dollars. Counting every field of every
/// result would be slow, so the shares are estimated.
#[derive(Clone, Debug)]
pub struct FieldShares {
    /// For each node, where its own text ends and about how many tokens that has.
    nodes: Vec<(usize, u32)>,
    whole: f64,
}

impl FieldShares {
    pub fn new(text: &str, tree: &Tree) -> Self {
        let nodes: Vec<_> =
            own_texts(text, tree).map(|own| (own.end, rough_tokens(&text[own]))).collect();
        let rest = &text[nodes.last().map_or(0, |(end, _)| *end)..];
        let whole = nodes.iter().map(|(_, tokens)| *tokens).chain([rough_tokens(rest)]);
        Self { whole: whole.map(f64::from).sum(), nodes }
    }

    /// As shares of a longer result, which has this text around the JSON.
    #[must_use]
    pub fn with_surrounding_text(self, other_text: &str) -> Self {
        Self { whole: self.whole + f64::from(rough_tokens(other_text)), ..self }
    }

    /// A node's share, without the nodes inside it.
    pub fn own(&self, node: usize) -> f64 {
        self.nodes.get(node).map_or(0.0, |(_, tokens)| f64::from(*tokens) / self.whole())
    }

    /// For each node in order, the byte at which its own text ends and its part of [`Self::whole`].
    pub fn weights(&self) -> &[(usize, u32)] {
        &self.nodes
    }

    pub fn whole(&self) -> f64 {
        self.whole.max(1.0)
    }
}

/// For each node, the text that is its own: its name, its value if that is no array or object, and
/// the punctuation before them, which would go if the node did.
pub(super) fn own_texts<'a>(text: &'a str, tree: &'a Tree) -> impl Iterator<Item = Range<usize>> {
    let mut done = 0;
    tree.nodes.iter().enumerate().map(move |(at, node)| {
        let Range { start, end } = node.span;
        let end = match tree.nodes.get(at + 1) {
            _ if tree.is_leaf(at) => end,
            // An object that is spread over a table's columns has no bracket.
            Some(first) if first.span.start == start => start,
            _ => start + text[start..end].find(['{', '[']).unwrap_or(0),
        };
        let own = done..end.max(done);
        done = own.end;
        own
    })
}

/// About how many tokens a text has, by its runs of letters, digits, spaces and marks. Bytes would
/// make prose look more expensive than it is, and ids and addresses cheaper.
fn rough_tokens(text: &str) -> u32 {
    #[derive(Clone, Copy, PartialEq)]
    enum Kind {
        Letter,
        Digit,
        Space,
        Mark,
    }
    let kind = |byte: &u8| match byte {
        b'a'..=b'z' | b'A'..=b'Z' | 128.. => Kind::Letter,
        b'0'..=b'9' => Kind::Digit,
        b' ' | b'\n' | b'\t' => Kind::Space,
        _ => Kind::Mark,
    };
    let same_run =
        |a: &u8, b: &u8| kind(a) == kind(b) && !(a.is_ascii_lowercase() && b.is_ascii_uppercase());
    let runs = text.as_bytes().chunk_by(same_run).map(|run| match kind(&run[0]) {
        Kind::Letter if run.is_ascii() => run.len().div_ceil(8),
        Kind::Letter | Kind::Digit | Kind::Mark => run.len().div_ceil(3),
        Kind::Space => usize::from(run.len() > 1),
    });
    u32::try_from(runs.sum::<usize>()).unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RESULT: &str = r#"[{"id":7,"by":{"name":"Ada Lovelace"}},{"id":8,"by":{}}]"#;

    #[test]
    fn each_byte_belongs_to_one_node_up_to_the_last_value() {
        let tree = Tree::parse(RESULT).unwrap();
        let own: Vec<_> = own_texts(RESULT, &tree).map(|own| &RESULT[own]).collect();
        let expected = [
            "",
            "[",
            r#"{"id":7"#,
            r#","by":"#,
            r#"{"name":"Ada Lovelace""#,
            "}},",
            r#"{"id":8"#,
            r#","by":{}"#,
        ];
        assert_eq!(own, expected);
    }

    #[test]
    fn shares_come_to_less_than_the_whole_and_shrink_beside_other_text() {
        let tree = Tree::parse(RESULT).unwrap();
        let sum =
            |shares: &FieldShares| (0..tree.nodes.len()).map(|at| shares.own(at)).sum::<f64>();
        let alone = FieldShares::new(RESULT, &tree);
        assert!((0.9..1.0).contains(&sum(&alone)), "{}", sum(&alone));
        assert!((0.45..0.55).contains(&sum(&alone.with_surrounding_text(RESULT))));
    }
}
