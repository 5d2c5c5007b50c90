//! Which of a suite's cells and tasks a command asks for.

use itertools::Itertools;
use toolcost_suite::{Cell, Condition, Instance, Profile, Suite};

use crate::error::UsageError;

const ALL: &str = "all";

#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Lists of conditions or cells, or `all`. With none, those that run by default.
    pub conditions: Vec<String>,
    /// Lists of tasks or instances, or `all`. With none, those that run by default.
    pub tasks: Vec<String>,
    /// Leaves out the cells of the other profile.
    pub profile: Option<Profile>,
}

/// The cells to run, and the default ones that each setting removed.
pub struct Cells<'a> {
    pub chosen: Vec<(&'a Condition, Cell)>,
    pub not_named: Vec<Cell>,
    pub other_profile: Vec<Cell>,
}

impl Selection {
    /// The one condition that a name stands for, with the profile if it is the name of a cell.
    pub fn one<'a>(
        suite: &'a Suite,
        name: &str,
    ) -> Result<(&'a Condition, Option<Profile>), UsageError> {
        let cells =
            Self { conditions: vec![name.to_owned()], ..Self::default() }.cells(suite)?.chosen;
        let conditions = cells.iter().map(|(condition, _)| *condition);
        let condition = conditions.unique_by(|condition| &condition.id).exactly_one();
        let condition = condition
            .map_err(|_| UsageError(format!("{name:?} is not one condition. Name one")))?;
        let named =
            cells.iter().find(|(_, cell)| cell.to_string().eq_ignore_ascii_case(name.trim()));
        Ok((condition, named.and_then(|(_, cell)| cell.profile)))
    }

    pub fn cells<'a>(&self, suite: &'a Suite) -> Result<Cells<'a>, UsageError> {
        let all = suite
            .conditions
            .iter()
            .flat_map(|condition| condition.cells().into_iter().map(move |cell| (condition, cell)));
        let all = all.collect_vec();
        let names = words(&self.conditions);
        let is_named = |name: &str, cell: &Cell| {
            [ALL, &cell.condition, &cell.to_string()]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name))
        };
        if let Some(name) =
            names.iter().find(|name| !all.iter().any(|(_, cell)| is_named(name, cell)))
        {
            let choices =
                all.iter().flat_map(|(condition, cell)| [condition.id.clone(), cell.to_string()]);
            return Err(unknown("condition", name, suite, choices));
        }
        let mut cells = Cells { chosen: vec![], not_named: vec![], other_profile: vec![] };
        for (condition, cell) in all {
            let is_wanted = match names.as_slice() {
                [] => condition.by_default,
                names => names.iter().any(|name| is_named(name, &cell)),
            };
            if !is_wanted {
                cells.not_named.extend(condition.by_default.then_some(cell));
            } else if cell
                .profile
                .or(condition.only_profile)
                .zip(self.profile)
                .is_some_and(|(own, asked)| own != asked)
            {
                cells.other_profile.push(cell);
            } else {
                cells.chosen.push((condition, cell));
            }
        }
        Ok(cells)
    }

    pub fn instances(
        &self,
        suite: &Suite,
        mut all: Vec<Instance>,
    ) -> Result<Vec<Instance>, UsageError> {
        let names = words(&self.tasks);
        let is_named = |name: &str, instance: &Instance| {
            [ALL, &instance.id].iter().any(|known| known.eq_ignore_ascii_case(name))
                || instance.by_default && instance.task.eq_ignore_ascii_case(name)
        };
        if let Some(name) =
            names.iter().find(|name| !all.iter().any(|instance| is_named(name, instance)))
        {
            let choices =
                all.iter().flat_map(|instance| [instance.task.clone(), instance.id.clone()]);
            return Err(unknown("task", name, suite, choices));
        }
        all.retain(|instance| match names.as_slice() {
            [] => instance.by_default,
            names => names.iter().any(|name| is_named(name, instance)),
        });
        Ok(all)
    }
}

/// The items of lists as people type them, with commas, spaces or both between.
pub(super) fn words(lists: &[String]) -> Vec<&str> {
    let items = lists.iter().flat_map(|list| list.split(|c: char| c == ',' || c.is_whitespace()));
    items.filter(|item| !item.is_empty()).collect()
}

fn unknown(
    kind: &str,
    name: &str,
    suite: &Suite,
    choices: impl Iterator<Item = String>,
) -> UsageError {
    let choices = choices.unique().join(", ");
    UsageError(format!("the {} suite has no {kind} {name:?}. Choose from {choices}", suite.name))
}
