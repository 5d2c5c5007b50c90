//! Where a scalar of valid JSON ends.

pub(super) fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    while bytes[at] != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

pub(super) fn bare_end(bytes: &[u8], start: usize) -> usize {
    let rest = &bytes[start..];
    let length = rest.iter().position(|byte| b",]} \t\n\r".contains(byte));
    start + length.unwrap_or(rest.len())
}
