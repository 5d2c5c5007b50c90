# Written by `toolcost trim`, for you to review. It keeps what the scripts of
# M1, M2, M3, M4, M5 and M6 read, with ids and paging fields.
# Modelled, scripted-expert on M-R1-fat: 0.60× the cost on these tasks, and
# 0.60× with each task left out in turn.
# Modelled, scripted-naive on M-R1-fat: 0.84× the cost on these tasks, and
# 0.86× with each task left out in turn.
version: 1
encoding: json
tools:
  # Saves 52% of its results (332,328 tokens become 159,031), over 91 calls in
  # M1, M2, M3, M4, M5 and M6.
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
  # Never called: listAircraftAdvisories and getAssignment. Hiding a tool saves
  # its definition, but a model that needs it cannot get it back. To hide one:
  # listAircraftAdvisories: { hide: true }
