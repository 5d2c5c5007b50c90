//! The phrases that agents really type find the right part of the airline on every condition.

use serde_json::json;

use crate::support::Sandbox;
use crate::support::mcp::{call, connect};

#[tokio::test]
async fn each_phrase_finds_its_records_among_the_first_three_hits() {
    let sandbox = Sandbox::new();
    let phrases = [
        "flight number departure gate",
        "advisory grounding",
        "type rating",
        "pilot captain first officer",
    ];
    for (cell, tool, wanted) in [
        (
            "M-R2",
            "openapi_search",
            ["listFlight:", "listAircraftAdvisories:", "listCrewMember:", "listAssignment:"],
        ),
        (
            "M-G1",
            "schema_search",
            [
                "Flight.gate:",
                "Advisory.requiresGrounding:",
                "CrewMember.typeRatings:",
                "Assignment.role:",
            ],
        ),
        (
            "M-G3",
            "search",
            ["type Flight {", "type Advisory {", "type TypeRating {", "type Assignment {"],
        ),
    ] {
        let client = connect(sandbox.toolcost(&format!("mcp {cell}"))).await;
        for (phrase, hit) in phrases.iter().zip(wanted) {
            let text = call(&client, tool, json!({ "query": phrase, "limit": 3 })).await.text;
            assert!(text.lines().any(|line| line.starts_with(hit)), "{cell}, {phrase}: {text}");
        }
    }
}
