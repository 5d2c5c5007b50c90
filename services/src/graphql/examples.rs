//! The queries that the console offers. Every seed's data has the ids that they name.

use toolcost_field_spec::Service;

use super::scope::Scope;

pub(super) struct Example {
    pub(super) title: &'static str,
    query: &'static str,
    variables: &'static str,
    /// The one service that can answer it. `None` if it takes the whole graph.
    service: Option<Service>,
}

const ALL: [Example; 5] = [
    Example {
        title: "A flight with its aircraft and pilots",
        query: r#"{
  flight(id: "FL-0001") {
    flightNumber
    aircraft { registration model }
    assignments(roles: [CAPTAIN, FIRST_OFFICER]) {
      role
      crew { name }
    }
  }
}"#,
        variables: "",
        service: None,
    },
    Example {
        title: "Departures, with variables",
        query: "query Departures($origin: String, $limit: Int) {
  flights(origin: $origin, limit: $limit) {
    items { id flightNumber scheduledDeparture gate }
  }
}",
        variables: r#"{ "origin": "SFO", "limit": 3 }"#,
        service: Some(Service::Scheduling),
    },
    Example {
        title: "An aircraft's advisories",
        query: r#"{
  aircraft(id: "AC-0001") {
    registration
    advisories { requiresGrounding resolvedAt }
  }
}"#,
        variables: "",
        service: Some(Service::Fleet),
    },
    Example {
        title: "Crew and their type ratings",
        query: "{
  crewSearch(limit: 3) {
    items {
      name
      typeRatings { model expiresAt }
    }
  }
}",
        variables: "",
        service: Some(Service::Personnel),
    },
    Example {
        title: "Who is assigned to a flight",
        query: r#"{
  assignments(flightIds: ["FL-0001"]) {
    items { role crew { name } }
  }
}"#,
        variables: "",
        service: Some(Service::Personnel),
    },
];

impl Example {
    pub(super) fn all_in(scope: Scope) -> impl Iterator<Item = Self> {
        ALL.into_iter().filter(move |example| {
            scope == Scope::Whole || example.service.map(Scope::Subgraph) == Some(scope)
        })
    }

    /// What follows `#` in the address that runs it.
    pub(super) fn address(&self) -> String {
        url::form_urlencoded::Serializer::new(String::new())
            .extend_pairs([("query", self.query), ("variables", self.variables)])
            .finish()
    }
}
