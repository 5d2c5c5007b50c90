# Written by `toolcost trim --left-out`: the rules that every task but M2
# gives.
version: 1
encoding: json
tools:
  # Saves 52% of its results (331,444 tokens become 158,253), over 90 calls in
  # M1, M3, M4, M5 and M6.
  listFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 67% of its results (139,392 tokens become 46,321), over 99 calls in M3
  # and M6.
  listAssignment:
    keep: [data.id, data.flightId.id, data.role.code, data.crewId.id]
  # Saves 76% of its results (117,564 tokens become 27,970), over 6 calls in M3,
  # M4 and M6.
  listAircraft:
    keep: [data.id, data.model.code, data.homeBase.code, data.advisories.id,
           data.advisories.requiresGrounding, data.advisories.resolvedAt.utc]
  # Saves 52% of its results (113,928 tokens become 55,053), over 4 calls in M3
  # and M6.
  listCrewMember:
    keep: [data.id, data.base.code, data.typeRatings.model.code, data.typeRatings.expiresAt.utc]
  # Saves 21% of its results (129,190 tokens become 102,182), over 156 calls in
  # M3 and M6.
  getCrewMember:
    keep: [data.id, data.base.code, data.typeRatings.model.code, data.typeRatings.expiresAt.utc]
  # Saves 21% of its results (105,369 tokens become 82,738), over 120 calls in
  # M3, M5 and M6.
  getFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 12% of its results (132,497 tokens become 116,775), over 155 calls in
  # M3, M4 and M6.
  getAircraft:
    keep: [data.id, data.model.code, data.homeBase.code, data.advisories.id,
           data.advisories.requiresGrounding, data.advisories.resolvedAt.utc]
