//! Corrects the executor, which gives null for an object whose every field is skipped.

use std::sync::Arc;

use async_graphql::extensions::{
    Extension, ExtensionContext, ExtensionFactory, NextResolve, ResolveInfo,
};
use async_graphql::{ServerResult, Value};

pub(super) struct KeepEmptyObjects;

impl ExtensionFactory for KeepEmptyObjects {
    fn create(&self) -> Arc<dyn Extension> {
        Arc::new(Self)
    }
}

#[async_trait::async_trait]
impl Extension for KeepEmptyObjects {
    async fn resolve(
        &self,
        context: &ExtensionContext<'_>,
        info: ResolveInfo<'_>,
        next: NextResolve<'_>,
    ) -> ServerResult<Option<Value>> {
        let is_ours = !info.is_for_introspection;
        // Our resolvers say null with `None`, so a null that is a value was an empty object.
        Ok(next
            .run(context, info)
            .await?
            .map(|value| if is_ours { or_empty(value) } else { value }))
    }
}

pub(super) fn or_empty(value: Value) -> Value {
    match value {
        Value::Null => Value::Object(Default::default()),
        value => value,
    }
}
