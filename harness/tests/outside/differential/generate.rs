//! Random valid operations over the airline's schema: any roots, filters, edges and fields, with
//! aliases, repeats, fragments, variables and directives.

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Map, Value, json};
use toolcost_field_spec::{Entity, Filter, Fixtures, Kind, Matching, Record, Resource, RootShape};

pub(super) fn request(fixtures: &Fixtures, seed: u64) -> Value {
    let mut writer = Writer {
        fixtures,
        random: ChaCha8Rng::seed_from_u64(seed),
        names: 0,
        declarations: Vec::new(),
        variables: Map::new(),
        fragments: String::new(),
    };
    let roots = (0..writer.random.random_range(1..=3)).map(|_| writer.root()).join(" ");
    let declared = in_parentheses(&writer.declarations);
    json!({ "query": format!("query Generated{declared} {{ {roots} }}{}", writer.fragments), "variables": writer.variables })
}

fn in_parentheses(items: &[String]) -> String {
    if items.is_empty() { String::new() } else { format!("({})", items.join(", ")) }
}

struct Writer<'a> {
    fixtures: &'a Fixtures,
    random: ChaCha8Rng,
    names: usize,
    declarations: Vec<String>,
    variables: Map<String, Value>,
    fragments: String,
}

impl<'a> Writer<'a> {
    fn chance(&mut self, probability: f64) -> bool {
        self.random.random_bool(probability)
    }

    fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn record(&mut self, resource: &Resource) -> &'a Record {
        self.fixtures.records(&resource.entity.name).choose(&mut self.random).unwrap()
    }

    fn root(&mut self) -> String {
        let resources = self.fixtures.spec().resources();
        let roots = resources
            .flat_map(|resource| resource.roots.iter().map(move |root| (resource, root)))
            .collect_vec();
        let &(resource, root) = roots.choose(&mut self.random).unwrap();
        let mut selection = self.selection(&resource.entity);
        let arguments = match root.shape {
            RootShape::One => {
                let id = if self.chance(0.9) { self.record(resource).id() } else { "XX-0001" };
                vec![format!("id: {}", self.value("ID!", json!(id), false))]
            }
            RootShape::Batch(filter) => {
                vec![self.argument(resource, resource.filter(filter).unwrap())]
            }
            RootShape::Search => {
                let paging =
                    ["", "total", "nextCursor total __typename"].choose(&mut self.random).unwrap();
                selection = format!("{{ {paging} items {selection} }}");
                let limit = json!(self.random.random_range(1..=12));
                let mut arguments = vec![format!("limit: {}", self.value("Int", limit, false))];
                for filter in &resource.filters {
                    if self.chance(0.2) {
                        arguments.push(self.argument(resource, filter));
                    }
                }
                arguments
            }
        };
        format!("{}: {}{} {selection}", self.name("root"), root.name, in_parentheses(&arguments))
    }

    /// A filter with values that some records have.
    fn argument(&mut self, resource: &Resource, filter: &Filter) -> String {
        let kind = &resource.filtered_field(filter).unwrap().kind;
        let item = match kind {
            Kind::Id | Kind::Reference(_) => "ID",
            Kind::Timestamp { .. } => "Date",
            Kind::Enum(choices) => choices.name,
            _ => "String",
        };
        let count = self.random.random_range(0..=6);
        let mut values = std::iter::repeat_with(|| json!(filter.key(self.record(resource))));
        let (declared, value) = match filter.matching {
            Matching::AnyOf => (format!("[{item}!]!"), values.take(count).collect()),
            Matching::Equals | Matching::OnDay => (item.to_owned(), values.next().unwrap()),
        };
        format!("{}: {}", filter.name, self.value(&declared, value, matches!(kind, Kind::Enum(_))))
    }

    /// As a literal, a variable, or a variable's default.
    fn value(&mut self, declared: &str, value: Value, is_enum: bool) -> String {
        let literal = if is_enum { value.to_string().replace('"', "") } else { value.to_string() };
        if self.chance(0.5) {
            return literal;
        }
        let name = self.name("v");
        if self.chance(0.3) {
            self.declarations.push(format!("${name}: {declared} = {literal}"));
        } else {
            self.declarations.push(format!("${name}: {declared}"));
            self.variables.insert(name.clone(), value);
        }
        format!("${name}")
    }

    fn directive(&mut self) -> String {
        if self.chance(0.9) {
            return String::new();
        }
        let (name, condition) =
            (["skip", "include"].choose(&mut self.random).unwrap(), self.chance(0.5));
        format!(" @{name}(if: {})", self.value("Boolean!", json!(condition), false))
    }

    fn selection(&mut self, entity: &Entity) -> String {
        let mut members =
            (0..self.random.random_range(1..=6)).map(|_| self.field(entity)).collect_vec();
        let spec = self.fixtures.spec();
        for (relation, target) in
            spec.resource(&entity.name).into_iter().flat_map(|resource| spec.edges(resource))
        {
            for _ in 0..*[0, 1, 1, 2].choose(&mut self.random).unwrap() {
                let filters = relation.filters(target).filter(|_| self.chance(0.5)).collect_vec();
                let arguments =
                    filters.into_iter().map(|filter| self.argument(target, filter)).collect_vec();
                // Only edges with the same arguments may share a key.
                let alias =
                    if arguments.is_empty() { String::new() } else { self.name("edge") + ": " };
                let (directive, selection) = (self.directive(), self.selection(&target.entity));
                let edge = format!(
                    "{alias}{}{}{directive} {selection}",
                    relation.name,
                    in_parentheses(&arguments)
                );
                members.insert(self.random.random_range(0..=members.len()), edge);
            }
        }
        let members = members.into_iter().map(|member| self.in_fragment(entity, member)).join(" ");
        format!("{{ {members} }}")
    }

    fn field(&mut self, entity: &Entity) -> String {
        let field = *entity.fields().collect_vec().choose(&mut self.random).unwrap();
        let (name, selection) = match &field.kind {
            _ if self.chance(0.05) => ("__typename".to_owned(), String::new()),
            Kind::Nested(nested) => (field.name.clone(), self.selection(nested)),
            Kind::Lookup(lookup) if self.chance(0.5) => {
                let columns =
                    lookup.columns.sample(&mut self.random, 2).map(|(name, _)| name).join(" ");
                (field.details_name(), format!("{{ {columns} }}"))
            }
            _ => (field.name.clone(), String::new()),
        };
        let alias = if self.chance(0.15) { self.name("field") + ": " } else { String::new() };
        format!("{alias}{name}{} {selection}", self.directive())
    }

    fn in_fragment(&mut self, entity: &Entity, member: String) -> String {
        match self.random.random_range(0..12) {
            0 => format!("... on {}{} {{ {member} }}", entity.name, self.directive()),
            1 => {
                let name = self.name("Part");
                self.fragments += &format!(" fragment {name} on {} {{ {member} }}", entity.name);
                format!("...{name}{}", self.directive())
            }
            _ => member,
        }
    }
}
