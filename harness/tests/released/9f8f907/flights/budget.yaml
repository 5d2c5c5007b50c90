# Written by `toolcost budget update`, and checked by `toolcost budget check`.
# Modelled: scripts make the calls, and tokens are counted with cl100k_base. Fields are in bytes.
version: 1
suite: flights
scope:
  conditions: []
  tasks: []
  seed: 1
baseline: rest
cells:
  rest:
    definitions:
      getAircraft: 165
      getAssignment: 119
      getCrewMember: 140
      getFlight: 195
      listAircraft: 319
      listAircraftAdvisories: 121
      listAssignment: 294
      listCrewMember: 291
      listFlight: 401
    runs:
      scripted-expert:
        gate:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 859, ratio: 1.0}
          tools:
            getFlight: {calls: 1, result_tokens: 859}
    fields:
      getFlight:
        data.aircraftId.href: 29
        data.aircraftId.id: 14
        data.arr_stn: 15
        data.arrivalGate: 19
        data.arrivalTerminal: 21
        data.audit.createdAt.epochMillis: 27
        data.audit.createdAt.local: 35
        data.audit.createdAt.timeZone: 16
        data.audit.createdAt.utc: 28
        data.audit.createdAt.utcOffsetMinutes: 20
        data.audit.revision: 12
        data.audit.scheduleSeason: 22
        data.audit.updatedAt.epochMillis: 27
        data.audit.updatedAt.local: 35
        data.audit.updatedAt.timeZone: 16
        data.audit.updatedAt.utc: 28
        data.audit.updatedAt.utcOffsetMinutes: 20
        data.baggageBelt: 17
        data.blockMinutes: 18
        data.boarding.boardingGroups: 18
        data.boarding.checkInClosesMinutes: 25
        data.boarding.checkInDesks: 22
        data.boarding.remoteStand: 19
        data.cancellationReason: 25
        data.carrier.callsign: 21
        data.carrier.code: 11
        data.carrier.name: 25
        data.codeshares: 15
        data.delayMinutes: 19
        data.delayReason: 18
        data.dep_stn: 15
        data.destination.city: 17
        data.destination.code: 12
        data.destination.country: 14
        data.destination.icao: 13
        data.destination.name: 39
        data.destination.timeZone: 32
        data.distanceKm: 17
        data.estimatedArrival.epochMillis: 27
        data.estimatedArrival.local: 35
        data.estimatedArrival.timeZone: 32
        data.estimatedArrival.utc: 28
        data.estimatedArrival.utcOffsetMinutes: 23
        data.estimatedDeparture.epochMillis: 27
        data.estimatedDeparture.local: 35
        data.estimatedDeparture.timeZone: 29
        data.estimatedDeparture.utc: 28
        data.estimatedDeparture.utcOffsetMinutes: 23
        data.flightNumber: 23
        data.flightPlan.costIndex: 14
        data.flightPlan.cruiseLevel: 17
        data.flightPlan.dispatchDesk: 23
        data.flightPlan.extendedRange: 21
        data.flightPlan.plannedFuelKg: 21
        data.flt_no: 17
        data.gate: 12
        data.id: 14
        data.load.cargoKg: 14
        data.load.checkedBags: 16
        data.load.seatsOffered: 17
        data.load.seatsSold: 14
        data.load.standbyCount: 16
        data.onTimePercent: 18
        data.onboard.mealService.code: 13
        data.onboard.mealService.description: 26
        data.onboard.petsAllowed: 19
        data.onboard.wifiOffered: 18
        data.origin.city: 14
        data.origin.code: 12
        data.origin.country: 14
        data.origin.icao: 13
        data.origin.name: 36
        data.origin.timeZone: 29
        data.remarks: 14
        data.scheduledArrival.epochMillis: 27
        data.scheduledArrival.local: 35
        data.scheduledArrival.timeZone: 32
        data.scheduledArrival.utc: 28
        data.scheduledArrival.utcOffsetMinutes: 23
        data.scheduledDeparture.epochMillis: 27
        data.scheduledDeparture.local: 35
        data.scheduledDeparture.timeZone: 29
        data.scheduledDeparture.utc: 28
        data.scheduledDeparture.utcOffsetMinutes: 23
        data.serviceType.code: 16
        data.serviceType.description: 41
        data.status.code: 18
        data.status.description: 41
        data.terminal: 14
        links.collection: 26
        links.next: 11
        links.self: 28
        meta.apiVersion: 20
        meta.asOf: 29
        meta.cacheControl: 36
        meta.classification: 27
        meta.deprecation: 18
        meta.locale: 16
        meta.operation: 23
        meta.resourceType: 23
        meta.service: 22
        meta.units: 16
        meta.warnings: 13
  trimmed:
    definitions:
      getAircraft: 165
      getAssignment: 119
      getCrewMember: 140
      getFlight: 195
      get_withheld: 79
      listAircraft: 319
      listAircraftAdvisories: 121
      listAssignment: 294
      listCrewMember: 291
      listFlight: 401
    runs:
      scripted-expert:
        gate:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 59, ratio: 0.7517}
          tools:
            getFlight: {calls: 1, result_tokens: 59}
    fields:
      getFlight:
        data.gate: 12
        data.id: 14
        data.terminal: 14
        links.next: 11
