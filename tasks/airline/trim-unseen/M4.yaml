# Written by `toolcost trim --left-out`: the rules that every task but M4 gives.
version: 1
encoding: table
tools:
  # Saves 81% of its results (224,102 tokens become 41,565), over 87 calls in M1, M2, M3, M5 and M6.
  listFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 84% of its results (141,039 tokens become 21,924), over 101 calls in M2, M3 and M6.
  listAssignment:
    keep: [data.id, data.flightId.id, data.role.code, data.crewId.id]
  # Saves 86% of its results (130,959 tokens become 18,926), over 158 calls in M2, M3 and M6.
  getCrewMember:
    keep: [data.id, data.name, data.base.code, data.typeRatings.model.code,
           data.typeRatings.expiresAt.utc]
  # Saves 78% of its results (106,232 tokens become 23,484), over 121 calls in M2, M3, M5 and M6.
  getFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 59% of its results (115,618 tokens become 46,890), over 5 calls in M2, M3 and M6.
  listCrewMember:
    keep: [data.id, data.name, data.base.code, data.typeRatings.model.code,
           data.typeRatings.expiresAt.utc]
  # Saves 92% of its results (73,746 tokens become 5,757), over 88 calls in M2, M3 and M6.
  getAircraft:
    keep: [data.id, data.model.code, data.homeBase.code]
  # Saves 96% of its results (65,455 tokens become 2,707), over 5 calls in M2, M3 and M6.
  listAircraft:
    keep: [data.id, data.model.code, data.homeBase.code]
