# Written by `toolcost trim --left-out`: the rules that every task but M6 gives.
version: 1
encoding: table
tools:
  # Saves 83% of its results (316,553 tokens become 52,912), over 90 calls in M1, M2, M3, M4 and M5.
  listFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 89% of its results (116,915 tokens become 12,654), over 137 calls in M2, M3 and M4.
  getAircraft:
    keep: [data.id, data.model.code, data.advisories.id, data.advisories.requiresGrounding,
           data.advisories.resolvedAt.utc]
  # Saves 86% of its results (115,976 tokens become 15,763), over 139 calls in M2 and M3.
  getCrewMember:
    keep: [data.id, data.name, data.typeRatings.model.code, data.typeRatings.expiresAt.utc]
  # Saves 84% of its results (115,343 tokens become 18,043), over 80 calls in M2 and M3.
  listAssignment:
    keep: [data.id, data.flightId.id, data.role.code, data.crewId.id]
  # Saves 81% of its results (103,798 tokens become 19,775), over 6 calls in M2, M3 and M4.
  listAircraft:
    keep: [data.id, data.model.code, data.advisories.id, data.advisories.requiresGrounding,
           data.advisories.resolvedAt.utc]
  # Saves 78% of its results (88,616 tokens become 19,588), over 101 calls in M2, M3 and M5.
  getFlight:
    keep: [data.id, data.carrier.code, data.flightNumber, data.status.code, data.origin.code,
           data.destination.code, data.distanceKm, data.blockMinutes, data.scheduledDeparture.utc,
           data.scheduledArrival.utc, data.estimatedDeparture.utc, data.terminal, data.gate,
           data.arrivalTerminal, data.arrivalGate, data.baggageBelt, data.aircraftId.id]
  # Saves 56% of its results (102,433 tokens become 44,843), over 4 calls in M2 and M3.
  listCrewMember:
    keep: [data.id, data.name, data.typeRatings.model.code, data.typeRatings.expiresAt.utc]
