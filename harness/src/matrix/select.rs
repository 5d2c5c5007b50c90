//! Which of a suite's cells and tasks a call asks for.

use itertools::Itertools;
use toolcost_field_spec::PayloadProfile;
use toolcost_tasks::{Cell, Condition, Instance, Suite};

use crate::cli::{WrongCall, parse_profile};

const ALL: &str = "all";

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct Selection {
    /// Conditions (M-R1) or cells (M-R1-lean), or `all` to include the opt-in ones
    #[arg(long, value_name = "LIST", env = "CONDITIONS", num_args = 1..)]
    pub(crate) conditions: Vec<String>,
    /// Tasks (M3) or single instances (M3@20), or `all` to include the opt-in ones
    #[arg(long, value_name = "LIST", env = "TASKS", num_args = 1..)]
    pub(crate) tasks: Vec<String>,
    /// Run the REST cells in this payload profile only: fat or lean
    #[arg(long, env = "PAYLOAD_PROFILE", value_parser = parse_profile)]
    pub(crate) profile: Option<PayloadProfile>,
}

/// The cells to run, and the default ones that each setting removed.
pub(crate) struct Cells<'a> {
    pub(crate) chosen: Vec<(&'a Condition, Cell)>,
    pub(crate) not_named: Vec<Cell>,
    pub(crate) other_profile: Vec<Cell>,
}

impl Selection {
    pub(crate) fn cells<'a>(&self, suite: &'a Suite) -> Result<Cells<'a>, WrongCall> {
        let all = suite
            .conditions
            .iter()
            .flat_map(|condition| condition.cells().into_iter().map(move |cell| (condition, cell)));
        let all = all.collect_vec();
        let names = words(&self.conditions);
        let is_named = |name: &str, cell: &Cell| {
            [ALL, &cell.condition, &cell.to_string()].iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        if let Some(name) = names.iter().find(|it| !all.iter().any(|(_, cell)| is_named(it, cell)))
        {
            let choices = all.iter().flat_map(|(it, cell)| [it.id.clone(), cell.to_string()]);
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
            } else if cell.profile.zip(self.profile).is_some_and(|(own, asked)| own != asked) {
                cells.other_profile.push(cell);
            } else {
                cells.chosen.push((condition, cell));
            }
        }
        Ok(cells)
    }

    pub(crate) fn instances(
        &self,
        suite: &Suite,
        mut all: Vec<Instance>,
    ) -> Result<Vec<Instance>, WrongCall> {
        let names = words(&self.tasks);
        let is_named = |name: &str, instance: &Instance| {
            [ALL, &instance.id].iter().any(|it| it.eq_ignore_ascii_case(name))
                || instance.by_default && instance.task.eq_ignore_ascii_case(name)
        };
        if let Some(name) = names.iter().find(|name| !all.iter().any(|it| is_named(name, it))) {
            let choices = all.iter().flat_map(|it| [it.task.clone(), it.id.clone()]);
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
) -> WrongCall {
    let choices = choices.unique().join(", ");
    WrongCall(format!("the {} suite has no {kind} {name:?}. Choose from {choices}", suite.name))
}
