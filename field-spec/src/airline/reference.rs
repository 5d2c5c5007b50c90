//! Reference data and word lists. Airports and aircraft models are real; carriers and people are invented.

use crate::codes::Lookup;

pub(super) static AIRPORTS: Lookup = Lookup {
    name: "Airport",
    description: "An airport that the airline serves.",
    columns: &[
        ("code", "Three-letter IATA code."),
        ("icao", "Four-letter ICAO code."),
        ("name", "Full name."),
        ("city", "City served."),
        ("country", "ISO 3166 country code."),
        ("timeZone", "IANA time zone."),
    ],
    rows: &[
        &[
            "SFO",
            "KSFO",
            "San Francisco International Airport",
            "San Francisco",
            "US",
            "America/Los_Angeles",
        ],
        &[
            "LAX",
            "KLAX",
            "Los Angeles International Airport",
            "Los Angeles",
            "US",
            "America/Los_Angeles",
        ],
        &[
            "SEA",
            "KSEA",
            "Seattle-Tacoma International Airport",
            "Seattle",
            "US",
            "America/Los_Angeles",
        ],
        &["PDX", "KPDX", "Portland International Airport", "Portland", "US", "America/Los_Angeles"],
        &[
            "SAN",
            "KSAN",
            "San Diego International Airport",
            "San Diego",
            "US",
            "America/Los_Angeles",
        ],
        &[
            "LAS",
            "KLAS",
            "Harry Reid International Airport",
            "Las Vegas",
            "US",
            "America/Los_Angeles",
        ],
        &[
            "PHX",
            "KPHX",
            "Phoenix Sky Harbor International Airport",
            "Phoenix",
            "US",
            "America/Phoenix",
        ],
        &["DEN", "KDEN", "Denver International Airport", "Denver", "US", "America/Denver"],
        &[
            "SLC",
            "KSLC",
            "Salt Lake City International Airport",
            "Salt Lake City",
            "US",
            "America/Denver",
        ],
        &[
            "DFW",
            "KDFW",
            "Dallas Fort Worth International Airport",
            "Dallas",
            "US",
            "America/Chicago",
        ],
        &[
            "IAH",
            "KIAH",
            "George Bush Intercontinental Airport",
            "Houston",
            "US",
            "America/Chicago",
        ],
        &["ORD", "KORD", "O'Hare International Airport", "Chicago", "US", "America/Chicago"],
        &[
            "MSP",
            "KMSP",
            "Minneapolis-Saint Paul International Airport",
            "Minneapolis",
            "US",
            "America/Chicago",
        ],
        &[
            "ATL",
            "KATL",
            "Hartsfield-Jackson Atlanta International Airport",
            "Atlanta",
            "US",
            "America/New_York",
        ],
        &["MIA", "KMIA", "Miami International Airport", "Miami", "US", "America/New_York"],
        &[
            "JFK",
            "KJFK",
            "John F. Kennedy International Airport",
            "New York",
            "US",
            "America/New_York",
        ],
        &["BOS", "KBOS", "Logan International Airport", "Boston", "US", "America/New_York"],
        &[
            "HNL",
            "PHNL",
            "Daniel K. Inouye International Airport",
            "Honolulu",
            "US",
            "Pacific/Honolulu",
        ],
        &[
            "ANC",
            "PANC",
            "Ted Stevens Anchorage International Airport",
            "Anchorage",
            "US",
            "America/Anchorage",
        ],
        &[
            "YYZ",
            "CYYZ",
            "Toronto Pearson International Airport",
            "Toronto",
            "CA",
            "America/Toronto",
        ],
        &[
            "MEX",
            "MMMX",
            "Mexico City International Airport",
            "Mexico City",
            "MX",
            "America/Mexico_City",
        ],
        &["LHR", "EGLL", "Heathrow Airport", "London", "GB", "Europe/London"],
        &["FRA", "EDDF", "Frankfurt Airport", "Frankfurt", "DE", "Europe/Berlin"],
        &["NRT", "RJAA", "Narita International Airport", "Tokyo", "JP", "Asia/Tokyo"],
    ],
};

