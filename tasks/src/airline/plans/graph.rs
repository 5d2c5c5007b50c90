//! Fetching over GraphQL: learn enough of the schema, then write queries.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::json;
use toolcost_suite::{Call, Flow, History, give_up};

use super::need::{MAX_PAGE, Need, Selection};
use super::read::{ById, Record, distinct, graph_root, records};
use super::schema::KnownSchema;
use crate::airline::questions::Flights;

/// The tools through which a server shows its schema.
#[derive(Clone, Copy, Debug)]
pub(super) enum Explorer {
    Describe,
    Search,
    Apollo,
}

impl Explorer {
    fn search(self, phrase: &str) -> Call {
        match self {
            Self::Describe => Call::new("schema_search", json!({ "query": phrase })),
            Self::Search => Call::new("search", json!({ "query": phrase })),
            Self::Apollo => {
                Call::new("search", json!({ "terms": phrase.split(' ').collect_vec() }))
            }
        }
    }

    fn look_up(self, types: &[String]) -> Vec<Call> {
        match self {
            Self::Describe => vec![Call::new("schema_describe", json!({ "names": types }))],
            Self::Search => vec![self.search(&types.join(" "))],
            Self::Apollo => types.iter().map(|name| self.search(keyword(name))).collect(),
        }
    }

    fn execute(self, query: String) -> Call {
        let tool = if matches!(self, Self::Describe) { "graphql_execute" } else { "execute" };
        Call::new(tool, json!({ "query": query }))
    }
}

/// A word that makes Apollo MCP Server show this type whole. It does that only for the type at the
/// end of a matching path, and a type's own name also matches its enums, which then take that place.
fn keyword(type_name: &str) -> &str {
    match type_name {
        "Flight" => "gate",
        "Aircraft" => "registration",
        "Advisory" => "resolved",
        "Assignment" => "pairing",
        "CrewMember" => "employee",
        "TypeRating" => "expires",
        other => other,
    }
}

/// A root field and what is selected on it.
struct Query {
    root: &'static str,
    fields: Selection,
}

pub(super) fn flights<'t>(
    history: &mut History<'t>,
    need: &Need<'_>,
    explorer: Explorer,
) -> Flow<Vec<Record<'t>>> {
    let mut client = Client { history, need, explorer, schema: KnownSchema::default() };
    client.search()?;
    let on = |root| Query { root, fields: need.fields.clone() };
    match &need.question.flights {
        Flights::Numbers(numbers) => {
            client.by_keys(&on("flightsByNumbers"), "flightNumbers", numbers)
        }
        Flights::Ids(ids) if need.is_expert() => client.by_keys(&on("flightsByIds"), "ids", ids),
        Flights::Ids(ids) => client.by_keys(&on("flight"), "id", ids),
        Flights::FirstFrom { origin, count } => client.first_from(origin, *count),
    }
}

struct Client<'a, 't> {
    history: &'a mut History<'t>,
    need: &'a Need<'a>,
    explorer: Explorer,
    schema: KnownSchema,
}

