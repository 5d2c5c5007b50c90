//! Where each field stands in a padded response: at the top, in a block, or again under an old name.

use toolcost_field_spec::{Entity, Kind, Spec};

use super::style::PREFIX;
use crate::fault::Fault;

/// An entity's top-level names, in order.
pub(super) struct Layout(pub(super) Vec<Slot>);

pub(super) struct Slot {
    pub(super) name: String,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// The field at this position, padded.
    Field(usize, Padding),
    /// The field at this position, bare.
    Legacy(usize),
    Block(Layout),
}

/// How a value is written.
pub(super) enum Padding {
    None,
    /// With the position of the airport whose time is local.
    Timestamp(Option<usize>),
    Enum(&'static toolcost_field_spec::Enumeration),
    Lookup(&'static toolcost_field_spec::Lookup),
    /// With the path of the target's collection.
    Reference(String),
    Nested(Layout),
}

impl Layout {
    pub(super) fn new(spec: &Spec, entity: &Entity) -> Self {
        let (mut slots, mut legacy) = (Vec::<Slot>::new(), Vec::new());
        for (position, field) in entity.fields().enumerate() {
            let padding = match &field.kind {
                Kind::Timestamp { local_to } => {
                    Padding::Timestamp(local_to.and_then(|name| entity.position(name)))
                }
                Kind::Enum(enumeration) => Padding::Enum(enumeration),
                Kind::Lookup(lookup) => Padding::Lookup(lookup),
                Kind::Reference(target) => spec.resource(target).map_or(Padding::None, |target| {
                    Padding::Reference(format!("{PREFIX}/{}", target.path))
                }),
                Kind::Nested(nested) => Padding::Nested(Self::new(spec, nested)),
                Kind::Id | Kind::Text | Kind::Int | Kind::Bool | Kind::Date => Padding::None,
            };
            let slot =
                Slot { name: field.name.clone(), content: Content::Field(position, padding) };
            match field.group.map(|group| (group, slots.iter_mut().find(|slot| slot.name == group)))
            {
                None => slots.push(slot),
                Some((_, Some(Slot { content: Content::Block(block), .. }))) => block.0.push(slot),
                Some((group, _)) => slots
                    .push(Slot { name: group.into(), content: Content::Block(Self(vec![slot])) }),
            }
            legacy.extend(
                field
                    .legacy_name
                    .map(|name| Slot { name: name.into(), content: Content::Legacy(position) }),
            );
        }
        slots.append(&mut legacy);
        Self(slots)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|slot| slot.name.as_str())
    }

    /// The slots that `?fields=` names, and the id; all of them if it names none.
    pub(super) fn select(&self, fields: &[String]) -> Result<Vec<&Slot>, Fault> {
        if let Some(unknown) = fields.iter().find(|field| !self.names().any(|name| name == *field))
        {
            let holds = |slot: &&Slot| matches!(&slot.content, Content::Block(block) if block.names().any(|name| name == unknown));
            return Err(match self.0.iter().find(holds) {
                Some(block) => Fault::Invalid(format!(
                    "{unknown} is not a top-level field. Ask for {}, which holds it.",
                    block.name
                )),
                None => Fault::unknown("field", unknown, self.names()),
            });
        }
        Ok(self
            .0
            .iter()
            .filter(|slot| fields.is_empty() || slot.name == "id" || fields.contains(&slot.name))
            .collect())
    }
}
