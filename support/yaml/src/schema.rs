//! JSON Schemas of the files, for editors.

use std::borrow::Cow;

use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::Value;
use strum::VariantNames;

use crate::located::At;
use crate::values::{List, Word};

/// The JSON Schema of a file, in the draft that editors support best. An `enum` that is a string
/// names a list, which `lists` gives.
pub fn json_schema<T: JsonSchema>(lists: &dyn Fn(&str) -> Vec<&'static str>) -> String {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    let mut schema = generator.into_root_schema_for::<T>();
    let fill = |schema: &mut Schema| {
        let Some(list) = schema.get("enum").and_then(Value::as_str) else { return };
        let is_optional = schema.get("type").is_some_and(Value::is_array);
        let choices =
            lists(list).into_iter().map(Value::from).chain(is_optional.then_some(Value::Null));
        schema.insert("enum".into(), choices.collect());
    };
    RecursiveTransform(fill).transform(&mut schema);
    format!("{:#}\n", schema.as_value())
}

/// Gives a wrapper an inline schema.
macro_rules! inline_schema {
    ($wrapper:ident<T: $bound:ident>, |$generator:pat_param| $schema:expr) => {
        impl<T: $bound> JsonSchema for $wrapper<T> {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    };
}

inline_schema!(At<T: JsonSchema>, |generator| generator.subschema_for::<T>());
inline_schema!(Word<T: VariantNames>, |_| json_schema!({ "type": "string", "enum": T::VARIANTS }));
inline_schema!(List<T: JsonSchema>, |generator| {
    let item = generator.subschema_for::<T>();
    json_schema!({ "anyOf": [{ "type": "array", "items": item }, item] })
});
