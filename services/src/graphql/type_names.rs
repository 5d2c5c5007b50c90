//! The GraphQL type of each kind of field.

use async_graphql::dynamic::TypeRef;
use toolcost_field_spec::Kind;

pub(super) const DATE: &str = "Date";

pub(super) const DATE_TIME: &str = "DateTime";

pub(super) fn type_name(kind: &Kind) -> &str {
    match kind {
        Kind::Id | Kind::Reference(_) => TypeRef::ID,
        Kind::Text | Kind::Lookup(_) => TypeRef::STRING,
        Kind::Int => TypeRef::INT,
        Kind::Bool => TypeRef::BOOLEAN,
        Kind::Date => DATE,
        Kind::Timestamp { .. } => DATE_TIME,
        Kind::Enum(enumeration) => enumeration.name,
        Kind::Nested(entity) => &entity.name,
    }
}
