# Written by `toolcost trim --left-out`: the rules that every task but M5 gives.
version: 1
encoding: table
tools:
  # Saves 92% of its results (312,472 tokens become 23,538), over 89 calls in M1, M2, M3, M4 and M6.
  listFlight:
    keep: [data.id, data.flightNumber, data.scheduledDeparture.utc, data.gate, data.aircraftId.id]
  # Saves 84% of its results (141,039 tokens become 21,924), over 101 calls in M2, M3 and M6.
  listAssignment:
    keep: [data.id, data.flightId.id, data.role.code, data.crewId.id]
  # Saves 88% of its results (133,341 tokens become 15,721), over 156 calls in M2, M3, M4 and M6.
  getAircraft:
    keep: [data.id, data.model.code, data.homeBase.code, data.advisories.id,
           data.advisories.requiresGrounding, data.advisories.resolvedAt.utc]
  # Saves 86% of its results (130,959 tokens become 18,926), over 158 calls in M2, M3 and M6.
  getCrewMember:
    keep: [data.id, data.name, data.base.code, data.typeRatings.model.code,
           data.typeRatings.expiresAt.utc]
  # Saves 82% of its results (118,426 tokens become 21,478), over 7 calls in M2, M3, M4 and M6.
  listAircraft:
    keep: [data.id, data.model.code, data.homeBase.code, data.advisories.id,
           data.advisories.requiresGrounding, data.advisories.resolvedAt.utc]
  # Saves 93% of its results (84,244 tokens become 5,937), over 96 calls in M2, M3 and M6.
  getFlight:
    keep: [data.id, data.aircraftId.id]
  # Saves 59% of its results (115,618 tokens become 46,890), over 5 calls in M2, M3 and M6.
  listCrewMember:
    keep: [data.id, data.name, data.base.code, data.typeRatings.model.code,
           data.typeRatings.expiresAt.utc]
