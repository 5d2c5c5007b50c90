# Written by `toolcost trim --left-out`: the rules that every task but M5
# gives.
version: 1
encoding: json
tools:
  # Saves 57% of its results (312,472 tokens become 133,420), over 89 calls in
  # M1, M2, M3, M4 and M6.
  listFlight:
    keep: [data.id, data.flightNumber, data.scheduledDeparture.utc, data.gate, data.aircraftId.id]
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
  # Saves 22% of its results (84,244 tokens become 66,102), over 96 calls in M2,
  # M3 and M6.
  getFlight:
    keep: [data.id, data.aircraftId.id]
  # Saves 12% of its results (133,341 tokens become 117,619), over 156 calls in
  # M2, M3, M4 and M6.
  getAircraft:
    keep: [data.id, data.model.code, data.homeBase.code, data.advisories.id,
           data.advisories.requiresGrounding, data.advisories.resolvedAt.utc]
