//! Arguments with which each tool can be tried.

use serde_json::{Value, json};
use toolcost_field_spec::{CLOCK, Fixtures};
use toolcost_fields::trim::FIELDS_ARGUMENT;
use toolcost_mcp_servers::Tool;

const QUERY: &str = r#"{ flight(id: "FL-0001") { flightNumber gate aircraft { model } } }"#;
const CODE: &str = "const flight = await request({ service: 'scheduling', path: '/v2/flights/FL-0001' }); \
    return flight.data.gate;";

/// Where a tool lets its caller choose fields they ask for a few, which is what sets fat and lean apart.
pub(super) fn example(tool: &Tool, fixtures: &Fixtures) -> Value {
    let mut arguments = with_native_fields(tool, fixtures);
    if !takes(tool, "fields")
        && let Some(members) = arguments.as_object_mut()
        && let Some(Value::Array(fields)) = members.shift_remove("fields")
        && takes(tool, FIELDS_ARGUMENT)
    {
        let paths = fields.iter().filter_map(Value::as_str).map(|name| format!("data.{name}"));
        members.insert(FIELDS_ARGUMENT.into(), paths.collect());
    }
    arguments
}

fn takes(tool: &Tool, argument: &str) -> bool {
    tool.input_schema.get("properties").is_some_and(|all| !all[argument].is_null())
}

fn with_native_fields(tool: &Tool, fixtures: &Fixtures) -> Value {
    let flights = fixtures.records("Flight").iter().take(2);
    let numbers: Vec<_> = flights.filter_map(|flight| flight.text("flightNumber")).collect();
    let of_flight = ["flightNumber", "gate"];
    let (of_aircraft, of_crew) = (["registration", "model"], ["name", "rank"]);
    let of_assignment = ["role", "crewId"];
    match tool.name.as_str() {
        "listFlight" => json!({ "origin": "SFO", "limit": 3, "fields": of_flight }),
        "getFlight" => json!({ "id": "FL-0001", "fields": of_flight }),
        "listAircraft" => json!({ "limit": 3, "fields": of_aircraft }),
        "getAircraft" => json!({ "id": "AC-0001", "fields": of_aircraft }),
        "listAircraftAdvisories" => json!({ "id": "AC-0001", "fields": ["requiresGrounding"] }),
        "listCrewMember" => json!({ "limit": 3, "fields": of_crew }),
        "getCrewMember" => json!({ "id": "CR-0001", "fields": of_crew }),
        "listAssignment" => json!({ "flightIds": ["FL-0001"], "fields": of_assignment }),
        "getAssignment" => json!({ "id": "AS-0001", "fields": of_assignment }),
        "rest_request" => json!({
            "service": "scheduling",
            "path": "/v2/flights/FL-0001",
            "query": { "fields": of_flight.join(",") },
        }),
        "openapi_search" | "schema_search" | "search" => json!({ "query": "flight gate" }),
        "openapi_describe" => json!({ "names": ["getFlight"] }),
        "schema_describe" => json!({ "names": ["Flight"] }),
        "graphql_execute" | "execute" | "validate" => json!({ "query": QUERY }),
        "run_code" => json!({ "code": CODE }),
        "run_cli" => json!({ "command": "api getFlight --id FL-0001 --fields flightNumber,gate" }),
        "get_withheld" => {
            json!({ "result": "the id that a trimmed result gave", "fields": ["data"] })
        }
        "AircraftDetail" => json!({ "id": "AC-0001" }),
        "AircraftDetails" => json!({ "ids": ["AC-0001", "AC-0002"] }),
        "CrewDetail" => json!({ "id": "CR-0001" }),
        "CrewDetails" => json!({ "ids": ["CR-0001", "CR-0002"] }),
        "FlightsByOrigin" => json!({ "origin": "SFO", "limit": 3 }),
        "check_pilots" => json!({ "flightIds": ["FL-0001"], "asOf": CLOCK }),
        "find_grounded_departures" => json!({ "origin": "SFO", "first": 5 }),
        _ if takes(tool, "flightNumbers") => json!({ "flightNumbers": numbers }),
        _ if takes(tool, "flightId") => json!({ "flightId": "FL-0001" }),
        _ if takes(tool, "flightIds") => json!({ "flightIds": ["FL-0001", "FL-0002"] }),
        _ if takes(tool, "crewId") => json!({ "crewId": "CR-0001" }),
        _ if takes(tool, "crewIds") => json!({ "crewIds": ["CR-0001", "CR-0002"] }),
        _ => json!({}),
    }
}
