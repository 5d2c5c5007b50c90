//! What one request may ask for. `docs/reference/airline.md` lists these.

use crate::fault::Fault;

/// Records on a page, when the request does not say.
pub(crate) const DEFAULT_PAGE: usize = 50;
/// Records on a page.
pub(crate) const PAGE: usize = 200;
/// Values in one list parameter.
pub(crate) const BATCH: usize = 500;
/// Entities that the router may ask a subgraph for at once.
pub(crate) const ENTITIES: usize = 10_000;
/// Bytes in a GraphQL request's body.
pub(crate) const BODY_BYTES: usize = 1 << 20;
/// Nested fields in a GraphQL operation. The usual introspection query needs 15.
pub(crate) const DEPTH: usize = 20;
/// Aliases in a GraphQL operation, with fragments written out.
pub(crate) const ALIASES: usize = 500;
/// Fields in a GraphQL operation, with fragments written out.
pub(crate) const FIELDS: usize = 30_000;
/// Records read for one request.
pub(crate) const RECORDS: usize = 50_000;
/// Field values in one result.
pub(crate) const VALUES: usize = 500_000;
/// A request is large once it has used this share of its bytes, records or values: one in so many.
pub(crate) const LARGE_SHARE: usize = 25;
/// Large requests that run at once. More wait, which bounds the memory; small ones never do.
pub(crate) const LARGE_AT_ONCE: usize = 2;

pub(crate) fn check_batch(name: &str, values: usize) -> Result<(), Fault> {
    if values <= BATCH {
        return Ok(());
    }
    Err(Fault::Invalid(format!(
        "{name} has {values} values, and the limit is {BATCH}. Split them over several requests."
    )))
}
