# Written by `toolcost trim --left-out`: the rules that every task but M1
# gives.
version: 1
encoding: json
tools:
  # Saves 63% of its results (203,513 tokens become 76,182), over 11 calls in
  # M2, M3, M4, M5 and M6.
  listFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 67% of its results (141,039 tokens become 47,019), over 101 calls in
  # M2, M3 and M6.
  listAssignment:
    keep: [data.id, data.flightId.id, data.role.code, data.crewId.id]
  # Saves 76% of its results (118,426 tokens become 28,832), over 7 calls in M2,
  # M3, M4 and M6.
  listAircraft:
    keep: [data.id, data.model.code, data.homeBase.code, data.advisories.id,
           data.advisories.requiresGrounding, data.advisories.resolvedAt.utc]
  # Saves 50% of its results (115,618 tokens become 57,339), over 5 calls in M2,
  # M3 and M6.
  listCrewMember:
    keep: [data.id, data.name, data.base.code, data.typeRatings.model.code,
           data.typeRatings.expiresAt.utc]
  # Saves 21% of its results (130,959 tokens become 103,491), over 158 calls in
  # M2, M3 and M6.
  getCrewMember:
    keep: [data.id, data.name, data.base.code, data.typeRatings.model.code,
           data.typeRatings.expiresAt.utc]
  # Saves 21% of its results (106,232 tokens become 83,422), over 121 calls in
  # M2, M3, M5 and M6.
  getFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 12% of its results (133,341 tokens become 117,619), over 156 calls in
  # M2, M3, M4 and M6.
  getAircraft:
    keep: [data.id, data.model.code, data.homeBase.code, data.advisories.id,
           data.advisories.requiresGrounding, data.advisories.resolvedAt.utc]
