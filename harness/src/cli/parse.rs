//! Parsers of the values that several commands take.

use std::fmt;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::{EnumMessage, VariantArray};
use toolcost_suite::Profile;
use url::Url;

pub(crate) fn parse_profile(text: &str) -> Result<Profile, &'static str> {
    text.trim().parse().map_err(|_| "the payload profile (PAYLOAD_PROFILE) is fat or lean")
}

pub(super) fn parse_url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| "a URL starts with http:// or https://".into())
}

/// One of an enum's variants, each with its doc comment as its help.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + EnumMessage + fmt::Display + FromStr<Err = strum::ParseError>,
    T: Clone + Send + Sync,
{
    let choice = |variant: &T| {
        let shown = variant.to_string();
        let (name, aliases): (Vec<_>, Vec<_>) =
            variant.get_serializations().iter().copied().partition(|name| *name == shown);
        let choice = PossibleValue::new(name.first().copied().unwrap_or_default()).aliases(aliases);
        variant.get_documentation().into_iter().fold(choice, PossibleValue::help)
    };
    PossibleValuesParser::new(T::VARIANTS.iter().map(choice)).try_map(|name| name.parse::<T>())
}
