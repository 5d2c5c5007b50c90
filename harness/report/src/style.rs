//! The look that all pages share, for those that other crates serve.

pub const BASE_STYLE: &str = include_str!("../templates/base.css");
