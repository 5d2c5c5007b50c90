//! Finds and loads a suite's file.

use std::path::Path;

use itertools::Itertools;
use toolcost_yaml::Problems;

use crate::check;
use crate::file::SuiteFile;
use crate::folder::Folder;
use crate::suite::Suite;
use crate::vocabulary::{Definition, Vocabulary};

/// The names under which a folder's suite file is looked for.
const FILE_NAMES: [&str; 2] = ["suite.yaml", "suite.yml"];

impl Suite {
    /// Loads a built-in suite by its name, or a user's by the path of its folder or file.
    pub fn load(name_or_path: impl AsRef<Path>, vocabulary: &Vocabulary) -> Result<Self, Problems> {
        Self::load_path(name_or_path.as_ref(), vocabulary)
    }

    /// Not generic, so that the YAML parser is compiled here and not in each caller.
    fn load_path(path: &Path, vocabulary: &Vocabulary) -> Result<Self, Problems> {
        let (folder, names) = match path.to_str().and_then(|name| vocabulary.built_in(name)) {
            Some(&Definition { name, files, .. }) => {
                (Folder::BuiltIn { name, files }, FILE_NAMES.to_vec())
            }
            None if path.is_dir() => (Folder::Disk(path.to_owned()), FILE_NAMES.to_vec()),
            None => {
                let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
                let name = path.file_name().and_then(|name| name.to_str());
                let folder = Folder::Disk(parent.unwrap_or(Path::new(".")).to_owned());
                (folder, name.into_iter().collect())
            }
        };
        for name in names {
            let shown = folder.show(name);
            if let Some(bytes) =
                folder.read(name).map_err(|cause| Problems::whole(&shown, cause))?
            {
                let file: SuiteFile = SuiteFile::FORMAT.parse(&shown, &bytes)?;
                let suite = check::suite(&file, &bytes, folder, vocabulary, Problems::none(shown))?;
                let location = path.display().to_string();
                return Self { location, ..suite }.with_scripts(file.version)?.with_task_tools();
            }
        }
        let built_in = vocabulary.built_ins.iter().map(|suite| suite.name).join(", ");
        let cause = format!(
            "no such suite; name a built-in one ({built_in}) or a folder that holds a suite.yaml, \
             which `toolcost init` writes"
        );
        Err(Problems::whole(path.display().to_string(), cause))
    }

    /// The JSON Schema of `suite.yaml`.
    pub fn json_schema(vocabulary: &Vocabulary) -> String {
        vocabulary.json_schema::<SuiteFile>()
    }
}
