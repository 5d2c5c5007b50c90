//! Writes a new suite's folder.

use std::fs;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use toolcost_engine::{BuiltIns, Error, UsageError};
use toolcost_suite::Suite;

use super::files::{Subject, starter_files};

const FALLBACK_NAME: &str = "my-api";

/// Writes a suite about these subjects, whose paths are from the current folder. Returns the path
/// that `--suite` takes for it.
pub fn write_starter(
    built_ins: &BuiltIns,
    folder: &Path,
    subjects: Vec<Subject>,
) -> Result<PathBuf, Error> {
    let subjects: Vec<_> =
        subjects.into_iter().map(|subject| relocate(subject, folder)).try_collect()?;
    let vocabulary = built_ins.vocabulary();
    let files = starter_files(&vocabulary, &suite_name(folder), &subjects);
    if let Some(taken) = files.iter().map(|(path, _)| folder.join(path)).find(|path| path.exists())
    {
        let cause = format!("{} exists, and init overwrites nothing", taken.display());
        return Err(UsageError(cause + ". Name another folder").into());
    }
    // A bad argument is found on a copy, so that it leaves no half-made suite behind.
    let draft = tempfile::tempdir()?;
    write(draft.path(), &files)?;
    if let Err(problems) = Suite::load(draft.path(), &vocabulary) {
        return Err(UsageError(problems.causes().join("\n")).into());
    }
    write(folder, &files)?;
    // `./` keeps a folder from being read as a built-in suite of the same name.
    let is_shadowed = built_ins.load(folder).is_ok_and(|suite| suite.folder().is_none());
    Ok(if is_shadowed { Path::new(".").join(folder) } else { folder.to_owned() })
}

/// The subject with its paths as seen from the suite's folder.
fn relocate(subject: Subject, folder: &Path) -> Result<Subject, Error> {
    Ok(match subject {
        Subject::OpenApi { spec, base_url } => {
            Subject::OpenApi { spec: document(&spec, folder)?, base_url }
        }
        Subject::GraphQl { schema, endpoint } => Subject::GraphQl {
            schema: schema.map(|place| document(&place, folder)).transpose()?,
            endpoint,
        },
        Subject::Url(url) => Subject::Url(url),
        Subject::Command(words) => {
            let names_a_file = |word: &str| word.contains(['.', '/']) && Path::new(word).exists();
            let words = words.into_iter().map(|word| {
                if names_a_file(&word) { seen_from_suite(&word, folder) } else { Ok(word) }
            });
            Subject::Command(words.try_collect()?)
        }
    })
}

fn document(place: &str, folder: &Path) -> Result<String, Error> {
    if place.contains("://") || place.contains("${") {
        return Ok(place.to_owned());
    }
    if !Path::new(place).is_file() {
        return Err(UsageError(format!("{place} is neither a file nor a URL")).into());
    }
    seen_from_suite(place, folder)
}

/// A relative path stays relative, so that the suite works in any checkout.
fn seen_from_suite(path: &str, folder: &Path) -> Result<String, Error> {
    if Path::new(path).is_absolute() {
        return Ok(path.to_owned());
    }
    let (from, to) = (normalised(folder)?, normalised(Path::new(path))?);
    let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
    let up = from.iter().skip(shared).map(|_| Component::ParentDir.as_os_str());
    let mut relative: PathBuf = up.chain(to.iter().skip(shared)).collect();
    if !relative.starts_with("..") {
        relative = Path::new(".").join(relative);
    }
    Ok(relative.display().to_string())
}

/// The absolute path with no `..` in it. The path need not exist.
fn normalised(path: &Path) -> std::io::Result<PathBuf> {
    let mut normalised = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            normalised.pop();
        } else {
            normalised.push(part);
        }
    }
    Ok(normalised)
}

fn suite_name(folder: &Path) -> String {
    let name =
        normalised(folder).ok().and_then(|path| Some(path.file_name()?.display().to_string()));
    let name = name.unwrap_or_default();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-");
    if name.is_empty() { FALLBACK_NAME.into() } else { name }
}

fn write(folder: &Path, files: &[(PathBuf, String)]) -> Result<(), Error> {
    for (path, text) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text))
            .map_err(|cause| Error::Write { path, source: cause.into() })?;
    }
    Ok(())
}
