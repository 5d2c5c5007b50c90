//! Reads the files that a document refers to, from its own folder or its own origin and nowhere else.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use futures::{StreamExt, stream};
use serde_json::Value;
use url::Url;

use super::tree;
use crate::api_client::ApiClient;
use crate::document::MAX_DOCUMENT_BYTES;
use crate::{Document, LoadError, Options};

const MAX_FILES: usize = 10_000;
const PARALLEL_DOWNLOADS: usize = 8;

/// The files that have been asked for, each parsed or with the reason why it cannot be used.
pub(super) struct Files {
    home: Home,
    read: HashMap<Url, Result<Value, String>>,
    bytes: usize,
}

enum Home {
    Folder(PathBuf),
    Origin(url::Origin, Box<ApiClient>),
}

impl Files {
    pub(super) fn around(address: &Url, root: Value, options: &Options) -> Result<Self, LoadError> {
        let home = match address.to_file_path() {
            Ok(path) if address.scheme() == "file" => {
                Home::Folder(path.parent().unwrap_or(&path).to_owned())
            }
            _ => {
                let site = ApiClient::for_documents(address, options, MAX_DOCUMENT_BYTES)?;
                Home::Origin(address.origin(), Box::new(site))
            }
        };
        Ok(Self { home, read: HashMap::from([(file_of(address), Ok(root))]), bytes: 0 })
    }

    /// `None` if it has not been asked for yet.
    pub(super) fn get(&self, file: &Url) -> Option<&Result<Value, String>> {
        self.read.get(file)
    }

    /// Fails only if the files are too many or too large in all.
    pub(super) async fn read_all(&mut self, wanted: Vec<Url>) -> Result<(), String> {
        if self.read.len() + wanted.len() > MAX_FILES {
            return Err(format!("it refers to more than the limit of {MAX_FILES} files"));
        }
        let home = &self.home;
        let reads = stream::iter(wanted).map(|file| async move { (home.read(&file).await, file) });
        let mut reads = reads.buffered(PARALLEL_DOWNLOADS);
        while let Some((document, file)) = reads.next().await {
            self.bytes += document.as_ref().map_or(0, |document| document.text().len());
            if self.bytes > MAX_DOCUMENT_BYTES {
                let limit = MAX_DOCUMENT_BYTES >> 20;
                return Err(format!("its files are larger than the limit of {limit} MiB in all"));
            }
            let parsed = document.and_then(|document| parse(&document, &file));
            self.read.insert(file, parsed);
        }
        Ok(())
    }
}

/// The file that an address names a part of.
pub(super) fn file_of(address: &Url) -> Url {
    let mut file = address.clone();
    file.set_fragment(None);
    file.set_query(None);
    file
}

impl Home {
    async fn read(&self, file: &Url) -> Result<Document, String> {
        let document = match self {
            Self::Folder(folder) => Document::read(&inside(folder, file)?),
            Self::Origin(origin, site) if file.origin() == *origin => {
                Document::fetch(site, file).await
            }
            Self::Origin(..) => {
                return Err("leaves the document's origin; copy that file there".into());
            }
        };
        document.map_err(unusable)
    }
}

fn inside(folder: &Path, file: &Url) -> Result<PathBuf, String> {
    let outside = || "leaves the document's folder; copy that file into it".to_owned();
    let path = file.to_file_path().ok().filter(|_| file.scheme() == "file");
    let path = path.filter(|path| path.starts_with(folder)).ok_or_else(outside)?;
    // A link inside the folder may lead out of it, and a pipe would never end.
    match dunce::canonicalize(path) {
        Ok(real) if !real.starts_with(folder) => Err(outside()),
        Ok(real) if real.is_file() => Ok(real),
        _ => Err("names a file that is not there".into()),
    }
}

fn parse(document: &Document, file: &Url) -> Result<Value, String> {
    // A small schema is often one line of YAML in braces, which would be taken for JSON.
    if [".yaml", ".yml"].iter().any(|ending| file.path().ends_with(ending)) {
        return tree::parse_as_yaml(document).map_err(unusable);
    }
    let is_prose = [".md", ".txt"].iter().any(|ending| file.path().ends_with(ending));
    if is_prose { Ok(document.text().into()) } else { tree::parse(document).map_err(unusable) }
}

fn unusable(error: LoadError) -> String {
    format!("names a file that cannot be used ({error})")
}