impl<'t> Client<'_, 't> {
    fn search(&mut self) -> Flow<()> {
        let calls = self.need.phrases().iter().map(|phrase| self.explorer.search(phrase));
        for result in self.history.round(calls)? {
            self.schema.learn(result);
        }
        Ok(())
    }

    /// Looks up types, a round at a time, until every name in these queries has been shown.
    fn learn(&mut self, queries: &[&Query]) -> Flow<()> {
        let mut asked = HashSet::new();
        loop {
            let gaps = queries.iter().flat_map(|query| {
                let from_root = query.fields.clone().under(query.root);
                self.schema.gaps("Query", &from_root, !self.need.is_expert())
            });
            let (unhelpful, new): (Vec<_>, Vec<_>) =
                gaps.unique().partition(|name| asked.contains(name));
            if new.is_empty() {
                let lacking =
                    |name| give_up(format!("the type {name} lacks a field that is needed"));
                return unhelpful.first().map(lacking).map_or(Ok(()), Err);
            }
            for result in self.history.round(self.explorer.look_up(&new))? {
                self.schema.learn(result);
            }
            asked.extend(new);
        }
    }

    /// The records that a root gives for these keys. A plural argument takes a list.
    fn by_keys(&mut self, query: &Query, argument: &str, keys: &[String]) -> Flow<Vec<Record<'t>>> {
        self.learn(&[query])?;
        let selection = self.root_selection(query);
        let calls = self.need.batches(keys, MAX_PAGE).map(|batch| {
            let value = if argument.ends_with('s') { json!(batch) } else { json!(batch[0]) };
            self.explorer.execute(format!("{{ {}({argument}: {value}) {selection} }}", query.root))
        });
        let roots = self.history.json_round(calls)?.into_iter().map(graph_root);
        roots.map_ok(records).flatten_ok().collect()
    }

    /// The expert follows the edge from the list. The naive model lists the flights and then asks
    /// for one aircraft per call.
    fn first_from(&mut self, origin: &str, count: usize) -> Flow<Vec<Record<'t>>> {
        let fields = &self.need.fields;
        let aircraft = fields.get("aircraft").filter(|_| !self.need.is_expert());
        let Some(aircraft) = aircraft else {
            return self.pages(&page_query(fields.clone(), count), origin, count);
        };
        let listing = page_query(fields.without(&["aircraft"]).with("aircraftId"), count);
        let by_id = Query { root: "aircraft", fields: aircraft.clone().with("id") };
        self.learn(&[&listing, &by_id])?;
        let mut flights = self.pages(&listing, origin, count)?;
        let found = self.by_keys(&by_id, "id", &distinct(&flights, "aircraftId")?)?;
        let found = ById::new(found)?;
        for flight in &mut flights {
            flight.join("aircraft", [found.follow(flight, "aircraftId")?]);
        }
        Ok(flights)
    }

    fn pages(&mut self, query: &Query, origin: &str, count: usize) -> Flow<Vec<Record<'t>>> {
        self.learn(&[query])?;
        let selection = self.root_selection(query);
        let (mut found, mut after) = (Vec::new(), String::new());
        loop {
            let limit = (count - found.len()).min(MAX_PAGE);
            let arguments = format!("origin: {}, limit: {limit}{after}", json!(origin));
            let call =
                self.explorer.execute(format!("{{ {}({arguments}) {selection} }}", query.root));
            let page = graph_root(self.history.json_call(call)?)?;
            found.extend(page.get("items").map(records).unwrap_or_default());
            let cursor = (found.len() < count).then(|| page.get("nextCursor")).flatten();
            match cursor.filter(|cursor| !cursor.is_null()) {
                Some(cursor) => after = format!(", cursor: {cursor}"),
                None => return Ok(found),
            }
        }
    }

    fn root_selection(&self, query: &Query) -> String {
        self.selection(
            self.schema.field_type("Query", query.root).unwrap_or_default(),
            &query.fields,
        )
    }

    /// The selection set as text. The naive model adds every scalar, and filters no edge.
    fn selection(&self, owner: &str, fields: &Selection) -> String {
        let is_expert = self.need.is_expert();
        let unasked = self.schema.scalars(owner).filter(|_| !is_expert).map(str::to_owned);
        let asked = fields.children().map(|(name, below)| {
            if below.is_leaf() {
                return name.to_owned();
            }
            let below =
                self.selection(self.schema.field_type(owner, name).unwrap_or_default(), below);
            match name {
                "assignments" if is_expert => {
                    format!("{name}(roles: [{}]) {below}", self.need.roles.join(", "))
                }
                _ => format!("{name} {below}"),
            }
        });
        format!("{{ {} }}", unasked.chain(asked).unique().join(" "))
    }
}

fn page_query(fields: Selection, count: usize) -> Query {
    let page = fields.under("items");
    Query { root: "flights", fields: if count > MAX_PAGE { page.with("nextCursor") } else { page } }
}
