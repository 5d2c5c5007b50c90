//! Writes a new suite's folder.

use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use toolcost_engine::script_types::{open_alone, write_file};
use toolcost_engine::{BuiltIns, Error, UsageError, with_causes};
use toolcost_suite::{Suite, declarations, editor_settings};

use super::example::Example;
use super::files::{Subject, starter_files};

const FALLBACK_NAME: &str = "my-api";

/// A suite that was written.
pub struct Starter {
    /// What `--suite` takes for it.
    pub path: PathBuf,
    /// For a REST or GraphQL API: why its example task has no answer yet, if it has none.
    pub example: Option<Result<(), String>>,
}

/// Writes a suite about these subjects, whose paths are from the current folder. It reads from
/// the API to answer a first task, and does without if that fails.
pub async fn write_starter(
    built_ins: &BuiltIns,
    folder: &Path,
    subjects: Vec<Subject>,
    headers: &[(String, String)],
) -> Result<Starter, Error> {
    let subjects: Vec<_> =
        subjects.into_iter().map(|subject| relocate(subject, folder)).try_collect()?;
    let (vocabulary, name) = (built_ins.vocabulary(), suite_name(folder));
    let files =
        |example: Option<&Example>| starter_files(&vocabulary, &name, &subjects, headers, example);
    let plain = files(None);
    if let Some(taken) = plain.iter().map(|(path, _)| folder.join(path)).find(|path| path.exists())
    {
        let cause = format!("{} exists, and init overwrites nothing", taken.display());
        return Err(UsageError(cause + ". Name another folder").into());
    }
    // A bad argument is found on a copy, so that it leaves no half-made suite behind.
    let draft = tempfile::tempdir()?;
    write(draft.path(), &plain)?;
    if let Err(problems) = Suite::load(draft.path(), &vocabulary) {
        return Err(UsageError(problems.causes().join("\n")).into());
    }
    write(folder, &plain)?;
    // `./` keeps a folder from being read as a built-in suite of the same name.
    let is_shadowed = built_ins.load(folder).is_ok_and(|suite| suite.folder().is_none());
    let path = if is_shadowed { Path::new(".").join(folder) } else { folder.to_owned() };

    let has_api =
        |subject: &Subject| matches!(subject, Subject::OpenApi { .. } | Subject::GraphQl { .. });
    if !subjects.iter().any(has_api) {
        return Ok(Starter { path, example: None });
    }
    let (example, types) = look_at_api(built_ins, &*built_ins.load(&path)?).await;
    let mut more = files(example.as_ref().ok());
    more.extend(
        [types].into_iter().chain(editor_settings()).map(|(path, text)| (path.into(), text)),
    );
    more.retain(|(path, _)| path == Path::new("suite.yaml") || !folder.join(path).exists());
    write(folder, &more)?;
    Ok(Starter { path, example: Some(example.and_then(|example| example.answer.map(drop))) })
}

/// An example on the suite's first condition, and the type declarations.
async fn look_at_api(
    built_ins: &BuiltIns,
    suite: &Suite,
) -> (Result<Example, String>, (&'static str, String)) {
    let rest = suite.plain_api();
    match open_alone(built_ins, rest.as_ref().unwrap_or(&suite.conditions[0])).await {
        Err(cause) => (Err(with_causes(&cause)), declarations(None)),
        Ok(api) if rest.is_none() => (Ok(Example::of_graph(&api).await), declarations(None)),
        Ok(api) => {
            let example =
                Example::of_rest(&api).await.ok_or("it has no operation that reads".into());
            (example, declarations(Some(api.tools())))
        }
    }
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
    files.iter().try_for_each(|(path, text)| write_file(&folder.join(path), text))
}
