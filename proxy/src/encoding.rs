//! Decompressing the meter's copy of a body.

use std::borrow::Cow;
use std::io::Read;

use flate2::read::{MultiGzDecoder, ZlibDecoder};
use http::HeaderMap;
use http::header::CONTENT_ENCODING;

/// The longest body that is taken, copied or decompressed: twice what Anthropic accepts.
pub(crate) const LONGEST_BODY: usize = 64 << 20;

/// A body's `Content-Encoding`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Encoding {
    /// Also any unknown encoding, whose body then fails to parse.
    #[default]
    Identity,
    Gzip,
    Deflate,
    Brotli,
    Zstd,
}

impl Encoding {
    pub(crate) fn of(headers: &HeaderMap) -> Self {
        let name = headers.get(CONTENT_ENCODING).map(|name| name.as_bytes().to_ascii_lowercase());
        match name.as_deref() {
            Some(b"gzip" | b"x-gzip") => Self::Gzip,
            Some(b"deflate") => Self::Deflate,
            Some(b"br") => Self::Brotli,
            Some(b"zstd") => Self::Zstd,
            _ => Self::Identity,
        }
    }

    /// As much as can be decoded, since a stream that was cut off still holds its early usage.
    pub(crate) fn decode(self, body: &[u8]) -> Cow<'_, [u8]> {
        let decoder: Box<dyn Read> = match self {
            Self::Identity => return body.into(),
            Self::Gzip => Box::new(MultiGzDecoder::new(body)),
            Self::Deflate => Box::new(ZlibDecoder::new(body)),
            Self::Brotli => Box::new(brotli_decompressor::Decompressor::new(body, 4096)),
            Self::Zstd => match ruzstd::decoding::StreamingDecoder::new(body) {
                Ok(decoder) => Box::new(decoder),
                Err(_) => return Cow::default(),
            },
        };
        let mut decoded = Vec::new();
        decoder.take(LONGEST_BODY as u64).read_to_end(&mut decoded).ok();
        decoded.into()
    }
}
