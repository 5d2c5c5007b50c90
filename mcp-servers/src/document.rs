//! The text of a specification, schema or operation, and where it came from.

use std::{fs, io::Read, path::Path};

use toolcost_text::excerpt;
use toolcost_wrapper::http_client::without_secrets;
use url::Url;

use crate::api_client::ApiClient;
use crate::{LoadError, Options};

/// The largest document that is read. Large public documents have up to about 15 MB.
pub(crate) const MAX_DOCUMENT_BYTES: usize = 64 << 20;

/// An OpenAPI document, a GraphQL schema or a file of GraphQL operations, not yet parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    origin: String,
    text: String,
    /// The file or URL that it was read from, from which its relative references start.
    address: Option<Url>,
}

impl Document {
    /// A document whose faults are reported under the name `origin`.
    pub fn new(origin: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text = text.into();
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Self { origin: origin.into(), text, address: None }
    }

    /// Reads a file, or fetches an `http` or `https` URL with the headers of `options`.
    pub async fn load(file_or_url: &str, options: &Options) -> Result<Self, LoadError> {
        match Url::parse(file_or_url) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => {
                Self::fetch(&ApiClient::for_documents(&url, options, MAX_DOCUMENT_BYTES)?, &url)
                    .await
            }
            _ => Self::read(Path::new(file_or_url)),
        }
    }

    /// Reads one file, or every `.graphql` and `.gql` file of a folder in the order of their names.
    pub fn operations_in(path: &Path) -> Result<Vec<Self>, LoadError> {
        if !path.is_dir() {
            return Ok(vec![Self::read(path)?]);
        }
        let mut files = fs::read_dir(path)
            .and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>()
            })
            .map_err(|error| LoadError::new(path.display(), error))?;
        files.retain(|file| {
            let hidden =
                file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            let extension = file.extension().unwrap_or_default();
            !hidden && ["graphql", "gql"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        });
        if files.is_empty() {
            return Err(LoadError::new(path.display(), "the folder has no .graphql or .gql file"));
        }
        files.sort();
        files.iter().map(|file| Self::read(file)).collect()
    }

    /// The document's text, without any byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn origin(&self) -> &str {
        &self.origin
    }

    pub(crate) fn address(&self) -> Option<&Url> {
        self.address.as_ref()
    }

    pub(crate) fn fault(&self, cause: impl ToString) -> LoadError {
        LoadError::new(&self.origin, cause)
    }

    pub(crate) fn read(path: &Path) -> Result<Self, LoadError> {
        let fault = |cause: String| LoadError::new(path.display(), cause);
        let mut bytes = Vec::new();
        fs::File::open(path)
            .and_then(|file| file.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| fault(format!("cannot be read: {error}")))?;
        if bytes.len() > MAX_DOCUMENT_BYTES {
            return Err(fault(format!(
                "larger than the limit of {} MiB; if its references were inlined, use the form \
                 that keeps them",
                MAX_DOCUMENT_BYTES >> 20
            )));
        }
        let text = String::from_utf8(bytes)
            .map_err(|error| fault(format!("not UTF-8 text ({error}); save it as UTF-8")))?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = dunce::canonicalize(folder.unwrap_or(Path::new("."))).ok();
        let address = folder.zip(path.file_name()).map(|(folder, name)| folder.join(name));
        let address = address.and_then(|path| Url::from_file_path(path).ok());
        Ok(Self { address, ..Self::new(path.display().to_string(), text) })
    }

    pub(crate) async fn fetch(site: &ApiClient, url: &Url) -> Result<Self, LoadError> {
        let origin = without_secrets(url);
        match site.download(url.path()).await {
            Ok((text, address)) => Ok(Self { address: Some(address), ..Self::new(origin, text) }),
            Err(cause) => Err(LoadError::new(origin, excerpt(&cause, 300))),
        }
    }
}