/// Each airport's latitude and longitude in whole degrees, in the order of [`AIRPORTS`].
#[rustfmt::skip]
const POSITIONS: [(i32, i32); 24] = [
    (38, -122), (34, -118), (47, -122), (46, -123), (33, -117), (36, -115), (33, -112), (40, -105),
    (41, -112), (33, -97), (30, -95), (42, -88), (45, -93), (34, -84), (26, -80), (41, -74),
    (42, -71), (21, -158), (61, -150), (44, -80), (19, -99), (51, 0), (50, 9), (36, 140),
];

/// A rough distance between two airports, on a flat map so that it needs no floating point.
pub(super) fn distance_km(from: &str, to: &str) -> i32 {
    let position = |code| {
        AIRPORTS.rows.iter().position(|row| row[0] == code).map_or((0, 0), |at| POSITIONS[at])
    };
    let (from, to) = (position(from), position(to));
    let degrees_east = (from.1 - to.1).abs();
    let (north, east) = ((from.0 - to.0) * 111, degrees_east.min(360 - degrees_east) * 80);
    (north * north + east * east).isqrt()
}

/// Where aircraft and crews are based.
pub(super) const BASES: &[&str] = &["SFO", "LAX", "SEA", "DEN", "DFW", "ORD", "ATL", "JFK"];

pub(super) static CARRIERS: Lookup = Lookup {
    name: "Carrier",
    description: "An airline of the group.",
    columns: &[
        ("code", "Two-letter designator, which starts its flight numbers."),
        ("name", "Trading name."),
        ("callsign", "Radio call sign."),
    ],
    rows: &[
        &["LK", "Larkspur Airways", "LARKSPUR"],
        &["VQ", "Vesper Coast Air", "VESPER"],
        &["HZ", "High Sierra Connect", "GRANITE"],
        &["KW", "Kestrel West", "KESTREL"],
    ],
};

pub(super) static MODELS: Lookup = Lookup {
    name: "AircraftModel",
    description: "A type of aircraft.",
    columns: &[
        ("code", "ICAO type designator."),
        ("name", "Full name."),
        ("manufacturer", "Who builds it."),
        ("category", "Regional, narrow-body or wide-body."),
    ],
    rows: &[
        &["A320", "Airbus A320-200", "Airbus", "narrow-body"],
        &["A21N", "Airbus A321neo", "Airbus", "narrow-body"],
        &["A359", "Airbus A350-900", "Airbus", "wide-body"],
        &["B738", "Boeing 737-800", "Boeing", "narrow-body"],
        &["B39M", "Boeing 737 MAX 9", "Boeing", "narrow-body"],
        &["B77W", "Boeing 777-300ER", "Boeing", "wide-body"],
        &["B789", "Boeing 787-9", "Boeing", "wide-body"],
        &["E75L", "Embraer 175", "Embraer", "regional"],
    ],
};

#[rustfmt::skip]
pub(super) const GIVEN_NAMES: &[&str] = &[
    "Adaeze", "Aiko", "Alma", "Anders", "Anika", "Bashir", "Beatriz", "Callum", "Camille", "Chidi", "Dalia", "Darius",
    "Elena", "Emeka", "Esther", "Farid", "Freya", "Gideon", "Hana", "Hugo", "Imani", "Ingrid", "Isaac", "Jonas",
    "Keiko", "Kwame", "Leila", "Lucas", "Maren", "Mateo", "Mei", "Nadia", "Nikhil", "Noor", "Oskar", "Paloma",
    "Priya", "Rafael", "Rosa", "Samir", "Selin", "Soren", "Talia", "Tomas", "Uma", "Viktor", "Wen", "Yusuf",
];

#[rustfmt::skip]
pub(super) const FAMILY_NAMES: &[&str] = &[
    "Abara", "Aldridge", "Barrow", "Bellamy", "Castellano", "Chaudhry", "Dacosta", "Delacroix", "Eklund", "Esparza",
    "Fairbanks", "Fontaine", "Galloway", "Gutierrez", "Halloran", "Hashimoto", "Ibarra", "Ivers", "Jansson", "Joshi",
    "Kaplan", "Kowalczyk", "Lindqvist", "Loomis", "Marchetti", "Mbeki", "Nakagawa", "Novak", "Okonkwo", "Ostrander",
    "Pereira", "Prescott", "Quill", "Rahimi", "Rowntree", "Sandoval", "Sorensen", "Takeda", "Thackeray", "Ueda",
    "Valdez", "Vance", "Whitlock", "Winslow", "Xiang", "Yamada", "Yilmaz", "Zielinski",
];
