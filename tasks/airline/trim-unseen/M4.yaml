# Written by `toolcost trim --left-out`: the rules that every task but M4
# gives.
version: 1
encoding: json
tools:
  # Saves 46% of its results (224,102 tokens become 121,317), over 87 calls in
  # M1, M2, M3, M5 and M6.
  listFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 67% of its results (141,039 tokens become 47,019), over 101 calls in
  # M2, M3 and M6.
  listAssignment:
    keep: [data.id, data.flightId.id, data.role.code, data.crewId.id]
  # Saves 91% of its results (65,455 tokens become 6,213), over 5 calls in M2,
  # M3 and M6.
  listAircraft:
    keep: [data.id, data.model.code, data.homeBase.code]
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
  # Saves 31% of its results (73,746 tokens become 50,768), over 88 calls in M2,
  # M3 and M6.
  getAircraft:
    keep: [data.id, data.model.code, data.homeBase.code]
  # Saves 21% of its results (106,232 tokens become 83,422), over 121 calls in
  # M2, M3, M5 and M6.
  getFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
