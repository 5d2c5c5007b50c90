//! A suite's files, whether built in or on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use include_dir::Dir;

/// No file of a suite may be larger.
const MAX_FILE_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug)]
pub(crate) enum Folder {
    BuiltIn { name: &'static str, files: &'static Dir<'static> },
    Disk(PathBuf),
}

impl Folder {
    pub(crate) fn on_disk(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn { .. } => None,
            Self::Disk(path) => Some(path),
        }
    }

    /// How messages name a file.
    pub(crate) fn show(&self, file: &str) -> String {
        match self {
            Self::BuiltIn { name, .. } => format!("{name}/{file}"),
            Self::Disk(folder) => folder.join(file).display().to_string(),
        }
    }

    /// A file's bytes, or `None` if there is no such file.
    pub(crate) fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        let folder = match self {
            Self::BuiltIn { files, .. } => {
                return Ok(files.get_file(file).map(|file| file.contents().to_vec()));
            }
            Self::Disk(folder) => folder,
        };
        let opened = match File::open(folder.join(file)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        let mut bytes = Vec::new();
        opened.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            let limit = MAX_FILE_BYTES >> 20;
            return Err(io::Error::other(format!("the file is over the limit of {limit} MiB")));
        }
        Ok(Some(bytes))
    }

    /// The names of the files and folders in a folder, sorted, without hidden ones.
    pub(crate) fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let paths: Vec<PathBuf> = match self {
            Self::BuiltIn { files, .. } => {
                let found = files.get_dir(folder).ok_or(io::ErrorKind::NotFound)?;
                found.entries().iter().map(|entry| entry.path().to_owned()).collect()
            }
            Self::Disk(root) => fs::read_dir(root.join(folder))?
                .map(|entry| entry.map(|entry| entry.path()))
                .collect::<io::Result<_>>()?,
        };
        let names = paths.iter().filter_map(|path| path.file_name()?.to_str());
        let mut names: Vec<_> =
            names.filter(|name| !name.starts_with('.')).map(str::to_owned).collect();
        names.sort();
        Ok(names)
    }

    /// The same, or none if there is no such folder.
    pub(crate) fn list_if_there(&self, folder: &str) -> io::Result<Vec<String>> {
        self.list(folder).or_else(|error| match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Ok(Vec::new()),
            _ => Err(error),
        })
    }

    /// The `.graphql` and `.gql` files of a folder, by name.
    pub(crate) fn operations(&self, folder: &str) -> Result<Vec<OperationFile>, String> {
        let unreadable = |path: &str, cause: &dyn std::fmt::Display| {
            format!("cannot read {}: {cause}", self.show(path))
        };
        let names = self.list(folder).map_err(|error| unreadable(folder, &error))?;
        let mut operations = Vec::new();
        for name in
            names.into_iter().filter(|name| name.ends_with(".graphql") || name.ends_with(".gql"))
        {
            let path = format!("{folder}/{name}");
            let bytes = self.read(&path).map_err(|error| unreadable(&path, &error))?;
            let text = String::from_utf8(bytes.unwrap_or_default())
                .map_err(|_| unreadable(&path, &"it is not UTF-8; save it as UTF-8"))?;
            operations.push(OperationFile { name, text });
        }
        if operations.is_empty() {
            return Err(format!("{} holds no .graphql file", self.show(folder)));
        }
        Ok(operations)
    }
}

/// A file of persisted GraphQL operations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OperationFile {
    /// The file's name, such as `OpenOrders.graphql`.
    pub name: String,
    /// Its text.
    pub text: String,
}
