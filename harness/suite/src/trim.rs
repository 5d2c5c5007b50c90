//! The trim rules of a condition.

use indexmap::IndexMap;
use toolcost_fields::trim::Rules;

use crate::folder::Folder;

#[derive(Clone, Debug)]
pub enum Trim {
    Same(Rules),
    /// By task id: the rules that were learned without that task.
    ByTask(IndexMap<String, Rules>),
    /// The file is not there yet, which stops this condition and no other.
    Missing(String),
}

impl Trim {
    pub(crate) fn read(folder: &Folder, path: &str, tasks: &[&str]) -> Result<Self, String> {
        let read = |path: &str| {
            let shown = folder.show(path);
            let bytes =
                folder.read(path).map_err(|error| format!("cannot read {shown}: {error}"))?;
            bytes
                .map(|bytes| Rules::parse(&shown, &bytes).map_err(|error| error.to_string()))
                .transpose()
        };
        let path = path.trim().trim_end_matches('/');
        if folder.list(path).is_err() {
            return Ok(read(path)?.map_or_else(|| Self::Missing(folder.show(path)), Self::Same));
        }
        let mut by_task = IndexMap::new();
        for task in tasks {
            let file = format!("{path}/{task}.yaml");
            match read(&file)? {
                Some(rules) => by_task.insert((*task).to_owned(), rules),
                None => return Ok(Self::Missing(folder.show(&file))),
            };
        }
        Ok(Self::ByTask(by_task))
    }

    /// Changes whenever the rules do.
    pub fn identity(&self) -> String {
        let text = match self {
            Self::Same(rules) => serde_json::to_string(rules),
            Self::ByTask(all) => serde_json::to_string(all),
            Self::Missing(_) => Ok(String::new()),
        };
        text.unwrap_or_default()
    }
}
