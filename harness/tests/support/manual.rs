//! The examples in a page of the manual.

use itertools::Itertools;

/// An `sh` block, and the `text` block that comes straight after it.
#[derive(Clone, Copy)]
pub(crate) struct Example<'a> {
    pub(crate) script: &'a str,
    pub(crate) output: Option<&'a str>,
}

pub(crate) fn examples(page: &str) -> Vec<Example<'_>> {
    let pieces = page.split("```").chain(["", ""]).skip(1).tuple_windows().step_by(2);
    let found = pieces.filter_map(|(block, between, next): (&str, &str, &str)| {
        let output = next.strip_prefix("text\n").filter(|_| between.trim().is_empty());
        Some(Example { script: block.strip_prefix("sh\n")?, output })
    });
    found.collect()
}

impl Example<'_> {
    /// The page's output must have been printed, in that order. There, `…` stands for any text.
    #[track_caller]
    pub(crate) fn assert_printed(self, printed: &str) {
        let words = |text: &str| text.split_whitespace().join(" ");
        let mut rest = words(printed);
        for piece in self.output.into_iter().flat_map(|output| output.split('…')).map(words) {
            let found = rest.split_once(&piece).map(|(_, after)| after.to_owned());
            rest = found.unwrap_or_else(|| {
                panic!("the manual shows\n{piece}\nbut\n{}printed\n{printed}", self.script)
            });
        }
    }
}
