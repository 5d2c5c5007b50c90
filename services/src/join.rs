//! Follows relations in batches, for GraphQL and for the gateway's `expand`.
//!
//! The whole join is known before anything is read, so each edge costs one statement however many
//! records it starts from, and the count never depends on timing.

use std::collections::HashMap;
use std::sync::Arc;

use futures::FutureExt;
use futures::future::{BoxFuture, try_join_all};
use itertools::Itertools;
use toolcost_field_spec::{Filter, Link, Record, Relation, Resource};

use crate::allowance::Allowance;
use crate::fault::Fault;
use crate::query::{Condition, Page, Window};
use crate::store::Store;

/// What a result needs of each record at one level.
#[derive(Debug, Default)]
pub(crate) struct Join {
    /// How many of the record's own values the result shows.
    pub(crate) width: usize,
    pub(crate) edges: Vec<Edge>,
}

/// A relation to follow.
#[derive(Debug)]
pub(crate) struct Edge {
    pub(crate) key: Arc<EdgeKey>,
    pub(crate) link: Link,
    pub(crate) target: Arc<Resource>,
    /// Whether the target is another service's, so that only its id can be given.
    pub(crate) foreign: bool,
    pub(crate) then: Join,
}

/// What tells one edge of a record from another.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct EdgeKey {
    pub(crate) relation: &'static str,
    pub(crate) conditions: Vec<Condition>,
}

impl Edge {
    pub(crate) fn new(
        relation: &Relation,
        target: &Arc<Resource>,
        conditions: Vec<Condition>,
    ) -> Self {
        Self {
            key: Arc::new(EdgeKey { relation: relation.name, conditions }),
            link: relation.link,
            target: Arc::clone(target),
            foreign: false,
            then: Join::default(),
        }
    }

    /// The value of a source record that its targets are filed under.
    fn source_key<'a>(&self, record: &'a Record) -> Option<&'a str> {
        match self.link {
            Link::One { field } => record.text(field),
            Link::Many { .. } => Some(record.id()),
        }
    }
}

/// A record with the records that its edges lead to.
#[derive(Debug)]
pub(crate) struct Node {
    pub(crate) record: Record,
    /// In the order of the join's edges.
    pub(crate) edges: Vec<(Arc<EdgeKey>, Vec<Arc<Node>>)>,
    /// The values that it puts in the result, its edges' included.
    weight: usize,
}

/// One request's access to the store, which refuses a result that is too large.
pub(crate) struct Reader {
    store: Store,
    pub(crate) allowance: Allowance,
}

impl Reader {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, allowance: Allowance::default() }
    }

    pub(crate) async fn all(
        &self,
        resource: &Resource,
        condition: Condition,
        join: &Join,
    ) -> Result<Vec<Arc<Node>>, Fault> {
        self.join(self.store.all(resource, &[condition]).await?, join).await
    }

    pub(crate) async fn page(
        &self,
        resource: &Resource,
        conditions: &[Condition],
        window: Window,
        join: &Join,
    ) -> Result<Page<Arc<Node>>, Fault> {
        let Page { items, total, next_cursor } =
            self.store.page(resource, conditions, window).await?;
        Ok(Page { items: self.join(items, join).await?, total, next_cursor })
    }

    /// Joins records that stand at the root of a result.
    pub(crate) async fn join(
        &self,
        records: Vec<Record>,
        join: &Join,
    ) -> Result<Vec<Arc<Node>>, Fault> {
        let nodes = self.follow(records, join).await?;
        let values = nodes.iter().map(|node| node.weight).sum();
        self.allowance.use_values(values).await?;
        Ok(nodes)
    }

    fn follow<'a>(
        &'a self,
        records: Vec<Record>,
        join: &'a Join,
    ) -> BoxFuture<'a, Result<Vec<Arc<Node>>, Fault>> {
        async move {
            self.allowance.use_records(records.len()).await?;
            let targets =
                try_join_all(join.edges.iter().map(|edge| self.targets(&records, edge))).await?;
            let node = |record: Record| {
                let edges = join.edges.iter().zip(&targets).map(|(edge, targets)| {
                    let reached = edge.source_key(&record).and_then(|key| targets.get(key));
                    (Arc::clone(&edge.key), reached.cloned().unwrap_or_default())
                });
                let edges: Vec<_> = edges.collect();
                let below: usize =
                    edges.iter().flat_map(|(_, nodes)| nodes).map(|node| node.weight).sum();
                Arc::new(Node { record, edges, weight: join.width + below })
            };
            Ok(records.into_iter().map(node).collect())
        }
        .boxed()
    }

    /// Everything that an edge reaches from these records, by source key.
    async fn targets(
        &self,
        sources: &[Record],
        edge: &Edge,
    ) -> Result<HashMap<String, Vec<Arc<Node>>>, Fault> {
        let keys: Vec<String> = sources
            .iter()
            .filter_map(|source| edge.source_key(source))
            .unique()
            .map_into()
            .collect();
        let filter = match edge.link {
            Link::One { .. } => Filter::IDS,
            Link::Many { filter, .. } => filter,
        };
        let records = if edge.foreign || keys.is_empty() {
            keys.iter().map(|id| Record::stub(&edge.target.entity, id)).collect()
        } else {
            let conditions =
                [vec![Condition { filter, values: keys }], edge.key.conditions.clone()].concat();
            self.store.all(&edge.target, &conditions).await?
        };
        let filter = edge.target.filter(filter);
        let nodes = self.follow(records, &edge.then).await?.into_iter();
        Ok(nodes
            .filter_map(|node| Some((filter?.key(&node.record)?.into_owned(), node)))
            .into_group_map())
    }
}
