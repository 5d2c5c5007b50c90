//! Generates every record of the spec from a seed.

use std::sync::Arc;

use indexmap::IndexMap;
use sha2::{Digest, Sha256};

use crate::airline;
use crate::config::{ConfigError, FixtureConfig};
use crate::record::find;
use crate::spec::Spec;
use crate::stream::Stream;
use crate::types::{Draw, Entity, Kind, Record, Value};

type Tables = IndexMap<String, Vec<Record>>;

/// The airline's data.
pub struct Fixtures {
    config: FixtureConfig,
    spec: Arc<Spec>,
    tables: Tables,
    hash: String,
}

impl Fixtures {
    /// Draws the data. The same configuration gives the same records on every platform.
    pub fn generate(config: FixtureConfig) -> Result<Self, ConfigError> {
        config.check()?;
        Ok(Self::draw(config))
    }

    /// The data of one seed, at the default size.
    pub fn from_seed(seed: u64) -> Self {
        Self::draw(FixtureConfig { seed, ..FixtureConfig::default() })
    }

    fn draw(config: FixtureConfig) -> Self {
        let spec = airline::spec(config);
        let mut tables = Tables::new();
        let mut hasher = Sha256::new();
        let mut resources: Vec<_> = spec.resources().collect();
        // A reference is drawn from its target's finished records.
        resources.sort_by_key(|resource| reference_depth(&spec, &resource.entity));
        for resource in resources {
            let count = (resource.rows * config.scale) as usize;
            let records = Generator::new(config, &resource.entity).records(count, &tables);
            hasher.update(&resource.entity.name);
            for record in &records {
                hasher.update(record.to_json());
            }
            tables.insert(resource.entity.name.clone(), records);
        }
        Self { config, spec: Arc::new(spec), tables, hash: hex::encode(hasher.finalize()) }
    }

    /// What the data was drawn from.
    pub fn config(&self) -> FixtureConfig {
        self.config
    }

    /// The declarations that the data follows.
    pub fn spec(&self) -> &Arc<Spec> {
        &self.spec
    }

    /// The SHA-256 of every field name and value, in hexadecimal.
    pub fn hash(&self) -> &str {
        &self.hash
    }

    /// A resource's records in id order; none for an unknown entity.
    pub fn records(&self, entity: &str) -> &[Record] {
        self.tables.get(entity).map_or(&[], Vec::as_slice)
    }

    /// A resource's record by id.
    pub fn find(&self, entity: &str, id: &str) -> Option<&Record> {
        find(self.records(entity), id)
    }
}

impl std::fmt::Debug for Fixtures {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Fixtures")
            .field("config", &self.config)
            .field("hash", &self.hash)
            .finish_non_exhaustive()
    }
}

/// The longest chain of references that starts at an entity.
fn reference_depth(spec: &Spec, entity: &Entity) -> usize {
    let targets = entity.fields().filter_map(|field| match field.kind {
        Kind::Reference(target) => spec.resource(target),
        _ => None,
    });
    targets.map(|target| 1 + reference_depth(spec, &target.entity)).max().unwrap_or(0)
}

/// Draws one entity's records.
struct Generator {
    entity: Arc<Entity>,
    scale: u32,
    drawn: usize,
    /// Each field's stream and, if it nests, the generator of its records.
    fields: Vec<(Stream, Option<Generator>)>,
}

impl Generator {
    fn new(config: FixtureConfig, entity: &Arc<Entity>) -> Self {
        let fields = entity.fields().map(|field| {
            let nested = match &field.kind {
                Kind::Nested(entity) => Some(Self::new(config, entity)),
                _ => None,
            };
            (Stream::new(config.seed, &entity.name, &field.name), nested)
        });
        Self { entity: Arc::clone(entity), scale: config.scale, drawn: 0, fields: fields.collect() }
    }

    fn records(&mut self, count: usize, tables: &Tables) -> Vec<Record> {
        let mut records = Vec::with_capacity(count);
        for _ in 0..count {
            let mut row = Record {
                entity: Arc::clone(&self.entity),
                values: Vec::with_capacity(self.fields.len()),
            };
            for (field, (stream, nested)) in self.entity.fields().zip(&mut self.fields) {
                let mut draw = Draw {
                    stream,
                    index: self.drawn,
                    scale: self.scale,
                    row: &row,
                    earlier: &records,
                    tables,
                };
                let value = match ((field.generate)(&mut draw), nested) {
                    (Value::Int(count), Some(nested)) => {
                        Value::Records(nested.records(count as usize, tables).into())
                    }
                    (value, _) => value,
                };
                row.values.push(value);
            }
            self.drawn += 1;
            records.push(row);
        }
        records
    }
}
