# Written by `toolcost trim --left-out`: the rules that every task but M6
# gives.
version: 1
encoding: json
tools:
  # Saves 51% of its results (316,553 tokens become 154,486), over 90 calls in
  # M1, M2, M3, M4 and M5.
  listFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 75% of its results (103,798 tokens become 25,519), over 6 calls in M2,
  # M3 and M4.
  listAircraft:
    keep: [data.id, data.model.code, data.advisories.id, data.advisories.requiresGrounding,
           data.advisories.resolvedAt.utc]
  # Saves 67% of its results (115,343 tokens become 38,435), over 80 calls in M2
  # and M3.
  listAssignment:
    keep: [data.id, data.flightId.id, data.role.code, data.crewId.id]
  # Saves 47% of its results (102,433 tokens become 53,780), over 4 calls in M2
  # and M3.
  listCrewMember:
    keep: [data.id, data.name, data.typeRatings.model.code, data.typeRatings.expiresAt.utc]
  # Saves 21% of its results (115,976 tokens become 91,162), over 139 calls in
  # M2 and M3.
  getCrewMember:
    keep: [data.id, data.name, data.typeRatings.model.code, data.typeRatings.expiresAt.utc]
  # Saves 22% of its results (88,616 tokens become 69,513), over 101 calls in
  # M2, M3 and M5.
  getFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 12% of its results (116,915 tokens become 103,227), over 137 calls in
  # M2, M3 and M4.
  getAircraft:
    keep: [data.id, data.model.code, data.advisories.id, data.advisories.requiresGrounding,
           data.advisories.resolvedAt.utc]
