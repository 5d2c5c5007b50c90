# Written by `toolcost trim --left-out`: the rules that every task but M3
# gives.
version: 1
encoding: json
tools:
  # Saves 50% of its results (273,556 tokens become 137,853), over 88 calls in
  # M1, M2, M4, M5 and M6.
  listFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 67% of its results (68,461 tokens become 22,359), over 4 calls in M2,
  # M4 and M6.
  listAircraft:
    keep: [data.id, data.model.code, data.homeBase.code, data.advisories.id,
           data.advisories.requiresGrounding, data.advisories.resolvedAt.utc]
  # Saves 66% of its results (27,343 tokens become 9,282), over 23 calls in M2
  # and M6.
  listAssignment:
    keep: [data.id, data.flightId.id, data.role.code, data.crewId.id]
  # Saves 75% of its results (14,875 tokens become 3,647), over 2 calls in M2
  # and M6.
  listCrewMember:
    keep: [data.id, data.name, data.base.code, data.typeRatings.model.code,
           data.typeRatings.expiresAt.utc]
  # Saves 13% of its results (76,865 tokens become 67,176), over 88 calls in M2,
  # M4 and M6.
  getAircraft:
    keep: [data.id, data.model.code, data.homeBase.code, data.advisories.id,
           data.advisories.requiresGrounding, data.advisories.resolvedAt.utc]
  # Saves 21% of its results (40,467 tokens become 31,913), over 46 calls in M2,
  # M5 and M6.
  getFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 19% of its results (16,752 tokens become 13,638), over 21 calls in M2
  # and M6.
  getCrewMember:
    keep: [data.id, data.name, data.base.code, data.typeRatings.model.code,
           data.typeRatings.expiresAt.utc]
