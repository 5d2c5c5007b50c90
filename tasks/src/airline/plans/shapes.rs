//! Finds the fields that a program reads and that a shortened description has not spelled out.

use super::need::Selection;

/// The names to describe, such as `CrewMember.typeRatings`, before a program can read these fields
/// of an entity.
pub(super) fn undescribed(description: &str, entity: &str, fields: &Selection) -> Vec<String> {
    let own = |entity: &str, field: &str, inside: &Selection| {
        (!is_described(description, entity, field, inside)).then(|| format!("{entity}.{field}"))
    };
    let mut names = Vec::new();
    for (field, inside) in fields.children() {
        // A relation is read through the key that joins it.
        let (key_holder, key, related) = match field {
            "aircraft" => ("Flight", "aircraftId", "Aircraft"),
            "assignments" => ("Assignment", "flightId", "Assignment"),
            "crew" => ("Assignment", "crewId", "CrewMember"),
            _ => {
                names.extend(own(entity, field, inside));
                continue;
            }
        };
        names.extend(own(key_holder, key, &Selection::default()));
        names.extend(undescribed(description, related, inside));
    }
    names
}

/// Whether the description shows the field, the members of its type, and so on for those inside it.
fn is_described(description: &str, owner: &str, field: &str, inside: &Selection) -> bool {
    let entry = block(description, owner).and_then(|block| {
        block.lines().find_map(|line| {
            let (name, rest) = line.trim_start().split_once(": ")?;
            (name.trim_end_matches('?') == field).then_some(rest)
        })
    });
    match entry.map(|entry| entry.split([' ', '[']).next().unwrap_or(entry)) {
        None | Some("{…}") => false,
        Some(schema) if schema.starts_with(char::is_uppercase) => {
            let is_inner_described = |(name, inner)| is_described(description, schema, name, inner);
            block(description, schema).is_some() && inside.children().all(is_inner_described)
        }
        Some(_) => true,
    }
}

fn block<'a>(description: &'a str, schema: &str) -> Option<&'a str> {
    description.split("\n\n").find(|block| block.starts_with(&format!("{schema} {{")))
}
