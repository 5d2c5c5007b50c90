# Written by `toolcost budget update`, and checked by `toolcost budget check`.
# Modelled: scripts make the calls, and tokens are counted with cl100k_base. Fields are in bytes.
version: 2
written_by: "0.2.0"
suite: airline
scope:
  conditions: []
  tasks: []
  seed: 1
baseline: M-R1-fat
cells:
  M-R1-fat:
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
        M1@1:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 916, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 916}
        M1@5:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 4087, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 4087}
        M1@20:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 16008, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 16008}
        M1@50:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 39307, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 39307}
        M2@1:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 4039, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 862}
            listAssignment: {calls: 1, result_tokens: 603}
            listCrewMember: {calls: 1, result_tokens: 1690}
            listFlight: {calls: 1, result_tokens: 884}
        M3@5:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 17509, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 3340}
            listAssignment: {calls: 1, result_tokens: 2469}
            listCrewMember: {calls: 1, result_tokens: 7694}
            listFlight: {calls: 1, result_tokens: 4006}
        M3@20:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 65414, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 12635}
            listAssignment: {calls: 1, result_tokens: 9477}
            listCrewMember: {calls: 1, result_tokens: 27665}
            listFlight: {calls: 1, result_tokens: 15637}
        M3@50:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 161999, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 33990}
            listAssignment: {calls: 1, result_tokens: 23496}
            listCrewMember: {calls: 1, result_tokens: 65384}
            listFlight: {calls: 1, result_tokens: 39129}
        M4@20:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 30826, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 15152}
            listFlight: {calls: 1, result_tokens: 15674}
        M4@50:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 76270, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 37819}
            listFlight: {calls: 1, result_tokens: 38451}
        M5@5:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 4068, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 4068}
        M5@20:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 15788, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 15788}
        M6@20:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 48443, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 14628}
            listAssignment: {calls: 1, result_tokens: 4855}
            listCrewMember: {calls: 1, result_tokens: 13185}
            listFlight: {calls: 1, result_tokens: 15775}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 905, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4534, ratio: 1.0}
          tools:
            listFlight: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 20, definition_tokens: 2045, result_tokens: 18166, ratio: 1.0}
          tools:
            listFlight: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 50, definition_tokens: 2045, result_tokens: 44892, ratio: 1.0}
          tools:
            listFlight: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4520, ratio: 1.0}
          tools:
            getAircraft: {calls: 1, result_tokens: 844}
            getCrewMember: {calls: 2, result_tokens: 1769}
            getFlight: {calls: 1, result_tokens: 863}
            listAssignment: {calls: 1, result_tokens: 1044}
        M3@5:
          total: {calls: 24, definition_tokens: 2045, result_tokens: 21795, ratio: 1.0}
          tools:
            getAircraft: {calls: 4, result_tokens: 3625}
            getCrewMember: {calls: 10, result_tokens: 8581}
            getFlight: {calls: 5, result_tokens: 4377}
            listAssignment: {calls: 5, result_tokens: 5212}
        M3@20:
          total: {calls: 96, definition_tokens: 2045, result_tokens: 84065, ratio: 1.0}
          tools:
            getAircraft: {calls: 18, result_tokens: 14334}
            getCrewMember: {calls: 38, result_tokens: 31380}
            getFlight: {calls: 20, result_tokens: 17478}
            listAssignment: {calls: 20, result_tokens: 20873}
        M3@50:
          total: {calls: 235, definition_tokens: 2045, result_tokens: 208842, ratio: 1.0}
          tools:
            getAircraft: {calls: 46, result_tokens: 38517}
            getCrewMember: {calls: 89, result_tokens: 74246}
            getFlight: {calls: 50, result_tokens: 43910}
            listAssignment: {calls: 50, result_tokens: 52169}
        M4@20:
          total: {calls: 21, definition_tokens: 2045, result_tokens: 32712, ratio: 1.0}
          tools:
            getAircraft: {calls: 20, result_tokens: 17050}
            listFlight: {calls: 1, result_tokens: 15662}
        M4@50:
          total: {calls: 49, definition_tokens: 2045, result_tokens: 80984, ratio: 1.0}
          tools:
            getAircraft: {calls: 48, result_tokens: 42545}
            listFlight: {calls: 1, result_tokens: 38439}
        M5@5:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4399, ratio: 1.0}
          tools:
            getFlight: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 20, definition_tokens: 2045, result_tokens: 17589, ratio: 1.0}
          tools:
            getFlight: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 78, definition_tokens: 2045, result_tokens: 69866, ratio: 1.0}
          tools:
            getAircraft: {calls: 19, result_tokens: 16426}
            getCrewMember: {calls: 19, result_tokens: 14983}
            getFlight: {calls: 20, result_tokens: 17616}
            listAssignment: {calls: 20, result_tokens: 20841}
    fields:
      getAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 4212
        links.next: 1716
        links.self: 4524
        meta.apiVersion: 3120
        meta.asOf: 4524
        meta.cacheControl: 5616
        meta.classification: 4212
        meta.deprecation: 2808
        meta.locale: 2496
        meta.operation: 3900
        meta.resourceType: 3900
        meta.service: 2652
        meta.units: 2496
        meta.warnings: 2028
      getCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 3634
        links.next: 1738
        links.self: 3950
        meta.apiVersion: 3160
        meta.asOf: 4582
        meta.cacheControl: 5688
        meta.classification: 4266
        meta.deprecation: 2844
        meta.locale: 2528
        meta.operation: 4266
        meta.resourceType: 4266
        meta.service: 3318
        meta.units: 2528
        meta.warnings: 2054
      getFlight:
        data.aircraftId.href: 3509
        data.aircraftId.id: 1694
        data.arr_stn: 1815
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.audit.createdAt.epochMillis: 3267
        data.audit.createdAt.local: 4235
        data.audit.createdAt.timeZone: 1936
        data.audit.createdAt.utc: 3388
        data.audit.createdAt.utcOffsetMinutes: 2420
        data.audit.revision: 1485
        data.audit.scheduleSeason: 2662
        data.audit.updatedAt.epochMillis: 3267
        data.audit.updatedAt.local: 4235
        data.audit.updatedAt.timeZone: 1936
        data.audit.updatedAt.utc: 3388
        data.audit.updatedAt.utcOffsetMinutes: 2420
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boarding.boardingGroups: 2178
        data.boarding.checkInClosesMinutes: 3025
        data.boarding.checkInDesks: 2647
        data.boarding.remoteStand: 2288
        data.cancellationReason: 3073
        data.carrier.callsign: 2433
        data.carrier.code: 1331
        data.carrier.name: 2972
        data.codeshares: 825
        data.codeshares.agreement.code: 1582
        data.codeshares.agreement.description: 3647
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2198
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.dep_stn: 1815
        data.destination.city: 2013
        data.destination.code: 1452
        data.destination.country: 1694
        data.destination.icao: 1573
        data.destination.name: 4975
        data.destination.timeZone: 3479
        data.distanceKm: 2063
        data.estimatedArrival: 92
        data.estimatedArrival.epochMillis: 3159
        data.estimatedArrival.local: 4095
        data.estimatedArrival.timeZone: 3358
        data.estimatedArrival.utc: 3276
        data.estimatedArrival.utcOffsetMinutes: 2641
        data.estimatedDeparture: 100
        data.estimatedDeparture.epochMillis: 3159
        data.estimatedDeparture.local: 4095
        data.estimatedDeparture.timeZone: 3345
        data.estimatedDeparture.utc: 3276
        data.estimatedDeparture.utcOffsetMinutes: 2660
        data.flightNumber: 2769
        data.flightPlan.costIndex: 1694
        data.flightPlan.cruiseLevel: 2057
        data.flightPlan.dispatchDesk: 2783
        data.flightPlan.extendedRange: 2489
        data.flightPlan.plannedFuelKg: 2510
        data.flt_no: 2043
        data.gate: 1428
        data.id: 1694
        data.load.cargoKg: 1664
        data.load.checkedBags: 1968
        data.load.seatsOffered: 2165
        data.load.seatsSold: 1772
        data.load.standbyCount: 1963
        data.onTimePercent: 2178
        data.onboard.mealService.code: 1629
        data.onboard.mealService.description: 3534
        data.onboard.petsAllowed: 2229
        data.onboard.wifiOffered: 2199
        data.origin.city: 2109
        data.origin.code: 1452
        data.origin.country: 1694
        data.origin.icao: 1573
        data.origin.name: 5044
        data.origin.timeZone: 3455
        data.remarks: 2232
        data.scheduledArrival.epochMillis: 3267
        data.scheduledArrival.local: 4235
        data.scheduledArrival.timeZone: 3479
        data.scheduledArrival.utc: 3388
        data.scheduledArrival.utcOffsetMinutes: 2733
        data.scheduledDeparture.epochMillis: 3267
        data.scheduledDeparture.local: 4235
        data.scheduledDeparture.timeZone: 3455
        data.scheduledDeparture.utc: 3388
        data.scheduledDeparture.utcOffsetMinutes: 2745
        data.serviceType.code: 1955
        data.serviceType.description: 4980
        data.status.code: 2160
        data.status.description: 4898
        data.terminal: 1694
        links.collection: 3146
        links.next: 1331
        links.self: 3388
        meta.apiVersion: 2420
        meta.asOf: 3509
        meta.cacheControl: 4356
        meta.classification: 3267
        meta.deprecation: 2178
        meta.locale: 1936
        meta.operation: 2783
        meta.resourceType: 2783
        meta.service: 2662
        meta.units: 1936
        meta.warnings: 1573
      listAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 189
        links.next: 77
        links.self: 1527
        meta.apiVersion: 140
        meta.asOf: 203
        meta.cacheControl: 252
        meta.classification: 189
        meta.deprecation: 126
        meta.limit: 70
        meta.locale: 112
        meta.nextCursor: 119
        meta.operation: 182
        meta.resourceType: 175
        meta.service: 119
        meta.total: 68
        meta.units: 112
        meta.warnings: 91
      listAssignment:
        data.acknowledged: 10627
        data.audit.assignedAt.epochMillis: 15012
        data.audit.assignedAt.local: 19460
        data.audit.assignedAt.timeZone: 8896
        data.audit.assignedAt.utc: 15568
        data.audit.assignedAt.utcOffsetMinutes: 11120
        data.audit.updatedAt.epochMillis: 15012
        data.audit.updatedAt.local: 19460
        data.audit.updatedAt.timeZone: 8896
        data.audit.updatedAt.utc: 15568
        data.audit.updatedAt.utcOffsetMinutes: 11120
        data.crewId.href: 13900
        data.crewId.id: 7784
        data.flightId.href: 15568
        data.flightId.id: 7784
        data.id: 7784
        data.layoverHotel: 12401
        data.method.code: 7867
        data.method.description: 21777
        data.pairing: 9452
        data.reportMinutesBefore: 13344
        data.role.code: 9620
        data.role.description: 16992
        data.trip_no: 9452
        links.collection: 3030
        links.next: 1111
        links.self: 5225
        meta.apiVersion: 2020
        meta.asOf: 2929
        meta.cacheControl: 3636
        meta.classification: 2727
        meta.deprecation: 1818
        meta.limit: 1011
        meta.locale: 1616
        meta.nextCursor: 1717
        meta.operation: 2828
        meta.resourceType: 2727
        meta.service: 2121
        meta.total: 914
        meta.units: 1616
        meta.warnings: 1313
      listCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 115
        links.next: 55
        links.self: 1471
        meta.apiVersion: 100
        meta.asOf: 145
        meta.cacheControl: 180
        meta.classification: 135
        meta.deprecation: 90
        meta.limit: 50
        meta.locale: 80
        meta.nextCursor: 85
        meta.operation: 140
        meta.resourceType: 135
        meta.service: 105
        meta.total: 49
        meta.units: 80
        meta.warnings: 65
      listFlight:
        data.aircraftId.href: 11977
        data.aircraftId.id: 5782
        data.arr_stn: 6195
        data.arrivalGate: 7747
        data.arrivalTerminal: 8673
        data.audit.createdAt.epochMillis: 11151
        data.audit.createdAt.local: 14455
        data.audit.createdAt.timeZone: 6608
        data.audit.createdAt.utc: 11564
        data.audit.createdAt.utcOffsetMinutes: 8260
        data.audit.revision: 5079
        data.audit.scheduleSeason: 9086
        data.audit.updatedAt.epochMillis: 11151
        data.audit.updatedAt.local: 14455
        data.audit.updatedAt.timeZone: 6608
        data.audit.updatedAt.utc: 11564
        data.audit.updatedAt.utcOffsetMinutes: 8260
        data.baggageBelt: 7160
        data.blockMinutes: 7386
        data.boarding.boardingGroups: 7434
        data.boarding.checkInClosesMinutes: 10325
        data.boarding.checkInDesks: 9031
        data.boarding.remoteStand: 7802
        data.cancellationReason: 10641
        data.carrier.callsign: 8287
        data.carrier.code: 4543
        data.carrier.name: 10062
        data.codeshares: 2475
        data.codeshares.agreement.code: 6234
        data.codeshares.agreement.description: 14337
        data.codeshares.marketingNumber: 8580
        data.codeshares.partner: 8602
        data.delayMinutes: 7772
        data.delayReason: 8176
        data.dep_stn: 6195
        data.destination.city: 7065
        data.destination.code: 4956
        data.destination.country: 5782
        data.destination.icao: 5369
        data.destination.name: 17345
        data.destination.timeZone: 12065
        data.distanceKm: 6971
        data.estimatedArrival: 690
        data.estimatedArrival.epochMillis: 10341
        data.estimatedArrival.local: 13405
        data.estimatedArrival.timeZone: 11202
        data.estimatedArrival.utc: 10724
        data.estimatedArrival.utcOffsetMinutes: 8701
        data.estimatedDeparture: 750
        data.estimatedDeparture.epochMillis: 10341
        data.estimatedDeparture.local: 13405
        data.estimatedDeparture.timeZone: 11407
        data.estimatedDeparture.utc: 10724
        data.estimatedDeparture.utcOffsetMinutes: 8762
        data.flightNumber: 9453
        data.flightPlan.costIndex: 5782
        data.flightPlan.cruiseLevel: 7021
        data.flightPlan.dispatchDesk: 9499
        data.flightPlan.extendedRange: 8563
        data.flightPlan.plannedFuelKg: 8552
        data.flt_no: 6975
        data.gate: 4860
        data.id: 5782
        data.load.cargoKg: 5706
        data.load.checkedBags: 6756
        data.load.seatsOffered: 7385
        data.load.seatsSold: 6050
        data.load.standbyCount: 6699
        data.onTimePercent: 7434
        data.onboard.mealService.code: 5617
        data.onboard.mealService.description: 12182
        data.onboard.petsAllowed: 7601
        data.onboard.wifiOffered: 7505
        data.origin.city: 7739
        data.origin.code: 4956
        data.origin.country: 5782
        data.origin.icao: 5369
        data.origin.name: 17682
        data.origin.timeZone: 12323
        data.remarks: 7688
        data.scheduledArrival.epochMillis: 11151
        data.scheduledArrival.local: 14455
        data.scheduledArrival.timeZone: 12065
        data.scheduledArrival.utc: 11564
        data.scheduledArrival.utcOffsetMinutes: 9377
        data.scheduledDeparture.epochMillis: 11151
        data.scheduledDeparture.local: 14455
        data.scheduledDeparture.timeZone: 12323
        data.scheduledDeparture.utc: 11564
        data.scheduledDeparture.utcOffsetMinutes: 9439
        data.serviceType.code: 6681
        data.serviceType.description: 17006
        data.status.code: 7328
        data.status.description: 16504
        data.terminal: 5782
        links.collection: 2366
        links.next: 1241
        links.self: 5738
        meta.apiVersion: 1820
        meta.asOf: 2639
        meta.cacheControl: 3276
        meta.classification: 2457
        meta.deprecation: 1638
        meta.limit: 910
        meta.locale: 1456
        meta.nextCursor: 1595
        meta.operation: 2184
        meta.resourceType: 2093
        meta.service: 2002
        meta.total: 833
        meta.units: 1456
        meta.warnings: 1183
  M-R1-lean:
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
        M1@1:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 209, ratio: 0.7612}
          tools:
            listFlight: {calls: 1, result_tokens: 209}
        M1@5:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 548, ratio: 0.4229}
          tools:
            listFlight: {calls: 1, result_tokens: 548}
        M1@20:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 1829, ratio: 0.2146}
          tools:
            listFlight: {calls: 1, result_tokens: 1829}
        M1@50:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 4383, ratio: 0.1554}
          tools:
            listFlight: {calls: 1, result_tokens: 4383}
        M2@1:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 1565, ratio: 0.5934}
          tools:
            listAircraft: {calls: 1, result_tokens: 158}
            listAssignment: {calls: 1, result_tokens: 272}
            listCrewMember: {calls: 1, result_tokens: 980}
            listFlight: {calls: 1, result_tokens: 155}
        M3@5:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 5295, ratio: 0.3754}
          tools:
            listAircraft: {calls: 1, result_tokens: 279}
            listAssignment: {calls: 1, result_tokens: 677}
            listCrewMember: {calls: 1, result_tokens: 4036}
            listFlight: {calls: 1, result_tokens: 303}
        M3@20:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 17785, ratio: 0.294}
          tools:
            listAircraft: {calls: 1, result_tokens: 845}
            listAssignment: {calls: 1, result_tokens: 2312}
            listCrewMember: {calls: 1, result_tokens: 13770}
            listFlight: {calls: 1, result_tokens: 858}
        M3@50:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 42350, ratio: 0.2706}
          tools:
            listAircraft: {calls: 1, result_tokens: 1969}
            listAssignment: {calls: 1, result_tokens: 5586}
            listCrewMember: {calls: 1, result_tokens: 32827}
            listFlight: {calls: 1, result_tokens: 1968}
        M4@20:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 5657, ratio: 0.2343}
          tools:
            listAircraft: {calls: 1, result_tokens: 4849}
            listFlight: {calls: 1, result_tokens: 808}
        M4@50:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 14926, ratio: 0.2167}
          tools:
            listAircraft: {calls: 1, result_tokens: 13162}
            listFlight: {calls: 1, result_tokens: 1764}
        M5@5:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 1935, ratio: 0.6511}
          tools:
            listFlight: {calls: 1, result_tokens: 1935}
        M5@20:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 7211, ratio: 0.519}
          tools:
            listFlight: {calls: 1, result_tokens: 7211}
        M6@20:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 4284, ratio: 0.1254}
          tools:
            listAircraft: {calls: 1, result_tokens: 1085}
            listAssignment: {calls: 1, result_tokens: 1266}
            listCrewMember: {calls: 1, result_tokens: 1075}
            listFlight: {calls: 1, result_tokens: 858}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 905, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4534, ratio: 1.0}
          tools:
            listFlight: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 20, definition_tokens: 2045, result_tokens: 18166, ratio: 1.0}
          tools:
            listFlight: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 50, definition_tokens: 2045, result_tokens: 44892, ratio: 1.0}
          tools:
            listFlight: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4520, ratio: 1.0}
          tools:
            getAircraft: {calls: 1, result_tokens: 844}
            getCrewMember: {calls: 2, result_tokens: 1769}
            getFlight: {calls: 1, result_tokens: 863}
            listAssignment: {calls: 1, result_tokens: 1044}
        M3@5:
          total: {calls: 24, definition_tokens: 2045, result_tokens: 21795, ratio: 1.0}
          tools:
            getAircraft: {calls: 4, result_tokens: 3625}
            getCrewMember: {calls: 10, result_tokens: 8581}
            getFlight: {calls: 5, result_tokens: 4377}
            listAssignment: {calls: 5, result_tokens: 5212}
        M3@20:
          total: {calls: 96, definition_tokens: 2045, result_tokens: 84065, ratio: 1.0}
          tools:
            getAircraft: {calls: 18, result_tokens: 14334}
            getCrewMember: {calls: 38, result_tokens: 31380}
            getFlight: {calls: 20, result_tokens: 17478}
            listAssignment: {calls: 20, result_tokens: 20873}
        M3@50:
          total: {calls: 235, definition_tokens: 2045, result_tokens: 208842, ratio: 1.0}
          tools:
            getAircraft: {calls: 46, result_tokens: 38517}
            getCrewMember: {calls: 89, result_tokens: 74246}
            getFlight: {calls: 50, result_tokens: 43910}
            listAssignment: {calls: 50, result_tokens: 52169}
        M4@20:
          total: {calls: 21, definition_tokens: 2045, result_tokens: 32712, ratio: 1.0}
          tools:
            getAircraft: {calls: 20, result_tokens: 17050}
            listFlight: {calls: 1, result_tokens: 15662}
        M4@50:
          total: {calls: 49, definition_tokens: 2045, result_tokens: 80984, ratio: 1.0}
          tools:
            getAircraft: {calls: 48, result_tokens: 42545}
            listFlight: {calls: 1, result_tokens: 38439}
        M5@5:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4399, ratio: 1.0}
          tools:
            getFlight: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 20, definition_tokens: 2045, result_tokens: 17589, ratio: 1.0}
          tools:
            getFlight: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 78, definition_tokens: 2045, result_tokens: 69866, ratio: 1.0}
          tools:
            getAircraft: {calls: 19, result_tokens: 16426}
            getCrewMember: {calls: 19, result_tokens: 14983}
            getFlight: {calls: 20, result_tokens: 17616}
            listAssignment: {calls: 20, result_tokens: 20841}
    fields:
      getAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 4212
        links.next: 1716
        links.self: 4524
        meta.apiVersion: 3120
        meta.asOf: 4524
        meta.cacheControl: 5616
        meta.classification: 4212
        meta.deprecation: 2808
        meta.locale: 2496
        meta.operation: 3900
        meta.resourceType: 3900
        meta.service: 2652
        meta.units: 2496
        meta.warnings: 2028
      getCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 3634
        links.next: 1738
        links.self: 3950
        meta.apiVersion: 3160
        meta.asOf: 4582
        meta.cacheControl: 5688
        meta.classification: 4266
        meta.deprecation: 2844
        meta.locale: 2528
        meta.operation: 4266
        meta.resourceType: 4266
        meta.service: 3318
        meta.units: 2528
        meta.warnings: 2054
      getFlight:
        data.aircraftId.href: 3509
        data.aircraftId.id: 1694
        data.arr_stn: 1815
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.audit.createdAt.epochMillis: 3267
        data.audit.createdAt.local: 4235
        data.audit.createdAt.timeZone: 1936
        data.audit.createdAt.utc: 3388
        data.audit.createdAt.utcOffsetMinutes: 2420
        data.audit.revision: 1485
        data.audit.scheduleSeason: 2662
        data.audit.updatedAt.epochMillis: 3267
        data.audit.updatedAt.local: 4235
        data.audit.updatedAt.timeZone: 1936
        data.audit.updatedAt.utc: 3388
        data.audit.updatedAt.utcOffsetMinutes: 2420
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boarding.boardingGroups: 2178
        data.boarding.checkInClosesMinutes: 3025
        data.boarding.checkInDesks: 2647
        data.boarding.remoteStand: 2288
        data.cancellationReason: 3073
        data.carrier.callsign: 2433
        data.carrier.code: 1331
        data.carrier.name: 2972
        data.codeshares: 825
        data.codeshares.agreement.code: 1582
        data.codeshares.agreement.description: 3647
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2198
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.dep_stn: 1815
        data.destination.city: 2013
        data.destination.code: 1452
        data.destination.country: 1694
        data.destination.icao: 1573
        data.destination.name: 4975
        data.destination.timeZone: 3479
        data.distanceKm: 2063
        data.estimatedArrival: 92
        data.estimatedArrival.epochMillis: 3159
        data.estimatedArrival.local: 4095
        data.estimatedArrival.timeZone: 3358
        data.estimatedArrival.utc: 3276
        data.estimatedArrival.utcOffsetMinutes: 2641
        data.estimatedDeparture: 100
        data.estimatedDeparture.epochMillis: 3159
        data.estimatedDeparture.local: 4095
        data.estimatedDeparture.timeZone: 3345
        data.estimatedDeparture.utc: 3276
        data.estimatedDeparture.utcOffsetMinutes: 2660
        data.flightNumber: 2769
        data.flightPlan.costIndex: 1694
        data.flightPlan.cruiseLevel: 2057
        data.flightPlan.dispatchDesk: 2783
        data.flightPlan.extendedRange: 2489
        data.flightPlan.plannedFuelKg: 2510
        data.flt_no: 2043
        data.gate: 1428
        data.id: 1694
        data.load.cargoKg: 1664
        data.load.checkedBags: 1968
        data.load.seatsOffered: 2165
        data.load.seatsSold: 1772
        data.load.standbyCount: 1963
        data.onTimePercent: 2178
        data.onboard.mealService.code: 1629
        data.onboard.mealService.description: 3534
        data.onboard.petsAllowed: 2229
        data.onboard.wifiOffered: 2199
        data.origin.city: 2109
        data.origin.code: 1452
        data.origin.country: 1694
        data.origin.icao: 1573
        data.origin.name: 5044
        data.origin.timeZone: 3455
        data.remarks: 2232
        data.scheduledArrival.epochMillis: 3267
        data.scheduledArrival.local: 4235
        data.scheduledArrival.timeZone: 3479
        data.scheduledArrival.utc: 3388
        data.scheduledArrival.utcOffsetMinutes: 2733
        data.scheduledDeparture.epochMillis: 3267
        data.scheduledDeparture.local: 4235
        data.scheduledDeparture.timeZone: 3455
        data.scheduledDeparture.utc: 3388
        data.scheduledDeparture.utcOffsetMinutes: 2745
        data.serviceType.code: 1955
        data.serviceType.description: 4980
        data.status.code: 2160
        data.status.description: 4898
        data.terminal: 1694
        links.collection: 3146
        links.next: 1331
        links.self: 3388
        meta.apiVersion: 2420
        meta.asOf: 3509
        meta.cacheControl: 4356
        meta.classification: 3267
        meta.deprecation: 2178
        meta.locale: 1936
        meta.operation: 2783
        meta.resourceType: 2783
        meta.service: 2662
        meta.units: 1936
        meta.warnings: 1573
      listAircraft:
        data.advisories: 315
        data.advisories.description: 10521
        data.advisories.id: 1245
        data.advisories.issuedAt.epochMillis: 2241
        data.advisories.issuedAt.local: 2905
        data.advisories.issuedAt.timeZone: 1328
        data.advisories.issuedAt.utc: 2324
        data.advisories.issuedAt.utcOffsetMinutes: 1660
        data.advisories.labourHours: 1333
        data.advisories.priority.code: 1335
        data.advisories.priority.description: 2997
        data.advisories.reference: 2158
        data.advisories.requiresGrounding: 2056
        data.advisories.resolvedAt: 408
        data.advisories.resolvedAt.epochMillis: 1593
        data.advisories.resolvedAt.local: 2065
        data.advisories.resolvedAt.timeZone: 944
        data.advisories.resolvedAt.utc: 1652
        data.advisories.resolvedAt.utcOffsetMinutes: 1180
        data.advisories.source.code: 1647
        data.advisories.source.description: 4060
        data.advisories.system: 1755
        data.advisories.workOrder: 1909
        data.homeBase.city: 336
        data.homeBase.code: 228
        data.homeBase.country: 266
        data.homeBase.icao: 247
        data.homeBase.name: 821
        data.homeBase.timeZone: 571
        data.id: 2184
        data.model.category: 1583
        data.model.code: 897
        data.model.manufacturer: 1596
        data.model.name: 1614
        links.collection: 189
        links.next: 77
        links.self: 1527
        meta.apiVersion: 140
        meta.asOf: 203
        meta.cacheControl: 252
        meta.classification: 189
        meta.deprecation: 126
        meta.limit: 70
        meta.locale: 112
        meta.nextCursor: 119
        meta.operation: 182
        meta.resourceType: 175
        meta.service: 119
        meta.total: 68
        meta.units: 112
        meta.warnings: 91
      listAssignment:
        data.acknowledged: 7340
        data.audit.assignedAt.epochMillis: 10368
        data.audit.assignedAt.local: 13440
        data.audit.assignedAt.timeZone: 6144
        data.audit.assignedAt.utc: 10752
        data.audit.assignedAt.utcOffsetMinutes: 7680
        data.audit.updatedAt.epochMillis: 10368
        data.audit.updatedAt.local: 13440
        data.audit.updatedAt.timeZone: 6144
        data.audit.updatedAt.utc: 10752
        data.audit.updatedAt.utcOffsetMinutes: 7680
        data.crewId.href: 13900
        data.crewId.id: 7784
        data.flightId.href: 15568
        data.flightId.id: 7784
        data.id: 7784
        data.layoverHotel: 8533
        data.method.code: 5443
        data.method.description: 15043
        data.pairing: 6528
        data.reportMinutesBefore: 9216
        data.role.code: 6470
        data.role.description: 11772
        data.trip_no: 6528
        links.collection: 3030
        links.next: 1111
        links.self: 5225
        meta.apiVersion: 2020
        meta.asOf: 2929
        meta.cacheControl: 3636
        meta.classification: 2727
        meta.deprecation: 1818
        meta.limit: 1011
        meta.locale: 1616
        meta.nextCursor: 1717
        meta.operation: 2828
        meta.resourceType: 2727
        meta.service: 2121
        meta.total: 914
        meta.units: 1616
        meta.warnings: 1313
      listCrewMember:
        data.base.city: 324
        data.base.code: 228
        data.base.country: 266
        data.base.icao: 247
        data.base.name: 874
        data.base.timeZone: 566
        data.id: 2212
        data.name: 47
        data.typeRatings.certificateNumber: 9300
        data.typeRatings.expiresAt.epochMillis: 8100
        data.typeRatings.expiresAt.local: 10500
        data.typeRatings.expiresAt.timeZone: 4800
        data.typeRatings.expiresAt.utc: 8400
        data.typeRatings.expiresAt.utcOffsetMinutes: 6000
        data.typeRatings.hoursOnType: 5191
        data.typeRatings.issuedAt.epochMillis: 8100
        data.typeRatings.issuedAt.local: 10500
        data.typeRatings.issuedAt.timeZone: 4800
        data.typeRatings.issuedAt.utc: 8400
        data.typeRatings.issuedAt.utcOffsetMinutes: 6000
        data.typeRatings.model.category: 6876
        data.typeRatings.model.code: 3900
        data.typeRatings.model.manufacturer: 6932
        data.typeRatings.model.name: 6965
        data.typeRatings.trainingCentre: 7651
        links.collection: 115
        links.next: 55
        links.self: 1471
        meta.apiVersion: 100
        meta.asOf: 145
        meta.cacheControl: 180
        meta.classification: 135
        meta.deprecation: 90
        meta.limit: 50
        meta.locale: 80
        meta.nextCursor: 85
        meta.operation: 140
        meta.resourceType: 135
        meta.service: 105
        meta.total: 49
        meta.units: 80
        meta.warnings: 65
      listFlight:
        data.aircraftId.href: 9048
        data.aircraftId.id: 4368
        data.arr_stn: 2190
        data.arrivalGate: 3204
        data.arrivalTerminal: 3591
        data.audit.createdAt.epochMillis: 3942
        data.audit.createdAt.local: 5110
        data.audit.createdAt.timeZone: 2336
        data.audit.createdAt.utc: 4088
        data.audit.createdAt.utcOffsetMinutes: 2920
        data.audit.revision: 1797
        data.audit.scheduleSeason: 3212
        data.audit.updatedAt.epochMillis: 3942
        data.audit.updatedAt.local: 5110
        data.audit.updatedAt.timeZone: 2336
        data.audit.updatedAt.utc: 4088
        data.audit.updatedAt.utcOffsetMinutes: 2920
        data.baggageBelt: 2966
        data.blockMinutes: 3056
        data.boarding.boardingGroups: 2628
        data.boarding.checkInClosesMinutes: 3650
        data.boarding.checkInDesks: 3192
        data.boarding.remoteStand: 2757
        data.cancellationReason: 3784
        data.carrier.callsign: 3435
        data.carrier.code: 1881
        data.carrier.name: 4162
        data.codeshares: 825
        data.codeshares.agreement.code: 2326
        data.codeshares.agreement.description: 5345
        data.codeshares.marketingNumber: 3198
        data.codeshares.partner: 3202
        data.delayMinutes: 2742
        data.delayReason: 2926
        data.dep_stn: 2190
        data.destination.city: 2957
        data.destination.code: 2052
        data.destination.country: 2394
        data.destination.icao: 2223
        data.destination.name: 7275
        data.destination.timeZone: 5024
        data.distanceKm: 2880
        data.estimatedArrival: 299
        data.estimatedArrival.epochMillis: 3591
        data.estimatedArrival.local: 4655
        data.estimatedArrival.timeZone: 3922
        data.estimatedArrival.utc: 3724
        data.estimatedArrival.utcOffsetMinutes: 3030
        data.estimatedDeparture: 350
        data.estimatedDeparture.epochMillis: 4239
        data.estimatedDeparture.local: 5495
        data.estimatedDeparture.timeZone: 4713
        data.estimatedDeparture.utc: 4396
        data.estimatedDeparture.utcOffsetMinutes: 3599
        data.flightNumber: 5655
        data.flightPlan.costIndex: 2044
        data.flightPlan.cruiseLevel: 2482
        data.flightPlan.dispatchDesk: 3358
        data.flightPlan.extendedRange: 3037
        data.flightPlan.plannedFuelKg: 3021
        data.flt_no: 2466
        data.gate: 2910
        data.id: 5782
        data.load.cargoKg: 2021
        data.load.checkedBags: 2394
        data.load.seatsOffered: 2610
        data.load.seatsSold: 2139
        data.load.standbyCount: 2368
        data.onTimePercent: 2628
        data.onboard.mealService.code: 1994
        data.onboard.mealService.description: 4324
        data.onboard.petsAllowed: 2686
        data.onboard.wifiOffered: 2653
        data.origin.city: 3249
        data.origin.code: 2052
        data.origin.country: 2394
        data.origin.icao: 2223
        data.origin.name: 7344
        data.origin.timeZone: 5142
        data.remarks: 2728
        data.scheduledArrival.epochMillis: 4617
        data.scheduledArrival.local: 5985
        data.scheduledArrival.timeZone: 5024
        data.scheduledArrival.utc: 4788
        data.scheduledArrival.utcOffsetMinutes: 3890
        data.scheduledDeparture.epochMillis: 6669
        data.scheduledDeparture.local: 8645
        data.scheduledDeparture.timeZone: 7336
        data.scheduledDeparture.utc: 6916
        data.scheduledDeparture.utcOffsetMinutes: 5652
        data.serviceType.code: 2363
        data.serviceType.description: 6013
        data.status.code: 3028
        data.status.description: 6810
        data.terminal: 2394
        links.collection: 2366
        links.next: 1241
        links.self: 5738
        meta.apiVersion: 1820
        meta.asOf: 2639
        meta.cacheControl: 3276
        meta.classification: 2457
        meta.deprecation: 1638
        meta.limit: 910
        meta.locale: 1456
        meta.nextCursor: 1595
        meta.operation: 2184
        meta.resourceType: 2093
        meta.service: 2002
        meta.total: 833
        meta.units: 1456
        meta.warnings: 1183
  M-R2-fat:
    definitions:
      openapi_describe: 59
      openapi_search: 87
      rest_request: 121
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 3, definition_tokens: 267, result_tokens: 3011, ratio: 1.1071}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 1, result_tokens: 916}
        M1@5:
          total: {calls: 3, definition_tokens: 267, result_tokens: 6182, ratio: 1.0517}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 1, result_tokens: 4087}
        M1@20:
          total: {calls: 3, definition_tokens: 267, result_tokens: 18103, ratio: 1.0176}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 1, result_tokens: 16008}
        M1@50:
          total: {calls: 3, definition_tokens: 267, result_tokens: 41402, ratio: 1.0077}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 1, result_tokens: 39307}
        M2@1:
          total: {calls: 8, definition_tokens: 267, result_tokens: 6914, ratio: 1.1803}
          tools:
            openapi_describe: {calls: 1, result_tokens: 2063}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 4, result_tokens: 4039}
        M3@5:
          total: {calls: 8, definition_tokens: 267, result_tokens: 20384, ratio: 1.0561}
          tools:
            openapi_describe: {calls: 1, result_tokens: 2063}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 4, result_tokens: 17509}
        M3@20:
          total: {calls: 8, definition_tokens: 267, result_tokens: 68289, ratio: 1.0163}
          tools:
            openapi_describe: {calls: 1, result_tokens: 2063}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 4, result_tokens: 65414}
        M3@50:
          total: {calls: 8, definition_tokens: 267, result_tokens: 164874, ratio: 1.0067}
          tools:
            openapi_describe: {calls: 1, result_tokens: 2063}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 4, result_tokens: 161999}
        M4@20:
          total: {calls: 5, definition_tokens: 267, result_tokens: 33195, ratio: 1.018}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1921}
            openapi_search: {calls: 2, result_tokens: 448}
            rest_request: {calls: 2, result_tokens: 30826}
        M4@50:
          total: {calls: 5, definition_tokens: 267, result_tokens: 78639, ratio: 1.0075}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1921}
            openapi_search: {calls: 2, result_tokens: 448}
            rest_request: {calls: 2, result_tokens: 76270}
        M5@5:
          total: {calls: 3, definition_tokens: 267, result_tokens: 6207, ratio: 1.0591}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 397}
            rest_request: {calls: 1, result_tokens: 4068}
        M5@20:
          total: {calls: 3, definition_tokens: 267, result_tokens: 17927, ratio: 1.0202}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 397}
            rest_request: {calls: 1, result_tokens: 15788}
        M6@20:
          total: {calls: 7, definition_tokens: 267, result_tokens: 51098, ratio: 1.0174}
          tools:
            openapi_describe: {calls: 1, result_tokens: 2063}
            openapi_search: {calls: 2, result_tokens: 592}
            rest_request: {calls: 4, result_tokens: 48443}
      scripted-naive:
        M1@1:
          total: {calls: 3, definition_tokens: 267, result_tokens: 3000, ratio: 1.1075}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 7, definition_tokens: 267, result_tokens: 6629, ratio: 1.0482}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 22, definition_tokens: 267, result_tokens: 20261, ratio: 1.0157}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 52, definition_tokens: 267, result_tokens: 46987, ratio: 1.0068}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 9, definition_tokens: 267, result_tokens: 7331, ratio: 1.1573}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 5, result_tokens: 4520}
        M3@5:
          total: {calls: 28, definition_tokens: 267, result_tokens: 24606, ratio: 1.0433}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 24, result_tokens: 21795}
        M3@20:
          total: {calls: 100, definition_tokens: 267, result_tokens: 86876, ratio: 1.012}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 96, result_tokens: 84065}
        M3@50:
          total: {calls: 239, definition_tokens: 267, result_tokens: 211653, ratio: 1.0049}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 235, result_tokens: 208842}
        M4@20:
          total: {calls: 24, definition_tokens: 267, result_tokens: 35054, ratio: 1.0162}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1894}
            openapi_search: {calls: 2, result_tokens: 448}
            rest_request: {calls: 21, result_tokens: 32712}
        M4@50:
          total: {calls: 52, definition_tokens: 267, result_tokens: 83326, ratio: 1.0068}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1894}
            openapi_search: {calls: 2, result_tokens: 448}
            rest_request: {calls: 49, result_tokens: 80984}
        M5@5:
          total: {calls: 7, definition_tokens: 267, result_tokens: 6408, ratio: 1.0358}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1612}
            openapi_search: {calls: 1, result_tokens: 397}
            rest_request: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 22, definition_tokens: 267, result_tokens: 19598, ratio: 1.0118}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1612}
            openapi_search: {calls: 1, result_tokens: 397}
            rest_request: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 81, definition_tokens: 267, result_tokens: 72457, ratio: 1.0113}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 2, result_tokens: 592}
            rest_request: {calls: 78, result_tokens: 69866}
    fields:
      rest_request:
        data.ac_type: 4992
        data.acknowledged: 10627
        data.advisories: 1650
        data.advisories.description: 44182
        data.advisories.id: 5190
        data.advisories.issuedAt.epochMillis: 9342
        data.advisories.issuedAt.local: 12110
        data.advisories.issuedAt.timeZone: 5536
        data.advisories.issuedAt.utc: 9688
        data.advisories.issuedAt.utcOffsetMinutes: 6920
        data.advisories.labourHours: 5550
        data.advisories.priority.code: 5554
        data.advisories.priority.description: 12610
        data.advisories.reference: 8996
        data.advisories.requiresGrounding: 8576
        data.advisories.resolvedAt: 1734
        data.advisories.resolvedAt.epochMillis: 6588
        data.advisories.resolvedAt.local: 8540
        data.advisories.resolvedAt.timeZone: 3904
        data.advisories.resolvedAt.utc: 6832
        data.advisories.resolvedAt.utcOffsetMinutes: 4880
        data.advisories.source.code: 6850
        data.advisories.source.description: 16788
        data.advisories.system: 7462
        data.advisories.workOrder: 7958
        data.aircraftId.href: 15486
        data.aircraftId.id: 7476
        data.arr_stn: 8010
        data.arrivalGate: 10024
        data.arrivalTerminal: 11214
        data.audit.assignedAt.epochMillis: 15012
        data.audit.assignedAt.local: 19460
        data.audit.assignedAt.timeZone: 8896
        data.audit.assignedAt.utc: 15568
        data.audit.assignedAt.utcOffsetMinutes: 11120
        data.audit.createdAt.epochMillis: 14418
        data.audit.createdAt.local: 18690
        data.audit.createdAt.timeZone: 8544
        data.audit.createdAt.utc: 14952
        data.audit.createdAt.utcOffsetMinutes: 10680
        data.audit.revision: 14868
        data.audit.scheduleSeason: 11748
        data.audit.updatedAt.epochMillis: 46386
        data.audit.updatedAt.local: 60130
        data.audit.updatedAt.timeZone: 27488
        data.audit.updatedAt.utc: 48104
        data.audit.updatedAt.utcOffsetMinutes: 34360
        data.baggageBelt: 9254
        data.base.city: 5462
        data.base.code: 3792
        data.base.country: 4424
        data.base.icao: 4108
        data.base.name: 14058
        data.base.timeZone: 9368
        data.blockMinutes: 9560
        data.boarding.boardingGroups: 9612
        data.boarding.checkInClosesMinutes: 13350
        data.boarding.checkInDesks: 11678
        data.boarding.remoteStand: 10090
        data.cabin.businessSeats: 5414
        data.cabin.economySeats: 5580
        data.cabin.firstSeats: 4570
        data.cabin.hasSeatPower: 6042
        data.cabin.hasWifi: 4404
        data.cabin.lavatories: 4368
        data.cancellationReason: 13714
        data.carrier.callsign: 10720
        data.carrier.code: 5874
        data.carrier.name: 13034
        data.certificateExpiresOn: 10920
        data.codeshares: 3300
        data.codeshares.agreement.code: 7816
        data.codeshares.agreement.description: 17984
        data.codeshares.marketingNumber: 10764
        data.codeshares.partner: 10800
        data.contact.email: 12654
        data.contact.phone: 7900
        data.contact.secondLanguage: 7278
        data.crewId.href: 13900
        data.crewId.id: 7784
        data.deferredDefects: 5928
        data.delayMinutes: 10060
        data.delayReason: 10500
        data.deliveredOn: 8112
        data.dep_stn: 8010
        data.destination.city: 9078
        data.destination.code: 6408
        data.destination.country: 7476
        data.destination.icao: 6942
        data.destination.name: 22320
        data.destination.timeZone: 15544
        data.distanceKm: 9034
        data.documents.licenceNumber: 8216
        data.documents.medicalClass: 5056
        data.documents.medicalExpiresOn: 9796
        data.documents.passportCountry: 6952
        data.documents.passportExpiresOn: 10112
        data.domicile: 5056
        data.duty.hoursLast28Days: 6320
        data.duty.hoursLast365Days: 6952
        data.duty.leaveDaysLeft: 5590
        data.duty.totalHours: 5548
        data.emp_no: 5688
        data.employeeNumber: 8216
        data.employer.callsign: 6336
        data.employer.code: 3476
        data.employer.name: 7744
        data.estimatedArrival: 782
        data.estimatedArrival.epochMillis: 13500
        data.estimatedArrival.local: 17500
        data.estimatedArrival.timeZone: 14560
        data.estimatedArrival.utc: 14000
        data.estimatedArrival.utcOffsetMinutes: 11342
        data.estimatedDeparture: 850
        data.estimatedDeparture.epochMillis: 13500
        data.estimatedDeparture.local: 17500
        data.estimatedDeparture.timeZone: 14752
        data.estimatedDeparture.utc: 14000
        data.estimatedDeparture.utcOffsetMinutes: 11422
        data.finance.leaseEndsOn: 7376
        data.finance.lessor: 7958
        data.finance.ownership.code: 4792
        data.finance.ownership.description: 10594
        data.flightId.href: 15568
        data.flightId.id: 7784
        data.flightNumber: 12222
        data.flightPlan.costIndex: 7476
        data.flightPlan.cruiseLevel: 9078
        data.flightPlan.dispatchDesk: 12282
        data.flightPlan.extendedRange: 11052
        data.flightPlan.plannedFuelKg: 11062
        data.flt_no: 9018
        data.gate: 6288
        data.hiredOn: 6952
        data.homeBase.city: 5260
        data.homeBase.code: 3744
        data.homeBase.country: 4368
        data.homeBase.icao: 4056
        data.homeBase.name: 13824
        data.homeBase.timeZone: 9178
        data.id: 24052
        data.isInstructor: 6294
        data.lastInspectionAt.epochMillis: 8424
        data.lastInspectionAt.local: 10920
        data.lastInspectionAt.timeZone: 4992
        data.lastInspectionAt.utc: 8736
        data.lastInspectionAt.utcOffsetMinutes: 6240
        data.lastInspectionType.code: 4992
        data.lastInspectionType.description: 9160
        data.lastTrainingAt.epochMillis: 8532
        data.lastTrainingAt.local: 11060
        data.lastTrainingAt.timeZone: 5056
        data.lastTrainingAt.utc: 8848
        data.lastTrainingAt.utcOffsetMinutes: 6320
        data.layoverHotel: 12401
        data.livery: 5928
        data.load.cargoKg: 7370
        data.load.checkedBags: 8724
        data.load.seatsOffered: 9550
        data.load.seatsSold: 7822
        data.load.standbyCount: 8662
        data.maintenanceProvider: 12002
        data.method.code: 7867
        data.method.description: 21777
        data.model.category: 7160
        data.model.code: 4056
        data.model.manufacturer: 7212
        data.model.name: 7294
        data.name: 6992
        data.nextInspectionDue.epochMillis: 8424
        data.nextInspectionDue.local: 10920
        data.nextInspectionDue.timeZone: 4992
        data.nextInspectionDue.utc: 8736
        data.nextInspectionDue.utcOffsetMinutes: 6240
        data.nextInspectionType.code: 4992
        data.nextInspectionType.description: 9160
        data.onTimePercent: 9612
        data.onboard.mealService.code: 7246
        data.onboard.mealService.description: 15716
        data.onboard.petsAllowed: 9830
        data.onboard.wifiOffered: 9704
        data.operator.callsign: 6242
        data.operator.code: 3432
        data.operator.name: 7594
        data.origin.city: 9848
        data.origin.code: 6408
        data.origin.country: 7476
        data.origin.icao: 6942
        data.origin.name: 22726
        data.origin.timeZone: 15778
        data.pairing: 9452
        data.performance.engineType: 7290
        data.performance.extendedRangeMinutes: 8248
        data.performance.fuelCapacityKg: 6938
        data.performance.maxTakeoffKg: 6350
        data.performance.rangeKm: 4478
        data.rank.code: 5846
        data.rank.description: 14576
        data.registration: 7176
        data.remarks: 9920
        data.reportMinutesBefore: 13344
        data.role.code: 9620
        data.role.description: 16992
        data.scheduledArrival.epochMillis: 14418
        data.scheduledArrival.local: 18690
        data.scheduledArrival.timeZone: 15544
        data.scheduledArrival.utc: 14952
        data.scheduledArrival.utcOffsetMinutes: 12110
        data.scheduledDeparture.epochMillis: 14418
        data.scheduledDeparture.local: 18690
        data.scheduledDeparture.timeZone: 15778
        data.scheduledDeparture.utc: 14952
        data.scheduledDeparture.utcOffsetMinutes: 12184
        data.seniority: 4942
        data.serialNumber: 6864
        data.serviceType.code: 8636
        data.serviceType.description: 21986
        data.status.code: 18670
        data.status.description: 45552
        data.tail_no: 5616
        data.terminal: 7476
        data.trip_no: 9452
        data.typeRatings.certificateNumber: 20832
        data.typeRatings.expiresAt.epochMillis: 18144
        data.typeRatings.expiresAt.local: 23520
        data.typeRatings.expiresAt.timeZone: 10752
        data.typeRatings.expiresAt.utc: 18816
        data.typeRatings.expiresAt.utcOffsetMinutes: 13440
        data.typeRatings.hoursOnType: 11624
        data.typeRatings.issuedAt.epochMillis: 18144
        data.typeRatings.issuedAt.local: 23520
        data.typeRatings.issuedAt.timeZone: 10752
        data.typeRatings.issuedAt.utc: 18816
        data.typeRatings.issuedAt.utcOffsetMinutes: 13440
        data.typeRatings.model.category: 15410
        data.typeRatings.model.code: 8736
        data.typeRatings.model.manufacturer: 15530
        data.typeRatings.model.name: 15596
        data.typeRatings.trainingCentre: 17138
        data.utilisation.apuHours: 4876
        data.utilisation.flightCycles: 6034
        data.utilisation.flightHours: 5880
        links.collection: 16692
        links.next: 7269
        links.self: 25823
        meta.apiVersion: 12780
        meta.asOf: 18531
        meta.cacheControl: 23004
        meta.classification: 17253
        meta.deprecation: 11502
        meta.limit: 2041
        meta.locale: 10224
        meta.nextCursor: 3516
        meta.operation: 16283
        meta.resourceType: 16079
        meta.service: 12979
        meta.total: 1864
        meta.units: 10224
        meta.warnings: 8307
  M-R2-lean:
    definitions:
      openapi_describe: 59
      openapi_search: 87
      rest_request: 121
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 3, definition_tokens: 267, result_tokens: 2304, ratio: 0.8683}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 1, result_tokens: 209}
        M1@5:
          total: {calls: 3, definition_tokens: 267, result_tokens: 2643, ratio: 0.4746}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 1, result_tokens: 548}
        M1@20:
          total: {calls: 3, definition_tokens: 267, result_tokens: 3924, ratio: 0.2321}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 1, result_tokens: 1829}
        M1@50:
          total: {calls: 3, definition_tokens: 267, result_tokens: 6478, ratio: 0.1631}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 1, result_tokens: 4383}
        M2@1:
          total: {calls: 8, definition_tokens: 267, result_tokens: 4440, ratio: 0.7737}
          tools:
            openapi_describe: {calls: 1, result_tokens: 2063}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 4, result_tokens: 1565}
        M3@5:
          total: {calls: 8, definition_tokens: 267, result_tokens: 8170, ratio: 0.4315}
          tools:
            openapi_describe: {calls: 1, result_tokens: 2063}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 4, result_tokens: 5295}
        M3@20:
          total: {calls: 8, definition_tokens: 267, result_tokens: 20660, ratio: 0.3102}
          tools:
            openapi_describe: {calls: 1, result_tokens: 2063}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 4, result_tokens: 17785}
        M3@50:
          total: {calls: 8, definition_tokens: 267, result_tokens: 45225, ratio: 0.2773}
          tools:
            openapi_describe: {calls: 1, result_tokens: 2063}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 4, result_tokens: 42350}
        M4@20:
          total: {calls: 5, definition_tokens: 267, result_tokens: 8026, ratio: 0.2523}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1921}
            openapi_search: {calls: 2, result_tokens: 448}
            rest_request: {calls: 2, result_tokens: 5657}
        M4@50:
          total: {calls: 5, definition_tokens: 267, result_tokens: 17295, ratio: 0.2242}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1921}
            openapi_search: {calls: 2, result_tokens: 448}
            rest_request: {calls: 2, result_tokens: 14926}
        M5@5:
          total: {calls: 3, definition_tokens: 267, result_tokens: 4074, ratio: 0.7101}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 397}
            rest_request: {calls: 1, result_tokens: 1935}
        M5@20:
          total: {calls: 3, definition_tokens: 267, result_tokens: 9350, ratio: 0.5393}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 397}
            rest_request: {calls: 1, result_tokens: 7211}
        M6@20:
          total: {calls: 7, definition_tokens: 267, result_tokens: 6939, ratio: 0.1427}
          tools:
            openapi_describe: {calls: 1, result_tokens: 2063}
            openapi_search: {calls: 2, result_tokens: 592}
            rest_request: {calls: 4, result_tokens: 4284}
      scripted-naive:
        M1@1:
          total: {calls: 3, definition_tokens: 267, result_tokens: 3000, ratio: 1.1075}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 7, definition_tokens: 267, result_tokens: 6629, ratio: 1.0482}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 22, definition_tokens: 267, result_tokens: 20261, ratio: 1.0157}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 52, definition_tokens: 267, result_tokens: 46987, ratio: 1.0068}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            rest_request: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 9, definition_tokens: 267, result_tokens: 7331, ratio: 1.1573}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 5, result_tokens: 4520}
        M3@5:
          total: {calls: 28, definition_tokens: 267, result_tokens: 24606, ratio: 1.0433}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 24, result_tokens: 21795}
        M3@20:
          total: {calls: 100, definition_tokens: 267, result_tokens: 86876, ratio: 1.012}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 96, result_tokens: 84065}
        M3@50:
          total: {calls: 239, definition_tokens: 267, result_tokens: 211653, ratio: 1.0049}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            rest_request: {calls: 235, result_tokens: 208842}
        M4@20:
          total: {calls: 24, definition_tokens: 267, result_tokens: 35054, ratio: 1.0162}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1894}
            openapi_search: {calls: 2, result_tokens: 448}
            rest_request: {calls: 21, result_tokens: 32712}
        M4@50:
          total: {calls: 52, definition_tokens: 267, result_tokens: 83326, ratio: 1.0068}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1894}
            openapi_search: {calls: 2, result_tokens: 448}
            rest_request: {calls: 49, result_tokens: 80984}
        M5@5:
          total: {calls: 7, definition_tokens: 267, result_tokens: 6408, ratio: 1.0358}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1612}
            openapi_search: {calls: 1, result_tokens: 397}
            rest_request: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 22, definition_tokens: 267, result_tokens: 19598, ratio: 1.0118}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1612}
            openapi_search: {calls: 1, result_tokens: 397}
            rest_request: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 81, definition_tokens: 267, result_tokens: 72457, ratio: 1.0113}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 2, result_tokens: 592}
            rest_request: {calls: 78, result_tokens: 69866}
    fields:
      rest_request:
        data.ac_type: 2496
        data.acknowledged: 7340
        data.advisories: 1140
        data.advisories.description: 32612
        data.advisories.id: 3840
        data.advisories.issuedAt.epochMillis: 6912
        data.advisories.issuedAt.local: 8960
        data.advisories.issuedAt.timeZone: 4096
        data.advisories.issuedAt.utc: 7168
        data.advisories.issuedAt.utcOffsetMinutes: 5120
        data.advisories.labourHours: 4108
        data.advisories.priority.code: 4112
        data.advisories.priority.description: 9302
        data.advisories.reference: 6656
        data.advisories.requiresGrounding: 6344
        data.advisories.resolvedAt: 1275
        data.advisories.resolvedAt.epochMillis: 4887
        data.advisories.resolvedAt.local: 6335
        data.advisories.resolvedAt.timeZone: 2896
        data.advisories.resolvedAt.utc: 5068
        data.advisories.resolvedAt.utcOffsetMinutes: 3620
        data.advisories.source.code: 5072
        data.advisories.source.description: 12454
        data.advisories.system: 5486
        data.advisories.workOrder: 5888
        data.aircraftId.href: 12557
        data.aircraftId.id: 6062
        data.arr_stn: 4005
        data.arrivalGate: 5481
        data.arrivalTerminal: 6132
        data.audit.assignedAt.epochMillis: 10368
        data.audit.assignedAt.local: 13440
        data.audit.assignedAt.timeZone: 6144
        data.audit.assignedAt.utc: 10752
        data.audit.assignedAt.utcOffsetMinutes: 7680
        data.audit.createdAt.epochMillis: 7209
        data.audit.createdAt.local: 9345
        data.audit.createdAt.timeZone: 4272
        data.audit.createdAt.utc: 7476
        data.audit.createdAt.utcOffsetMinutes: 5340
        data.audit.revision: 7434
        data.audit.scheduleSeason: 5874
        data.audit.updatedAt.epochMillis: 26055
        data.audit.updatedAt.local: 33775
        data.audit.updatedAt.timeZone: 15440
        data.audit.updatedAt.utc: 27020
        data.audit.updatedAt.utcOffsetMinutes: 19300
        data.baggageBelt: 5060
        data.base.city: 3055
        data.base.code: 2124
        data.base.country: 2478
        data.base.icao: 2301
        data.base.name: 7903
        data.base.timeZone: 5250
        data.blockMinutes: 5230
        data.boarding.boardingGroups: 4806
        data.boarding.checkInClosesMinutes: 6675
        data.boarding.checkInDesks: 5839
        data.boarding.remoteStand: 5045
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.cancellationReason: 6857
        data.carrier.callsign: 5868
        data.carrier.code: 3212
        data.carrier.name: 7134
        data.certificateExpiresOn: 5460
        data.codeshares: 1650
        data.codeshares.agreement.code: 3908
        data.codeshares.agreement.description: 8992
        data.codeshares.marketingNumber: 5382
        data.codeshares.partner: 5400
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.crewId.href: 13900
        data.crewId.id: 7784
        data.deferredDefects: 2964
        data.delayMinutes: 5030
        data.delayReason: 5250
        data.deliveredOn: 4056
        data.dep_stn: 4005
        data.destination.city: 4970
        data.destination.code: 3504
        data.destination.country: 4088
        data.destination.icao: 3796
        data.destination.name: 12250
        data.destination.timeZone: 8503
        data.distanceKm: 4943
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.estimatedArrival: 391
        data.estimatedArrival.epochMillis: 6750
        data.estimatedArrival.local: 8750
        data.estimatedArrival.timeZone: 7280
        data.estimatedArrival.utc: 7000
        data.estimatedArrival.utcOffsetMinutes: 5671
        data.estimatedDeparture: 450
        data.estimatedDeparture.epochMillis: 7398
        data.estimatedDeparture.local: 9590
        data.estimatedDeparture.timeZone: 8058
        data.estimatedDeparture.utc: 7672
        data.estimatedDeparture.utcOffsetMinutes: 6259
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.flightId.href: 15568
        data.flightId.id: 7784
        data.flightNumber: 8424
        data.flightPlan.costIndex: 3738
        data.flightPlan.cruiseLevel: 4539
        data.flightPlan.dispatchDesk: 6141
        data.flightPlan.extendedRange: 5526
        data.flightPlan.plannedFuelKg: 5531
        data.flt_no: 4509
        data.gate: 4338
        data.hiredOn: 3476
        data.homeBase.city: 2966
        data.homeBase.code: 2100
        data.homeBase.country: 2450
        data.homeBase.icao: 2275
        data.homeBase.name: 7733
        data.homeBase.timeZone: 5160
        data.id: 24052
        data.isInstructor: 3147
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.layoverHotel: 8533
        data.livery: 2964
        data.load.cargoKg: 3685
        data.load.checkedBags: 4362
        data.load.seatsOffered: 4775
        data.load.seatsSold: 3911
        data.load.standbyCount: 4331
        data.maintenanceProvider: 6001
        data.method.code: 5443
        data.method.description: 15043
        data.model.category: 5163
        data.model.code: 2925
        data.model.manufacturer: 5202
        data.model.name: 5261
        data.name: 3543
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.onTimePercent: 4806
        data.onboard.mealService.code: 3623
        data.onboard.mealService.description: 7858
        data.onboard.petsAllowed: 4915
        data.onboard.wifiOffered: 4852
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.origin.city: 5358
        data.origin.code: 3504
        data.origin.country: 4088
        data.origin.icao: 3796
        data.origin.name: 12388
        data.origin.timeZone: 8597
        data.pairing: 6528
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.rank.code: 2923
        data.rank.description: 7288
        data.registration: 3588
        data.remarks: 4960
        data.reportMinutesBefore: 9216
        data.role.code: 6470
        data.role.description: 11772
        data.scheduledArrival.epochMillis: 7884
        data.scheduledArrival.local: 10220
        data.scheduledArrival.timeZone: 8503
        data.scheduledArrival.utc: 8176
        data.scheduledArrival.utcOffsetMinutes: 6623
        data.scheduledDeparture.epochMillis: 9936
        data.scheduledDeparture.local: 12880
        data.scheduledDeparture.timeZone: 10791
        data.scheduledDeparture.utc: 10304
        data.scheduledDeparture.utcOffsetMinutes: 8397
        data.seniority: 2471
        data.serialNumber: 3432
        data.serviceType.code: 4318
        data.serviceType.description: 10993
        data.status.code: 9779
        data.status.description: 23783
        data.tail_no: 2808
        data.terminal: 4088
        data.trip_no: 6528
        data.typeRatings.certificateNumber: 19716
        data.typeRatings.expiresAt.epochMillis: 17172
        data.typeRatings.expiresAt.local: 22260
        data.typeRatings.expiresAt.timeZone: 10176
        data.typeRatings.expiresAt.utc: 17808
        data.typeRatings.expiresAt.utcOffsetMinutes: 12720
        data.typeRatings.hoursOnType: 11003
        data.typeRatings.issuedAt.epochMillis: 17172
        data.typeRatings.issuedAt.local: 22260
        data.typeRatings.issuedAt.timeZone: 10176
        data.typeRatings.issuedAt.utc: 17808
        data.typeRatings.issuedAt.utcOffsetMinutes: 12720
        data.typeRatings.model.category: 14581
        data.typeRatings.model.code: 8268
        data.typeRatings.model.manufacturer: 14697
        data.typeRatings.model.name: 14763
        data.typeRatings.trainingCentre: 16220
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 16692
        links.next: 7269
        links.self: 25823
        meta.apiVersion: 12780
        meta.asOf: 18531
        meta.cacheControl: 23004
        meta.classification: 17253
        meta.deprecation: 11502
        meta.limit: 2041
        meta.locale: 10224
        meta.nextCursor: 3516
        meta.operation: 16283
        meta.resourceType: 16079
        meta.service: 12979
        meta.total: 1864
        meta.units: 10224
        meta.warnings: 8307
  M-R3-fat:
    definitions:
      rest_request: 117
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 2, definition_tokens: 117, result_tokens: 988, ratio: 0.3732}
          tools:
            rest_request: {calls: 2, result_tokens: 988}
        M1@5:
          total: {calls: 2, definition_tokens: 117, result_tokens: 4159, ratio: 0.6973}
          tools:
            rest_request: {calls: 2, result_tokens: 4159}
        M1@20:
          total: {calls: 2, definition_tokens: 117, result_tokens: 16080, ratio: 0.8972}
          tools:
            rest_request: {calls: 2, result_tokens: 16080}
        M1@50:
          total: {calls: 2, definition_tokens: 117, result_tokens: 39379, ratio: 0.9551}
          tools:
            rest_request: {calls: 2, result_tokens: 39379}
        M2@1:
          total: {calls: 7, definition_tokens: 117, result_tokens: 4345, ratio: 0.7334}
          tools:
            rest_request: {calls: 7, result_tokens: 4345}
        M3@5:
          total: {calls: 7, definition_tokens: 117, result_tokens: 17817, ratio: 0.9172}
          tools:
            rest_request: {calls: 7, result_tokens: 17817}
        M3@20:
          total: {calls: 7, definition_tokens: 117, result_tokens: 65722, ratio: 0.976}
          tools:
            rest_request: {calls: 7, result_tokens: 65722}
        M3@50:
          total: {calls: 7, definition_tokens: 117, result_tokens: 162307, ratio: 0.9901}
          tools:
            rest_request: {calls: 7, result_tokens: 162307}
        M4@20:
          total: {calls: 4, definition_tokens: 117, result_tokens: 30993, ratio: 0.9464}
          tools:
            rest_request: {calls: 4, result_tokens: 30993}
        M4@50:
          total: {calls: 4, definition_tokens: 117, result_tokens: 76437, ratio: 0.9775}
          tools:
            rest_request: {calls: 4, result_tokens: 76437}
        M5@5:
          total: {calls: 2, definition_tokens: 117, result_tokens: 4105, ratio: 0.6907}
          tools:
            rest_request: {calls: 2, result_tokens: 4105}
        M5@20:
          total: {calls: 2, definition_tokens: 117, result_tokens: 15825, ratio: 0.894}
          tools:
            rest_request: {calls: 2, result_tokens: 15825}
        M6@20:
          total: {calls: 7, definition_tokens: 117, result_tokens: 48751, ratio: 0.9679}
          tools:
            rest_request: {calls: 7, result_tokens: 48751}
      scripted-naive:
        M1@1:
          total: {calls: 2, definition_tokens: 117, result_tokens: 988, ratio: 0.3746}
          tools:
            rest_request: {calls: 2, result_tokens: 988}
        M1@5:
          total: {calls: 6, definition_tokens: 117, result_tokens: 4617, ratio: 0.7196}
          tools:
            rest_request: {calls: 6, result_tokens: 4617}
        M1@20:
          total: {calls: 21, definition_tokens: 117, result_tokens: 18249, ratio: 0.9087}
          tools:
            rest_request: {calls: 21, result_tokens: 18249}
        M1@50:
          total: {calls: 51, definition_tokens: 117, result_tokens: 44975, ratio: 0.9607}
          tools:
            rest_request: {calls: 51, result_tokens: 44975}
        M2@1:
          total: {calls: 8, definition_tokens: 117, result_tokens: 4851, ratio: 0.7567}
          tools:
            rest_request: {calls: 8, result_tokens: 4851}
        M3@5:
          total: {calls: 27, definition_tokens: 117, result_tokens: 22126, ratio: 0.933}
          tools:
            rest_request: {calls: 27, result_tokens: 22126}
        M3@20:
          total: {calls: 99, definition_tokens: 117, result_tokens: 84396, ratio: 0.9815}
          tools:
            rest_request: {calls: 99, result_tokens: 84396}
        M3@50:
          total: {calls: 238, definition_tokens: 117, result_tokens: 209173, ratio: 0.9924}
          tools:
            rest_request: {calls: 238, result_tokens: 209173}
        M4@20:
          total: {calls: 23, definition_tokens: 117, result_tokens: 32897, ratio: 0.9499}
          tools:
            rest_request: {calls: 23, result_tokens: 32897}
        M4@50:
          total: {calls: 51, definition_tokens: 117, result_tokens: 81169, ratio: 0.979}
          tools:
            rest_request: {calls: 51, result_tokens: 81169}
        M5@5:
          total: {calls: 6, definition_tokens: 117, result_tokens: 4482, ratio: 0.7137}
          tools:
            rest_request: {calls: 6, result_tokens: 4482}
        M5@20:
          total: {calls: 21, definition_tokens: 117, result_tokens: 17672, ratio: 0.906}
          tools:
            rest_request: {calls: 21, result_tokens: 17672}
        M6@20:
          total: {calls: 81, definition_tokens: 117, result_tokens: 70197, ratio: 0.9778}
          tools:
            rest_request: {calls: 81, result_tokens: 70197}
    fields:
      rest_request:
        data.ac_type: 4992
        data.acknowledged: 10627
        data.advisories: 1650
        data.advisories.description: 44182
        data.advisories.id: 5190
        data.advisories.issuedAt.epochMillis: 9342
        data.advisories.issuedAt.local: 12110
        data.advisories.issuedAt.timeZone: 5536
        data.advisories.issuedAt.utc: 9688
        data.advisories.issuedAt.utcOffsetMinutes: 6920
        data.advisories.labourHours: 5550
        data.advisories.priority.code: 5554
        data.advisories.priority.description: 12610
        data.advisories.reference: 8996
        data.advisories.requiresGrounding: 8576
        data.advisories.resolvedAt: 1734
        data.advisories.resolvedAt.epochMillis: 6588
        data.advisories.resolvedAt.local: 8540
        data.advisories.resolvedAt.timeZone: 3904
        data.advisories.resolvedAt.utc: 6832
        data.advisories.resolvedAt.utcOffsetMinutes: 4880
        data.advisories.source.code: 6850
        data.advisories.source.description: 16788
        data.advisories.system: 7462
        data.advisories.workOrder: 7958
        data.aircraftId.href: 15486
        data.aircraftId.id: 7476
        data.arr_stn: 8010
        data.arrivalGate: 10024
        data.arrivalTerminal: 11214
        data.audit.assignedAt.epochMillis: 15012
        data.audit.assignedAt.local: 19460
        data.audit.assignedAt.timeZone: 8896
        data.audit.assignedAt.utc: 15568
        data.audit.assignedAt.utcOffsetMinutes: 11120
        data.audit.createdAt.epochMillis: 14418
        data.audit.createdAt.local: 18690
        data.audit.createdAt.timeZone: 8544
        data.audit.createdAt.utc: 14952
        data.audit.createdAt.utcOffsetMinutes: 10680
        data.audit.revision: 14868
        data.audit.scheduleSeason: 11748
        data.audit.updatedAt.epochMillis: 46386
        data.audit.updatedAt.local: 60130
        data.audit.updatedAt.timeZone: 27488
        data.audit.updatedAt.utc: 48104
        data.audit.updatedAt.utcOffsetMinutes: 34360
        data.baggageBelt: 9254
        data.base.city: 5462
        data.base.code: 3792
        data.base.country: 4424
        data.base.icao: 4108
        data.base.name: 14058
        data.base.timeZone: 9368
        data.blockMinutes: 9560
        data.boarding.boardingGroups: 9612
        data.boarding.checkInClosesMinutes: 13350
        data.boarding.checkInDesks: 11678
        data.boarding.remoteStand: 10090
        data.cabin.businessSeats: 5414
        data.cabin.economySeats: 5580
        data.cabin.firstSeats: 4570
        data.cabin.hasSeatPower: 6042
        data.cabin.hasWifi: 4404
        data.cabin.lavatories: 4368
        data.cancellationReason: 13714
        data.carrier.callsign: 10720
        data.carrier.code: 5874
        data.carrier.name: 13034
        data.certificateExpiresOn: 10920
        data.codeshares: 3300
        data.codeshares.agreement.code: 7816
        data.codeshares.agreement.description: 17984
        data.codeshares.marketingNumber: 10764
        data.codeshares.partner: 10800
        data.contact.email: 12654
        data.contact.phone: 7900
        data.contact.secondLanguage: 7278
        data.crewId.href: 13900
        data.crewId.id: 7784
        data.deferredDefects: 5928
        data.delayMinutes: 10060
        data.delayReason: 10500
        data.deliveredOn: 8112
        data.dep_stn: 8010
        data.destination.city: 9078
        data.destination.code: 6408
        data.destination.country: 7476
        data.destination.icao: 6942
        data.destination.name: 22320
        data.destination.timeZone: 15544
        data.distanceKm: 9034
        data.documents.licenceNumber: 8216
        data.documents.medicalClass: 5056
        data.documents.medicalExpiresOn: 9796
        data.documents.passportCountry: 6952
        data.documents.passportExpiresOn: 10112
        data.domicile: 5056
        data.duty.hoursLast28Days: 6320
        data.duty.hoursLast365Days: 6952
        data.duty.leaveDaysLeft: 5590
        data.duty.totalHours: 5548
        data.emp_no: 5688
        data.employeeNumber: 8216
        data.employer.callsign: 6336
        data.employer.code: 3476
        data.employer.name: 7744
        data.estimatedArrival: 782
        data.estimatedArrival.epochMillis: 13500
        data.estimatedArrival.local: 17500
        data.estimatedArrival.timeZone: 14560
        data.estimatedArrival.utc: 14000
        data.estimatedArrival.utcOffsetMinutes: 11342
        data.estimatedDeparture: 850
        data.estimatedDeparture.epochMillis: 13500
        data.estimatedDeparture.local: 17500
        data.estimatedDeparture.timeZone: 14752
        data.estimatedDeparture.utc: 14000
        data.estimatedDeparture.utcOffsetMinutes: 11422
        data.finance.leaseEndsOn: 7376
        data.finance.lessor: 7958
        data.finance.ownership.code: 4792
        data.finance.ownership.description: 10594
        data.flightId.href: 15568
        data.flightId.id: 7784
        data.flightNumber: 12222
        data.flightPlan.costIndex: 7476
        data.flightPlan.cruiseLevel: 9078
        data.flightPlan.dispatchDesk: 12282
        data.flightPlan.extendedRange: 11052
        data.flightPlan.plannedFuelKg: 11062
        data.flt_no: 9018
        data.gate: 6288
        data.hiredOn: 6952
        data.homeBase.city: 5260
        data.homeBase.code: 3744
        data.homeBase.country: 4368
        data.homeBase.icao: 4056
        data.homeBase.name: 13824
        data.homeBase.timeZone: 9178
        data.id: 24052
        data.isInstructor: 6294
        data.lastInspectionAt.epochMillis: 8424
        data.lastInspectionAt.local: 10920
        data.lastInspectionAt.timeZone: 4992
        data.lastInspectionAt.utc: 8736
        data.lastInspectionAt.utcOffsetMinutes: 6240
        data.lastInspectionType.code: 4992
        data.lastInspectionType.description: 9160
        data.lastTrainingAt.epochMillis: 8532
        data.lastTrainingAt.local: 11060
        data.lastTrainingAt.timeZone: 5056
        data.lastTrainingAt.utc: 8848
        data.lastTrainingAt.utcOffsetMinutes: 6320
        data.layoverHotel: 12401
        data.livery: 5928
        data.load.cargoKg: 7370
        data.load.checkedBags: 8724
        data.load.seatsOffered: 9550
        data.load.seatsSold: 7822
        data.load.standbyCount: 8662
        data.maintenanceProvider: 12002
        data.method.code: 7867
        data.method.description: 21777
        data.model.category: 7160
        data.model.code: 4056
        data.model.manufacturer: 7212
        data.model.name: 7294
        data.name: 6992
        data.nextInspectionDue.epochMillis: 8424
        data.nextInspectionDue.local: 10920
        data.nextInspectionDue.timeZone: 4992
        data.nextInspectionDue.utc: 8736
        data.nextInspectionDue.utcOffsetMinutes: 6240
        data.nextInspectionType.code: 4992
        data.nextInspectionType.description: 9160
        data.onTimePercent: 9612
        data.onboard.mealService.code: 7246
        data.onboard.mealService.description: 15716
        data.onboard.petsAllowed: 9830
        data.onboard.wifiOffered: 9704
        data.operator.callsign: 6242
        data.operator.code: 3432
        data.operator.name: 7594
        data.origin.city: 9848
        data.origin.code: 6408
        data.origin.country: 7476
        data.origin.icao: 6942
        data.origin.name: 22726
        data.origin.timeZone: 15778
        data.pairing: 9452
        data.performance.engineType: 7290
        data.performance.extendedRangeMinutes: 8248
        data.performance.fuelCapacityKg: 6938
        data.performance.maxTakeoffKg: 6350
        data.performance.rangeKm: 4478
        data.rank.code: 5846
        data.rank.description: 14576
        data.registration: 7176
        data.remarks: 9920
        data.reportMinutesBefore: 13344
        data.role.code: 9620
        data.role.description: 16992
        data.scheduledArrival.epochMillis: 14418
        data.scheduledArrival.local: 18690
        data.scheduledArrival.timeZone: 15544
        data.scheduledArrival.utc: 14952
        data.scheduledArrival.utcOffsetMinutes: 12110
        data.scheduledDeparture.epochMillis: 14418
        data.scheduledDeparture.local: 18690
        data.scheduledDeparture.timeZone: 15778
        data.scheduledDeparture.utc: 14952
        data.scheduledDeparture.utcOffsetMinutes: 12184
        data.seniority: 4942
        data.serialNumber: 6864
        data.serviceType.code: 8636
        data.serviceType.description: 21986
        data.status.code: 18670
        data.status.description: 45552
        data.tail_no: 5616
        data.terminal: 7476
        data.trip_no: 9452
        data.typeRatings.certificateNumber: 20832
        data.typeRatings.expiresAt.epochMillis: 18144
        data.typeRatings.expiresAt.local: 23520
        data.typeRatings.expiresAt.timeZone: 10752
        data.typeRatings.expiresAt.utc: 18816
        data.typeRatings.expiresAt.utcOffsetMinutes: 13440
        data.typeRatings.hoursOnType: 11624
        data.typeRatings.issuedAt.epochMillis: 18144
        data.typeRatings.issuedAt.local: 23520
        data.typeRatings.issuedAt.timeZone: 10752
        data.typeRatings.issuedAt.utc: 18816
        data.typeRatings.issuedAt.utcOffsetMinutes: 13440
        data.typeRatings.model.category: 15410
        data.typeRatings.model.code: 8736
        data.typeRatings.model.manufacturer: 15530
        data.typeRatings.model.name: 15596
        data.typeRatings.trainingCentre: 17138
        data.utilisation.apuHours: 4876
        data.utilisation.flightCycles: 6034
        data.utilisation.flightHours: 5880
        links.collection: 16692
        links.next: 7233
        links.self: 24830
        meta.apiVersion: 12780
        meta.asOf: 18531
        meta.cacheControl: 23004
        meta.classification: 17253
        meta.deprecation: 11502
        meta.limit: 2041
        meta.locale: 10224
        meta.nextCursor: 3516
        meta.operation: 16283
        meta.resourceType: 16079
        meta.service: 12979
        meta.total: 1864
        meta.units: 10224
        meta.warnings: 8307
  M-R4:
    definitions:
      getAircraft: 265
      getAssignment: 274
      getCrewMember: 211
      getFlight: 692
      listAircraft: 419
      listAircraftAdvisories: 133
      listAssignment: 449
      listCrewMember: 362
      listFlight: 898
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 50, ratio: 1.2675}
          tools:
            listFlight: {calls: 1, result_tokens: 50}
        M1@5:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 199, ratio: 0.6363}
          tools:
            listFlight: {calls: 1, result_tokens: 199}
        M1@20:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 754, ratio: 0.2469}
          tools:
            listFlight: {calls: 1, result_tokens: 754}
        M1@50:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 1864, ratio: 0.1346}
          tools:
            listFlight: {calls: 1, result_tokens: 1864}
        M2@1:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 189, ratio: 0.6397}
          tools:
            listFlight: {calls: 1, result_tokens: 189}
        M3@5:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 706, ratio: 0.2255}
          tools:
            listFlight: {calls: 1, result_tokens: 706}
        M3@20:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 2655, ratio: 0.0942}
          tools:
            listFlight: {calls: 1, result_tokens: 2655}
        M3@50:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 6757, ratio: 0.0638}
          tools:
            listFlight: {calls: 1, result_tokens: 6757}
        M4@20:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 766, ratio: 0.136}
          tools:
            listFlight: {calls: 1, result_tokens: 766}
        M4@50:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 2033, ratio: 0.0732}
          tools:
            listFlight: {calls: 1, result_tokens: 2033}
        M5@5:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 647, ratio: 0.7116}
          tools:
            listFlight: {calls: 1, result_tokens: 647}
        M5@20:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 2532, ratio: 0.3496}
          tools:
            listFlight: {calls: 1, result_tokens: 2532}
        M6@20:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 536, ratio: 0.084}
          tools:
            listFlight: {calls: 1, result_tokens: 536}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 373, ratio: 1.3817}
          tools:
            listFlight: {calls: 1, result_tokens: 373}
        M1@5:
          total: {calls: 5, definition_tokens: 3703, result_tokens: 1871, ratio: 0.8472}
          tools:
            listFlight: {calls: 5, result_tokens: 1871}
        M1@20:
          total: {calls: 20, definition_tokens: 3703, result_tokens: 7492, ratio: 0.5539}
          tools:
            listFlight: {calls: 20, result_tokens: 7492}
        M1@50:
          total: {calls: 50, definition_tokens: 3703, result_tokens: 18619, ratio: 0.4756}
          tools:
            listFlight: {calls: 50, result_tokens: 18619}
        M2@1:
          total: {calls: 1, definition_tokens: 3703, result_tokens: 2579, ratio: 0.9569}
          tools:
            getFlight: {calls: 1, result_tokens: 2579}
        M3@5:
          total: {calls: 5, definition_tokens: 3703, result_tokens: 12822, ratio: 0.6932}
          tools:
            getFlight: {calls: 5, result_tokens: 12822}
        M3@20:
          total: {calls: 20, definition_tokens: 3703, result_tokens: 48888, ratio: 0.6107}
          tools:
            getFlight: {calls: 20, result_tokens: 48888}
        M3@50:
          total: {calls: 50, definition_tokens: 3703, result_tokens: 122562, ratio: 0.5987}
          tools:
            getFlight: {calls: 50, result_tokens: 122562}
        M4@20:
          total: {calls: 21, definition_tokens: 3703, result_tokens: 15116, ratio: 0.5414}
          tools:
            getAircraft: {calls: 20, result_tokens: 7983}
            listFlight: {calls: 1, result_tokens: 7133}
        M4@50:
          total: {calls: 49, definition_tokens: 3703, result_tokens: 37633, ratio: 0.4979}
          tools:
            getAircraft: {calls: 48, result_tokens: 19990}
            listFlight: {calls: 1, result_tokens: 17643}
        M5@5:
          total: {calls: 5, definition_tokens: 3703, result_tokens: 1792, ratio: 0.8527}
          tools:
            getFlight: {calls: 5, result_tokens: 1792}
        M5@20:
          total: {calls: 20, definition_tokens: 3703, result_tokens: 7190, ratio: 0.5548}
          tools:
            getFlight: {calls: 20, result_tokens: 7190}
        M6@20:
          total: {calls: 20, definition_tokens: 3703, result_tokens: 49333, ratio: 0.7375}
          tools:
            getFlight: {calls: 20, result_tokens: 49333}
    fields:
      getAircraft:
        data.advisories: 315
        data.advisories.description: 10521
        data.advisories.id: 1245
        data.advisories.issuedAt: 2739
        data.advisories.labourHours: 1333
        data.advisories.priority: 1667
        data.advisories.reference: 2158
        data.advisories.requiresGrounding: 2056
        data.advisories.resolvedAt: 2473
        data.advisories.source: 1813
        data.advisories.system: 1755
        data.advisories.workOrder: 1909
        data.apuHours: 1060
        data.businessSeats: 1180
        data.certificateExpiresOn: 2380
        data.deferredDefects: 1292
        data.deliveredOn: 1768
        data.economySeats: 1218
        data.engineType: 1590
        data.extendedRangeMinutes: 1801
        data.firstSeats: 996
        data.flightCycles: 1314
        data.flightHours: 1277
        data.fuelCapacityKg: 1514
        data.hasSeatPower: 1325
        data.hasWifi: 958
        data.homeBase: 1088
        data.id: 952
        data.lastInspectionAt: 2788
        data.lastInspectionType: 2040
        data.lavatories: 952
        data.leaseEndsOn: 1584
        data.lessor: 1680
        data.livery: 1292
        data.maintenanceProvider: 2605
        data.maxTakeoffKg: 1384
        data.model: 952
        data.nextInspectionDue: 2856
        data.nextInspectionType: 2040
        data.operator: 1020
        data.ownership: 1369
        data.rangeKm: 976
        data.registration: 1564
        data.revision: 921
        data.serialNumber: 1496
        data.status: 1163
        data.updatedAt: 2312
      getFlight:
        data.aircraft.advisories: 510
        data.aircraft.advisories.description: 14037
        data.aircraft.advisories.id: 1635
        data.aircraft.advisories.issuedAt: 3597
        data.aircraft.advisories.labourHours: 1748
        data.aircraft.advisories.priority: 2184
        data.aircraft.advisories.reference: 2834
        data.aircraft.advisories.requiresGrounding: 2703
        data.aircraft.advisories.resolvedAt: 3221
        data.aircraft.advisories.source: 2376
        data.aircraft.advisories.system: 2412
        data.aircraft.advisories.workOrder: 2507
        data.aircraft.apuHours: 1504
        data.aircraft.businessSeats: 1668
        data.aircraft.certificateExpiresOn: 3360
        data.aircraft.deferredDefects: 1824
        data.aircraft.deliveredOn: 2496
        data.aircraft.economySeats: 1714
        data.aircraft.engineType: 2248
        data.aircraft.extendedRangeMinutes: 2534
        data.aircraft.firstSeats: 1404
        data.aircraft.flightCycles: 1856
        data.aircraft.flightHours: 1815
        data.aircraft.fuelCapacityKg: 2134
        data.aircraft.hasSeatPower: 1850
        data.aircraft.hasWifi: 1357
        data.aircraft.homeBase: 1536
        data.aircraft.id: 1344
        data.aircraft.lastInspectionAt: 3936
        data.aircraft.lastInspectionType: 2880
        data.aircraft.lavatories: 1344
        data.aircraft.leaseEndsOn: 2296
        data.aircraft.lessor: 2504
        data.aircraft.livery: 1824
        data.aircraft.maintenanceProvider: 3698
        data.aircraft.maxTakeoffKg: 1956
        data.aircraft.model: 1344
        data.aircraft.nextInspectionDue: 4032
        data.aircraft.nextInspectionType: 2880
        data.aircraft.operator: 1440
        data.aircraft.ownership: 1973
        data.aircraft.rangeKm: 1380
        data.aircraft.registration: 2208
        data.aircraft.revision: 1295
        data.aircraft.serialNumber: 2112
        data.aircraft.status: 1653
        data.aircraft.updatedAt: 3264
        data.aircraftId: 2662
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.assignments.acknowledged: 7340
        data.assignments.assignedAt: 13440
        data.assignments.crew.base: 4608
        data.assignments.crew.email: 15426
        data.assignments.crew.employeeNumber: 9984
        data.assignments.crew.employer: 5760
        data.assignments.crew.hiredOn: 8448
        data.assignments.crew.hoursLast28Days: 7680
        data.assignments.crew.hoursLast365Days: 8448
        data.assignments.crew.id: 5376
        data.assignments.crew.isInstructor: 7646
        data.assignments.crew.lastTrainingAt: 14976
        data.assignments.crew.leaveDaysLeft: 6805
        data.assignments.crew.licenceNumber: 9984
        data.assignments.crew.medicalClass: 6144
        data.assignments.crew.medicalExpiresOn: 11904
        data.assignments.crew.name: 8565
        data.assignments.crew.passportCountry: 8448
        data.assignments.crew.passportExpiresOn: 12288
        data.assignments.crew.phone: 9600
        data.assignments.crew.rank: 6432
        data.assignments.crew.revision: 4961
        data.assignments.crew.secondLanguage: 8890
        data.assignments.crew.seniority: 6046
        data.assignments.crew.status: 6215
        data.assignments.crew.totalHours: 6765
        data.assignments.crew.typeRatings.certificateNumber: 25451
        data.assignments.crew.typeRatings.expiresAt: 27914
        data.assignments.crew.typeRatings.hoursOnType: 14225
        data.assignments.crew.typeRatings.issuedAt: 27093
        data.assignments.crew.typeRatings.model: 11494
        data.assignments.crew.typeRatings.trainingCentre: 20923
        data.assignments.crew.updatedAt: 13056
        data.assignments.crewId: 6912
        data.assignments.flightId: 7680
        data.assignments.id: 5376
        data.assignments.layoverHotel: 8533
        data.assignments.method: 6211
        data.assignments.pairing: 6528
        data.assignments.reportMinutesBefore: 9216
        data.assignments.role: 6432
        data.assignments.updatedAt: 13056
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boardingGroups: 2178
        data.cancellationReason: 3073
        data.cargoKg: 1664
        data.carrier: 1694
        data.checkInClosesMinutes: 3025
        data.checkInDesks: 2647
        data.checkedBags: 1968
        data.codeshares: 825
        data.codeshares.agreement: 2002
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2198
        data.costIndex: 1694
        data.createdAt: 4114
        data.cruiseLevel: 2057
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.destination: 2299
        data.dispatchDesk: 2783
        data.distanceKm: 2063
        data.estimatedArrival: 4889
        data.estimatedDeparture: 5131
        data.extendedRange: 2489
        data.flightNumber: 2769
        data.gate: 1428
        data.id: 1694
        data.mealService: 2476
        data.onTimePercent: 2178
        data.origin: 1694
        data.petsAllowed: 2229
        data.plannedFuelKg: 2510
        data.remarks: 2232
        data.remoteStand: 2288
        data.revision: 1485
        data.scheduleSeason: 2662
        data.scheduledArrival: 4961
        data.scheduledDeparture: 5203
        data.seatsOffered: 2165
        data.seatsSold: 1772
        data.serviceType: 2802
        data.standbyCount: 1963
        data.status: 2402
        data.terminal: 1694
        data.updatedAt: 4114
        data.wifiOffered: 2199
      listFlight:
        data.aircraft.advisories: 330
        data.aircraft.advisories.requiresGrounding: 2081
        data.aircraft.advisories.resolvedAt: 2490
        data.aircraft.homeBase: 320
        data.aircraft.model: 1064
        data.aircraftId: 3212
        data.arrivalGate: 3204
        data.arrivalTerminal: 3591
        data.assignments.crew.base: 240
        data.assignments.crew.name: 47
        data.assignments.crew.typeRatings.expiresAt: 11390
        data.assignments.crew.typeRatings.model: 4690
        data.assignments.role: 38
        data.baggageBelt: 2966
        data.blockMinutes: 3056
        data.boardingGroups: 2628
        data.cancellationReason: 3784
        data.cargoKg: 2021
        data.carrier: 2394
        data.checkInClosesMinutes: 3650
        data.checkInDesks: 3192
        data.checkedBags: 2394
        data.codeshares: 825
        data.codeshares.agreement: 2941
        data.codeshares.marketingNumber: 3198
        data.codeshares.partner: 3202
        data.costIndex: 2044
        data.createdAt: 4964
        data.cruiseLevel: 2482
        data.delayMinutes: 2742
        data.delayReason: 2926
        data.destination: 3249
        data.dispatchDesk: 3358
        data.distanceKm: 2880
        data.estimatedArrival: 5752
        data.estimatedDeparture: 7101
        data.extendedRange: 3037
        data.flightNumber: 5655
        data.gate: 2910
        data.id: 5782
        data.mealService: 3016
        data.onTimePercent: 2628
        data.origin: 2394
        data.petsAllowed: 2686
        data.plannedFuelKg: 3021
        data.remarks: 2728
        data.remoteStand: 2757
        data.revision: 1797
        data.scheduleSeason: 3212
        data.scheduledArrival: 7011
        data.scheduledDeparture: 10621
        data.seatsOffered: 2610
        data.seatsSold: 2139
        data.serviceType: 3385
        data.standbyCount: 2368
        data.status: 3370
        data.terminal: 2394
        data.updatedAt: 4964
        data.wifiOffered: 2653
        nextCursor: 1595
        total: 833
  M-R5:
    definitions:
      getAircraft: 265
      getAssignment: 244
      getCrewMember: 211
      getFlight: 599
      listAircraft: 419
      listAircraftAdvisories: 133
      listAssignment: 419
      listCrewMember: 362
      listFlight: 805
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 1, definition_tokens: 3457, result_tokens: 50, ratio: 1.1844}
          tools:
            listFlight: {calls: 1, result_tokens: 50}
        M1@5:
          total: {calls: 1, definition_tokens: 3457, result_tokens: 199, ratio: 0.5962}
          tools:
            listFlight: {calls: 1, result_tokens: 199}
        M1@20:
          total: {calls: 1, definition_tokens: 3457, result_tokens: 754, ratio: 0.2333}
          tools:
            listFlight: {calls: 1, result_tokens: 754}
        M1@50:
          total: {calls: 1, definition_tokens: 3457, result_tokens: 1864, ratio: 0.1287}
          tools:
            listFlight: {calls: 1, result_tokens: 1864}
        M2@1:
          total: {calls: 4, definition_tokens: 3457, result_tokens: 293, ratio: 0.6164}
          tools:
            listAircraft: {calls: 1, result_tokens: 26}
            listAssignment: {calls: 1, result_tokens: 72}
            listCrewMember: {calls: 1, result_tokens: 166}
            listFlight: {calls: 1, result_tokens: 29}
        M3@5:
          total: {calls: 4, definition_tokens: 3457, result_tokens: 1057, ratio: 0.2308}
          tools:
            listAircraft: {calls: 1, result_tokens: 62}
            listAssignment: {calls: 1, result_tokens: 243}
            listCrewMember: {calls: 1, result_tokens: 659}
            listFlight: {calls: 1, result_tokens: 93}
        M3@20:
          total: {calls: 4, definition_tokens: 3457, result_tokens: 3809, ratio: 0.1077}
          tools:
            listAircraft: {calls: 1, result_tokens: 239}
            listAssignment: {calls: 1, result_tokens: 933}
            listCrewMember: {calls: 1, result_tokens: 2304}
            listFlight: {calls: 1, result_tokens: 333}
        M3@50:
          total: {calls: 4, definition_tokens: 3457, result_tokens: 9201, ratio: 0.0772}
          tools:
            listAircraft: {calls: 1, result_tokens: 589}
            listAssignment: {calls: 1, result_tokens: 2313}
            listCrewMember: {calls: 1, result_tokens: 5486}
            listFlight: {calls: 1, result_tokens: 813}
        M4@20:
          total: {calls: 2, definition_tokens: 3457, result_tokens: 1035, ratio: 0.1367}
          tools:
            listAircraft: {calls: 1, result_tokens: 690}
            listFlight: {calls: 1, result_tokens: 345}
        M4@50:
          total: {calls: 2, definition_tokens: 3457, result_tokens: 2646, ratio: 0.0779}
          tools:
            listAircraft: {calls: 1, result_tokens: 1823}
            listFlight: {calls: 1, result_tokens: 823}
        M5@5:
          total: {calls: 1, definition_tokens: 3457, result_tokens: 647, ratio: 0.6714}
          tools:
            listFlight: {calls: 1, result_tokens: 647}
        M5@20:
          total: {calls: 1, definition_tokens: 3457, result_tokens: 2532, ratio: 0.3358}
          tools:
            listFlight: {calls: 1, result_tokens: 2532}
        M6@20:
          total: {calls: 4, definition_tokens: 3457, result_tokens: 1292, ratio: 0.0941}
          tools:
            listAircraft: {calls: 1, result_tokens: 253}
            listAssignment: {calls: 1, result_tokens: 473}
            listCrewMember: {calls: 1, result_tokens: 233}
            listFlight: {calls: 1, result_tokens: 333}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 3457, result_tokens: 373, ratio: 1.2983}
          tools:
            listFlight: {calls: 1, result_tokens: 373}
        M1@5:
          total: {calls: 5, definition_tokens: 3457, result_tokens: 1871, ratio: 0.8098}
          tools:
            listFlight: {calls: 5, result_tokens: 1871}
        M1@20:
          total: {calls: 20, definition_tokens: 3457, result_tokens: 7492, ratio: 0.5417}
          tools:
            listFlight: {calls: 20, result_tokens: 7492}
        M1@50:
          total: {calls: 50, definition_tokens: 3457, result_tokens: 18619, ratio: 0.4703}
          tools:
            listFlight: {calls: 50, result_tokens: 18619}
        M2@1:
          total: {calls: 5, definition_tokens: 3457, result_tokens: 1826, ratio: 0.8047}
          tools:
            getAircraft: {calls: 1, result_tokens: 390}
            getCrewMember: {calls: 2, result_tokens: 707}
            getFlight: {calls: 1, result_tokens: 344}
            listAssignment: {calls: 1, result_tokens: 385}
        M3@5:
          total: {calls: 24, definition_tokens: 3457, result_tokens: 8797, ratio: 0.514}
          tools:
            getAircraft: {calls: 4, result_tokens: 1691}
            getCrewMember: {calls: 10, result_tokens: 3413}
            getFlight: {calls: 5, result_tokens: 1778}
            listAssignment: {calls: 5, result_tokens: 1915}
        M3@20:
          total: {calls: 96, definition_tokens: 3457, result_tokens: 33991, ratio: 0.4349}
          tools:
            getAircraft: {calls: 18, result_tokens: 6651}
            getCrewMember: {calls: 38, result_tokens: 12528}
            getFlight: {calls: 20, result_tokens: 7140}
            listAssignment: {calls: 20, result_tokens: 7672}
        M3@50:
          total: {calls: 235, definition_tokens: 3457, result_tokens: 84768, ratio: 0.4184}
          tools:
            getAircraft: {calls: 46, result_tokens: 18036}
            getCrewMember: {calls: 89, result_tokens: 29623}
            getFlight: {calls: 50, result_tokens: 17935}
            listAssignment: {calls: 50, result_tokens: 19174}
        M4@20:
          total: {calls: 21, definition_tokens: 3457, result_tokens: 15116, ratio: 0.5344}
          tools:
            getAircraft: {calls: 20, result_tokens: 7983}
            listFlight: {calls: 1, result_tokens: 7133}
        M4@50:
          total: {calls: 49, definition_tokens: 3457, result_tokens: 37633, ratio: 0.4949}
          tools:
            getAircraft: {calls: 48, result_tokens: 19990}
            listFlight: {calls: 1, result_tokens: 17643}
        M5@5:
          total: {calls: 5, definition_tokens: 3457, result_tokens: 1792, ratio: 0.8146}
          tools:
            getFlight: {calls: 5, result_tokens: 1792}
        M5@20:
          total: {calls: 20, definition_tokens: 3457, result_tokens: 7190, ratio: 0.5423}
          tools:
            getFlight: {calls: 20, result_tokens: 7190}
        M6@20:
          total: {calls: 78, definition_tokens: 3457, result_tokens: 28469, ratio: 0.444}
          tools:
            getAircraft: {calls: 19, result_tokens: 7647}
            getCrewMember: {calls: 19, result_tokens: 6002}
            getFlight: {calls: 20, result_tokens: 7162}
            listAssignment: {calls: 20, result_tokens: 7658}
    fields:
      getAircraft:
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt: 5709
        data.advisories.labourHours: 2775
        data.advisories.priority: 3469
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 5137
        data.advisories.source: 3771
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.apuHours: 2438
        data.businessSeats: 2707
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.economySeats: 2790
        data.engineType: 3645
        data.extendedRangeMinutes: 4124
        data.firstSeats: 2285
        data.flightCycles: 3017
        data.flightHours: 2940
        data.fuelCapacityKg: 3469
        data.hasSeatPower: 3021
        data.hasWifi: 2202
        data.homeBase: 2496
        data.id: 2184
        data.lastInspectionAt: 6396
        data.lastInspectionType: 4680
        data.lavatories: 2184
        data.leaseEndsOn: 3688
        data.lessor: 3979
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.maxTakeoffKg: 3175
        data.model: 2184
        data.nextInspectionDue: 6552
        data.nextInspectionType: 4680
        data.operator: 2340
        data.ownership: 3176
        data.rangeKm: 2239
        data.registration: 3588
        data.revision: 2110
        data.serialNumber: 3432
        data.status: 2680
        data.updatedAt: 5304
      getCrewMember:
        data.base: 1896
        data.email: 6327
        data.employeeNumber: 4108
        data.employer: 2370
        data.hiredOn: 3476
        data.hoursLast28Days: 3160
        data.hoursLast365Days: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt: 6162
        data.leaveDaysLeft: 2795
        data.licenceNumber: 4108
        data.medicalClass: 2528
        data.medicalExpiresOn: 4898
        data.name: 3496
        data.passportCountry: 3476
        data.passportExpiresOn: 5056
        data.phone: 3950
        data.rank: 2923
        data.revision: 2042
        data.secondLanguage: 3639
        data.seniority: 2471
        data.status: 2539
        data.totalHours: 2774
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt: 11424
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt: 11088
        data.typeRatings.model: 4704
        data.typeRatings.trainingCentre: 8569
        data.updatedAt: 5372
      getFlight:
        data.aircraftId: 2662
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boardingGroups: 2178
        data.cancellationReason: 3073
        data.cargoKg: 1664
        data.carrier: 1694
        data.checkInClosesMinutes: 3025
        data.checkInDesks: 2647
        data.checkedBags: 1968
        data.codeshares: 825
        data.codeshares.agreement: 2002
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2198
        data.costIndex: 1694
        data.createdAt: 4114
        data.cruiseLevel: 2057
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.destination: 2299
        data.dispatchDesk: 2783
        data.distanceKm: 2063
        data.estimatedArrival: 4889
        data.estimatedDeparture: 5131
        data.extendedRange: 2489
        data.flightNumber: 2769
        data.gate: 1428
        data.id: 1694
        data.mealService: 2476
        data.onTimePercent: 2178
        data.origin: 1694
        data.petsAllowed: 2229
        data.plannedFuelKg: 2510
        data.remarks: 2232
        data.remoteStand: 2288
        data.revision: 1485
        data.scheduleSeason: 2662
        data.scheduledArrival: 4961
        data.scheduledDeparture: 5203
        data.seatsOffered: 2165
        data.seatsSold: 1772
        data.serviceType: 2802
        data.standbyCount: 1963
        data.status: 2402
        data.terminal: 1694
        data.updatedAt: 4114
        data.wifiOffered: 2199
      listAircraft:
        data.advisories: 315
        data.advisories.requiresGrounding: 2056
        data.advisories.resolvedAt: 2473
        data.homeBase: 304
        data.id: 2184
        data.model: 966
        nextCursor: 119
        total: 68
      listAssignment:
        data.acknowledged: 7340
        data.assignedAt: 13440
        data.crewId: 10008
        data.flightId: 11120
        data.id: 7784
        data.layoverHotel: 8533
        data.method: 6211
        data.pairing: 6528
        data.reportMinutesBefore: 9216
        data.role: 6470
        data.updatedAt: 13056
        nextCursor: 1717
        total: 914
      listCrewMember:
        data.base: 228
        data.id: 2212
        data.name: 47
        data.typeRatings.expiresAt: 10200
        data.typeRatings.model: 4200
        nextCursor: 85
        total: 49
      listFlight:
        data.aircraftId: 6864
        data.arrivalGate: 3204
        data.arrivalTerminal: 3591
        data.baggageBelt: 2966
        data.blockMinutes: 3056
        data.boardingGroups: 2628
        data.cancellationReason: 3784
        data.cargoKg: 2021
        data.carrier: 2394
        data.checkInClosesMinutes: 3650
        data.checkInDesks: 3192
        data.checkedBags: 2394
        data.codeshares: 825
        data.codeshares.agreement: 2941
        data.codeshares.marketingNumber: 3198
        data.codeshares.partner: 3202
        data.costIndex: 2044
        data.createdAt: 4964
        data.cruiseLevel: 2482
        data.delayMinutes: 2742
        data.delayReason: 2926
        data.destination: 3249
        data.dispatchDesk: 3358
        data.distanceKm: 2880
        data.estimatedArrival: 5752
        data.estimatedDeparture: 7101
        data.extendedRange: 3037
        data.flightNumber: 5655
        data.gate: 2910
        data.id: 5782
        data.mealService: 3016
        data.onTimePercent: 2628
        data.origin: 2394
        data.petsAllowed: 2686
        data.plannedFuelKg: 3021
        data.remarks: 2728
        data.remoteStand: 2757
        data.revision: 1797
        data.scheduleSeason: 3212
        data.scheduledArrival: 7011
        data.scheduledDeparture: 10621
        data.seatsOffered: 2610
        data.seatsSold: 2139
        data.serviceType: 3385
        data.standbyCount: 2368
        data.status: 3370
        data.terminal: 2394
        data.updatedAt: 4964
        data.wifiOffered: 2653
        nextCursor: 1595
        total: 833
  M-G1:
    definitions:
      graphql_execute: 63
      schema_describe: 65
      schema_search: 85
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 2, definition_tokens: 213, result_tokens: 280, ratio: 0.1665}
          tools:
            graphql_execute: {calls: 1, result_tokens: 40}
            schema_search: {calls: 1, result_tokens: 240}
        M1@5:
          total: {calls: 2, definition_tokens: 213, result_tokens: 401, ratio: 0.1001}
          tools:
            graphql_execute: {calls: 1, result_tokens: 161}
            schema_search: {calls: 1, result_tokens: 240}
        M1@20:
          total: {calls: 2, definition_tokens: 213, result_tokens: 851, ratio: 0.0589}
          tools:
            graphql_execute: {calls: 1, result_tokens: 611}
            schema_search: {calls: 1, result_tokens: 240}
        M1@50:
          total: {calls: 2, definition_tokens: 213, result_tokens: 1751, ratio: 0.0475}
          tools:
            graphql_execute: {calls: 1, result_tokens: 1511}
            schema_search: {calls: 1, result_tokens: 240}
        M2@1:
          total: {calls: 6, definition_tokens: 213, result_tokens: 1669, ratio: 0.3093}
          tools:
            graphql_execute: {calls: 1, result_tokens: 179}
            schema_describe: {calls: 2, result_tokens: 876}
            schema_search: {calls: 3, result_tokens: 614}
        M3@5:
          total: {calls: 5, definition_tokens: 213, result_tokens: 1637, ratio: 0.0946}
          tools:
            graphql_execute: {calls: 1, result_tokens: 703}
            schema_describe: {calls: 1, result_tokens: 320}
            schema_search: {calls: 3, result_tokens: 614}
        M3@20:
          total: {calls: 5, definition_tokens: 213, result_tokens: 3586, ratio: 0.0563}
          tools:
            graphql_execute: {calls: 1, result_tokens: 2652}
            schema_describe: {calls: 1, result_tokens: 320}
            schema_search: {calls: 3, result_tokens: 614}
        M3@50:
          total: {calls: 5, definition_tokens: 213, result_tokens: 7688, ratio: 0.0482}
          tools:
            graphql_execute: {calls: 1, result_tokens: 6754}
            schema_describe: {calls: 1, result_tokens: 320}
            schema_search: {calls: 3, result_tokens: 614}
        M4@20:
          total: {calls: 5, definition_tokens: 213, result_tokens: 2158, ratio: 0.0721}
          tools:
            graphql_execute: {calls: 1, result_tokens: 751}
            schema_describe: {calls: 2, result_tokens: 1043}
            schema_search: {calls: 2, result_tokens: 364}
        M4@50:
          total: {calls: 5, definition_tokens: 213, result_tokens: 3427, ratio: 0.0465}
          tools:
            graphql_execute: {calls: 1, result_tokens: 2020}
            schema_describe: {calls: 2, result_tokens: 1043}
            schema_search: {calls: 2, result_tokens: 364}
        M5@5:
          total: {calls: 3, definition_tokens: 213, result_tokens: 1818, ratio: 0.3322}
          tools:
            graphql_execute: {calls: 1, result_tokens: 643}
            schema_describe: {calls: 1, result_tokens: 983}
            schema_search: {calls: 1, result_tokens: 192}
        M5@20:
          total: {calls: 3, definition_tokens: 213, result_tokens: 3703, ratio: 0.2196}
          tools:
            graphql_execute: {calls: 1, result_tokens: 2528}
            schema_describe: {calls: 1, result_tokens: 983}
            schema_search: {calls: 1, result_tokens: 192}
        M6@20:
          total: {calls: 4, definition_tokens: 213, result_tokens: 1946, ratio: 0.0428}
          tools:
            graphql_execute: {calls: 1, result_tokens: 533}
            schema_describe: {calls: 1, result_tokens: 983}
            schema_search: {calls: 2, result_tokens: 430}
      scripted-naive:
        M1@1:
          total: {calls: 3, definition_tokens: 213, result_tokens: 1569, ratio: 0.6041}
          tools:
            graphql_execute: {calls: 1, result_tokens: 346}
            schema_describe: {calls: 1, result_tokens: 983}
            schema_search: {calls: 1, result_tokens: 240}
        M1@5:
          total: {calls: 7, definition_tokens: 213, result_tokens: 2955, ratio: 0.4815}
          tools:
            graphql_execute: {calls: 5, result_tokens: 1732}
            schema_describe: {calls: 1, result_tokens: 983}
            schema_search: {calls: 1, result_tokens: 240}
        M1@20:
          total: {calls: 22, definition_tokens: 213, result_tokens: 8148, ratio: 0.4137}
          tools:
            graphql_execute: {calls: 20, result_tokens: 6925}
            schema_describe: {calls: 1, result_tokens: 983}
            schema_search: {calls: 1, result_tokens: 240}
        M1@50:
          total: {calls: 52, definition_tokens: 213, result_tokens: 18501, ratio: 0.3987}
          tools:
            graphql_execute: {calls: 50, result_tokens: 17278}
            schema_describe: {calls: 1, result_tokens: 983}
            schema_search: {calls: 1, result_tokens: 240}
        M2@1:
          total: {calls: 7, definition_tokens: 213, result_tokens: 6670, ratio: 1.0484}
          tools:
            graphql_execute: {calls: 1, result_tokens: 2425}
            schema_describe: {calls: 3, result_tokens: 3631}
            schema_search: {calls: 3, result_tokens: 614}
        M3@5:
          total: {calls: 11, definition_tokens: 213, result_tokens: 15887, ratio: 0.6753}
          tools:
            graphql_execute: {calls: 5, result_tokens: 11642}
            schema_describe: {calls: 3, result_tokens: 3631}
            schema_search: {calls: 3, result_tokens: 614}
        M3@20:
          total: {calls: 26, definition_tokens: 213, result_tokens: 49791, ratio: 0.5807}
          tools:
            graphql_execute: {calls: 20, result_tokens: 45546}
            schema_describe: {calls: 3, result_tokens: 3631}
            schema_search: {calls: 3, result_tokens: 614}
        M3@50:
          total: {calls: 56, definition_tokens: 213, result_tokens: 117673, ratio: 0.559}
          tools:
            graphql_execute: {calls: 50, result_tokens: 113428}
            schema_describe: {calls: 3, result_tokens: 3631}
            schema_search: {calls: 3, result_tokens: 614}
        M4@20:
          total: {calls: 25, definition_tokens: 213, result_tokens: 17552, ratio: 0.5111}
          tools:
            graphql_execute: {calls: 21, result_tokens: 14191}
            schema_describe: {calls: 2, result_tokens: 2997}
            schema_search: {calls: 2, result_tokens: 364}
        M4@50:
          total: {calls: 53, definition_tokens: 213, result_tokens: 38709, ratio: 0.4688}
          tools:
            graphql_execute: {calls: 49, result_tokens: 35348}
            schema_describe: {calls: 2, result_tokens: 2997}
            schema_search: {calls: 2, result_tokens: 364}
        M5@5:
          total: {calls: 8, definition_tokens: 213, result_tokens: 3962, ratio: 0.6479}
          tools:
            graphql_execute: {calls: 5, result_tokens: 1718}
            schema_describe: {calls: 2, result_tokens: 2052}
            schema_search: {calls: 1, result_tokens: 192}
        M5@20:
          total: {calls: 23, definition_tokens: 213, result_tokens: 9080, ratio: 0.4733}
          tools:
            graphql_execute: {calls: 20, result_tokens: 6836}
            schema_describe: {calls: 2, result_tokens: 2052}
            schema_search: {calls: 1, result_tokens: 192}
        M6@20:
          total: {calls: 25, definition_tokens: 213, result_tokens: 39902, ratio: 0.5578}
          tools:
            graphql_execute: {calls: 20, result_tokens: 35842}
            schema_describe: {calls: 3, result_tokens: 3630}
            schema_search: {calls: 2, result_tokens: 430}
    fields:
      graphql_execute:
        data.aircraft.advisories: 315
        data.aircraft.advisories.description: 10521
        data.aircraft.advisories.id: 1245
        data.aircraft.advisories.issuedAt: 2739
        data.aircraft.advisories.labourHours: 1333
        data.aircraft.advisories.reference: 2158
        data.aircraft.advisories.requiresGrounding: 2056
        data.aircraft.advisories.resolvedAt: 2473
        data.aircraft.advisories.system: 1755
        data.aircraft.advisories.workOrder: 1909
        data.aircraft.apuHours: 1060
        data.aircraft.businessSeats: 1180
        data.aircraft.certificateExpiresOn: 2380
        data.aircraft.deferredDefects: 1292
        data.aircraft.deliveredOn: 1768
        data.aircraft.economySeats: 1218
        data.aircraft.engineType: 1590
        data.aircraft.extendedRangeMinutes: 1801
        data.aircraft.firstSeats: 996
        data.aircraft.flightCycles: 1314
        data.aircraft.flightHours: 1277
        data.aircraft.fuelCapacityKg: 1514
        data.aircraft.hasSeatPower: 1325
        data.aircraft.hasWifi: 958
        data.aircraft.homeBase: 1088
        data.aircraft.id: 952
        data.aircraft.lastInspectionAt: 2788
        data.aircraft.lavatories: 952
        data.aircraft.leaseEndsOn: 1584
        data.aircraft.lessor: 1680
        data.aircraft.livery: 1292
        data.aircraft.maintenanceProvider: 2605
        data.aircraft.maxTakeoffKg: 1384
        data.aircraft.model: 952
        data.aircraft.nextInspectionDue: 2856
        data.aircraft.operator: 1020
        data.aircraft.ownership: 1369
        data.aircraft.rangeKm: 976
        data.aircraft.registration: 1564
        data.aircraft.revision: 921
        data.aircraft.serialNumber: 1496
        data.aircraft.status: 1163
        data.aircraft.updatedAt: 2312
        data.flight.aircraft.apuHours: 1504
        data.flight.aircraft.businessSeats: 1668
        data.flight.aircraft.certificateExpiresOn: 3360
        data.flight.aircraft.deferredDefects: 1824
        data.flight.aircraft.deliveredOn: 2496
        data.flight.aircraft.economySeats: 1714
        data.flight.aircraft.engineType: 2248
        data.flight.aircraft.extendedRangeMinutes: 2534
        data.flight.aircraft.firstSeats: 1404
        data.flight.aircraft.flightCycles: 1856
        data.flight.aircraft.flightHours: 1815
        data.flight.aircraft.fuelCapacityKg: 2134
        data.flight.aircraft.hasSeatPower: 1850
        data.flight.aircraft.hasWifi: 1357
        data.flight.aircraft.homeBase: 1536
        data.flight.aircraft.id: 1344
        data.flight.aircraft.lastInspectionAt: 3936
        data.flight.aircraft.lastInspectionType: 600
        data.flight.aircraft.lavatories: 1344
        data.flight.aircraft.leaseEndsOn: 2296
        data.flight.aircraft.lessor: 2504
        data.flight.aircraft.livery: 1824
        data.flight.aircraft.maintenanceProvider: 3698
        data.flight.aircraft.maxTakeoffKg: 1956
        data.flight.aircraft.model: 1344
        data.flight.aircraft.nextInspectionDue: 4032
        data.flight.aircraft.nextInspectionType: 600
        data.flight.aircraft.operator: 1440
        data.flight.aircraft.ownership: 1973
        data.flight.aircraft.rangeKm: 1380
        data.flight.aircraft.registration: 2208
        data.flight.aircraft.revision: 1295
        data.flight.aircraft.serialNumber: 2112
        data.flight.aircraft.status: 1653
        data.flight.aircraft.updatedAt: 3264
        data.flight.aircraftId: 2662
        data.flight.arrivalGate: 2277
        data.flight.arrivalTerminal: 2541
        data.flight.assignments.acknowledged: 7340
        data.flight.assignments.assignedAt: 13440
        data.flight.assignments.crew.base: 4608
        data.flight.assignments.crew.email: 15426
        data.flight.assignments.crew.employeeNumber: 9984
        data.flight.assignments.crew.employer: 5760
        data.flight.assignments.crew.hiredOn: 8448
        data.flight.assignments.crew.hoursLast28Days: 7680
        data.flight.assignments.crew.hoursLast365Days: 8448
        data.flight.assignments.crew.id: 5376
        data.flight.assignments.crew.isInstructor: 7646
        data.flight.assignments.crew.lastTrainingAt: 14976
        data.flight.assignments.crew.leaveDaysLeft: 6805
        data.flight.assignments.crew.licenceNumber: 9984
        data.flight.assignments.crew.medicalClass: 6144
        data.flight.assignments.crew.medicalExpiresOn: 11904
        data.flight.assignments.crew.name: 8565
        data.flight.assignments.crew.passportCountry: 8448
        data.flight.assignments.crew.passportExpiresOn: 12288
        data.flight.assignments.crew.phone: 9600
        data.flight.assignments.crew.rank: 6432
        data.flight.assignments.crew.revision: 4961
        data.flight.assignments.crew.secondLanguage: 8890
        data.flight.assignments.crew.seniority: 6046
        data.flight.assignments.crew.status: 6215
        data.flight.assignments.crew.totalHours: 6765
        data.flight.assignments.crew.typeRatings.certificateNumber: 20119
        data.flight.assignments.crew.typeRatings.expiresAt: 22066
        data.flight.assignments.crew.typeRatings.hoursOnType: 11245
        data.flight.assignments.crew.typeRatings.issuedAt: 21417
        data.flight.assignments.crew.typeRatings.model: 9086
        data.flight.assignments.crew.typeRatings.trainingCentre: 16539
        data.flight.assignments.crew.updatedAt: 13056
        data.flight.assignments.crewId: 6912
        data.flight.assignments.flightId: 7680
        data.flight.assignments.id: 5376
        data.flight.assignments.layoverHotel: 8533
        data.flight.assignments.method: 1319
        data.flight.assignments.pairing: 6528
        data.flight.assignments.reportMinutesBefore: 9216
        data.flight.assignments.role: 6432
        data.flight.assignments.updatedAt: 13056
        data.flight.baggageBelt: 2094
        data.flight.blockMinutes: 2174
        data.flight.boardingGroups: 2178
        data.flight.cancellationReason: 3073
        data.flight.cargoKg: 1664
        data.flight.carrier: 1694
        data.flight.checkInClosesMinutes: 3025
        data.flight.checkInDesks: 2647
        data.flight.checkedBags: 1968
        data.flight.costIndex: 1694
        data.flight.createdAt: 4114
        data.flight.cruiseLevel: 2057
        data.flight.delayMinutes: 2288
        data.flight.delayReason: 2324
        data.flight.destination: 2299
        data.flight.dispatchDesk: 2783
        data.flight.distanceKm: 2063
        data.flight.estimatedArrival: 4889
        data.flight.estimatedDeparture: 5131
        data.flight.extendedRange: 2489
        data.flight.flightNumber: 2769
        data.flight.gate: 1428
        data.flight.id: 1694
        data.flight.mealService: 2476
        data.flight.onTimePercent: 2178
        data.flight.origin: 1694
        data.flight.petsAllowed: 2229
        data.flight.plannedFuelKg: 2510
        data.flight.remarks: 2232
        data.flight.remoteStand: 2288
        data.flight.revision: 1485
        data.flight.scheduleSeason: 2662
        data.flight.scheduledArrival: 4961
        data.flight.scheduledDeparture: 5203
        data.flight.seatsOffered: 2165
        data.flight.seatsSold: 1772
        data.flight.serviceType: 2802
        data.flight.standbyCount: 1963
        data.flight.status: 2402
        data.flight.terminal: 1694
        data.flight.updatedAt: 4114
        data.flight.wifiOffered: 2199
        data.flights.items.aircraft.advisories: 330
        data.flights.items.aircraft.advisories.requiresGrounding: 2081
        data.flights.items.aircraft.advisories.resolvedAt: 2490
        data.flights.items.aircraftId: 1540
        data.flights.items.arrivalGate: 1308
        data.flights.items.arrivalTerminal: 1470
        data.flights.items.baggageBelt: 1217
        data.flights.items.blockMinutes: 1249
        data.flights.items.boardingGroups: 1260
        data.flights.items.cancellationReason: 1856
        data.flights.items.cargoKg: 971
        data.flights.items.carrier: 980
        data.flights.items.checkInClosesMinutes: 1750
        data.flights.items.checkInDesks: 1532
        data.flights.items.checkedBags: 1145
        data.flights.items.costIndex: 980
        data.flights.items.createdAt: 2380
        data.flights.items.cruiseLevel: 1190
        data.flights.items.delayMinutes: 1325
        data.flights.items.delayReason: 1312
        data.flights.items.destination: 1330
        data.flights.items.dispatchDesk: 1610
        data.flights.items.distanceKm: 1171
        data.flights.items.estimatedArrival: 2690
        data.flights.items.estimatedDeparture: 2830
        data.flights.items.extendedRange: 1463
        data.flights.items.flightNumber: 1603
        data.flights.items.gate: 817
        data.flights.items.id: 1960
        data.flights.items.mealService: 1445
        data.flights.items.onTimePercent: 1260
        data.flights.items.origin: 980
        data.flights.items.petsAllowed: 1286
        data.flights.items.plannedFuelKg: 1446
        data.flights.items.remarks: 1175
        data.flights.items.remoteStand: 1322
        data.flights.items.revision: 862
        data.flights.items.scheduleSeason: 1540
        data.flights.items.scheduledArrival: 2870
        data.flights.items.scheduledDeparture: 3010
        data.flights.items.seatsOffered: 1254
        data.flights.items.seatsSold: 1024
        data.flights.items.serviceType: 1621
        data.flights.items.standbyCount: 1136
        data.flights.items.status: 1392
        data.flights.items.terminal: 980
        data.flights.items.updatedAt: 2380
        data.flights.items.wifiOffered: 1273
        data.flights.nextCursor: 58
        data.flights.total: 22
        data.flightsByIds.aircraft.homeBase: 320
        data.flightsByIds.aircraft.model: 1064
        data.flightsByIds.arrivalGate: 469
        data.flightsByIds.arrivalTerminal: 525
        data.flightsByIds.assignments.crew.base: 240
        data.flightsByIds.assignments.crew.name: 47
        data.flightsByIds.assignments.crew.typeRatings.expiresAt: 11390
        data.flightsByIds.assignments.crew.typeRatings.model: 4690
        data.flightsByIds.assignments.role: 38
        data.flightsByIds.baggageBelt: 433
        data.flightsByIds.blockMinutes: 450
        data.flightsByIds.carrier: 350
        data.flightsByIds.destination: 475
        data.flightsByIds.distanceKm: 426
        data.flightsByIds.estimatedDeparture: 1057
        data.flightsByIds.flightNumber: 574
        data.flightsByIds.gate: 295
        data.flightsByIds.id: 1680
        data.flightsByIds.origin: 350
        data.flightsByIds.scheduledArrival: 1025
        data.flightsByIds.scheduledDeparture: 1075
        data.flightsByIds.status: 494
        data.flightsByIds.terminal: 350
        data.flightsByNumbers.aircraftId: 1672
        data.flightsByNumbers.arrivalGate: 1427
        data.flightsByNumbers.arrivalTerminal: 1596
        data.flightsByNumbers.baggageBelt: 1316
        data.flightsByNumbers.blockMinutes: 1357
        data.flightsByNumbers.boardingGroups: 1368
        data.flightsByNumbers.cancellationReason: 1928
        data.flightsByNumbers.cargoKg: 1050
        data.flightsByNumbers.carrier: 1064
        data.flightsByNumbers.checkInClosesMinutes: 1900
        data.flightsByNumbers.checkInDesks: 1660
        data.flightsByNumbers.checkedBags: 1249
        data.flightsByNumbers.costIndex: 1064
        data.flightsByNumbers.createdAt: 2584
        data.flightsByNumbers.cruiseLevel: 1292
        data.flightsByNumbers.delayMinutes: 1417
        data.flightsByNumbers.delayReason: 1614
        data.flightsByNumbers.destination: 1444
        data.flightsByNumbers.dispatchDesk: 1748
        data.flightsByNumbers.distanceKm: 1283
        data.flightsByNumbers.estimatedArrival: 3062
        data.flightsByNumbers.estimatedDeparture: 3214
        data.flightsByNumbers.extendedRange: 1574
        data.flightsByNumbers.flightNumber: 3478
        data.flightsByNumbers.gate: 1798
        data.flightsByNumbers.id: 1064
        data.flightsByNumbers.mealService: 1571
        data.flightsByNumbers.onTimePercent: 1368
        data.flightsByNumbers.origin: 1064
        data.flightsByNumbers.petsAllowed: 1400
        data.flightsByNumbers.plannedFuelKg: 1575
        data.flightsByNumbers.remarks: 1553
        data.flightsByNumbers.remoteStand: 1435
        data.flightsByNumbers.revision: 935
        data.flightsByNumbers.scheduleSeason: 1672
        data.flightsByNumbers.scheduledArrival: 3116
        data.flightsByNumbers.scheduledDeparture: 6536
        data.flightsByNumbers.seatsOffered: 1356
        data.flightsByNumbers.seatsSold: 1115
        data.flightsByNumbers.serviceType: 1764
        data.flightsByNumbers.standbyCount: 1232
        data.flightsByNumbers.status: 1484
        data.flightsByNumbers.terminal: 1064
        data.flightsByNumbers.updatedAt: 2584
        data.flightsByNumbers.wifiOffered: 1380
  M-G2:
    definitions:
      AircraftDetail: 69
      CrewCurrency: 70
      CrewDetail: 61
      FlightAirworthiness: 94
      FlightRoster: 79
      FlightSchedule: 84
      FlightsByOrigin: 125
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 1, definition_tokens: 582, result_tokens: 130, ratio: 0.2405}
          tools:
            FlightSchedule: {calls: 1, result_tokens: 130}
        M1@5:
          total: {calls: 1, definition_tokens: 582, result_tokens: 606, ratio: 0.1937}
          tools:
            FlightSchedule: {calls: 1, result_tokens: 606}
        M1@20:
          total: {calls: 1, definition_tokens: 582, result_tokens: 2388, ratio: 0.1645}
          tools:
            FlightSchedule: {calls: 1, result_tokens: 2388}
        M1@50:
          total: {calls: 1, definition_tokens: 582, result_tokens: 5904, ratio: 0.1568}
          tools:
            FlightSchedule: {calls: 1, result_tokens: 5904}
        M2@1:
          total: {calls: 2, definition_tokens: 582, result_tokens: 801, ratio: 0.2273}
          tools:
            FlightAirworthiness: {calls: 1, result_tokens: 186}
            FlightRoster: {calls: 1, result_tokens: 615}
        M3@5:
          total: {calls: 10, definition_tokens: 582, result_tokens: 3944, ratio: 0.2315}
          tools:
            FlightAirworthiness: {calls: 5, result_tokens: 1192}
            FlightRoster: {calls: 5, result_tokens: 2752}
        M3@20:
          total: {calls: 40, definition_tokens: 582, result_tokens: 14029, ratio: 0.2166}
          tools:
            FlightAirworthiness: {calls: 20, result_tokens: 3679}
            FlightRoster: {calls: 20, result_tokens: 10350}
        M3@50:
          total: {calls: 100, definition_tokens: 582, result_tokens: 35314, ratio: 0.2188}
          tools:
            FlightAirworthiness: {calls: 50, result_tokens: 9750}
            FlightRoster: {calls: 50, result_tokens: 25564}
        M4@20:
          total: {calls: 21, definition_tokens: 582, result_tokens: 5534, ratio: 0.1861}
          tools:
            FlightAirworthiness: {calls: 20, result_tokens: 3865}
            FlightsByOrigin: {calls: 1, result_tokens: 1669}
        M4@50:
          total: {calls: 51, definition_tokens: 582, result_tokens: 14296, ratio: 0.19}
          tools:
            FlightAirworthiness: {calls: 50, result_tokens: 10195}
            FlightsByOrigin: {calls: 1, result_tokens: 4101}
        M6@20:
          total: {calls: 78, definition_tokens: 582, result_tokens: 17410, ratio: 0.3564}
          tools:
            AircraftDetail: {calls: 19, result_tokens: 1491}
            CrewDetail: {calls: 19, result_tokens: 1552}
            FlightAirworthiness: {calls: 20, result_tokens: 3978}
            FlightRoster: {calls: 20, result_tokens: 10389}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 582, result_tokens: 130, ratio: 0.2414}
          tools:
            FlightSchedule: {calls: 1, result_tokens: 130}
        M1@5:
          total: {calls: 5, definition_tokens: 582, result_tokens: 646, ratio: 0.1867}
          tools:
            FlightSchedule: {calls: 5, result_tokens: 646}
        M1@20:
          total: {calls: 20, definition_tokens: 582, result_tokens: 2578, ratio: 0.1564}
          tools:
            FlightSchedule: {calls: 20, result_tokens: 2578}
        M1@50:
          total: {calls: 50, definition_tokens: 582, result_tokens: 6391, ratio: 0.1486}
          tools:
            FlightSchedule: {calls: 50, result_tokens: 6391}
        M2@1:
          total: {calls: 2, definition_tokens: 582, result_tokens: 801, ratio: 0.2107}
          tools:
            FlightAirworthiness: {calls: 1, result_tokens: 186}
            FlightRoster: {calls: 1, result_tokens: 615}
        M3@5:
          total: {calls: 10, definition_tokens: 582, result_tokens: 3944, ratio: 0.1898}
          tools:
            FlightAirworthiness: {calls: 5, result_tokens: 1192}
            FlightRoster: {calls: 5, result_tokens: 2752}
        M3@20:
          total: {calls: 40, definition_tokens: 582, result_tokens: 14029, ratio: 0.1697}
          tools:
            FlightAirworthiness: {calls: 20, result_tokens: 3679}
            FlightRoster: {calls: 20, result_tokens: 10350}
        M3@50:
          total: {calls: 100, definition_tokens: 582, result_tokens: 35314, ratio: 0.1702}
          tools:
            FlightAirworthiness: {calls: 50, result_tokens: 9750}
            FlightRoster: {calls: 50, result_tokens: 25564}
        M4@20:
          total: {calls: 21, definition_tokens: 582, result_tokens: 5534, ratio: 0.176}
          tools:
            FlightAirworthiness: {calls: 20, result_tokens: 3865}
            FlightsByOrigin: {calls: 1, result_tokens: 1669}
        M4@50:
          total: {calls: 51, definition_tokens: 582, result_tokens: 14296, ratio: 0.1792}
          tools:
            FlightAirworthiness: {calls: 50, result_tokens: 10195}
            FlightsByOrigin: {calls: 1, result_tokens: 4101}
        M6@20:
          total: {calls: 78, definition_tokens: 582, result_tokens: 17410, ratio: 0.2502}
          tools:
            AircraftDetail: {calls: 19, result_tokens: 1491}
            CrewDetail: {calls: 19, result_tokens: 1552}
            FlightAirworthiness: {calls: 20, result_tokens: 3978}
            FlightRoster: {calls: 20, result_tokens: 10389}
    fields:
      AircraftDetail:
        data.aircraft.businessSeats: 662
        data.aircraft.deliveredOn: 988
        data.aircraft.economySeats: 678
        data.aircraft.firstSeats: 554
        data.aircraft.flightCycles: 738
        data.aircraft.flightHours: 714
        data.aircraft.homeBase: 608
        data.aircraft.id: 532
        data.aircraft.model: 532
        data.aircraft.operator: 570
        data.aircraft.registration: 874
        data.aircraft.status: 656
      CrewDetail:
        data.crewMember.base: 456
        data.crewMember.email: 1508
        data.crewMember.employeeNumber: 988
        data.crewMember.employer: 570
        data.crewMember.hiredOn: 836
        data.crewMember.id: 532
        data.crewMember.name: 826
        data.crewMember.phone: 950
        data.crewMember.rank: 570
        data.crewMember.status: 606
      FlightAirworthiness:
        data.flight.aircraft.advisories: 1680
        data.flight.aircraft.advisories.description: 49348
        data.flight.aircraft.advisories.issuedAt: 12738
        data.flight.aircraft.advisories.priority: 7744
        data.flight.aircraft.advisories.reference: 10036
        data.flight.aircraft.advisories.requiresGrounding: 9568
        data.flight.aircraft.advisories.resolvedAt: 11422
        data.flight.aircraft.advisories.system: 8376
        data.flight.aircraft.id: 4648
        data.flight.aircraft.lastInspectionAt: 13612
        data.flight.aircraft.lastInspectionType: 9960
        data.flight.aircraft.model: 4648
        data.flight.aircraft.nextInspectionDue: 13944
        data.flight.aircraft.nextInspectionType: 9960
        data.flight.aircraft.registration: 7636
        data.flight.flightNumber: 7596
        data.flight.id: 4648
      FlightRoster:
        data.flight.assignments.crew.id: 10752
        data.flight.assignments.crew.name: 17130
        data.flight.assignments.crew.rank: 12864
        data.flight.assignments.crew.typeRatings.expiresAt: 55828
        data.flight.assignments.crew.typeRatings.issuedAt: 54186
        data.flight.assignments.crew.typeRatings.model: 22988
        data.flight.assignments.role: 12864
        data.flight.flightNumber: 4390
        data.flight.id: 2688
        data.flight.scheduledDeparture: 8256
      FlightSchedule:
        data.flightsByNumbers.carrier: 2128
        data.flightsByNumbers.delayMinutes: 2834
        data.flightsByNumbers.destination: 2888
        data.flightsByNumbers.estimatedArrival: 6124
        data.flightsByNumbers.estimatedDeparture: 6428
        data.flightsByNumbers.flightNumber: 3478
        data.flightsByNumbers.gate: 1798
        data.flightsByNumbers.id: 2128
        data.flightsByNumbers.origin: 2128
        data.flightsByNumbers.scheduledArrival: 6232
        data.flightsByNumbers.scheduledDeparture: 6536
        data.flightsByNumbers.status: 2968
        data.flightsByNumbers.terminal: 2128
      FlightsByOrigin:
        data.flights.items.carrier: 1960
        data.flights.items.delayMinutes: 2650
        data.flights.items.destination: 2660
        data.flights.items.estimatedDeparture: 5660
        data.flights.items.flightNumber: 3206
        data.flights.items.gate: 1634
        data.flights.items.id: 1960
        data.flights.items.origin: 1960
        data.flights.items.scheduledDeparture: 6020
        data.flights.items.status: 2784
        data.flights.items.terminal: 1960
  M-G3:
    definitions:
      execute: 57
      search: 90
      validate: 39
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 2, definition_tokens: 186, result_tokens: 1495, ratio: 0.5677}
          tools:
            execute: {calls: 1, result_tokens: 40}
            search: {calls: 1, result_tokens: 1455}
        M1@5:
          total: {calls: 2, definition_tokens: 186, result_tokens: 1616, ratio: 0.2939}
          tools:
            execute: {calls: 1, result_tokens: 161}
            search: {calls: 1, result_tokens: 1455}
        M1@20:
          total: {calls: 2, definition_tokens: 186, result_tokens: 2066, ratio: 0.1247}
          tools:
            execute: {calls: 1, result_tokens: 611}
            search: {calls: 1, result_tokens: 1455}
        M1@50:
          total: {calls: 2, definition_tokens: 186, result_tokens: 2966, ratio: 0.0762}
          tools:
            execute: {calls: 1, result_tokens: 1511}
            search: {calls: 1, result_tokens: 1455}
        M2@1:
          total: {calls: 4, definition_tokens: 186, result_tokens: 4497, ratio: 0.7697}
          tools:
            execute: {calls: 1, result_tokens: 179}
            search: {calls: 3, result_tokens: 4318}
        M3@5:
          total: {calls: 4, definition_tokens: 186, result_tokens: 5021, ratio: 0.2663}
          tools:
            execute: {calls: 1, result_tokens: 703}
            search: {calls: 3, result_tokens: 4318}
        M3@20:
          total: {calls: 4, definition_tokens: 186, result_tokens: 6970, ratio: 0.1061}
          tools:
            execute: {calls: 1, result_tokens: 2652}
            search: {calls: 3, result_tokens: 4318}
        M3@50:
          total: {calls: 4, definition_tokens: 186, result_tokens: 11072, ratio: 0.0686}
          tools:
            execute: {calls: 1, result_tokens: 6754}
            search: {calls: 3, result_tokens: 4318}
        M4@20:
          total: {calls: 3, definition_tokens: 186, result_tokens: 3480, ratio: 0.1115}
          tools:
            execute: {calls: 1, result_tokens: 751}
            search: {calls: 2, result_tokens: 2729}
        M4@50:
          total: {calls: 3, definition_tokens: 186, result_tokens: 4749, ratio: 0.063}
          tools:
            execute: {calls: 1, result_tokens: 2020}
            search: {calls: 2, result_tokens: 2729}
        M5@5:
          total: {calls: 2, definition_tokens: 186, result_tokens: 2444, ratio: 0.4302}
          tools:
            execute: {calls: 1, result_tokens: 643}
            search: {calls: 1, result_tokens: 1801}
        M5@20:
          total: {calls: 2, definition_tokens: 186, result_tokens: 4329, ratio: 0.2532}
          tools:
            execute: {calls: 1, result_tokens: 2528}
            search: {calls: 1, result_tokens: 1801}
        M6@20:
          total: {calls: 3, definition_tokens: 186, result_tokens: 3775, ratio: 0.0785}
          tools:
            execute: {calls: 1, result_tokens: 533}
            search: {calls: 2, result_tokens: 3242}
      scripted-naive:
        M1@1:
          total: {calls: 2, definition_tokens: 186, result_tokens: 1801, ratio: 0.6736}
          tools:
            execute: {calls: 1, result_tokens: 346}
            search: {calls: 1, result_tokens: 1455}
        M1@5:
          total: {calls: 6, definition_tokens: 186, result_tokens: 3187, ratio: 0.5127}
          tools:
            execute: {calls: 5, result_tokens: 1732}
            search: {calls: 1, result_tokens: 1455}
        M1@20:
          total: {calls: 21, definition_tokens: 186, result_tokens: 8380, ratio: 0.4238}
          tools:
            execute: {calls: 20, result_tokens: 6925}
            search: {calls: 1, result_tokens: 1455}
        M1@50:
          total: {calls: 51, definition_tokens: 186, result_tokens: 18733, ratio: 0.4031}
          tools:
            execute: {calls: 50, result_tokens: 17278}
            search: {calls: 1, result_tokens: 1455}
        M2@1:
          total: {calls: 4, definition_tokens: 186, result_tokens: 6778, ratio: 1.0608}
          tools:
            execute: {calls: 1, result_tokens: 2460}
            search: {calls: 3, result_tokens: 4318}
        M3@5:
          total: {calls: 8, definition_tokens: 186, result_tokens: 16135, ratio: 0.6846}
          tools:
            execute: {calls: 5, result_tokens: 11817}
            search: {calls: 3, result_tokens: 4318}
        M3@20:
          total: {calls: 23, definition_tokens: 186, result_tokens: 50564, ratio: 0.5894}
          tools:
            execute: {calls: 20, result_tokens: 46246}
            search: {calls: 3, result_tokens: 4318}
        M3@50:
          total: {calls: 53, definition_tokens: 186, result_tokens: 119496, ratio: 0.5675}
          tools:
            execute: {calls: 50, result_tokens: 115178}
            search: {calls: 3, result_tokens: 4318}
        M4@20:
          total: {calls: 23, definition_tokens: 186, result_tokens: 17489, ratio: 0.5085}
          tools:
            execute: {calls: 21, result_tokens: 14760}
            search: {calls: 2, result_tokens: 2729}
        M4@50:
          total: {calls: 51, definition_tokens: 186, result_tokens: 39541, ratio: 0.4785}
          tools:
            execute: {calls: 49, result_tokens: 36812}
            search: {calls: 2, result_tokens: 2729}
        M5@5:
          total: {calls: 6, definition_tokens: 186, result_tokens: 3519, ratio: 0.575}
          tools:
            execute: {calls: 5, result_tokens: 1718}
            search: {calls: 1, result_tokens: 1801}
        M5@20:
          total: {calls: 21, definition_tokens: 186, result_tokens: 8637, ratio: 0.4494}
          tools:
            execute: {calls: 20, result_tokens: 6836}
            search: {calls: 1, result_tokens: 1801}
        M6@20:
          total: {calls: 22, definition_tokens: 186, result_tokens: 39084, ratio: 0.5461}
          tools:
            execute: {calls: 20, result_tokens: 35842}
            search: {calls: 2, result_tokens: 3242}
    fields:
      execute:
        data.aircraft.advisories: 315
        data.aircraft.advisories.description: 10521
        data.aircraft.advisories.id: 1245
        data.aircraft.advisories.issuedAt: 2739
        data.aircraft.advisories.labourHours: 1333
        data.aircraft.advisories.priority: 1667
        data.aircraft.advisories.reference: 2158
        data.aircraft.advisories.requiresGrounding: 2056
        data.aircraft.advisories.resolvedAt: 2473
        data.aircraft.advisories.source: 1813
        data.aircraft.advisories.system: 1755
        data.aircraft.advisories.workOrder: 1909
        data.aircraft.apuHours: 1060
        data.aircraft.businessSeats: 1180
        data.aircraft.certificateExpiresOn: 2380
        data.aircraft.deferredDefects: 1292
        data.aircraft.deliveredOn: 1768
        data.aircraft.economySeats: 1218
        data.aircraft.engineType: 1590
        data.aircraft.extendedRangeMinutes: 1801
        data.aircraft.firstSeats: 996
        data.aircraft.flightCycles: 1314
        data.aircraft.flightHours: 1277
        data.aircraft.fuelCapacityKg: 1514
        data.aircraft.hasSeatPower: 1325
        data.aircraft.hasWifi: 958
        data.aircraft.homeBase: 1088
        data.aircraft.id: 952
        data.aircraft.lastInspectionAt: 2788
        data.aircraft.lastInspectionType: 2040
        data.aircraft.lavatories: 952
        data.aircraft.leaseEndsOn: 1584
        data.aircraft.lessor: 1680
        data.aircraft.livery: 1292
        data.aircraft.maintenanceProvider: 2605
        data.aircraft.maxTakeoffKg: 1384
        data.aircraft.model: 952
        data.aircraft.nextInspectionDue: 2856
        data.aircraft.nextInspectionType: 2040
        data.aircraft.operator: 1020
        data.aircraft.ownership: 1369
        data.aircraft.rangeKm: 976
        data.aircraft.registration: 1564
        data.aircraft.revision: 921
        data.aircraft.serialNumber: 1496
        data.aircraft.status: 1163
        data.aircraft.updatedAt: 2312
        data.flight.aircraft.apuHours: 1504
        data.flight.aircraft.businessSeats: 1668
        data.flight.aircraft.certificateExpiresOn: 3360
        data.flight.aircraft.deferredDefects: 1824
        data.flight.aircraft.deliveredOn: 2496
        data.flight.aircraft.economySeats: 1714
        data.flight.aircraft.engineType: 2248
        data.flight.aircraft.extendedRangeMinutes: 2534
        data.flight.aircraft.firstSeats: 1404
        data.flight.aircraft.flightCycles: 1856
        data.flight.aircraft.flightHours: 1815
        data.flight.aircraft.fuelCapacityKg: 2134
        data.flight.aircraft.hasSeatPower: 1850
        data.flight.aircraft.hasWifi: 1357
        data.flight.aircraft.homeBase: 1536
        data.flight.aircraft.id: 1344
        data.flight.aircraft.lastInspectionAt: 3936
        data.flight.aircraft.lastInspectionType: 2880
        data.flight.aircraft.lavatories: 1344
        data.flight.aircraft.leaseEndsOn: 2296
        data.flight.aircraft.lessor: 2504
        data.flight.aircraft.livery: 1824
        data.flight.aircraft.maintenanceProvider: 3698
        data.flight.aircraft.maxTakeoffKg: 1956
        data.flight.aircraft.model: 1344
        data.flight.aircraft.nextInspectionDue: 4032
        data.flight.aircraft.nextInspectionType: 2880
        data.flight.aircraft.operator: 1440
        data.flight.aircraft.ownership: 1973
        data.flight.aircraft.rangeKm: 1380
        data.flight.aircraft.registration: 2208
        data.flight.aircraft.revision: 1295
        data.flight.aircraft.serialNumber: 2112
        data.flight.aircraft.status: 1653
        data.flight.aircraft.updatedAt: 3264
        data.flight.aircraftId: 2662
        data.flight.arrivalGate: 2277
        data.flight.arrivalTerminal: 2541
        data.flight.assignments.acknowledged: 7340
        data.flight.assignments.assignedAt: 13440
        data.flight.assignments.crew.base: 4608
        data.flight.assignments.crew.email: 15426
        data.flight.assignments.crew.employeeNumber: 9984
        data.flight.assignments.crew.employer: 5760
        data.flight.assignments.crew.hiredOn: 8448
        data.flight.assignments.crew.hoursLast28Days: 7680
        data.flight.assignments.crew.hoursLast365Days: 8448
        data.flight.assignments.crew.id: 5376
        data.flight.assignments.crew.isInstructor: 7646
        data.flight.assignments.crew.lastTrainingAt: 14976
        data.flight.assignments.crew.leaveDaysLeft: 6805
        data.flight.assignments.crew.licenceNumber: 9984
        data.flight.assignments.crew.medicalClass: 6144
        data.flight.assignments.crew.medicalExpiresOn: 11904
        data.flight.assignments.crew.name: 8565
        data.flight.assignments.crew.passportCountry: 8448
        data.flight.assignments.crew.passportExpiresOn: 12288
        data.flight.assignments.crew.phone: 9600
        data.flight.assignments.crew.rank: 6432
        data.flight.assignments.crew.revision: 4961
        data.flight.assignments.crew.secondLanguage: 8890
        data.flight.assignments.crew.seniority: 6046
        data.flight.assignments.crew.status: 6215
        data.flight.assignments.crew.totalHours: 6765
        data.flight.assignments.crew.typeRatings.certificateNumber: 20119
        data.flight.assignments.crew.typeRatings.expiresAt: 22066
        data.flight.assignments.crew.typeRatings.hoursOnType: 11245
        data.flight.assignments.crew.typeRatings.issuedAt: 21417
        data.flight.assignments.crew.typeRatings.model: 9086
        data.flight.assignments.crew.typeRatings.trainingCentre: 16539
        data.flight.assignments.crew.updatedAt: 13056
        data.flight.assignments.crewId: 6912
        data.flight.assignments.flightId: 7680
        data.flight.assignments.id: 5376
        data.flight.assignments.layoverHotel: 8533
        data.flight.assignments.method: 6211
        data.flight.assignments.pairing: 6528
        data.flight.assignments.reportMinutesBefore: 9216
        data.flight.assignments.role: 6432
        data.flight.assignments.updatedAt: 13056
        data.flight.baggageBelt: 2094
        data.flight.blockMinutes: 2174
        data.flight.boardingGroups: 2178
        data.flight.cancellationReason: 3073
        data.flight.cargoKg: 1664
        data.flight.carrier: 1694
        data.flight.checkInClosesMinutes: 3025
        data.flight.checkInDesks: 2647
        data.flight.checkedBags: 1968
        data.flight.costIndex: 1694
        data.flight.createdAt: 4114
        data.flight.cruiseLevel: 2057
        data.flight.delayMinutes: 2288
        data.flight.delayReason: 2324
        data.flight.destination: 2299
        data.flight.dispatchDesk: 2783
        data.flight.distanceKm: 2063
        data.flight.estimatedArrival: 4889
        data.flight.estimatedDeparture: 5131
        data.flight.extendedRange: 2489
        data.flight.flightNumber: 2769
        data.flight.gate: 1428
        data.flight.id: 1694
        data.flight.mealService: 2476
        data.flight.onTimePercent: 2178
        data.flight.origin: 1694
        data.flight.petsAllowed: 2229
        data.flight.plannedFuelKg: 2510
        data.flight.remarks: 2232
        data.flight.remoteStand: 2288
        data.flight.revision: 1485
        data.flight.scheduleSeason: 2662
        data.flight.scheduledArrival: 4961
        data.flight.scheduledDeparture: 5203
        data.flight.seatsOffered: 2165
        data.flight.seatsSold: 1772
        data.flight.serviceType: 2802
        data.flight.standbyCount: 1963
        data.flight.status: 2402
        data.flight.terminal: 1694
        data.flight.updatedAt: 4114
        data.flight.wifiOffered: 2199
        data.flights.items.aircraft.advisories: 330
        data.flights.items.aircraft.advisories.requiresGrounding: 2081
        data.flights.items.aircraft.advisories.resolvedAt: 2490
        data.flights.items.aircraftId: 1540
        data.flights.items.arrivalGate: 1308
        data.flights.items.arrivalTerminal: 1470
        data.flights.items.baggageBelt: 1217
        data.flights.items.blockMinutes: 1249
        data.flights.items.boardingGroups: 1260
        data.flights.items.cancellationReason: 1856
        data.flights.items.cargoKg: 971
        data.flights.items.carrier: 980
        data.flights.items.checkInClosesMinutes: 1750
        data.flights.items.checkInDesks: 1532
        data.flights.items.checkedBags: 1145
        data.flights.items.costIndex: 980
        data.flights.items.createdAt: 2380
        data.flights.items.cruiseLevel: 1190
        data.flights.items.delayMinutes: 1325
        data.flights.items.delayReason: 1312
        data.flights.items.destination: 1330
        data.flights.items.dispatchDesk: 1610
        data.flights.items.distanceKm: 1171
        data.flights.items.estimatedArrival: 2690
        data.flights.items.estimatedDeparture: 2830
        data.flights.items.extendedRange: 1463
        data.flights.items.flightNumber: 1603
        data.flights.items.gate: 817
        data.flights.items.id: 1960
        data.flights.items.mealService: 1445
        data.flights.items.onTimePercent: 1260
        data.flights.items.origin: 980
        data.flights.items.petsAllowed: 1286
        data.flights.items.plannedFuelKg: 1446
        data.flights.items.remarks: 1175
        data.flights.items.remoteStand: 1322
        data.flights.items.revision: 862
        data.flights.items.scheduleSeason: 1540
        data.flights.items.scheduledArrival: 2870
        data.flights.items.scheduledDeparture: 3010
        data.flights.items.seatsOffered: 1254
        data.flights.items.seatsSold: 1024
        data.flights.items.serviceType: 1621
        data.flights.items.standbyCount: 1136
        data.flights.items.status: 1392
        data.flights.items.terminal: 980
        data.flights.items.updatedAt: 2380
        data.flights.items.wifiOffered: 1273
        data.flights.nextCursor: 58
        data.flights.total: 22
        data.flightsByIds.aircraft.homeBase: 320
        data.flightsByIds.aircraft.model: 1064
        data.flightsByIds.arrivalGate: 469
        data.flightsByIds.arrivalTerminal: 525
        data.flightsByIds.assignments.crew.base: 240
        data.flightsByIds.assignments.crew.name: 47
        data.flightsByIds.assignments.crew.typeRatings.expiresAt: 11390
        data.flightsByIds.assignments.crew.typeRatings.model: 4690
        data.flightsByIds.assignments.role: 38
        data.flightsByIds.baggageBelt: 433
        data.flightsByIds.blockMinutes: 450
        data.flightsByIds.carrier: 350
        data.flightsByIds.destination: 475
        data.flightsByIds.distanceKm: 426
        data.flightsByIds.estimatedDeparture: 1057
        data.flightsByIds.flightNumber: 574
        data.flightsByIds.gate: 295
        data.flightsByIds.id: 1680
        data.flightsByIds.origin: 350
        data.flightsByIds.scheduledArrival: 1025
        data.flightsByIds.scheduledDeparture: 1075
        data.flightsByIds.status: 494
        data.flightsByIds.terminal: 350
        data.flightsByNumbers.aircraftId: 1672
        data.flightsByNumbers.arrivalGate: 1427
        data.flightsByNumbers.arrivalTerminal: 1596
        data.flightsByNumbers.baggageBelt: 1316
        data.flightsByNumbers.blockMinutes: 1357
        data.flightsByNumbers.boardingGroups: 1368
        data.flightsByNumbers.cancellationReason: 1928
        data.flightsByNumbers.cargoKg: 1050
        data.flightsByNumbers.carrier: 1064
        data.flightsByNumbers.checkInClosesMinutes: 1900
        data.flightsByNumbers.checkInDesks: 1660
        data.flightsByNumbers.checkedBags: 1249
        data.flightsByNumbers.costIndex: 1064
        data.flightsByNumbers.createdAt: 2584
        data.flightsByNumbers.cruiseLevel: 1292
        data.flightsByNumbers.delayMinutes: 1417
        data.flightsByNumbers.delayReason: 1614
        data.flightsByNumbers.destination: 1444
        data.flightsByNumbers.dispatchDesk: 1748
        data.flightsByNumbers.distanceKm: 1283
        data.flightsByNumbers.estimatedArrival: 3062
        data.flightsByNumbers.estimatedDeparture: 3214
        data.flightsByNumbers.extendedRange: 1574
        data.flightsByNumbers.flightNumber: 3478
        data.flightsByNumbers.gate: 1798
        data.flightsByNumbers.id: 1064
        data.flightsByNumbers.mealService: 1571
        data.flightsByNumbers.onTimePercent: 1368
        data.flightsByNumbers.origin: 1064
        data.flightsByNumbers.petsAllowed: 1400
        data.flightsByNumbers.plannedFuelKg: 1575
        data.flightsByNumbers.remarks: 1553
        data.flightsByNumbers.remoteStand: 1435
        data.flightsByNumbers.revision: 935
        data.flightsByNumbers.scheduleSeason: 1672
        data.flightsByNumbers.scheduledArrival: 3116
        data.flightsByNumbers.scheduledDeparture: 6536
        data.flightsByNumbers.seatsOffered: 1356
        data.flightsByNumbers.seatsSold: 1115
        data.flightsByNumbers.serviceType: 1764
        data.flightsByNumbers.standbyCount: 1232
        data.flightsByNumbers.status: 1484
        data.flightsByNumbers.terminal: 1064
        data.flightsByNumbers.updatedAt: 2584
        data.flightsByNumbers.wifiOffered: 1380
  M-G4:
    definitions:
      AircraftDetails: 77
      CrewCurrencies: 78
      CrewDetails: 68
      FlightRosters: 88
      FlightSchedule: 84
      FlightsAirworthiness: 103
      FlightsByOrigin: 125
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 1, definition_tokens: 623, result_tokens: 130, ratio: 0.2543}
          tools:
            FlightSchedule: {calls: 1, result_tokens: 130}
        M1@5:
          total: {calls: 1, definition_tokens: 623, result_tokens: 606, ratio: 0.2004}
          tools:
            FlightSchedule: {calls: 1, result_tokens: 606}
        M1@20:
          total: {calls: 1, definition_tokens: 623, result_tokens: 2388, ratio: 0.1668}
          tools:
            FlightSchedule: {calls: 1, result_tokens: 2388}
        M1@50:
          total: {calls: 1, definition_tokens: 623, result_tokens: 5904, ratio: 0.1578}
          tools:
            FlightSchedule: {calls: 1, result_tokens: 5904}
        M2@1:
          total: {calls: 2, definition_tokens: 623, result_tokens: 809, ratio: 0.2354}
          tools:
            FlightRosters: {calls: 1, result_tokens: 619}
            FlightsAirworthiness: {calls: 1, result_tokens: 190}
        M3@5:
          total: {calls: 2, definition_tokens: 623, result_tokens: 3908, ratio: 0.2317}
          tools:
            FlightRosters: {calls: 1, result_tokens: 2736}
            FlightsAirworthiness: {calls: 1, result_tokens: 1172}
        M3@20:
          total: {calls: 2, definition_tokens: 623, result_tokens: 13833, ratio: 0.2143}
          tools:
            FlightRosters: {calls: 1, result_tokens: 10259}
            FlightsAirworthiness: {calls: 1, result_tokens: 3574}
        M3@50:
          total: {calls: 2, definition_tokens: 623, result_tokens: 34797, ratio: 0.2159}
          tools:
            FlightRosters: {calls: 1, result_tokens: 25323}
            FlightsAirworthiness: {calls: 1, result_tokens: 9474}
        M4@20:
          total: {calls: 2, definition_tokens: 623, result_tokens: 5428, ratio: 0.1841}
          tools:
            FlightsAirworthiness: {calls: 1, result_tokens: 3759}
            FlightsByOrigin: {calls: 1, result_tokens: 1669}
        M4@50:
          total: {calls: 2, definition_tokens: 623, result_tokens: 14019, ratio: 0.187}
          tools:
            FlightsAirworthiness: {calls: 1, result_tokens: 9918}
            FlightsByOrigin: {calls: 1, result_tokens: 4101}
        M6@20:
          total: {calls: 4, definition_tokens: 623, result_tokens: 16982, ratio: 0.3487}
          tools:
            AircraftDetails: {calls: 1, result_tokens: 1386}
            CrewDetails: {calls: 1, result_tokens: 1428}
            FlightRosters: {calls: 1, result_tokens: 10298}
            FlightsAirworthiness: {calls: 1, result_tokens: 3870}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 623, result_tokens: 130, ratio: 0.2553}
          tools:
            FlightSchedule: {calls: 1, result_tokens: 130}
        M1@5:
          total: {calls: 5, definition_tokens: 623, result_tokens: 646, ratio: 0.1929}
          tools:
            FlightSchedule: {calls: 5, result_tokens: 646}
        M1@20:
          total: {calls: 20, definition_tokens: 623, result_tokens: 2578, ratio: 0.1584}
          tools:
            FlightSchedule: {calls: 20, result_tokens: 2578}
        M1@50:
          total: {calls: 50, definition_tokens: 623, result_tokens: 6391, ratio: 0.1494}
          tools:
            FlightSchedule: {calls: 50, result_tokens: 6391}
        M2@1:
          total: {calls: 2, definition_tokens: 623, result_tokens: 809, ratio: 0.2181}
          tools:
            FlightRosters: {calls: 1, result_tokens: 619}
            FlightsAirworthiness: {calls: 1, result_tokens: 190}
        M3@5:
          total: {calls: 10, definition_tokens: 623, result_tokens: 3984, ratio: 0.1932}
          tools:
            FlightRosters: {calls: 5, result_tokens: 2772}
            FlightsAirworthiness: {calls: 5, result_tokens: 1212}
        M3@20:
          total: {calls: 40, definition_tokens: 623, result_tokens: 14189, ratio: 0.172}
          tools:
            FlightRosters: {calls: 20, result_tokens: 10430}
            FlightsAirworthiness: {calls: 20, result_tokens: 3759}
        M3@50:
          total: {calls: 100, definition_tokens: 623, result_tokens: 35714, ratio: 0.1723}
          tools:
            FlightRosters: {calls: 50, result_tokens: 25764}
            FlightsAirworthiness: {calls: 50, result_tokens: 9950}
        M4@20:
          total: {calls: 21, definition_tokens: 623, result_tokens: 5614, ratio: 0.1794}
          tools:
            FlightsAirworthiness: {calls: 20, result_tokens: 3945}
            FlightsByOrigin: {calls: 1, result_tokens: 1669}
        M4@50:
          total: {calls: 51, definition_tokens: 623, result_tokens: 14496, ratio: 0.1821}
          tools:
            FlightsAirworthiness: {calls: 50, result_tokens: 10395}
            FlightsByOrigin: {calls: 1, result_tokens: 4101}
        M6@20:
          total: {calls: 78, definition_tokens: 623, result_tokens: 17665, ratio: 0.2543}
          tools:
            AircraftDetails: {calls: 19, result_tokens: 1548}
            CrewDetails: {calls: 19, result_tokens: 1590}
            FlightRosters: {calls: 20, result_tokens: 10469}
            FlightsAirworthiness: {calls: 20, result_tokens: 4058}
    fields:
      AircraftDetails:
        data.aircraftByIds.businessSeats: 662
        data.aircraftByIds.deliveredOn: 988
        data.aircraftByIds.economySeats: 678
        data.aircraftByIds.firstSeats: 554
        data.aircraftByIds.flightCycles: 738
        data.aircraftByIds.flightHours: 714
        data.aircraftByIds.homeBase: 608
        data.aircraftByIds.id: 532
        data.aircraftByIds.model: 532
        data.aircraftByIds.operator: 570
        data.aircraftByIds.registration: 874
        data.aircraftByIds.status: 656
      CrewDetails:
        data.crewByIds.base: 456
        data.crewByIds.email: 1508
        data.crewByIds.employeeNumber: 988
        data.crewByIds.employer: 570
        data.crewByIds.hiredOn: 836
        data.crewByIds.id: 532
        data.crewByIds.name: 826
        data.crewByIds.phone: 950
        data.crewByIds.rank: 570
        data.crewByIds.status: 606
      FlightRosters:
        data.flightsByIds.assignments.crew.id: 10752
        data.flightsByIds.assignments.crew.name: 17130
        data.flightsByIds.assignments.crew.rank: 12864
        data.flightsByIds.assignments.crew.typeRatings.expiresAt: 55828
        data.flightsByIds.assignments.crew.typeRatings.issuedAt: 54186
        data.flightsByIds.assignments.crew.typeRatings.model: 22988
        data.flightsByIds.assignments.role: 12864
        data.flightsByIds.flightNumber: 4390
        data.flightsByIds.id: 2688
        data.flightsByIds.scheduledDeparture: 8256
      FlightSchedule:
        data.flightsByNumbers.carrier: 2128
        data.flightsByNumbers.delayMinutes: 2834
        data.flightsByNumbers.destination: 2888
        data.flightsByNumbers.estimatedArrival: 6124
        data.flightsByNumbers.estimatedDeparture: 6428
        data.flightsByNumbers.flightNumber: 3478
        data.flightsByNumbers.gate: 1798
        data.flightsByNumbers.id: 2128
        data.flightsByNumbers.origin: 2128
        data.flightsByNumbers.scheduledArrival: 6232
        data.flightsByNumbers.scheduledDeparture: 6536
        data.flightsByNumbers.status: 2968
        data.flightsByNumbers.terminal: 2128
      FlightsAirworthiness:
        data.flightsByIds.aircraft.advisories: 1680
        data.flightsByIds.aircraft.advisories.description: 49348
        data.flightsByIds.aircraft.advisories.issuedAt: 12738
        data.flightsByIds.aircraft.advisories.priority: 7744
        data.flightsByIds.aircraft.advisories.reference: 10036
        data.flightsByIds.aircraft.advisories.requiresGrounding: 9568
        data.flightsByIds.aircraft.advisories.resolvedAt: 11422
        data.flightsByIds.aircraft.advisories.system: 8376
        data.flightsByIds.aircraft.id: 4648
        data.flightsByIds.aircraft.lastInspectionAt: 13612
        data.flightsByIds.aircraft.lastInspectionType: 9960
        data.flightsByIds.aircraft.model: 4648
        data.flightsByIds.aircraft.nextInspectionDue: 13944
        data.flightsByIds.aircraft.nextInspectionType: 9960
        data.flightsByIds.aircraft.registration: 7636
        data.flightsByIds.flightNumber: 7596
        data.flightsByIds.id: 4648
      FlightsByOrigin:
        data.flights.items.carrier: 1960
        data.flights.items.delayMinutes: 2650
        data.flights.items.destination: 2660
        data.flights.items.estimatedDeparture: 5660
        data.flights.items.flightNumber: 3206
        data.flights.items.gate: 1634
        data.flights.items.id: 1960
        data.flights.items.origin: 1960
        data.flights.items.scheduledDeparture: 6020
        data.flights.items.status: 2784
        data.flights.items.terminal: 1960
  M-S1:
    definitions:
      check_pilots: 143
      find_grounded_departures: 111
      get_departures: 72
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 1, definition_tokens: 326, result_tokens: 33, ratio: 0.1212}
          tools:
            get_departures: {calls: 1, result_tokens: 33}
        M1@5:
          total: {calls: 1, definition_tokens: 326, result_tokens: 154, ratio: 0.0783}
          tools:
            get_departures: {calls: 1, result_tokens: 154}
        M1@20:
          total: {calls: 1, definition_tokens: 326, result_tokens: 604, ratio: 0.0515}
          tools:
            get_departures: {calls: 1, result_tokens: 604}
        M1@50:
          total: {calls: 1, definition_tokens: 326, result_tokens: 1504, ratio: 0.0443}
          tools:
            get_departures: {calls: 1, result_tokens: 1504}
        M2@1:
          total: {calls: 1, definition_tokens: 326, result_tokens: 96, ratio: 0.0694}
          tools:
            check_pilots: {calls: 1, result_tokens: 96}
        M3@5:
          total: {calls: 1, definition_tokens: 326, result_tokens: 471, ratio: 0.0408}
          tools:
            check_pilots: {calls: 1, result_tokens: 471}
        M3@20:
          total: {calls: 1, definition_tokens: 326, result_tokens: 1865, ratio: 0.0325}
          tools:
            check_pilots: {calls: 1, result_tokens: 1865}
        M3@50:
          total: {calls: 1, definition_tokens: 326, result_tokens: 4650, ratio: 0.0303}
          tools:
            check_pilots: {calls: 1, result_tokens: 4650}
        M4@20:
          total: {calls: 1, definition_tokens: 326, result_tokens: 258, ratio: 0.0178}
          tools:
            find_grounded_departures: {calls: 1, result_tokens: 258}
        M4@50:
          total: {calls: 1, definition_tokens: 326, result_tokens: 513, ratio: 0.0107}
          tools:
            find_grounded_departures: {calls: 1, result_tokens: 513}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 326, result_tokens: 33, ratio: 0.1217}
          tools:
            get_departures: {calls: 1, result_tokens: 33}
        M1@5:
          total: {calls: 5, definition_tokens: 326, result_tokens: 166, ratio: 0.0748}
          tools:
            get_departures: {calls: 5, result_tokens: 166}
        M1@20:
          total: {calls: 20, definition_tokens: 326, result_tokens: 661, ratio: 0.0488}
          tools:
            get_departures: {calls: 20, result_tokens: 661}
        M1@50:
          total: {calls: 50, definition_tokens: 326, result_tokens: 1648, ratio: 0.0421}
          tools:
            get_departures: {calls: 50, result_tokens: 1648}
        M2@1:
          total: {calls: 1, definition_tokens: 326, result_tokens: 96, ratio: 0.0643}
          tools:
            check_pilots: {calls: 1, result_tokens: 96}
        M3@5:
          total: {calls: 5, definition_tokens: 326, result_tokens: 479, ratio: 0.0338}
          tools:
            check_pilots: {calls: 5, result_tokens: 479}
        M3@20:
          total: {calls: 20, definition_tokens: 326, result_tokens: 1903, ratio: 0.0259}
          tools:
            check_pilots: {calls: 20, result_tokens: 1903}
        M3@50:
          total: {calls: 50, definition_tokens: 326, result_tokens: 4749, ratio: 0.0241}
          tools:
            check_pilots: {calls: 50, result_tokens: 4749}
        M4@20:
          total: {calls: 1, definition_tokens: 326, result_tokens: 258, ratio: 0.0168}
          tools:
            find_grounded_departures: {calls: 1, result_tokens: 258}
        M4@50:
          total: {calls: 1, definition_tokens: 326, result_tokens: 513, ratio: 0.0101}
          tools:
            find_grounded_departures: {calls: 1, result_tokens: 513}
    fields:
      check_pilots:
        allCurrent: 2648
        id: 2128
        model: 2128
        pilots.current: 4324
        pilots.expiresAt: 10156
        pilots.name: 6760
        pilots.role: 5776
      find_grounded_departures:
        clear: 1116
        grounded.id: 224
        grounded.openGroundings.description: 1948
        grounded.openGroundings.reference: 416
        grounded.registration: 368
      get_departures:
        flightNumber: 3478
        gate: 1798
        scheduledDeparture: 6536
  M-S1-graphql:
    definitions:
      check_pilots: 143
      find_grounded_departures: 111
      get_departures: 72
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 1, definition_tokens: 326, result_tokens: 33, ratio: 0.1212}
          tools:
            get_departures: {calls: 1, result_tokens: 33}
        M1@5:
          total: {calls: 1, definition_tokens: 326, result_tokens: 154, ratio: 0.0783}
          tools:
            get_departures: {calls: 1, result_tokens: 154}
        M1@20:
          total: {calls: 1, definition_tokens: 326, result_tokens: 604, ratio: 0.0515}
          tools:
            get_departures: {calls: 1, result_tokens: 604}
        M1@50:
          total: {calls: 1, definition_tokens: 326, result_tokens: 1504, ratio: 0.0443}
          tools:
            get_departures: {calls: 1, result_tokens: 1504}
        M2@1:
          total: {calls: 1, definition_tokens: 326, result_tokens: 96, ratio: 0.0694}
          tools:
            check_pilots: {calls: 1, result_tokens: 96}
        M3@5:
          total: {calls: 1, definition_tokens: 326, result_tokens: 471, ratio: 0.0408}
          tools:
            check_pilots: {calls: 1, result_tokens: 471}
        M3@20:
          total: {calls: 1, definition_tokens: 326, result_tokens: 1865, ratio: 0.0325}
          tools:
            check_pilots: {calls: 1, result_tokens: 1865}
        M3@50:
          total: {calls: 1, definition_tokens: 326, result_tokens: 4650, ratio: 0.0303}
          tools:
            check_pilots: {calls: 1, result_tokens: 4650}
        M4@20:
          total: {calls: 1, definition_tokens: 326, result_tokens: 258, ratio: 0.0178}
          tools:
            find_grounded_departures: {calls: 1, result_tokens: 258}
        M4@50:
          total: {calls: 1, definition_tokens: 326, result_tokens: 513, ratio: 0.0107}
          tools:
            find_grounded_departures: {calls: 1, result_tokens: 513}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 326, result_tokens: 33, ratio: 0.1217}
          tools:
            get_departures: {calls: 1, result_tokens: 33}
        M1@5:
          total: {calls: 5, definition_tokens: 326, result_tokens: 166, ratio: 0.0748}
          tools:
            get_departures: {calls: 5, result_tokens: 166}
        M1@20:
          total: {calls: 20, definition_tokens: 326, result_tokens: 661, ratio: 0.0488}
          tools:
            get_departures: {calls: 20, result_tokens: 661}
        M1@50:
          total: {calls: 50, definition_tokens: 326, result_tokens: 1648, ratio: 0.0421}
          tools:
            get_departures: {calls: 50, result_tokens: 1648}
        M2@1:
          total: {calls: 1, definition_tokens: 326, result_tokens: 96, ratio: 0.0643}
          tools:
            check_pilots: {calls: 1, result_tokens: 96}
        M3@5:
          total: {calls: 5, definition_tokens: 326, result_tokens: 479, ratio: 0.0338}
          tools:
            check_pilots: {calls: 5, result_tokens: 479}
        M3@20:
          total: {calls: 20, definition_tokens: 326, result_tokens: 1903, ratio: 0.0259}
          tools:
            check_pilots: {calls: 20, result_tokens: 1903}
        M3@50:
          total: {calls: 50, definition_tokens: 326, result_tokens: 4749, ratio: 0.0241}
          tools:
            check_pilots: {calls: 50, result_tokens: 4749}
        M4@20:
          total: {calls: 1, definition_tokens: 326, result_tokens: 258, ratio: 0.0168}
          tools:
            find_grounded_departures: {calls: 1, result_tokens: 258}
        M4@50:
          total: {calls: 1, definition_tokens: 326, result_tokens: 513, ratio: 0.0101}
          tools:
            find_grounded_departures: {calls: 1, result_tokens: 513}
    fields:
      check_pilots:
        allCurrent: 2648
        id: 2128
        model: 2128
        pilots.current: 4324
        pilots.expiresAt: 10156
        pilots.name: 6760
        pilots.role: 5776
      find_grounded_departures:
        clear: 1116
        grounded.id: 224
        grounded.openGroundings.description: 1948
        grounded.openGroundings.reference: 416
        grounded.registration: 368
      get_departures:
        flightNumber: 3478
        gate: 1798
        scheduledDeparture: 6536
  M-C1:
    definitions:
      openapi_describe: 59
      openapi_search: 87
      run_code: 207
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 3, definition_tokens: 353, result_tokens: 2128, ratio: 0.8379}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            run_code: {calls: 1, result_tokens: 33}
        M1@5:
          total: {calls: 3, definition_tokens: 353, result_tokens: 2249, ratio: 0.4243}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            run_code: {calls: 1, result_tokens: 154}
        M1@20:
          total: {calls: 3, definition_tokens: 353, result_tokens: 2699, ratio: 0.1691}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            run_code: {calls: 1, result_tokens: 604}
        M1@50:
          total: {calls: 3, definition_tokens: 353, result_tokens: 3599, ratio: 0.0956}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            run_code: {calls: 1, result_tokens: 1504}
        M2@1:
          total: {calls: 6, definition_tokens: 353, result_tokens: 3321, ratio: 0.6039}
          tools:
            openapi_describe: {calls: 2, result_tokens: 2454}
            openapi_search: {calls: 3, result_tokens: 812}
            run_code: {calls: 1, result_tokens: 55}
        M3@5:
          total: {calls: 6, definition_tokens: 353, result_tokens: 3174, ratio: 0.1804}
          tools:
            openapi_describe: {calls: 2, result_tokens: 2326}
            openapi_search: {calls: 3, result_tokens: 812}
            run_code: {calls: 1, result_tokens: 36}
        M3@20:
          total: {calls: 6, definition_tokens: 353, result_tokens: 3279, ratio: 0.0538}
          tools:
            openapi_describe: {calls: 2, result_tokens: 2326}
            openapi_search: {calls: 3, result_tokens: 812}
            run_code: {calls: 1, result_tokens: 141}
        M3@50:
          total: {calls: 6, definition_tokens: 353, result_tokens: 3489, ratio: 0.0234}
          tools:
            openapi_describe: {calls: 2, result_tokens: 2326}
            openapi_search: {calls: 3, result_tokens: 812}
            run_code: {calls: 1, result_tokens: 351}
        M4@20:
          total: {calls: 5, definition_tokens: 353, result_tokens: 2786, ratio: 0.0955}
          tools:
            openapi_describe: {calls: 2, result_tokens: 2322}
            openapi_search: {calls: 2, result_tokens: 448}
            run_code: {calls: 1, result_tokens: 16}
        M4@50:
          total: {calls: 5, definition_tokens: 353, result_tokens: 2796, ratio: 0.0402}
          tools:
            openapi_describe: {calls: 2, result_tokens: 2322}
            openapi_search: {calls: 2, result_tokens: 448}
            run_code: {calls: 1, result_tokens: 26}
        M5@5:
          total: {calls: 3, definition_tokens: 353, result_tokens: 2775, ratio: 0.5117}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 397}
            run_code: {calls: 1, result_tokens: 636}
        M5@20:
          total: {calls: 3, definition_tokens: 353, result_tokens: 4660, ratio: 0.2811}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 397}
            run_code: {calls: 1, result_tokens: 2521}
        M6@20:
          total: {calls: 5, definition_tokens: 353, result_tokens: 2778, ratio: 0.062}
          tools:
            openapi_describe: {calls: 2, result_tokens: 2165}
            openapi_search: {calls: 2, result_tokens: 592}
            run_code: {calls: 1, result_tokens: 21}
      scripted-naive:
        M1@1:
          total: {calls: 3, definition_tokens: 353, result_tokens: 3000, ratio: 1.1366}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            run_code: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 7, definition_tokens: 353, result_tokens: 6629, ratio: 1.0613}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            run_code: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 22, definition_tokens: 353, result_tokens: 20261, ratio: 1.0199}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            run_code: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 52, definition_tokens: 353, result_tokens: 46987, ratio: 1.0086}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1742}
            openapi_search: {calls: 1, result_tokens: 353}
            run_code: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 9, definition_tokens: 353, result_tokens: 7331, ratio: 1.1704}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            run_code: {calls: 5, result_tokens: 4520}
        M3@5:
          total: {calls: 28, definition_tokens: 353, result_tokens: 24606, ratio: 1.0469}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            run_code: {calls: 24, result_tokens: 21795}
        M3@20:
          total: {calls: 100, definition_tokens: 353, result_tokens: 86876, ratio: 1.013}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            run_code: {calls: 96, result_tokens: 84065}
        M3@50:
          total: {calls: 239, definition_tokens: 353, result_tokens: 211653, ratio: 1.0053}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 3, result_tokens: 812}
            run_code: {calls: 235, result_tokens: 208842}
        M4@20:
          total: {calls: 24, definition_tokens: 353, result_tokens: 35054, ratio: 1.0187}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1894}
            openapi_search: {calls: 2, result_tokens: 448}
            run_code: {calls: 21, result_tokens: 32712}
        M4@50:
          total: {calls: 53, definition_tokens: 353, result_tokens: 83498, ratio: 1.0099}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1894}
            openapi_search: {calls: 2, result_tokens: 448}
            run_code: {calls: 50, result_tokens: 81156}
        M5@5:
          total: {calls: 7, definition_tokens: 353, result_tokens: 6408, ratio: 1.0492}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1612}
            openapi_search: {calls: 1, result_tokens: 397}
            run_code: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 22, definition_tokens: 353, result_tokens: 19598, ratio: 1.0161}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1612}
            openapi_search: {calls: 1, result_tokens: 397}
            run_code: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 81, definition_tokens: 353, result_tokens: 72457, ratio: 1.0125}
          tools:
            openapi_describe: {calls: 1, result_tokens: 1999}
            openapi_search: {calls: 2, result_tokens: 592}
            run_code: {calls: 78, result_tokens: 69866}
    fields:
      run_code:
        "": 108
        "*": 1081
        aircraftModel: 22
        arrivalGate: 469
        arrivalTerminal: 525
        baggageBelt: 433
        blockMinutes: 450
        carrier: 350
        data.ac_type: 2496
        data.acknowledged: 7340
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.aircraftId.href: 7743
        data.aircraftId.id: 3738
        data.arr_stn: 4005
        data.arrivalGate: 5012
        data.arrivalTerminal: 5607
        data.audit.assignedAt.epochMillis: 10368
        data.audit.assignedAt.local: 13440
        data.audit.assignedAt.timeZone: 6144
        data.audit.assignedAt.utc: 10752
        data.audit.assignedAt.utcOffsetMinutes: 7680
        data.audit.createdAt.epochMillis: 7209
        data.audit.createdAt.local: 9345
        data.audit.createdAt.timeZone: 4272
        data.audit.createdAt.utc: 7476
        data.audit.createdAt.utcOffsetMinutes: 5340
        data.audit.revision: 7434
        data.audit.scheduleSeason: 5874
        data.audit.updatedAt.epochMillis: 26055
        data.audit.updatedAt.local: 33775
        data.audit.updatedAt.timeZone: 15440
        data.audit.updatedAt.utc: 27020
        data.audit.updatedAt.utcOffsetMinutes: 19300
        data.baggageBelt: 4627
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.blockMinutes: 4780
        data.boarding.boardingGroups: 4806
        data.boarding.checkInClosesMinutes: 6675
        data.boarding.checkInDesks: 5839
        data.boarding.remoteStand: 5045
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.cancellationReason: 6857
        data.carrier.callsign: 5360
        data.carrier.code: 2937
        data.carrier.name: 6517
        data.certificateExpiresOn: 5460
        data.codeshares: 1650
        data.codeshares.agreement.code: 3908
        data.codeshares.agreement.description: 8992
        data.codeshares.marketingNumber: 5382
        data.codeshares.partner: 5400
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.crewId.href: 9600
        data.crewId.id: 5376
        data.deferredDefects: 2964
        data.delayMinutes: 5030
        data.delayReason: 5250
        data.deliveredOn: 4056
        data.dep_stn: 4005
        data.destination.city: 4539
        data.destination.code: 3204
        data.destination.country: 3738
        data.destination.icao: 3471
        data.destination.name: 11160
        data.destination.timeZone: 7772
        data.distanceKm: 4517
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.estimatedArrival: 391
        data.estimatedArrival.epochMillis: 6750
        data.estimatedArrival.local: 8750
        data.estimatedArrival.timeZone: 7280
        data.estimatedArrival.utc: 7000
        data.estimatedArrival.utcOffsetMinutes: 5671
        data.estimatedDeparture: 425
        data.estimatedDeparture.epochMillis: 6750
        data.estimatedDeparture.local: 8750
        data.estimatedDeparture.timeZone: 7376
        data.estimatedDeparture.utc: 7000
        data.estimatedDeparture.utcOffsetMinutes: 5711
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.flightId.href: 10752
        data.flightId.id: 5376
        data.flightNumber: 6111
        data.flightPlan.costIndex: 3738
        data.flightPlan.cruiseLevel: 4539
        data.flightPlan.dispatchDesk: 6141
        data.flightPlan.extendedRange: 5526
        data.flightPlan.plannedFuelKg: 5531
        data.flt_no: 4509
        data.gate: 3144
        data.hiredOn: 3476
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 13510
        data.isInstructor: 3147
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.layoverHotel: 8533
        data.livery: 2964
        data.load.cargoKg: 3685
        data.load.checkedBags: 4362
        data.load.seatsOffered: 4775
        data.load.seatsSold: 3911
        data.load.standbyCount: 4331
        data.maintenanceProvider: 6001
        data.method.code: 5443
        data.method.description: 15043
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.name: 3496
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.onTimePercent: 4806
        data.onboard.mealService.code: 3623
        data.onboard.mealService.description: 7858
        data.onboard.petsAllowed: 4915
        data.onboard.wifiOffered: 4852
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.origin.city: 4924
        data.origin.code: 3204
        data.origin.country: 3738
        data.origin.icao: 3471
        data.origin.name: 11363
        data.origin.timeZone: 7889
        data.pairing: 6528
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.rank.code: 2923
        data.rank.description: 7288
        data.registration: 3588
        data.remarks: 4960
        data.reportMinutesBefore: 9216
        data.role.code: 6432
        data.role.description: 11712
        data.scheduledArrival.epochMillis: 7209
        data.scheduledArrival.local: 9345
        data.scheduledArrival.timeZone: 7772
        data.scheduledArrival.utc: 7476
        data.scheduledArrival.utcOffsetMinutes: 6055
        data.scheduledDeparture.epochMillis: 7209
        data.scheduledDeparture.local: 9345
        data.scheduledDeparture.timeZone: 7889
        data.scheduledDeparture.utc: 7476
        data.scheduledDeparture.utcOffsetMinutes: 6092
        data.seniority: 2471
        data.serialNumber: 3432
        data.serviceType.code: 4318
        data.serviceType.description: 10993
        data.status.code: 9335
        data.status.description: 22776
        data.tail_no: 2808
        data.terminal: 3738
        data.trip_no: 6528
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        destination: 475
        distanceKm: 426
        estimatedDeparture: 1057
        flightNumber: 2313
        gate: 1194
        id: 350
        links.collection: 15926
        links.next: 6863
        links.self: 19143
        mayFly: 14
        meta.apiVersion: 12200
        meta.asOf: 17690
        meta.cacheControl: 21960
        meta.classification: 16470
        meta.deprecation: 10980
        meta.limit: 1750
        meta.locale: 9760
        meta.nextCursor: 3011
        meta.operation: 15533
        meta.resourceType: 15358
        meta.service: 12386
        meta.total: 1581
        meta.units: 9760
        meta.warnings: 7930
        origin: 350
        pilots.current: 29
        pilots.name: 47
        pilots.role: 38
        scheduledArrival: 1025
        scheduledDeparture: 4343
        status: 494
        terminal: 350
  M-T1:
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
        M1@1:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 810, ratio: 0.9909}
          tools:
            listFlight: {calls: 1, result_tokens: 810}
        M1@5:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 1556, ratio: 0.6001}
          tools:
            listFlight: {calls: 1, result_tokens: 1556}
        M1@20:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 5296, ratio: 0.411}
          tools:
            listFlight: {calls: 1, result_tokens: 5296}
        M1@50:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 15895, ratio: 0.4357}
          tools:
            listFlight: {calls: 1, result_tokens: 15895}
        M2@1:
          total: {calls: 4, definition_tokens: 2124, result_tokens: 3076, ratio: 0.8547}
          tools:
            listAircraft: {calls: 1, result_tokens: 862}
            listAssignment: {calls: 1, result_tokens: 334}
            listCrewMember: {calls: 1, result_tokens: 1102}
            listFlight: {calls: 1, result_tokens: 778}
        M3@5:
          total: {calls: 4, definition_tokens: 2124, result_tokens: 7300, ratio: 0.4819}
          tools:
            listAircraft: {calls: 1, result_tokens: 720}
            listAssignment: {calls: 1, result_tokens: 922}
            listCrewMember: {calls: 1, result_tokens: 4332}
            listFlight: {calls: 1, result_tokens: 1326}
        M3@20:
          total: {calls: 4, definition_tokens: 2124, result_tokens: 25080, ratio: 0.4033}
          tools:
            listAircraft: {calls: 1, result_tokens: 1694}
            listAssignment: {calls: 1, result_tokens: 3162}
            listCrewMember: {calls: 1, result_tokens: 14629}
            listFlight: {calls: 1, result_tokens: 5595}
        M3@50:
          total: {calls: 4, definition_tokens: 2124, result_tokens: 60689, ratio: 0.3829}
          tools:
            listAircraft: {calls: 1, result_tokens: 4059}
            listAssignment: {calls: 1, result_tokens: 7642}
            listCrewMember: {calls: 1, result_tokens: 34731}
            listFlight: {calls: 1, result_tokens: 14257}
        M4@20:
          total: {calls: 2, definition_tokens: 2124, result_tokens: 11044, ratio: 0.4006}
          tools:
            listAircraft: {calls: 1, result_tokens: 5300}
            listFlight: {calls: 1, result_tokens: 5744}
        M4@50:
          total: {calls: 2, definition_tokens: 2124, result_tokens: 27602, ratio: 0.3796}
          tools:
            listAircraft: {calls: 1, result_tokens: 14028}
            listFlight: {calls: 1, result_tokens: 13574}
        M5@5:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 2267, ratio: 0.7183}
          tools:
            listFlight: {calls: 1, result_tokens: 2267}
        M5@20:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 9700, ratio: 0.663}
          tools:
            listFlight: {calls: 1, result_tokens: 9700}
        M6@20:
          total: {calls: 4, definition_tokens: 2124, result_tokens: 10935, ratio: 0.2587}
          tools:
            listAircraft: {calls: 1, result_tokens: 2169}
            listAssignment: {calls: 1, result_tokens: 1676}
            listCrewMember: {calls: 1, result_tokens: 2545}
            listFlight: {calls: 1, result_tokens: 4545}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 799, ratio: 0.9908}
          tools:
            listFlight: {calls: 1, result_tokens: 799}
        M1@5:
          total: {calls: 5, definition_tokens: 2124, result_tokens: 3941, ratio: 0.9219}
          tools:
            listFlight: {calls: 5, result_tokens: 3941}
        M1@20:
          total: {calls: 20, definition_tokens: 2124, result_tokens: 15731, ratio: 0.8834}
          tools:
            listFlight: {calls: 20, result_tokens: 15731}
        M1@50:
          total: {calls: 50, definition_tokens: 2124, result_tokens: 38821, ratio: 0.8723}
          tools:
            listFlight: {calls: 50, result_tokens: 38821}
        M2@1:
          total: {calls: 5, definition_tokens: 2124, result_tokens: 3201, ratio: 0.8111}
          tools:
            getAircraft: {calls: 1, result_tokens: 844}
            getCrewMember: {calls: 2, result_tokens: 1309}
            getFlight: {calls: 1, result_tokens: 684}
            listAssignment: {calls: 1, result_tokens: 364}
        M3@5:
          total: {calls: 24, definition_tokens: 2124, result_tokens: 14690, ratio: 0.7053}
          tools:
            getAircraft: {calls: 4, result_tokens: 2932}
            getCrewMember: {calls: 10, result_tokens: 6612}
            getFlight: {calls: 5, result_tokens: 3420}
            listAssignment: {calls: 5, result_tokens: 1726}
        M3@20:
          total: {calls: 96, definition_tokens: 2124, result_tokens: 58730, ratio: 0.7067}
          tools:
            getAircraft: {calls: 18, result_tokens: 13201}
            getCrewMember: {calls: 38, result_tokens: 24899}
            getFlight: {calls: 20, result_tokens: 13708}
            listAssignment: {calls: 20, result_tokens: 6922}
        M3@50:
          total: {calls: 235, definition_tokens: 2124, result_tokens: 144396, ratio: 0.6948}
          tools:
            getAircraft: {calls: 46, result_tokens: 34310}
            getCrewMember: {calls: 89, result_tokens: 58342}
            getFlight: {calls: 50, result_tokens: 34381}
            listAssignment: {calls: 50, result_tokens: 17363}
        M4@20:
          total: {calls: 21, definition_tokens: 2124, result_tokens: 20669, ratio: 0.6558}
          tools:
            getAircraft: {calls: 20, result_tokens: 15191}
            listFlight: {calls: 1, result_tokens: 5478}
        M4@50:
          total: {calls: 49, definition_tokens: 2124, result_tokens: 49667, ratio: 0.6238}
          tools:
            getAircraft: {calls: 48, result_tokens: 36749}
            listFlight: {calls: 1, result_tokens: 12918}
        M5@5:
          total: {calls: 5, definition_tokens: 2124, result_tokens: 3504, ratio: 0.8734}
          tools:
            getFlight: {calls: 5, result_tokens: 3504}
        M5@20:
          total: {calls: 20, definition_tokens: 2124, result_tokens: 13816, ratio: 0.8119}
          tools:
            getFlight: {calls: 20, result_tokens: 13816}
        M6@20:
          total: {calls: 78, definition_tokens: 2124, result_tokens: 47538, ratio: 0.6906}
          tools:
            getAircraft: {calls: 19, result_tokens: 14392}
            getCrewMember: {calls: 19, result_tokens: 12329}
            getFlight: {calls: 20, result_tokens: 13909}
            listAssignment: {calls: 20, result_tokens: 6908}
    fields:
      getAircraft:
        _withheld: 18834
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 6008
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 1269
        data.advisories.issuedAt.local: 1645
        data.advisories.issuedAt.timeZone: 752
        data.advisories.issuedAt.utc: 1316
        data.advisories.issuedAt.utcOffsetMinutes: 940
        data.advisories.labourHours: 751
        data.advisories.priority.code: 756
        data.advisories.priority.description: 1727
        data.advisories.reference: 1222
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 1512
        data.advisories.resolvedAt.local: 1960
        data.advisories.resolvedAt.timeZone: 896
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 1120
        data.advisories.source.code: 928
        data.advisories.source.description: 2268
        data.advisories.system: 987
        data.advisories.workOrder: 1081
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 4212
        links.next: 1716
        links.self: 4524
        meta.apiVersion: 3120
        meta.asOf: 4524
        meta.cacheControl: 5616
        meta.classification: 4212
        meta.deprecation: 2808
        meta.locale: 2496
        meta.operation: 3900
        meta.resourceType: 3900
        meta.service: 2652
        meta.units: 2496
        meta.warnings: 2028
      getCrewMember:
        _withheld: 49910
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 1333
        data.typeRatings.expiresAt.epochMillis: 1161
        data.typeRatings.expiresAt.local: 1505
        data.typeRatings.expiresAt.timeZone: 688
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 860
        data.typeRatings.hoursOnType: 746
        data.typeRatings.issuedAt.epochMillis: 1161
        data.typeRatings.issuedAt.local: 1505
        data.typeRatings.issuedAt.timeZone: 688
        data.typeRatings.issuedAt.utc: 1204
        data.typeRatings.issuedAt.utcOffsetMinutes: 860
        data.typeRatings.model.category: 984
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 991
        data.typeRatings.model.name: 1016
        data.typeRatings.trainingCentre: 1093
        links.collection: 3634
        links.next: 1738
        links.self: 3950
        meta.apiVersion: 3160
        meta.asOf: 4582
        meta.cacheControl: 5688
        meta.classification: 4266
        meta.deprecation: 2844
        meta.locale: 2528
        meta.operation: 4266
        meta.resourceType: 4266
        meta.service: 3318
        meta.units: 2528
        meta.warnings: 2054
      getFlight:
        _withheld: 8897
        data.aircraftId.href: 3509
        data.aircraftId.id: 1694
        data.arr_stn: 1815
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boarding.boardingGroups: 2178
        data.boarding.checkInClosesMinutes: 3025
        data.boarding.checkInDesks: 2647
        data.boarding.remoteStand: 2288
        data.cancellationReason: 3073
        data.carrier.callsign: 2433
        data.carrier.code: 1331
        data.carrier.name: 2972
        data.codeshares: 825
        data.codeshares.agreement.code: 908
        data.codeshares.agreement.description: 2086
        data.codeshares.marketingNumber: 1248
        data.codeshares.partner: 1259
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.dep_stn: 1815
        data.destination.city: 2013
        data.destination.code: 1452
        data.destination.country: 1694
        data.destination.icao: 1573
        data.destination.name: 4975
        data.destination.timeZone: 3479
        data.distanceKm: 2063
        data.estimatedArrival: 92
        data.estimatedArrival.epochMillis: 3159
        data.estimatedArrival.local: 4095
        data.estimatedArrival.timeZone: 3358
        data.estimatedArrival.utc: 3276
        data.estimatedArrival.utcOffsetMinutes: 2641
        data.estimatedDeparture: 100
        data.estimatedDeparture.epochMillis: 3159
        data.estimatedDeparture.local: 4095
        data.estimatedDeparture.timeZone: 3345
        data.estimatedDeparture.utc: 3276
        data.estimatedDeparture.utcOffsetMinutes: 2660
        data.flightNumber: 2769
        data.flightPlan.costIndex: 1694
        data.flightPlan.cruiseLevel: 2057
        data.flightPlan.dispatchDesk: 2783
        data.flightPlan.extendedRange: 2489
        data.flightPlan.plannedFuelKg: 2510
        data.flt_no: 2043
        data.gate: 1428
        data.id: 1694
        data.load.cargoKg: 1664
        data.load.checkedBags: 1968
        data.load.seatsOffered: 2165
        data.load.seatsSold: 1772
        data.load.standbyCount: 1963
        data.onTimePercent: 2178
        data.onboard.mealService.code: 1629
        data.onboard.mealService.description: 3534
        data.onboard.petsAllowed: 2229
        data.onboard.wifiOffered: 2199
        data.origin.city: 2109
        data.origin.code: 1452
        data.origin.country: 1694
        data.origin.icao: 1573
        data.origin.name: 5044
        data.origin.timeZone: 3455
        data.remarks: 2232
        data.scheduledArrival.epochMillis: 3267
        data.scheduledArrival.local: 4235
        data.scheduledArrival.timeZone: 3479
        data.scheduledArrival.utc: 3388
        data.scheduledArrival.utcOffsetMinutes: 2733
        data.scheduledDeparture.epochMillis: 3267
        data.scheduledDeparture.local: 4235
        data.scheduledDeparture.timeZone: 3455
        data.scheduledDeparture.utc: 3388
        data.scheduledDeparture.utcOffsetMinutes: 2745
        data.serviceType.code: 1955
        data.serviceType.description: 4980
        data.status.code: 2160
        data.status.description: 4898
        data.terminal: 1694
        links.collection: 3146
        links.next: 1331
        links.self: 3388
      listAircraft:
        _withheld: 4740
        data.ac_type: 16
        data.advisories: 825
        data.advisories.description: 10636
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 2268
        data.advisories.issuedAt.local: 2940
        data.advisories.issuedAt.timeZone: 1344
        data.advisories.issuedAt.utc: 2352
        data.advisories.issuedAt.utcOffsetMinutes: 1680
        data.advisories.labourHours: 1348
        data.advisories.priority.code: 1351
        data.advisories.priority.description: 3030
        data.advisories.reference: 2184
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 1620
        data.advisories.resolvedAt.local: 2100
        data.advisories.resolvedAt.timeZone: 960
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 1200
        data.advisories.source.code: 1668
        data.advisories.source.description: 4108
        data.advisories.system: 1781
        data.advisories.workOrder: 1932
        data.audit.revision: 14
        data.audit.updatedAt.epochMillis: 27
        data.audit.updatedAt.local: 35
        data.audit.updatedAt.timeZone: 16
        data.audit.updatedAt.utc: 28
        data.audit.updatedAt.utcOffsetMinutes: 20
        data.cabin.businessSeats: 17
        data.cabin.economySeats: 17
        data.cabin.firstSeats: 15
        data.cabin.hasSeatPower: 19
        data.cabin.hasWifi: 14
        data.cabin.lavatories: 14
        data.certificateExpiresOn: 35
        data.deferredDefects: 19
        data.deliveredOn: 26
        data.finance.leaseEndsOn: 26
        data.finance.lessor: 33
        data.finance.ownership.code: 15
        data.finance.ownership.description: 37
        data.homeBase.city: 352
        data.homeBase.code: 1872
        data.homeBase.country: 280
        data.homeBase.icao: 260
        data.homeBase.name: 858
        data.homeBase.timeZone: 599
        data.id: 2184
        data.lastInspectionAt.epochMillis: 27
        data.lastInspectionAt.local: 35
        data.lastInspectionAt.timeZone: 16
        data.lastInspectionAt.utc: 28
        data.lastInspectionAt.utcOffsetMinutes: 20
        data.lastInspectionType.code: 16
        data.lastInspectionType.description: 29
        data.livery: 19
        data.maintenanceProvider: 32
        data.model.category: 1583
        data.model.code: 2028
        data.model.manufacturer: 1596
        data.model.name: 1614
        data.nextInspectionDue.epochMillis: 27
        data.nextInspectionDue.local: 35
        data.nextInspectionDue.timeZone: 16
        data.nextInspectionDue.utc: 28
        data.nextInspectionDue.utcOffsetMinutes: 20
        data.nextInspectionType.code: 16
        data.nextInspectionType.description: 28
        data.operator.callsign: 19
        data.operator.code: 11
        data.operator.name: 25
        data.performance.engineType: 22
        data.performance.extendedRangeMinutes: 26
        data.performance.fuelCapacityKg: 21
        data.performance.maxTakeoffKg: 20
        data.performance.rangeKm: 14
        data.registration: 23
        data.serialNumber: 22
        data.status.code: 15
        data.status.description: 39
        data.tail_no: 18
        data.utilisation.apuHours: 15
        data.utilisation.flightCycles: 19
        data.utilisation.flightHours: 19
        links.collection: 189
        links.next: 77
        links.self: 1527
        meta.apiVersion: 140
        meta.asOf: 203
        meta.cacheControl: 252
        meta.classification: 189
        meta.deprecation: 126
        meta.limit: 70
        meta.locale: 112
        meta.nextCursor: 119
        meta.operation: 182
        meta.resourceType: 175
        meta.service: 119
        meta.total: 68
        meta.units: 112
        meta.warnings: 91
      listAssignment:
        _withheld: 20914
        data.acknowledged: 5915
        data.crewId.href: 4300
        data.crewId.id: 7784
        data.flightId.href: 4816
        data.flightId.id: 7784
        data.id: 7784
        data.layoverHotel: 10530
        data.role.code: 9620
        data.role.description: 60
        links.collection: 3030
        links.next: 1111
        links.self: 5225
        meta.apiVersion: 2020
        meta.asOf: 2929
        meta.cacheControl: 3636
        meta.classification: 2727
        meta.deprecation: 1818
        meta.limit: 1011
        meta.locale: 1616
        meta.nextCursor: 1717
        meta.operation: 2828
        meta.resourceType: 2727
        meta.service: 2121
        meta.total: 914
        meta.units: 1616
        meta.warnings: 1313
      listCrewMember:
        _withheld: 1957
        data.base.city: 324
        data.base.code: 1896
        data.base.country: 266
        data.base.icao: 247
        data.base.name: 959
        data.base.timeZone: 566
        data.id: 2212
        data.isInstructor: 3107
        data.name: 3496
        data.typeRatings.certificateNumber: 9300
        data.typeRatings.expiresAt.epochMillis: 8100
        data.typeRatings.expiresAt.local: 10500
        data.typeRatings.expiresAt.timeZone: 4800
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6000
        data.typeRatings.hoursOnType: 5191
        data.typeRatings.issuedAt.epochMillis: 8100
        data.typeRatings.issuedAt.local: 10500
        data.typeRatings.issuedAt.timeZone: 4800
        data.typeRatings.issuedAt.utc: 8400
        data.typeRatings.issuedAt.utcOffsetMinutes: 6000
        data.typeRatings.model.category: 6876
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 6932
        data.typeRatings.model.name: 6965
        data.typeRatings.trainingCentre: 7651
        links.collection: 115
        links.next: 55
        links.self: 1471
        meta.apiVersion: 100
        meta.asOf: 145
        meta.cacheControl: 180
        meta.classification: 135
        meta.deprecation: 90
        meta.limit: 50
        meta.locale: 80
        meta.nextCursor: 85
        meta.operation: 140
        meta.resourceType: 135
        meta.service: 105
        meta.total: 49
        meta.units: 80
        meta.warnings: 65
      listFlight:
        _withheld: 15905
        data.aircraftId.href: 7047
        data.aircraftId.id: 5782
        data.arr_stn: 1170
        data.arrivalGate: 7747
        data.arrivalTerminal: 8673
        data.baggageBelt: 7160
        data.blockMinutes: 7386
        data.boarding.boardingGroups: 1404
        data.boarding.checkInClosesMinutes: 1950
        data.boarding.checkInDesks: 1704
        data.boarding.remoteStand: 1471
        data.cancellationReason: 9266
        data.carrier.callsign: 2075
        data.carrier.code: 4543
        data.carrier.name: 2536
        data.codeshares: 2475
        data.codeshares.agreement.code: 5552
        data.codeshares.agreement.description: 12772
        data.codeshares.marketingNumber: 7644
        data.codeshares.partner: 7675
        data.delayMinutes: 7297
        data.delayReason: 7726
        data.dep_stn: 1170
        data.destination.city: 1798
        data.destination.code: 4956
        data.destination.country: 1442
        data.destination.icao: 1339
        data.destination.name: 4369
        data.destination.timeZone: 3044
        data.distanceKm: 6971
        data.estimatedArrival: 690
        data.estimatedArrival.epochMillis: 8856
        data.estimatedArrival.local: 11480
        data.estimatedArrival.timeZone: 9584
        data.estimatedArrival.utc: 9184
        data.estimatedArrival.utcOffsetMinutes: 7457
        data.estimatedDeparture: 750
        data.estimatedDeparture.epochMillis: 2673
        data.estimatedDeparture.local: 3465
        data.estimatedDeparture.timeZone: 2850
        data.estimatedDeparture.utc: 10724
        data.estimatedDeparture.utcOffsetMinutes: 2265
        data.flightNumber: 9453
        data.flightPlan.costIndex: 1092
        data.flightPlan.cruiseLevel: 1326
        data.flightPlan.dispatchDesk: 1794
        data.flightPlan.extendedRange: 1616
        data.flightPlan.plannedFuelKg: 1617
        data.flt_no: 1317
        data.gate: 4860
        data.id: 5782
        data.load.cargoKg: 1078
        data.load.checkedBags: 1282
        data.load.seatsOffered: 1392
        data.load.seatsSold: 1145
        data.load.standbyCount: 1264
        data.onTimePercent: 1404
        data.onboard.mealService.code: 1066
        data.onboard.mealService.description: 2324
        data.onboard.petsAllowed: 1437
        data.onboard.wifiOffered: 1416
        data.origin.city: 1742
        data.origin.code: 4956
        data.origin.country: 1442
        data.origin.icao: 1339
        data.origin.name: 4359
        data.origin.timeZone: 2959
        data.remarks: 6708
        data.scheduledArrival.epochMillis: 2781
        data.scheduledArrival.local: 3605
        data.scheduledArrival.timeZone: 3044
        data.scheduledArrival.utc: 11564
        data.scheduledArrival.utcOffsetMinutes: 2341
        data.scheduledDeparture.epochMillis: 4806
        data.scheduledDeparture.local: 6230
        data.scheduledDeparture.timeZone: 5125
        data.scheduledDeparture.utc: 11564
        data.scheduledDeparture.utcOffsetMinutes: 4065
        data.serviceType.code: 1264
        data.serviceType.description: 3214
        data.status.code: 7328
        data.status.description: 4124
        data.terminal: 5782
        links.collection: 2366
        links.next: 1241
        links.self: 5738
        meta.apiVersion: 1820
        meta.asOf: 2639
        meta.cacheControl: 3276
        meta.classification: 2457
        meta.deprecation: 1638
        meta.limit: 910
        meta.locale: 1456
        meta.nextCursor: 1595
        meta.operation: 2184
        meta.resourceType: 2093
        meta.service: 2002
        meta.total: 833
        meta.units: 1456
        meta.warnings: 1183
  M-T1-unseen:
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
        M1@1:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 810, ratio: 0.9909}
          tools:
            listFlight: {calls: 1, result_tokens: 810}
        M1@5:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 1556, ratio: 0.6001}
          tools:
            listFlight: {calls: 1, result_tokens: 1556}
        M1@20:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 5296, ratio: 0.411}
          tools:
            listFlight: {calls: 1, result_tokens: 5296}
        M1@50:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 15895, ratio: 0.4357}
          tools:
            listFlight: {calls: 1, result_tokens: 15895}
        M2@1:
          total: {calls: 4, definition_tokens: 2124, result_tokens: 3076, ratio: 0.8547}
          tools:
            listAircraft: {calls: 1, result_tokens: 862}
            listAssignment: {calls: 1, result_tokens: 334}
            listCrewMember: {calls: 1, result_tokens: 1102}
            listFlight: {calls: 1, result_tokens: 778}
        M3@5:
          total: {calls: 4, definition_tokens: 2124, result_tokens: 7300, ratio: 0.4819}
          tools:
            listAircraft: {calls: 1, result_tokens: 720}
            listAssignment: {calls: 1, result_tokens: 922}
            listCrewMember: {calls: 1, result_tokens: 4332}
            listFlight: {calls: 1, result_tokens: 1326}
        M3@20:
          total: {calls: 4, definition_tokens: 2124, result_tokens: 25080, ratio: 0.4033}
          tools:
            listAircraft: {calls: 1, result_tokens: 1694}
            listAssignment: {calls: 1, result_tokens: 3162}
            listCrewMember: {calls: 1, result_tokens: 14629}
            listFlight: {calls: 1, result_tokens: 5595}
        M3@50:
          total: {calls: 4, definition_tokens: 2124, result_tokens: 60689, ratio: 0.3829}
          tools:
            listAircraft: {calls: 1, result_tokens: 4059}
            listAssignment: {calls: 1, result_tokens: 7642}
            listCrewMember: {calls: 1, result_tokens: 34731}
            listFlight: {calls: 1, result_tokens: 14257}
        M4@20:
          total: {calls: 2, definition_tokens: 2124, result_tokens: 11044, ratio: 0.4006}
          tools:
            listAircraft: {calls: 1, result_tokens: 5300}
            listFlight: {calls: 1, result_tokens: 5744}
        M4@50:
          total: {calls: 2, definition_tokens: 2124, result_tokens: 27602, ratio: 0.3796}
          tools:
            listAircraft: {calls: 1, result_tokens: 14028}
            listFlight: {calls: 1, result_tokens: 13574}
        M5@5:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 2267, ratio: 0.7183}
          tools:
            listFlight: {calls: 1, result_tokens: 2267}
        M5@20:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 9700, ratio: 0.663}
          tools:
            listFlight: {calls: 1, result_tokens: 9700}
        M6@20:
          total: {calls: 4, definition_tokens: 2124, result_tokens: 10935, ratio: 0.2587}
          tools:
            listAircraft: {calls: 1, result_tokens: 2169}
            listAssignment: {calls: 1, result_tokens: 1676}
            listCrewMember: {calls: 1, result_tokens: 2545}
            listFlight: {calls: 1, result_tokens: 4545}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 2124, result_tokens: 799, ratio: 0.9908}
          tools:
            listFlight: {calls: 1, result_tokens: 799}
        M1@5:
          total: {calls: 5, definition_tokens: 2124, result_tokens: 3941, ratio: 0.9219}
          tools:
            listFlight: {calls: 5, result_tokens: 3941}
        M1@20:
          total: {calls: 20, definition_tokens: 2124, result_tokens: 15731, ratio: 0.8834}
          tools:
            listFlight: {calls: 20, result_tokens: 15731}
        M1@50:
          total: {calls: 50, definition_tokens: 2124, result_tokens: 38821, ratio: 0.8723}
          tools:
            listFlight: {calls: 50, result_tokens: 38821}
        M2@1:
          total: {calls: 5, definition_tokens: 2124, result_tokens: 3201, ratio: 0.8111}
          tools:
            getAircraft: {calls: 1, result_tokens: 844}
            getCrewMember: {calls: 2, result_tokens: 1309}
            getFlight: {calls: 1, result_tokens: 684}
            listAssignment: {calls: 1, result_tokens: 364}
        M3@5:
          total: {calls: 24, definition_tokens: 2124, result_tokens: 14690, ratio: 0.7053}
          tools:
            getAircraft: {calls: 4, result_tokens: 2932}
            getCrewMember: {calls: 10, result_tokens: 6612}
            getFlight: {calls: 5, result_tokens: 3420}
            listAssignment: {calls: 5, result_tokens: 1726}
        M3@20:
          total: {calls: 96, definition_tokens: 2124, result_tokens: 58730, ratio: 0.7067}
          tools:
            getAircraft: {calls: 18, result_tokens: 13201}
            getCrewMember: {calls: 38, result_tokens: 24899}
            getFlight: {calls: 20, result_tokens: 13708}
            listAssignment: {calls: 20, result_tokens: 6922}
        M3@50:
          total: {calls: 235, definition_tokens: 2124, result_tokens: 144396, ratio: 0.6948}
          tools:
            getAircraft: {calls: 46, result_tokens: 34310}
            getCrewMember: {calls: 89, result_tokens: 58342}
            getFlight: {calls: 50, result_tokens: 34381}
            listAssignment: {calls: 50, result_tokens: 17363}
        M4@20:
          total: {calls: 34, definition_tokens: 2124, result_tokens: 17824, ratio: 0.5739}
          tools:
            getAircraft: {calls: 20, result_tokens: 11530}
            get_withheld: {calls: 13, result_tokens: 816}
            listFlight: {calls: 1, result_tokens: 5478}
        M4@50:
          total: {calls: 83, definition_tokens: 2124, result_tokens: 42785, ratio: 0.5409}
          tools:
            getAircraft: {calls: 48, result_tokens: 27599}
            get_withheld: {calls: 34, result_tokens: 2268}
            listFlight: {calls: 1, result_tokens: 12918}
        M5@5:
          total: {calls: 5, definition_tokens: 2124, result_tokens: 3504, ratio: 0.8734}
          tools:
            getFlight: {calls: 5, result_tokens: 3504}
        M5@20:
          total: {calls: 20, definition_tokens: 2124, result_tokens: 13816, ratio: 0.8119}
          tools:
            getFlight: {calls: 20, result_tokens: 13816}
        M6@20:
          total: {calls: 78, definition_tokens: 2124, result_tokens: 47538, ratio: 0.6906}
          tools:
            getAircraft: {calls: 19, result_tokens: 14392}
            getCrewMember: {calls: 19, result_tokens: 12329}
            getFlight: {calls: 20, result_tokens: 13909}
            listAssignment: {calls: 20, result_tokens: 6908}
    fields:
      getAircraft:
        _withheld: 15039
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 3363
        data.advisories.id: 1350
        data.advisories.issuedAt.epochMillis: 702
        data.advisories.issuedAt.local: 910
        data.advisories.issuedAt.timeZone: 416
        data.advisories.issuedAt.utc: 728
        data.advisories.issuedAt.utcOffsetMinutes: 520
        data.advisories.labourHours: 415
        data.advisories.priority.code: 417
        data.advisories.priority.description: 952
        data.advisories.reference: 676
        data.advisories.requiresGrounding: 2232
        data.advisories.resolvedAt: 459
        data.advisories.resolvedAt.epochMillis: 621
        data.advisories.resolvedAt.local: 805
        data.advisories.resolvedAt.timeZone: 368
        data.advisories.resolvedAt.utc: 1764
        data.advisories.resolvedAt.utcOffsetMinutes: 460
        data.advisories.source.code: 514
        data.advisories.source.description: 1264
        data.advisories.system: 556
        data.advisories.workOrder: 598
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 4212
        links.next: 1716
        links.self: 4524
        meta.apiVersion: 1760
        meta.asOf: 2552
        meta.cacheControl: 3168
        meta.classification: 2376
        meta.deprecation: 1584
        meta.locale: 1408
        meta.operation: 2200
        meta.resourceType: 2200
        meta.service: 1496
        meta.units: 1408
        meta.warnings: 1144
      getCrewMember:
        _withheld: 49910
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 1333
        data.typeRatings.expiresAt.epochMillis: 1161
        data.typeRatings.expiresAt.local: 1505
        data.typeRatings.expiresAt.timeZone: 688
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 860
        data.typeRatings.hoursOnType: 746
        data.typeRatings.issuedAt.epochMillis: 1161
        data.typeRatings.issuedAt.local: 1505
        data.typeRatings.issuedAt.timeZone: 688
        data.typeRatings.issuedAt.utc: 1204
        data.typeRatings.issuedAt.utcOffsetMinutes: 860
        data.typeRatings.model.category: 984
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 991
        data.typeRatings.model.name: 1016
        data.typeRatings.trainingCentre: 1093
        links.collection: 3634
        links.next: 1738
        links.self: 3950
        meta.apiVersion: 3160
        meta.asOf: 4582
        meta.cacheControl: 5688
        meta.classification: 4266
        meta.deprecation: 2844
        meta.locale: 2528
        meta.operation: 4266
        meta.resourceType: 4266
        meta.service: 3318
        meta.units: 2528
        meta.warnings: 2054
      getFlight:
        _withheld: 8897
        data.aircraftId.href: 3509
        data.aircraftId.id: 1694
        data.arr_stn: 1815
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boarding.boardingGroups: 2178
        data.boarding.checkInClosesMinutes: 3025
        data.boarding.checkInDesks: 2647
        data.boarding.remoteStand: 2288
        data.cancellationReason: 3073
        data.carrier.callsign: 2433
        data.carrier.code: 1331
        data.carrier.name: 2972
        data.codeshares: 825
        data.codeshares.agreement.code: 908
        data.codeshares.agreement.description: 2086
        data.codeshares.marketingNumber: 1248
        data.codeshares.partner: 1259
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.dep_stn: 1815
        data.destination.city: 2013
        data.destination.code: 1452
        data.destination.country: 1694
        data.destination.icao: 1573
        data.destination.name: 4975
        data.destination.timeZone: 3479
        data.distanceKm: 2063
        data.estimatedArrival: 92
        data.estimatedArrival.epochMillis: 3159
        data.estimatedArrival.local: 4095
        data.estimatedArrival.timeZone: 3358
        data.estimatedArrival.utc: 3276
        data.estimatedArrival.utcOffsetMinutes: 2641
        data.estimatedDeparture: 100
        data.estimatedDeparture.epochMillis: 3159
        data.estimatedDeparture.local: 4095
        data.estimatedDeparture.timeZone: 3345
        data.estimatedDeparture.utc: 3276
        data.estimatedDeparture.utcOffsetMinutes: 2660
        data.flightNumber: 2769
        data.flightPlan.costIndex: 1694
        data.flightPlan.cruiseLevel: 2057
        data.flightPlan.dispatchDesk: 2783
        data.flightPlan.extendedRange: 2489
        data.flightPlan.plannedFuelKg: 2510
        data.flt_no: 2043
        data.gate: 1428
        data.id: 1694
        data.load.cargoKg: 1664
        data.load.checkedBags: 1968
        data.load.seatsOffered: 2165
        data.load.seatsSold: 1772
        data.load.standbyCount: 1963
        data.onTimePercent: 2178
        data.onboard.mealService.code: 1629
        data.onboard.mealService.description: 3534
        data.onboard.petsAllowed: 2229
        data.onboard.wifiOffered: 2199
        data.origin.city: 2109
        data.origin.code: 1452
        data.origin.country: 1694
        data.origin.icao: 1573
        data.origin.name: 5044
        data.origin.timeZone: 3455
        data.remarks: 2232
        data.scheduledArrival.epochMillis: 3267
        data.scheduledArrival.local: 4235
        data.scheduledArrival.timeZone: 3479
        data.scheduledArrival.utc: 3388
        data.scheduledArrival.utcOffsetMinutes: 2733
        data.scheduledDeparture.epochMillis: 3267
        data.scheduledDeparture.local: 4235
        data.scheduledDeparture.timeZone: 3455
        data.scheduledDeparture.utc: 3388
        data.scheduledDeparture.utcOffsetMinutes: 2745
        data.serviceType.code: 1955
        data.serviceType.description: 4980
        data.status.code: 2160
        data.status.description: 4898
        data.terminal: 1694
        links.collection: 3146
        links.next: 1331
        links.self: 3388
      get_withheld:
        data.advisories.id: 1245
        data.advisories.requiresGrounding: 2056
        data.advisories.resolvedAt: 408
        data.advisories.resolvedAt.utc: 1652
        data.id: 658
      listAircraft:
        _withheld: 4740
        data.ac_type: 16
        data.advisories: 825
        data.advisories.description: 10636
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 2268
        data.advisories.issuedAt.local: 2940
        data.advisories.issuedAt.timeZone: 1344
        data.advisories.issuedAt.utc: 2352
        data.advisories.issuedAt.utcOffsetMinutes: 1680
        data.advisories.labourHours: 1348
        data.advisories.priority.code: 1351
        data.advisories.priority.description: 3030
        data.advisories.reference: 2184
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 1620
        data.advisories.resolvedAt.local: 2100
        data.advisories.resolvedAt.timeZone: 960
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 1200
        data.advisories.source.code: 1668
        data.advisories.source.description: 4108
        data.advisories.system: 1781
        data.advisories.workOrder: 1932
        data.audit.revision: 14
        data.audit.updatedAt.epochMillis: 27
        data.audit.updatedAt.local: 35
        data.audit.updatedAt.timeZone: 16
        data.audit.updatedAt.utc: 28
        data.audit.updatedAt.utcOffsetMinutes: 20
        data.cabin.businessSeats: 17
        data.cabin.economySeats: 17
        data.cabin.firstSeats: 15
        data.cabin.hasSeatPower: 19
        data.cabin.hasWifi: 14
        data.cabin.lavatories: 14
        data.certificateExpiresOn: 35
        data.deferredDefects: 19
        data.deliveredOn: 26
        data.finance.leaseEndsOn: 26
        data.finance.lessor: 33
        data.finance.ownership.code: 15
        data.finance.ownership.description: 37
        data.homeBase.city: 352
        data.homeBase.code: 1872
        data.homeBase.country: 280
        data.homeBase.icao: 260
        data.homeBase.name: 858
        data.homeBase.timeZone: 599
        data.id: 2184
        data.lastInspectionAt.epochMillis: 27
        data.lastInspectionAt.local: 35
        data.lastInspectionAt.timeZone: 16
        data.lastInspectionAt.utc: 28
        data.lastInspectionAt.utcOffsetMinutes: 20
        data.lastInspectionType.code: 16
        data.lastInspectionType.description: 29
        data.livery: 19
        data.maintenanceProvider: 32
        data.model.category: 1583
        data.model.code: 2028
        data.model.manufacturer: 1596
        data.model.name: 1614
        data.nextInspectionDue.epochMillis: 27
        data.nextInspectionDue.local: 35
        data.nextInspectionDue.timeZone: 16
        data.nextInspectionDue.utc: 28
        data.nextInspectionDue.utcOffsetMinutes: 20
        data.nextInspectionType.code: 16
        data.nextInspectionType.description: 28
        data.operator.callsign: 19
        data.operator.code: 11
        data.operator.name: 25
        data.performance.engineType: 22
        data.performance.extendedRangeMinutes: 26
        data.performance.fuelCapacityKg: 21
        data.performance.maxTakeoffKg: 20
        data.performance.rangeKm: 14
        data.registration: 23
        data.serialNumber: 22
        data.status.code: 15
        data.status.description: 39
        data.tail_no: 18
        data.utilisation.apuHours: 15
        data.utilisation.flightCycles: 19
        data.utilisation.flightHours: 19
        links.collection: 189
        links.next: 77
        links.self: 1527
        meta.apiVersion: 140
        meta.asOf: 203
        meta.cacheControl: 252
        meta.classification: 189
        meta.deprecation: 126
        meta.limit: 70
        meta.locale: 112
        meta.nextCursor: 119
        meta.operation: 182
        meta.resourceType: 175
        meta.service: 119
        meta.total: 68
        meta.units: 112
        meta.warnings: 91
      listAssignment:
        _withheld: 20914
        data.acknowledged: 5915
        data.crewId.href: 4300
        data.crewId.id: 7784
        data.flightId.href: 4816
        data.flightId.id: 7784
        data.id: 7784
        data.layoverHotel: 10530
        data.role.code: 9620
        data.role.description: 60
        links.collection: 3030
        links.next: 1111
        links.self: 5225
        meta.apiVersion: 2020
        meta.asOf: 2929
        meta.cacheControl: 3636
        meta.classification: 2727
        meta.deprecation: 1818
        meta.limit: 1011
        meta.locale: 1616
        meta.nextCursor: 1717
        meta.operation: 2828
        meta.resourceType: 2727
        meta.service: 2121
        meta.total: 914
        meta.units: 1616
        meta.warnings: 1313
      listCrewMember:
        _withheld: 1957
        data.base.city: 324
        data.base.code: 1896
        data.base.country: 266
        data.base.icao: 247
        data.base.name: 959
        data.base.timeZone: 566
        data.id: 2212
        data.isInstructor: 3107
        data.name: 3496
        data.typeRatings.certificateNumber: 9300
        data.typeRatings.expiresAt.epochMillis: 8100
        data.typeRatings.expiresAt.local: 10500
        data.typeRatings.expiresAt.timeZone: 4800
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6000
        data.typeRatings.hoursOnType: 5191
        data.typeRatings.issuedAt.epochMillis: 8100
        data.typeRatings.issuedAt.local: 10500
        data.typeRatings.issuedAt.timeZone: 4800
        data.typeRatings.issuedAt.utc: 8400
        data.typeRatings.issuedAt.utcOffsetMinutes: 6000
        data.typeRatings.model.category: 6876
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 6932
        data.typeRatings.model.name: 6965
        data.typeRatings.trainingCentre: 7651
        links.collection: 115
        links.next: 55
        links.self: 1471
        meta.apiVersion: 100
        meta.asOf: 145
        meta.cacheControl: 180
        meta.classification: 135
        meta.deprecation: 90
        meta.limit: 50
        meta.locale: 80
        meta.nextCursor: 85
        meta.operation: 140
        meta.resourceType: 135
        meta.service: 105
        meta.total: 49
        meta.units: 80
        meta.warnings: 65
      listFlight:
        _withheld: 15905
        data.aircraftId.href: 7047
        data.aircraftId.id: 5782
        data.arr_stn: 1170
        data.arrivalGate: 7747
        data.arrivalTerminal: 8673
        data.baggageBelt: 7160
        data.blockMinutes: 7386
        data.boarding.boardingGroups: 1404
        data.boarding.checkInClosesMinutes: 1950
        data.boarding.checkInDesks: 1704
        data.boarding.remoteStand: 1471
        data.cancellationReason: 9266
        data.carrier.callsign: 2075
        data.carrier.code: 4543
        data.carrier.name: 2536
        data.codeshares: 2475
        data.codeshares.agreement.code: 5552
        data.codeshares.agreement.description: 12772
        data.codeshares.marketingNumber: 7644
        data.codeshares.partner: 7675
        data.delayMinutes: 7297
        data.delayReason: 7726
        data.dep_stn: 1170
        data.destination.city: 1798
        data.destination.code: 4956
        data.destination.country: 1442
        data.destination.icao: 1339
        data.destination.name: 4369
        data.destination.timeZone: 3044
        data.distanceKm: 6971
        data.estimatedArrival: 690
        data.estimatedArrival.epochMillis: 8856
        data.estimatedArrival.local: 11480
        data.estimatedArrival.timeZone: 9584
        data.estimatedArrival.utc: 9184
        data.estimatedArrival.utcOffsetMinutes: 7457
        data.estimatedDeparture: 750
        data.estimatedDeparture.epochMillis: 2673
        data.estimatedDeparture.local: 3465
        data.estimatedDeparture.timeZone: 2850
        data.estimatedDeparture.utc: 10724
        data.estimatedDeparture.utcOffsetMinutes: 2265
        data.flightNumber: 9453
        data.flightPlan.costIndex: 1092
        data.flightPlan.cruiseLevel: 1326
        data.flightPlan.dispatchDesk: 1794
        data.flightPlan.extendedRange: 1616
        data.flightPlan.plannedFuelKg: 1617
        data.flt_no: 1317
        data.gate: 4860
        data.id: 5782
        data.load.cargoKg: 1078
        data.load.checkedBags: 1282
        data.load.seatsOffered: 1392
        data.load.seatsSold: 1145
        data.load.standbyCount: 1264
        data.onTimePercent: 1404
        data.onboard.mealService.code: 1066
        data.onboard.mealService.description: 2324
        data.onboard.petsAllowed: 1437
        data.onboard.wifiOffered: 1416
        data.origin.city: 1742
        data.origin.code: 4956
        data.origin.country: 1442
        data.origin.icao: 1339
        data.origin.name: 4359
        data.origin.timeZone: 2959
        data.remarks: 6708
        data.scheduledArrival.epochMillis: 2781
        data.scheduledArrival.local: 3605
        data.scheduledArrival.timeZone: 3044
        data.scheduledArrival.utc: 11564
        data.scheduledArrival.utcOffsetMinutes: 2341
        data.scheduledDeparture.epochMillis: 4806
        data.scheduledDeparture.local: 6230
        data.scheduledDeparture.timeZone: 5125
        data.scheduledDeparture.utc: 11564
        data.scheduledDeparture.utcOffsetMinutes: 4065
        data.serviceType.code: 1264
        data.serviceType.description: 3214
        data.status.code: 7328
        data.status.description: 4124
        data.terminal: 5782
        links.collection: 2366
        links.next: 1241
        links.self: 5738
        meta.apiVersion: 1820
        meta.asOf: 2639
        meta.cacheControl: 3276
        meta.classification: 2457
        meta.deprecation: 1638
        meta.limit: 910
        meta.locale: 1456
        meta.nextCursor: 1595
        meta.operation: 2184
        meta.resourceType: 2093
        meta.service: 2002
        meta.total: 833
        meta.units: 1456
        meta.warnings: 1183
  M-F1:
    definitions:
      getAircraft: 134
      getAssignment: 102
      getCrewMember: 113
      getFlight: 156
      get_withheld: 113
      listAircraft: 288
      listAircraftAdvisories: 106
      listAssignment: 277
      listCrewMember: 264
      listFlight: 362
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 1, definition_tokens: 1915, result_tokens: 343, ratio: 0.7626}
          tools:
            listFlight: {calls: 1, result_tokens: 343}
        M1@5:
          total: {calls: 1, definition_tokens: 1915, result_tokens: 654, ratio: 0.4189}
          tools:
            listFlight: {calls: 1, result_tokens: 654}
        M1@20:
          total: {calls: 1, definition_tokens: 1915, result_tokens: 1830, ratio: 0.2074}
          tools:
            listFlight: {calls: 1, result_tokens: 1830}
        M1@50:
          total: {calls: 1, definition_tokens: 1915, result_tokens: 4174, ratio: 0.1472}
          tools:
            listFlight: {calls: 1, result_tokens: 4174}
        M2@1:
          total: {calls: 4, definition_tokens: 1915, result_tokens: 1932, ratio: 0.6323}
          tools:
            listAircraft: {calls: 1, result_tokens: 272}
            listAssignment: {calls: 1, result_tokens: 300}
            listCrewMember: {calls: 1, result_tokens: 1052}
            listFlight: {calls: 1, result_tokens: 308}
        M3@5:
          total: {calls: 4, definition_tokens: 1915, result_tokens: 5756, ratio: 0.3923}
          tools:
            listAircraft: {calls: 1, result_tokens: 393}
            listAssignment: {calls: 1, result_tokens: 796}
            listCrewMember: {calls: 1, result_tokens: 4111}
            listFlight: {calls: 1, result_tokens: 456}
        M3@20:
          total: {calls: 4, definition_tokens: 1915, result_tokens: 18471, ratio: 0.3022}
          tools:
            listAircraft: {calls: 1, result_tokens: 959}
            listAssignment: {calls: 1, result_tokens: 2656}
            listCrewMember: {calls: 1, result_tokens: 13845}
            listFlight: {calls: 1, result_tokens: 1011}
        M3@50:
          total: {calls: 4, definition_tokens: 1915, result_tokens: 43486, ratio: 0.2768}
          tools:
            listAircraft: {calls: 1, result_tokens: 2083}
            listAssignment: {calls: 1, result_tokens: 6380}
            listCrewMember: {calls: 1, result_tokens: 32902}
            listFlight: {calls: 1, result_tokens: 2121}
        M4@20:
          total: {calls: 2, definition_tokens: 1915, result_tokens: 5913, ratio: 0.2381}
          tools:
            listAircraft: {calls: 1, result_tokens: 4958}
            listFlight: {calls: 1, result_tokens: 955}
        M4@50:
          total: {calls: 2, definition_tokens: 1915, result_tokens: 15182, ratio: 0.2183}
          tools:
            listAircraft: {calls: 1, result_tokens: 13271}
            listFlight: {calls: 1, result_tokens: 1911}
        M5@5:
          total: {calls: 1, definition_tokens: 1915, result_tokens: 1983, ratio: 0.6377}
          tools:
            listFlight: {calls: 1, result_tokens: 1983}
        M5@20:
          total: {calls: 1, definition_tokens: 1915, result_tokens: 7259, ratio: 0.5144}
          tools:
            listFlight: {calls: 1, result_tokens: 7259}
        M6@20:
          total: {calls: 4, definition_tokens: 1915, result_tokens: 4831, ratio: 0.1336}
          tools:
            listAircraft: {calls: 1, result_tokens: 1196}
            listAssignment: {calls: 1, result_tokens: 1470}
            listCrewMember: {calls: 1, result_tokens: 1154}
            listFlight: {calls: 1, result_tokens: 1011}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 1915, result_tokens: 905, ratio: 0.9559}
          tools:
            listFlight: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 5, definition_tokens: 1915, result_tokens: 4534, ratio: 0.9802}
          tools:
            listFlight: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 20, definition_tokens: 1915, result_tokens: 18166, ratio: 0.9936}
          tools:
            listFlight: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 50, definition_tokens: 1915, result_tokens: 44892, ratio: 0.9972}
          tools:
            listFlight: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 5, definition_tokens: 1915, result_tokens: 4520, ratio: 0.9802}
          tools:
            getAircraft: {calls: 1, result_tokens: 844}
            getCrewMember: {calls: 2, result_tokens: 1769}
            getFlight: {calls: 1, result_tokens: 863}
            listAssignment: {calls: 1, result_tokens: 1044}
        M3@5:
          total: {calls: 24, definition_tokens: 1915, result_tokens: 21795, ratio: 0.9945}
          tools:
            getAircraft: {calls: 4, result_tokens: 3625}
            getCrewMember: {calls: 10, result_tokens: 8581}
            getFlight: {calls: 5, result_tokens: 4377}
            listAssignment: {calls: 5, result_tokens: 5212}
        M3@20:
          total: {calls: 96, definition_tokens: 1915, result_tokens: 84065, ratio: 0.9985}
          tools:
            getAircraft: {calls: 18, result_tokens: 14334}
            getCrewMember: {calls: 38, result_tokens: 31380}
            getFlight: {calls: 20, result_tokens: 17478}
            listAssignment: {calls: 20, result_tokens: 20873}
        M3@50:
          total: {calls: 235, definition_tokens: 1915, result_tokens: 208842, ratio: 0.9994}
          tools:
            getAircraft: {calls: 46, result_tokens: 38517}
            getCrewMember: {calls: 89, result_tokens: 74246}
            getFlight: {calls: 50, result_tokens: 43910}
            listAssignment: {calls: 50, result_tokens: 52169}
        M4@20:
          total: {calls: 21, definition_tokens: 1915, result_tokens: 32712, ratio: 0.9963}
          tools:
            getAircraft: {calls: 20, result_tokens: 17050}
            listFlight: {calls: 1, result_tokens: 15662}
        M4@50:
          total: {calls: 49, definition_tokens: 1915, result_tokens: 80984, ratio: 0.9984}
          tools:
            getAircraft: {calls: 48, result_tokens: 42545}
            listFlight: {calls: 1, result_tokens: 38439}
        M5@5:
          total: {calls: 5, definition_tokens: 1915, result_tokens: 4399, ratio: 0.9798}
          tools:
            getFlight: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 20, definition_tokens: 1915, result_tokens: 17589, ratio: 0.9934}
          tools:
            getFlight: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 78, definition_tokens: 1915, result_tokens: 69866, ratio: 0.9982}
          tools:
            getAircraft: {calls: 19, result_tokens: 16426}
            getCrewMember: {calls: 19, result_tokens: 14983}
            getFlight: {calls: 20, result_tokens: 17616}
            listAssignment: {calls: 20, result_tokens: 20841}
    fields:
      getAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 4212
        links.next: 1716
        links.self: 4524
        meta.apiVersion: 3120
        meta.asOf: 4524
        meta.cacheControl: 5616
        meta.classification: 4212
        meta.deprecation: 2808
        meta.locale: 2496
        meta.operation: 3900
        meta.resourceType: 3900
        meta.service: 2652
        meta.units: 2496
        meta.warnings: 2028
      getCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 3634
        links.next: 1738
        links.self: 3950
        meta.apiVersion: 3160
        meta.asOf: 4582
        meta.cacheControl: 5688
        meta.classification: 4266
        meta.deprecation: 2844
        meta.locale: 2528
        meta.operation: 4266
        meta.resourceType: 4266
        meta.service: 3318
        meta.units: 2528
        meta.warnings: 2054
      getFlight:
        data.aircraftId.href: 3509
        data.aircraftId.id: 1694
        data.arr_stn: 1815
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.audit.createdAt.epochMillis: 3267
        data.audit.createdAt.local: 4235
        data.audit.createdAt.timeZone: 1936
        data.audit.createdAt.utc: 3388
        data.audit.createdAt.utcOffsetMinutes: 2420
        data.audit.revision: 1485
        data.audit.scheduleSeason: 2662
        data.audit.updatedAt.epochMillis: 3267
        data.audit.updatedAt.local: 4235
        data.audit.updatedAt.timeZone: 1936
        data.audit.updatedAt.utc: 3388
        data.audit.updatedAt.utcOffsetMinutes: 2420
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boarding.boardingGroups: 2178
        data.boarding.checkInClosesMinutes: 3025
        data.boarding.checkInDesks: 2647
        data.boarding.remoteStand: 2288
        data.cancellationReason: 3073
        data.carrier.callsign: 2433
        data.carrier.code: 1331
        data.carrier.name: 2972
        data.codeshares: 825
        data.codeshares.agreement.code: 1582
        data.codeshares.agreement.description: 3647
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2198
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.dep_stn: 1815
        data.destination.city: 2013
        data.destination.code: 1452
        data.destination.country: 1694
        data.destination.icao: 1573
        data.destination.name: 4975
        data.destination.timeZone: 3479
        data.distanceKm: 2063
        data.estimatedArrival: 92
        data.estimatedArrival.epochMillis: 3159
        data.estimatedArrival.local: 4095
        data.estimatedArrival.timeZone: 3358
        data.estimatedArrival.utc: 3276
        data.estimatedArrival.utcOffsetMinutes: 2641
        data.estimatedDeparture: 100
        data.estimatedDeparture.epochMillis: 3159
        data.estimatedDeparture.local: 4095
        data.estimatedDeparture.timeZone: 3345
        data.estimatedDeparture.utc: 3276
        data.estimatedDeparture.utcOffsetMinutes: 2660
        data.flightNumber: 2769
        data.flightPlan.costIndex: 1694
        data.flightPlan.cruiseLevel: 2057
        data.flightPlan.dispatchDesk: 2783
        data.flightPlan.extendedRange: 2489
        data.flightPlan.plannedFuelKg: 2510
        data.flt_no: 2043
        data.gate: 1428
        data.id: 1694
        data.load.cargoKg: 1664
        data.load.checkedBags: 1968
        data.load.seatsOffered: 2165
        data.load.seatsSold: 1772
        data.load.standbyCount: 1963
        data.onTimePercent: 2178
        data.onboard.mealService.code: 1629
        data.onboard.mealService.description: 3534
        data.onboard.petsAllowed: 2229
        data.onboard.wifiOffered: 2199
        data.origin.city: 2109
        data.origin.code: 1452
        data.origin.country: 1694
        data.origin.icao: 1573
        data.origin.name: 5044
        data.origin.timeZone: 3455
        data.remarks: 2232
        data.scheduledArrival.epochMillis: 3267
        data.scheduledArrival.local: 4235
        data.scheduledArrival.timeZone: 3479
        data.scheduledArrival.utc: 3388
        data.scheduledArrival.utcOffsetMinutes: 2733
        data.scheduledDeparture.epochMillis: 3267
        data.scheduledDeparture.local: 4235
        data.scheduledDeparture.timeZone: 3455
        data.scheduledDeparture.utc: 3388
        data.scheduledDeparture.utcOffsetMinutes: 2745
        data.serviceType.code: 1955
        data.serviceType.description: 4980
        data.status.code: 2160
        data.status.description: 4898
        data.terminal: 1694
        links.collection: 3146
        links.next: 1331
        links.self: 3388
        meta.apiVersion: 2420
        meta.asOf: 3509
        meta.cacheControl: 4356
        meta.classification: 3267
        meta.deprecation: 2178
        meta.locale: 1936
        meta.operation: 2783
        meta.resourceType: 2783
        meta.service: 2662
        meta.units: 1936
        meta.warnings: 1573
      listAircraft:
        _withheld: 3179
        data.advisories: 315
        data.advisories.description: 10521
        data.advisories.id: 1245
        data.advisories.issuedAt.epochMillis: 2241
        data.advisories.issuedAt.local: 2905
        data.advisories.issuedAt.timeZone: 1328
        data.advisories.issuedAt.utc: 2324
        data.advisories.issuedAt.utcOffsetMinutes: 1660
        data.advisories.labourHours: 1333
        data.advisories.priority.code: 1335
        data.advisories.priority.description: 2997
        data.advisories.reference: 2158
        data.advisories.requiresGrounding: 2056
        data.advisories.resolvedAt: 408
        data.advisories.resolvedAt.epochMillis: 1593
        data.advisories.resolvedAt.local: 2065
        data.advisories.resolvedAt.timeZone: 944
        data.advisories.resolvedAt.utc: 1652
        data.advisories.resolvedAt.utcOffsetMinutes: 1180
        data.advisories.source.code: 1647
        data.advisories.source.description: 4060
        data.advisories.system: 1755
        data.advisories.workOrder: 1909
        data.homeBase.city: 336
        data.homeBase.code: 228
        data.homeBase.country: 266
        data.homeBase.icao: 247
        data.homeBase.name: 821
        data.homeBase.timeZone: 571
        data.id: 2184
        data.model.category: 1583
        data.model.code: 897
        data.model.manufacturer: 1596
        data.model.name: 1614
        links.collection: 189
        links.next: 77
        links.self: 1423
        meta.apiVersion: 140
        meta.asOf: 203
        meta.cacheControl: 252
        meta.classification: 189
        meta.deprecation: 126
        meta.limit: 70
        meta.locale: 112
        meta.nextCursor: 119
        meta.operation: 182
        meta.resourceType: 175
        meta.service: 119
        meta.total: 68
        meta.units: 112
        meta.warnings: 91
      listAssignment:
        _withheld: 895
        data.acknowledged: 7340
        data.audit.assignedAt.epochMillis: 10368
        data.audit.assignedAt.local: 13440
        data.audit.assignedAt.timeZone: 6144
        data.audit.assignedAt.utc: 10752
        data.audit.assignedAt.utcOffsetMinutes: 7680
        data.audit.updatedAt.epochMillis: 10368
        data.audit.updatedAt.local: 13440
        data.audit.updatedAt.timeZone: 6144
        data.audit.updatedAt.utc: 10752
        data.audit.updatedAt.utcOffsetMinutes: 7680
        data.crewId.href: 13900
        data.crewId.id: 7784
        data.flightId.href: 15568
        data.flightId.id: 7784
        data.id: 5376
        data.layoverHotel: 8533
        data.method.code: 5443
        data.method.description: 15043
        data.pairing: 6528
        data.reportMinutesBefore: 9216
        data.role.code: 9620
        data.role.description: 16992
        data.trip_no: 6528
        links.collection: 3030
        links.next: 1111
        links.self: 5105
        meta.apiVersion: 2020
        meta.asOf: 2929
        meta.cacheControl: 3636
        meta.classification: 2727
        meta.deprecation: 1818
        meta.limit: 1011
        meta.locale: 1616
        meta.nextCursor: 1717
        meta.operation: 2828
        meta.resourceType: 2727
        meta.service: 2121
        meta.total: 914
        meta.units: 1616
        meta.warnings: 1313
      listCrewMember:
        _withheld: 1426
        data.base.city: 324
        data.base.code: 228
        data.base.country: 266
        data.base.icao: 247
        data.base.name: 874
        data.base.timeZone: 566
        data.id: 2212
        data.name: 47
        data.typeRatings.certificateNumber: 9300
        data.typeRatings.expiresAt.epochMillis: 8100
        data.typeRatings.expiresAt.local: 10500
        data.typeRatings.expiresAt.timeZone: 4800
        data.typeRatings.expiresAt.utc: 8400
        data.typeRatings.expiresAt.utcOffsetMinutes: 6000
        data.typeRatings.hoursOnType: 5191
        data.typeRatings.issuedAt.epochMillis: 8100
        data.typeRatings.issuedAt.local: 10500
        data.typeRatings.issuedAt.timeZone: 4800
        data.typeRatings.issuedAt.utc: 8400
        data.typeRatings.issuedAt.utcOffsetMinutes: 6000
        data.typeRatings.model.category: 6876
        data.typeRatings.model.code: 3900
        data.typeRatings.model.manufacturer: 6932
        data.typeRatings.model.name: 6965
        data.typeRatings.trainingCentre: 7651
        links.collection: 115
        links.next: 55
        links.self: 1378
        meta.apiVersion: 100
        meta.asOf: 145
        meta.cacheControl: 180
        meta.classification: 135
        meta.deprecation: 90
        meta.limit: 50
        meta.locale: 80
        meta.nextCursor: 85
        meta.operation: 140
        meta.resourceType: 135
        meta.service: 105
        meta.total: 49
        meta.units: 80
        meta.warnings: 65
      listFlight:
        _withheld: 7009
        data.aircraftId.href: 9048
        data.aircraftId.id: 4368
        data.arr_stn: 2190
        data.arrivalGate: 3204
        data.arrivalTerminal: 3591
        data.audit.createdAt.epochMillis: 3942
        data.audit.createdAt.local: 5110
        data.audit.createdAt.timeZone: 2336
        data.audit.createdAt.utc: 4088
        data.audit.createdAt.utcOffsetMinutes: 2920
        data.audit.revision: 1797
        data.audit.scheduleSeason: 3212
        data.audit.updatedAt.epochMillis: 3942
        data.audit.updatedAt.local: 5110
        data.audit.updatedAt.timeZone: 2336
        data.audit.updatedAt.utc: 4088
        data.audit.updatedAt.utcOffsetMinutes: 2920
        data.baggageBelt: 2966
        data.blockMinutes: 3056
        data.boarding.boardingGroups: 2628
        data.boarding.checkInClosesMinutes: 3650
        data.boarding.checkInDesks: 3192
        data.boarding.remoteStand: 2757
        data.cancellationReason: 3784
        data.carrier.callsign: 3435
        data.carrier.code: 1881
        data.carrier.name: 4162
        data.codeshares: 825
        data.codeshares.agreement.code: 2326
        data.codeshares.agreement.description: 5345
        data.codeshares.marketingNumber: 3198
        data.codeshares.partner: 3202
        data.delayMinutes: 2742
        data.delayReason: 2926
        data.dep_stn: 2190
        data.destination.city: 2957
        data.destination.code: 2052
        data.destination.country: 2394
        data.destination.icao: 2223
        data.destination.name: 7275
        data.destination.timeZone: 5024
        data.distanceKm: 2880
        data.estimatedArrival: 299
        data.estimatedArrival.epochMillis: 3591
        data.estimatedArrival.local: 4655
        data.estimatedArrival.timeZone: 3922
        data.estimatedArrival.utc: 3724
        data.estimatedArrival.utcOffsetMinutes: 3030
        data.estimatedDeparture: 350
        data.estimatedDeparture.epochMillis: 4239
        data.estimatedDeparture.local: 5495
        data.estimatedDeparture.timeZone: 4713
        data.estimatedDeparture.utc: 4396
        data.estimatedDeparture.utcOffsetMinutes: 3599
        data.flightNumber: 5655
        data.flightPlan.costIndex: 2044
        data.flightPlan.cruiseLevel: 2482
        data.flightPlan.dispatchDesk: 3358
        data.flightPlan.extendedRange: 3037
        data.flightPlan.plannedFuelKg: 3021
        data.flt_no: 2466
        data.gate: 2910
        data.id: 4718
        data.load.cargoKg: 2021
        data.load.checkedBags: 2394
        data.load.seatsOffered: 2610
        data.load.seatsSold: 2139
        data.load.standbyCount: 2368
        data.onTimePercent: 2628
        data.onboard.mealService.code: 1994
        data.onboard.mealService.description: 4324
        data.onboard.petsAllowed: 2686
        data.onboard.wifiOffered: 2653
        data.origin.city: 3249
        data.origin.code: 2052
        data.origin.country: 2394
        data.origin.icao: 2223
        data.origin.name: 7344
        data.origin.timeZone: 5142
        data.remarks: 2728
        data.scheduledArrival.epochMillis: 4617
        data.scheduledArrival.local: 5985
        data.scheduledArrival.timeZone: 5024
        data.scheduledArrival.utc: 4788
        data.scheduledArrival.utcOffsetMinutes: 3890
        data.scheduledDeparture.epochMillis: 6669
        data.scheduledDeparture.local: 8645
        data.scheduledDeparture.timeZone: 7336
        data.scheduledDeparture.utc: 6916
        data.scheduledDeparture.utcOffsetMinutes: 5652
        data.serviceType.code: 2363
        data.serviceType.description: 6013
        data.status.code: 3028
        data.status.description: 6810
        data.terminal: 2394
        links.collection: 2366
        links.next: 1205
        links.self: 5062
        meta.apiVersion: 1820
        meta.asOf: 2639
        meta.cacheControl: 3276
        meta.classification: 2457
        meta.deprecation: 1638
        meta.limit: 910
        meta.locale: 1456
        meta.nextCursor: 1595
        meta.operation: 2184
        meta.resourceType: 2093
        meta.service: 2002
        meta.total: 833
        meta.units: 1456
        meta.warnings: 1183
  M-F2:
    definitions:
      getAircraft: 53
      getAssignment: 53
      getCrewMember: 55
      getFlight: 60
      get_withheld: 113
      listAircraft: 207
      listAircraftAdvisories: 58
      listAssignment: 228
      listCrewMember: 206
      listFlight: 266
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 1, definition_tokens: 1299, result_tokens: 905, ratio: 0.7443}
          tools:
            listFlight: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 1, definition_tokens: 1299, result_tokens: 4076, ratio: 0.8765}
          tools:
            listFlight: {calls: 1, result_tokens: 4076}
        M1@20:
          total: {calls: 2, definition_tokens: 1299, result_tokens: 1438, ratio: 0.1516}
          tools:
            get_withheld: {calls: 1, result_tokens: 803}
            listFlight: {calls: 1, result_tokens: 635}
        M1@50:
          total: {calls: 2, definition_tokens: 1299, result_tokens: 2724, ratio: 0.0973}
          tools:
            get_withheld: {calls: 1, result_tokens: 1973}
            listFlight: {calls: 1, result_tokens: 751}
        M2@1:
          total: {calls: 4, definition_tokens: 1299, result_tokens: 4014, ratio: 0.8733}
          tools:
            listAircraft: {calls: 1, result_tokens: 859}
            listAssignment: {calls: 1, result_tokens: 593}
            listCrewMember: {calls: 1, result_tokens: 1684}
            listFlight: {calls: 1, result_tokens: 878}
        M3@5:
          total: {calls: 4, definition_tokens: 1299, result_tokens: 17486, ratio: 0.9607}
          tools:
            listAircraft: {calls: 1, result_tokens: 3337}
            listAssignment: {calls: 1, result_tokens: 2461}
            listCrewMember: {calls: 1, result_tokens: 7688}
            listFlight: {calls: 1, result_tokens: 4000}
        M3@20:
          total: {calls: 8, definition_tokens: 1299, result_tokens: 15459, ratio: 0.2484}
          tools:
            get_withheld: {calls: 4, result_tokens: 3533}
            listAircraft: {calls: 1, result_tokens: 625}
            listAssignment: {calls: 1, result_tokens: 9469}
            listCrewMember: {calls: 1, result_tokens: 1176}
            listFlight: {calls: 1, result_tokens: 656}
        M3@50:
          total: {calls: 10, definition_tokens: 1299, result_tokens: 17751, ratio: 0.1161}
          tools:
            get_withheld: {calls: 6, result_tokens: 12934}
            listAircraft: {calls: 1, result_tokens: 1295}
            listAssignment: {calls: 1, result_tokens: 1281}
            listCrewMember: {calls: 1, result_tokens: 1435}
            listFlight: {calls: 1, result_tokens: 806}
        M4@20:
          total: {calls: 5, definition_tokens: 1299, result_tokens: 2684, ratio: 0.1212}
          tools:
            get_withheld: {calls: 3, result_tokens: 1449}
            listAircraft: {calls: 1, result_tokens: 635}
            listFlight: {calls: 1, result_tokens: 600}
        M4@50:
          total: {calls: 5, definition_tokens: 1299, result_tokens: 5081, ratio: 0.0815}
          tools:
            get_withheld: {calls: 3, result_tokens: 3710}
            listAircraft: {calls: 1, result_tokens: 775}
            listFlight: {calls: 1, result_tokens: 596}
        M5@5:
          total: {calls: 1, definition_tokens: 1299, result_tokens: 4022, ratio: 0.8704}
          tools:
            listFlight: {calls: 1, result_tokens: 4022}
        M5@20:
          total: {calls: 2, definition_tokens: 1299, result_tokens: 3475, ratio: 0.2677}
          tools:
            get_withheld: {calls: 1, result_tokens: 2819}
            listFlight: {calls: 1, result_tokens: 656}
        M6@20:
          total: {calls: 7, definition_tokens: 1299, result_tokens: 20714, ratio: 0.436}
          tools:
            get_withheld: {calls: 3, result_tokens: 875}
            listAircraft: {calls: 1, result_tokens: 1155}
            listAssignment: {calls: 1, result_tokens: 4847}
            listCrewMember: {calls: 1, result_tokens: 13181}
            listFlight: {calls: 1, result_tokens: 656}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 1299, result_tokens: 905, ratio: 0.7471}
          tools:
            listFlight: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 5, definition_tokens: 1299, result_tokens: 4534, ratio: 0.8866}
          tools:
            listFlight: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 20, definition_tokens: 1299, result_tokens: 18166, ratio: 0.9631}
          tools:
            listFlight: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 50, definition_tokens: 1299, result_tokens: 44892, ratio: 0.9841}
          tools:
            listFlight: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 5, definition_tokens: 1299, result_tokens: 4520, ratio: 0.8864}
          tools:
            getAircraft: {calls: 1, result_tokens: 844}
            getCrewMember: {calls: 2, result_tokens: 1769}
            getFlight: {calls: 1, result_tokens: 863}
            listAssignment: {calls: 1, result_tokens: 1044}
        M3@5:
          total: {calls: 24, definition_tokens: 1299, result_tokens: 21795, ratio: 0.9687}
          tools:
            getAircraft: {calls: 4, result_tokens: 3625}
            getCrewMember: {calls: 10, result_tokens: 8581}
            getFlight: {calls: 5, result_tokens: 4377}
            listAssignment: {calls: 5, result_tokens: 5212}
        M3@20:
          total: {calls: 96, definition_tokens: 1299, result_tokens: 84065, ratio: 0.9913}
          tools:
            getAircraft: {calls: 18, result_tokens: 14334}
            getCrewMember: {calls: 38, result_tokens: 31380}
            getFlight: {calls: 20, result_tokens: 17478}
            listAssignment: {calls: 20, result_tokens: 20873}
        M3@50:
          total: {calls: 235, definition_tokens: 1299, result_tokens: 208842, ratio: 0.9965}
          tools:
            getAircraft: {calls: 46, result_tokens: 38517}
            getCrewMember: {calls: 89, result_tokens: 74246}
            getFlight: {calls: 50, result_tokens: 43910}
            listAssignment: {calls: 50, result_tokens: 52169}
        M4@20:
          total: {calls: 23, definition_tokens: 1299, result_tokens: 18209, ratio: 0.5613}
          tools:
            getAircraft: {calls: 20, result_tokens: 17050}
            get_withheld: {calls: 2, result_tokens: 559}
            listFlight: {calls: 1, result_tokens: 600}
        M4@50:
          total: {calls: 51, definition_tokens: 1299, result_tokens: 44482, ratio: 0.5514}
          tools:
            getAircraft: {calls: 48, result_tokens: 42545}
            get_withheld: {calls: 2, result_tokens: 1341}
            listFlight: {calls: 1, result_tokens: 596}
        M5@5:
          total: {calls: 5, definition_tokens: 1299, result_tokens: 4399, ratio: 0.8842}
          tools:
            getFlight: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 20, definition_tokens: 1299, result_tokens: 17589, ratio: 0.962}
          tools:
            getFlight: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 78, definition_tokens: 1299, result_tokens: 69866, ratio: 0.9896}
          tools:
            getAircraft: {calls: 19, result_tokens: 16426}
            getCrewMember: {calls: 19, result_tokens: 14983}
            getFlight: {calls: 20, result_tokens: 17616}
            listAssignment: {calls: 20, result_tokens: 20841}
    fields:
      getAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 4212
        links.next: 1716
        links.self: 4524
        meta.apiVersion: 3120
        meta.asOf: 4524
        meta.cacheControl: 5616
        meta.classification: 4212
        meta.deprecation: 2808
        meta.locale: 2496
        meta.operation: 3900
        meta.resourceType: 3900
        meta.service: 2652
        meta.units: 2496
        meta.warnings: 2028
      getCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 3634
        links.next: 1738
        links.self: 3950
        meta.apiVersion: 3160
        meta.asOf: 4582
        meta.cacheControl: 5688
        meta.classification: 4266
        meta.deprecation: 2844
        meta.locale: 2528
        meta.operation: 4266
        meta.resourceType: 4266
        meta.service: 3318
        meta.units: 2528
        meta.warnings: 2054
      getFlight:
        data.aircraftId.href: 3509
        data.aircraftId.id: 1694
        data.arr_stn: 1815
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.audit.createdAt.epochMillis: 3267
        data.audit.createdAt.local: 4235
        data.audit.createdAt.timeZone: 1936
        data.audit.createdAt.utc: 3388
        data.audit.createdAt.utcOffsetMinutes: 2420
        data.audit.revision: 1485
        data.audit.scheduleSeason: 2662
        data.audit.updatedAt.epochMillis: 3267
        data.audit.updatedAt.local: 4235
        data.audit.updatedAt.timeZone: 1936
        data.audit.updatedAt.utc: 3388
        data.audit.updatedAt.utcOffsetMinutes: 2420
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boarding.boardingGroups: 2178
        data.boarding.checkInClosesMinutes: 3025
        data.boarding.checkInDesks: 2647
        data.boarding.remoteStand: 2288
        data.cancellationReason: 3073
        data.carrier.callsign: 2433
        data.carrier.code: 1331
        data.carrier.name: 2972
        data.codeshares: 825
        data.codeshares.agreement.code: 1582
        data.codeshares.agreement.description: 3647
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2198
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.dep_stn: 1815
        data.destination.city: 2013
        data.destination.code: 1452
        data.destination.country: 1694
        data.destination.icao: 1573
        data.destination.name: 4975
        data.destination.timeZone: 3479
        data.distanceKm: 2063
        data.estimatedArrival: 92
        data.estimatedArrival.epochMillis: 3159
        data.estimatedArrival.local: 4095
        data.estimatedArrival.timeZone: 3358
        data.estimatedArrival.utc: 3276
        data.estimatedArrival.utcOffsetMinutes: 2641
        data.estimatedDeparture: 100
        data.estimatedDeparture.epochMillis: 3159
        data.estimatedDeparture.local: 4095
        data.estimatedDeparture.timeZone: 3345
        data.estimatedDeparture.utc: 3276
        data.estimatedDeparture.utcOffsetMinutes: 2660
        data.flightNumber: 2769
        data.flightPlan.costIndex: 1694
        data.flightPlan.cruiseLevel: 2057
        data.flightPlan.dispatchDesk: 2783
        data.flightPlan.extendedRange: 2489
        data.flightPlan.plannedFuelKg: 2510
        data.flt_no: 2043
        data.gate: 1428
        data.id: 1694
        data.load.cargoKg: 1664
        data.load.checkedBags: 1968
        data.load.seatsOffered: 2165
        data.load.seatsSold: 1772
        data.load.standbyCount: 1963
        data.onTimePercent: 2178
        data.onboard.mealService.code: 1629
        data.onboard.mealService.description: 3534
        data.onboard.petsAllowed: 2229
        data.onboard.wifiOffered: 2199
        data.origin.city: 2109
        data.origin.code: 1452
        data.origin.country: 1694
        data.origin.icao: 1573
        data.origin.name: 5044
        data.origin.timeZone: 3455
        data.remarks: 2232
        data.scheduledArrival.epochMillis: 3267
        data.scheduledArrival.local: 4235
        data.scheduledArrival.timeZone: 3479
        data.scheduledArrival.utc: 3388
        data.scheduledArrival.utcOffsetMinutes: 2733
        data.scheduledDeparture.epochMillis: 3267
        data.scheduledDeparture.local: 4235
        data.scheduledDeparture.timeZone: 3455
        data.scheduledDeparture.utc: 3388
        data.scheduledDeparture.utcOffsetMinutes: 2745
        data.serviceType.code: 1955
        data.serviceType.description: 4980
        data.status.code: 2160
        data.status.description: 4898
        data.terminal: 1694
        links.collection: 3146
        links.next: 1331
        links.self: 3388
        meta.apiVersion: 2420
        meta.asOf: 3509
        meta.cacheControl: 4356
        meta.classification: 3267
        meta.deprecation: 2178
        meta.locale: 1936
        meta.operation: 2783
        meta.resourceType: 2783
        meta.service: 2662
        meta.units: 1936
        meta.warnings: 1573
      get_withheld:
        data.advisories: 315
        data.advisories.id: 1245
        data.advisories.requiresGrounding: 2056
        data.advisories.resolvedAt: 408
        data.advisories.resolvedAt.utc: 1652
        data.aircraftId.id: 3220
        data.arrivalGate: 374
        data.arrivalTerminal: 420
        data.baggageBelt: 347
        data.blockMinutes: 360
        data.carrier.code: 220
        data.crewId.id: 1400
        data.destination.code: 240
        data.distanceKm: 341
        data.estimatedDeparture: 25
        data.estimatedDeparture.utc: 532
        data.flightId.id: 1400
        data.flightNumber: 2061
        data.gate: 1064
        data.homeBase.code: 228
        data.id: 14392
        data.model.code: 832
        data.origin.code: 240
        data.role.code: 1900
        data.scheduledArrival.utc: 560
        data.scheduledDeparture.utc: 2520
        data.status.code: 356
        data.terminal: 280
        data.typeRatings.expiresAt.utc: 7616
        data.typeRatings.model.code: 3536
      listAircraft:
        _outline.bytes: 67
        _outline.count: 250
        _outline.fields: 6700
        _outline.first: 30
        _outline.first.ac_type: 32
        _outline.first.advisories: 30
        _outline.first.audit.revision: 27
        _outline.first.audit.updatedAt.epochMillis: 54
        _outline.first.audit.updatedAt.local: 70
        _outline.first.audit.updatedAt.timeZone: 32
        _outline.first.audit.updatedAt.utc: 56
        _outline.first.audit.updatedAt.utcOffsetMinutes: 40
        _outline.first.cabin.businessSeats: 35
        _outline.first.cabin.economySeats: 36
        _outline.first.cabin.firstSeats: 29
        _outline.first.cabin.hasSeatPower: 38
        _outline.first.cabin.hasWifi: 28
        _outline.first.cabin.lavatories: 28
        _outline.first.certificateExpiresOn: 70
        _outline.first.deferredDefects: 38
        _outline.first.deliveredOn: 52
        _outline.first.finance.leaseEndsOn: 52
        _outline.first.finance.lessor: 58
        _outline.first.finance.ownership.code: 32
        _outline.first.finance.ownership.description: 71
        _outline.first.homeBase.city: 30
        _outline.first.homeBase.code: 24
        _outline.first.homeBase.country: 28
        _outline.first.homeBase.icao: 26
        _outline.first.homeBase.name: 96
        _outline.first.homeBase.timeZone: 56
        _outline.first.id: 28
        _outline.first.lastInspectionAt.epochMillis: 54
        _outline.first.lastInspectionAt.local: 70
        _outline.first.lastInspectionAt.timeZone: 32
        _outline.first.lastInspectionAt.utc: 56
        _outline.first.lastInspectionAt.utcOffsetMinutes: 40
        _outline.first.lastInspectionType.code: 32
        _outline.first.lastInspectionType.description: 57
        _outline.first.livery: 38
        _outline.first.maintenanceProvider: 75
        _outline.first.model.category: 46
        _outline.first.model.code: 26
        _outline.first.model.manufacturer: 46
        _outline.first.model.name: 47
        _outline.first.nextInspectionDue.epochMillis: 54
        _outline.first.nextInspectionDue.local: 70
        _outline.first.nextInspectionDue.timeZone: 32
        _outline.first.nextInspectionDue.utc: 56
        _outline.first.nextInspectionDue.utcOffsetMinutes: 40
        _outline.first.nextInspectionType.code: 32
        _outline.first.nextInspectionType.description: 57
        _outline.first.operator.callsign: 40
        _outline.first.operator.code: 22
        _outline.first.operator.name: 49
        _outline.first.performance.engineType: 50
        _outline.first.performance.extendedRangeMinutes: 52
        _outline.first.performance.fuelCapacityKg: 45
        _outline.first.performance.maxTakeoffKg: 41
        _outline.first.performance.rangeKm: 29
        _outline.first.registration: 46
        _outline.first.serialNumber: 44
        _outline.first.status.code: 30
        _outline.first.status.description: 78
        _outline.first.tail_no: 36
        _outline.first.utilisation.apuHours: 32
        _outline.first.utilisation.flightCycles: 39
        _outline.first.utilisation.flightHours: 38
        _outline.more: 695
        _outline.rest.data: 55
        _outline.rest.links.collection: 135
        _outline.rest.links.next: 55
        _outline.rest.links.self: 1333
        _outline.rest.meta.apiVersion: 100
        _outline.rest.meta.asOf: 145
        _outline.rest.meta.cacheControl: 180
        _outline.rest.meta.classification: 135
        _outline.rest.meta.deprecation: 90
        _outline.rest.meta.limit: 50
        _outline.rest.meta.locale: 80
        _outline.rest.meta.nextCursor: 85
        _outline.rest.meta.operation: 130
        _outline.rest.meta.resourceType: 125
        _outline.rest.meta.service: 85
        _outline.rest.meta.total: 50
        _outline.rest.meta.units: 80
        _outline.rest.meta.warnings: 65
        _withheld: 280
        data.ac_type: 80
        data.advisories: 30
        data.advisories.description: 758
        data.advisories.id: 90
        data.advisories.issuedAt.epochMillis: 162
        data.advisories.issuedAt.local: 210
        data.advisories.issuedAt.timeZone: 96
        data.advisories.issuedAt.utc: 168
        data.advisories.issuedAt.utcOffsetMinutes: 120
        data.advisories.labourHours: 96
        data.advisories.priority.code: 94
        data.advisories.priority.description: 220
        data.advisories.reference: 156
        data.advisories.requiresGrounding: 149
        data.advisories.resolvedAt.epochMillis: 162
        data.advisories.resolvedAt.local: 210
        data.advisories.resolvedAt.timeZone: 96
        data.advisories.resolvedAt.utc: 168
        data.advisories.resolvedAt.utcOffsetMinutes: 120
        data.advisories.source.code: 120
        data.advisories.source.description: 284
        data.advisories.system: 142
        data.advisories.workOrder: 138
        data.audit.revision: 66
        data.audit.updatedAt.epochMillis: 135
        data.audit.updatedAt.local: 175
        data.audit.updatedAt.timeZone: 80
        data.audit.updatedAt.utc: 140
        data.audit.updatedAt.utcOffsetMinutes: 100
        data.cabin.businessSeats: 86
        data.cabin.economySeats: 89
        data.cabin.firstSeats: 74
        data.cabin.hasSeatPower: 96
        data.cabin.hasWifi: 71
        data.cabin.lavatories: 70
        data.certificateExpiresOn: 175
        data.deferredDefects: 95
        data.deliveredOn: 130
        data.finance.leaseEndsOn: 130
        data.finance.lessor: 158
        data.finance.ownership.code: 81
        data.finance.ownership.description: 176
        data.homeBase.city: 83
        data.homeBase.code: 60
        data.homeBase.country: 70
        data.homeBase.icao: 65
        data.homeBase.name: 210
        data.homeBase.timeZone: 144
        data.id: 70
        data.lastInspectionAt.epochMillis: 135
        data.lastInspectionAt.local: 175
        data.lastInspectionAt.timeZone: 80
        data.lastInspectionAt.utc: 140
        data.lastInspectionAt.utcOffsetMinutes: 100
        data.lastInspectionType.code: 80
        data.lastInspectionType.description: 144
        data.livery: 95
        data.maintenanceProvider: 184
        data.model.category: 115
        data.model.code: 65
        data.model.manufacturer: 116
        data.model.name: 115
        data.nextInspectionDue.epochMillis: 135
        data.nextInspectionDue.local: 175
        data.nextInspectionDue.timeZone: 80
        data.nextInspectionDue.utc: 140
        data.nextInspectionDue.utcOffsetMinutes: 100
        data.nextInspectionType.code: 80
        data.nextInspectionType.description: 143
        data.operator.callsign: 100
        data.operator.code: 55
        data.operator.name: 120
        data.performance.engineType: 115
        data.performance.extendedRangeMinutes: 131
        data.performance.fuelCapacityKg: 110
        data.performance.maxTakeoffKg: 101
        data.performance.rangeKm: 71
        data.registration: 115
        data.serialNumber: 110
        data.status.code: 78
        data.status.description: 195
        data.tail_no: 90
        data.utilisation.apuHours: 78
        data.utilisation.flightCycles: 97
        data.utilisation.flightHours: 95
        links.collection: 54
        links.next: 22
        links.self: 90
        meta.apiVersion: 40
        meta.asOf: 58
        meta.cacheControl: 72
        meta.classification: 54
        meta.deprecation: 36
        meta.limit: 20
        meta.locale: 32
        meta.nextCursor: 34
        meta.operation: 52
        meta.resourceType: 50
        meta.service: 34
        meta.total: 18
        meta.units: 32
        meta.warnings: 26
      listAssignment:
        _outline.bytes: 13
        _outline.count: 51
        _outline.fields: 495
        _outline.first.acknowledged: 57
        _outline.first.audit.assignedAt.epochMillis: 81
        _outline.first.audit.assignedAt.local: 105
        _outline.first.audit.assignedAt.timeZone: 48
        _outline.first.audit.assignedAt.utc: 84
        _outline.first.audit.assignedAt.utcOffsetMinutes: 60
        _outline.first.audit.updatedAt.epochMillis: 81
        _outline.first.audit.updatedAt.local: 105
        _outline.first.audit.updatedAt.timeZone: 48
        _outline.first.audit.updatedAt.utc: 84
        _outline.first.audit.updatedAt.utcOffsetMinutes: 60
        _outline.first.crewId.href: 75
        _outline.first.crewId.id: 42
        _outline.first.flightId.href: 84
        _outline.first.flightId.id: 42
        _outline.first.id: 42
        _outline.first.layoverHotel: 67
        _outline.first.method.code: 43
        _outline.first.method.description: 115
        _outline.first.pairing: 51
        _outline.first.reportMinutesBefore: 72
        _outline.first.role.code: 54
        _outline.first.role.description: 92
        _outline.first.trip_no: 51
        _outline.more: 139
        _outline.rest.data: 11
        _outline.rest.links.collection: 30
        _outline.rest.links.next: 11
        _outline.rest.links.self: 472
        _outline.rest.meta.apiVersion: 20
        _outline.rest.meta.asOf: 29
        _outline.rest.meta.cacheControl: 36
        _outline.rest.meta.classification: 27
        _outline.rest.meta.deprecation: 18
        _outline.rest.meta.limit: 11
        _outline.rest.meta.locale: 16
        _outline.rest.meta.nextCursor: 17
        _outline.rest.meta.operation: 28
        _outline.rest.meta.resourceType: 27
        _outline.rest.meta.service: 21
        _outline.rest.meta.total: 11
        _outline.rest.meta.units: 16
        _outline.rest.meta.warnings: 13
        _withheld: 56
        data.acknowledged: 8717
        data.audit.assignedAt.epochMillis: 12312
        data.audit.assignedAt.local: 15960
        data.audit.assignedAt.timeZone: 7296
        data.audit.assignedAt.utc: 12768
        data.audit.assignedAt.utcOffsetMinutes: 9120
        data.audit.updatedAt.epochMillis: 12312
        data.audit.updatedAt.local: 15960
        data.audit.updatedAt.timeZone: 7296
        data.audit.updatedAt.utc: 12768
        data.audit.updatedAt.utcOffsetMinutes: 9120
        data.crewId.href: 11400
        data.crewId.id: 6384
        data.flightId.href: 12768
        data.flightId.id: 6384
        data.id: 6384
        data.layoverHotel: 10152
        data.method.code: 6463
        data.method.description: 17859
        data.pairing: 7752
        data.reportMinutesBefore: 10944
        data.role.code: 7720
        data.role.description: 13992
        data.trip_no: 7752
        links.collection: 3000
        links.next: 1100
        links.self: 4633
        meta.apiVersion: 2000
        meta.asOf: 2900
        meta.cacheControl: 3600
        meta.classification: 2700
        meta.deprecation: 1800
        meta.limit: 1000
        meta.locale: 1600
        meta.nextCursor: 1700
        meta.operation: 2800
        meta.resourceType: 2700
        meta.service: 2100
        meta.total: 903
        meta.units: 1600
        meta.warnings: 1300
      listCrewMember:
        _outline.bytes: 27
        _outline.count: 100
        _outline.fields: 1982
        _outline.first.audit.revision: 26
        _outline.first.audit.updatedAt.epochMillis: 54
        _outline.first.audit.updatedAt.local: 70
        _outline.first.audit.updatedAt.timeZone: 32
        _outline.first.audit.updatedAt.utc: 56
        _outline.first.audit.updatedAt.utcOffsetMinutes: 40
        _outline.first.base.city: 30
        _outline.first.base.code: 24
        _outline.first.base.country: 28
        _outline.first.base.icao: 26
        _outline.first.base.name: 74
        _outline.first.base.timeZone: 54
        _outline.first.contact.email: 76
        _outline.first.contact.phone: 50
        _outline.first.contact.secondLanguage: 54
        _outline.first.documents.licenceNumber: 52
        _outline.first.documents.medicalClass: 32
        _outline.first.documents.medicalExpiresOn: 62
        _outline.first.documents.passportCountry: 44
        _outline.first.documents.passportExpiresOn: 64
        _outline.first.domicile: 32
        _outline.first.duty.hoursLast28Days: 40
        _outline.first.duty.hoursLast365Days: 44
        _outline.first.duty.leaveDaysLeft: 34
        _outline.first.duty.totalHours: 36
        _outline.first.emp_no: 36
        _outline.first.employeeNumber: 52
        _outline.first.employer.callsign: 42
        _outline.first.employer.code: 22
        _outline.first.employer.name: 50
        _outline.first.hiredOn: 44
        _outline.first.id: 28
        _outline.first.isInstructor: 40
        _outline.first.lastTrainingAt.epochMillis: 54
        _outline.first.lastTrainingAt.local: 70
        _outline.first.lastTrainingAt.timeZone: 32
        _outline.first.lastTrainingAt.utc: 56
        _outline.first.lastTrainingAt.utcOffsetMinutes: 40
        _outline.first.name: 44
        _outline.first.rank.code: 32
        _outline.first.rank.description: 84
        _outline.first.seniority: 32
        _outline.first.status.code: 36
        _outline.first.status.description: 76
        _outline.first.typeRatings.certificateNumber: 62
        _outline.first.typeRatings.expiresAt.epochMillis: 54
        _outline.first.typeRatings.expiresAt.local: 70
        _outline.first.typeRatings.expiresAt.timeZone: 32
        _outline.first.typeRatings.expiresAt.utc: 56
        _outline.first.typeRatings.expiresAt.utcOffsetMinutes: 40
        _outline.first.typeRatings.hoursOnType: 34
        _outline.first.typeRatings.issuedAt.epochMillis: 54
        _outline.first.typeRatings.issuedAt.local: 70
        _outline.first.typeRatings.issuedAt.timeZone: 32
        _outline.first.typeRatings.issuedAt.utc: 56
        _outline.first.typeRatings.issuedAt.utcOffsetMinutes: 40
        _outline.first.typeRatings.model.category: 44
        _outline.first.typeRatings.model.code: 26
        _outline.first.typeRatings.model.manufacturer: 46
        _outline.first.typeRatings.model.name: 50
        _outline.first.typeRatings.trainingCentre: 50
        _outline.more: 278
        _outline.rest.data: 22
        _outline.rest.links.collection: 46
        _outline.rest.links.next: 22
        _outline.rest.links.self: 1067
        _outline.rest.meta.apiVersion: 40
        _outline.rest.meta.asOf: 58
        _outline.rest.meta.cacheControl: 72
        _outline.rest.meta.classification: 54
        _outline.rest.meta.deprecation: 36
        _outline.rest.meta.limit: 20
        _outline.rest.meta.locale: 32
        _outline.rest.meta.nextCursor: 34
        _outline.rest.meta.operation: 56
        _outline.rest.meta.resourceType: 54
        _outline.rest.meta.service: 42
        _outline.rest.meta.total: 20
        _outline.rest.meta.units: 32
        _outline.rest.meta.warnings: 26
        _withheld: 112
        data.audit.revision: 400
        data.audit.updatedAt.epochMillis: 837
        data.audit.updatedAt.local: 1085
        data.audit.updatedAt.timeZone: 496
        data.audit.updatedAt.utc: 868
        data.audit.updatedAt.utcOffsetMinutes: 620
        data.base.city: 520
        data.base.code: 372
        data.base.country: 434
        data.base.icao: 403
        data.base.name: 1401
        data.base.timeZone: 909
        data.contact.email: 1237
        data.contact.phone: 775
        data.contact.secondLanguage: 690
        data.documents.licenceNumber: 806
        data.documents.medicalClass: 496
        data.documents.medicalExpiresOn: 961
        data.documents.passportCountry: 682
        data.documents.passportExpiresOn: 992
        data.domicile: 496
        data.duty.hoursLast28Days: 620
        data.duty.hoursLast365Days: 682
        data.duty.leaveDaysLeft: 550
        data.duty.totalHours: 543
        data.emp_no: 558
        data.employeeNumber: 806
        data.employer.callsign: 622
        data.employer.code: 341
        data.employer.name: 756
        data.hiredOn: 682
        data.id: 434
        data.isInstructor: 616
        data.lastTrainingAt.epochMillis: 837
        data.lastTrainingAt.local: 1085
        data.lastTrainingAt.timeZone: 496
        data.lastTrainingAt.utc: 868
        data.lastTrainingAt.utcOffsetMinutes: 620
        data.name: 680
        data.rank.code: 513
        data.rank.description: 1324
        data.seniority: 487
        data.status.code: 437
        data.status.description: 1179
        data.typeRatings.certificateNumber: 1984
        data.typeRatings.expiresAt.epochMillis: 1728
        data.typeRatings.expiresAt.local: 2240
        data.typeRatings.expiresAt.timeZone: 1024
        data.typeRatings.expiresAt.utc: 1792
        data.typeRatings.expiresAt.utcOffsetMinutes: 1280
        data.typeRatings.hoursOnType: 1104
        data.typeRatings.issuedAt.epochMillis: 1728
        data.typeRatings.issuedAt.local: 2240
        data.typeRatings.issuedAt.timeZone: 1024
        data.typeRatings.issuedAt.utc: 1792
        data.typeRatings.issuedAt.utcOffsetMinutes: 1280
        data.typeRatings.model.category: 1473
        data.typeRatings.model.code: 832
        data.typeRatings.model.manufacturer: 1479
        data.typeRatings.model.name: 1491
        data.typeRatings.trainingCentre: 1631
        links.collection: 69
        links.next: 33
        links.self: 311
        meta.apiVersion: 60
        meta.asOf: 87
        meta.cacheControl: 108
        meta.classification: 81
        meta.deprecation: 54
        meta.limit: 30
        meta.locale: 48
        meta.nextCursor: 51
        meta.operation: 84
        meta.resourceType: 81
        meta.service: 63
        meta.total: 29
        meta.units: 48
        meta.warnings: 39
      listFlight:
        _outline.bytes: 134
        _outline.count: 500
        _outline.fields: 14230
        _outline.first: 100
        _outline.more: 1390
        _outline.rest.data: 110
        _outline.rest.links.collection: 260
        _outline.rest.links.next: 314
        _outline.rest.links.self: 1686
        _outline.rest.meta.apiVersion: 200
        _outline.rest.meta.asOf: 290
        _outline.rest.meta.cacheControl: 360
        _outline.rest.meta.classification: 270
        _outline.rest.meta.deprecation: 180
        _outline.rest.meta.limit: 100
        _outline.rest.meta.locale: 160
        _outline.rest.meta.nextCursor: 218
        _outline.rest.meta.operation: 240
        _outline.rest.meta.resourceType: 230
        _outline.rest.meta.service: 220
        _outline.rest.meta.total: 104
        _outline.rest.meta.units: 160
        _outline.rest.meta.warnings: 130
        _withheld: 560
        data.aircraftId.href: 2697
        data.aircraftId.id: 1302
        data.arr_stn: 1395
        data.arrivalGate: 1749
        data.arrivalTerminal: 1953
        data.audit.createdAt.epochMillis: 2511
        data.audit.createdAt.local: 3255
        data.audit.createdAt.timeZone: 1488
        data.audit.createdAt.utc: 2604
        data.audit.createdAt.utcOffsetMinutes: 1860
        data.audit.revision: 1144
        data.audit.scheduleSeason: 2046
        data.audit.updatedAt.epochMillis: 2511
        data.audit.updatedAt.local: 3255
        data.audit.updatedAt.timeZone: 1488
        data.audit.updatedAt.utc: 2604
        data.audit.updatedAt.utcOffsetMinutes: 1860
        data.baggageBelt: 1609
        data.blockMinutes: 1662
        data.boarding.boardingGroups: 1674
        data.boarding.checkInClosesMinutes: 2325
        data.boarding.checkInDesks: 2031
        data.boarding.remoteStand: 1755
        data.cancellationReason: 2353
        data.carrier.callsign: 1868
        data.carrier.code: 1023
        data.carrier.name: 2262
        data.codeshares: 435
        data.codeshares.agreement.code: 1592
        data.codeshares.agreement.description: 3652
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2154
        data.delayMinutes: 1734
        data.delayReason: 1978
        data.dep_stn: 1395
        data.destination.city: 1629
        data.destination.code: 1116
        data.destination.country: 1302
        data.destination.icao: 1209
        data.destination.name: 3928
        data.destination.timeZone: 2752
        data.distanceKm: 1571
        data.estimatedArrival: 69
        data.estimatedArrival.epochMillis: 2430
        data.estimatedArrival.local: 3150
        data.estimatedArrival.timeZone: 2671
        data.estimatedArrival.utc: 2520
        data.estimatedArrival.utcOffsetMinutes: 2047
        data.estimatedDeparture: 75
        data.estimatedDeparture.epochMillis: 2430
        data.estimatedDeparture.local: 3150
        data.estimatedDeparture.timeZone: 2602
        data.estimatedDeparture.utc: 2520
        data.estimatedDeparture.utcOffsetMinutes: 2062
        data.flightNumber: 2127
        data.flightPlan.costIndex: 1302
        data.flightPlan.cruiseLevel: 1581
        data.flightPlan.dispatchDesk: 2139
        data.flightPlan.extendedRange: 1928
        data.flightPlan.plannedFuelKg: 1927
        data.flt_no: 1569
        data.gate: 1099
        data.id: 1302
        data.load.cargoKg: 1285
        data.load.checkedBags: 1526
        data.load.seatsOffered: 1661
        data.load.seatsSold: 1365
        data.load.standbyCount: 1506
        data.onTimePercent: 1674
        data.onboard.mealService.code: 1272
        data.onboard.mealService.description: 2787
        data.onboard.petsAllowed: 1713
        data.onboard.wifiOffered: 1688
        data.origin.city: 1570
        data.origin.code: 1116
        data.origin.country: 1302
        data.origin.icao: 1209
        data.origin.name: 3997
        data.origin.timeZone: 2685
        data.remarks: 1841
        data.scheduledArrival.epochMillis: 2511
        data.scheduledArrival.local: 3255
        data.scheduledArrival.timeZone: 2752
        data.scheduledArrival.utc: 2604
        data.scheduledArrival.utcOffsetMinutes: 2115
        data.scheduledDeparture.epochMillis: 2511
        data.scheduledDeparture.local: 3255
        data.scheduledDeparture.timeZone: 2685
        data.scheduledDeparture.utc: 2604
        data.scheduledDeparture.utcOffsetMinutes: 2128
        data.serviceType.code: 1505
        data.serviceType.description: 3830
        data.status.code: 1630
        data.status.description: 3720
        data.terminal: 1302
        links.collection: 2106
        links.next: 891
        links.self: 3376
        meta.apiVersion: 1620
        meta.asOf: 2349
        meta.cacheControl: 2916
        meta.classification: 2187
        meta.deprecation: 1458
        meta.limit: 810
        meta.locale: 1296
        meta.nextCursor: 1377
        meta.operation: 1944
        meta.resourceType: 1863
        meta.service: 1782
        meta.total: 729
        meta.units: 1296
        meta.warnings: 1053
  M-D1-fat:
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
        M1@1:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 916, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 916}
        M1@5:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 4087, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 4087}
        M1@20:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 16008, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 16008}
        M1@50:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 39307, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 39307}
        M2@1:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 4039, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 862}
            listAssignment: {calls: 1, result_tokens: 603}
            listCrewMember: {calls: 1, result_tokens: 1690}
            listFlight: {calls: 1, result_tokens: 884}
        M3@5:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 17509, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 3340}
            listAssignment: {calls: 1, result_tokens: 2469}
            listCrewMember: {calls: 1, result_tokens: 7694}
            listFlight: {calls: 1, result_tokens: 4006}
        M3@20:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 65414, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 12635}
            listAssignment: {calls: 1, result_tokens: 9477}
            listCrewMember: {calls: 1, result_tokens: 27665}
            listFlight: {calls: 1, result_tokens: 15637}
        M3@50:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 161999, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 33990}
            listAssignment: {calls: 1, result_tokens: 23496}
            listCrewMember: {calls: 1, result_tokens: 65384}
            listFlight: {calls: 1, result_tokens: 39129}
        M4@20:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 30826, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 15152}
            listFlight: {calls: 1, result_tokens: 15674}
        M4@50:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 76270, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 37819}
            listFlight: {calls: 1, result_tokens: 38451}
        M5@5:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 4068, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 4068}
        M5@20:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 15788, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 15788}
        M6@20:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 48443, ratio: 1.0}
          tools:
            listAircraft: {calls: 1, result_tokens: 14628}
            listAssignment: {calls: 1, result_tokens: 4855}
            listCrewMember: {calls: 1, result_tokens: 13185}
            listFlight: {calls: 1, result_tokens: 15775}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 905, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4534, ratio: 1.0}
          tools:
            listFlight: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 20, definition_tokens: 2045, result_tokens: 18166, ratio: 1.0}
          tools:
            listFlight: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 50, definition_tokens: 2045, result_tokens: 44892, ratio: 1.0}
          tools:
            listFlight: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4520, ratio: 1.0}
          tools:
            getAircraft: {calls: 1, result_tokens: 844}
            getCrewMember: {calls: 2, result_tokens: 1769}
            getFlight: {calls: 1, result_tokens: 863}
            listAssignment: {calls: 1, result_tokens: 1044}
        M3@5:
          total: {calls: 24, definition_tokens: 2045, result_tokens: 21795, ratio: 1.0}
          tools:
            getAircraft: {calls: 4, result_tokens: 3625}
            getCrewMember: {calls: 10, result_tokens: 8581}
            getFlight: {calls: 5, result_tokens: 4377}
            listAssignment: {calls: 5, result_tokens: 5212}
        M3@20:
          total: {calls: 96, definition_tokens: 2045, result_tokens: 84065, ratio: 1.0}
          tools:
            getAircraft: {calls: 18, result_tokens: 14334}
            getCrewMember: {calls: 38, result_tokens: 31380}
            getFlight: {calls: 20, result_tokens: 17478}
            listAssignment: {calls: 20, result_tokens: 20873}
        M3@50:
          total: {calls: 235, definition_tokens: 2045, result_tokens: 208842, ratio: 1.0}
          tools:
            getAircraft: {calls: 46, result_tokens: 38517}
            getCrewMember: {calls: 89, result_tokens: 74246}
            getFlight: {calls: 50, result_tokens: 43910}
            listAssignment: {calls: 50, result_tokens: 52169}
        M4@20:
          total: {calls: 21, definition_tokens: 2045, result_tokens: 32712, ratio: 1.0}
          tools:
            getAircraft: {calls: 20, result_tokens: 17050}
            listFlight: {calls: 1, result_tokens: 15662}
        M4@50:
          total: {calls: 49, definition_tokens: 2045, result_tokens: 80984, ratio: 1.0}
          tools:
            getAircraft: {calls: 48, result_tokens: 42545}
            listFlight: {calls: 1, result_tokens: 38439}
        M5@5:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4399, ratio: 1.0}
          tools:
            getFlight: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 20, definition_tokens: 2045, result_tokens: 17589, ratio: 1.0}
          tools:
            getFlight: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 78, definition_tokens: 2045, result_tokens: 69866, ratio: 1.0}
          tools:
            getAircraft: {calls: 19, result_tokens: 16426}
            getCrewMember: {calls: 19, result_tokens: 14983}
            getFlight: {calls: 20, result_tokens: 17616}
            listAssignment: {calls: 20, result_tokens: 20841}
    fields:
      getAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 4212
        links.next: 1716
        links.self: 4524
        meta.apiVersion: 3120
        meta.asOf: 4524
        meta.cacheControl: 5616
        meta.classification: 4212
        meta.deprecation: 2808
        meta.locale: 2496
        meta.operation: 3900
        meta.resourceType: 3900
        meta.service: 2652
        meta.units: 2496
        meta.warnings: 2028
      getCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 3634
        links.next: 1738
        links.self: 3950
        meta.apiVersion: 3160
        meta.asOf: 4582
        meta.cacheControl: 5688
        meta.classification: 4266
        meta.deprecation: 2844
        meta.locale: 2528
        meta.operation: 4266
        meta.resourceType: 4266
        meta.service: 3318
        meta.units: 2528
        meta.warnings: 2054
      getFlight:
        data.aircraftId.href: 3509
        data.aircraftId.id: 1694
        data.arr_stn: 1815
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.audit.createdAt.epochMillis: 3267
        data.audit.createdAt.local: 4235
        data.audit.createdAt.timeZone: 1936
        data.audit.createdAt.utc: 3388
        data.audit.createdAt.utcOffsetMinutes: 2420
        data.audit.revision: 1485
        data.audit.scheduleSeason: 2662
        data.audit.updatedAt.epochMillis: 3267
        data.audit.updatedAt.local: 4235
        data.audit.updatedAt.timeZone: 1936
        data.audit.updatedAt.utc: 3388
        data.audit.updatedAt.utcOffsetMinutes: 2420
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boarding.boardingGroups: 2178
        data.boarding.checkInClosesMinutes: 3025
        data.boarding.checkInDesks: 2647
        data.boarding.remoteStand: 2288
        data.cancellationReason: 3073
        data.carrier.callsign: 2433
        data.carrier.code: 1331
        data.carrier.name: 2972
        data.codeshares: 825
        data.codeshares.agreement.code: 1582
        data.codeshares.agreement.description: 3647
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2198
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.dep_stn: 1815
        data.destination.city: 2013
        data.destination.code: 1452
        data.destination.country: 1694
        data.destination.icao: 1573
        data.destination.name: 4975
        data.destination.timeZone: 3479
        data.distanceKm: 2063
        data.estimatedArrival: 92
        data.estimatedArrival.epochMillis: 3159
        data.estimatedArrival.local: 4095
        data.estimatedArrival.timeZone: 3358
        data.estimatedArrival.utc: 3276
        data.estimatedArrival.utcOffsetMinutes: 2641
        data.estimatedDeparture: 100
        data.estimatedDeparture.epochMillis: 3159
        data.estimatedDeparture.local: 4095
        data.estimatedDeparture.timeZone: 3345
        data.estimatedDeparture.utc: 3276
        data.estimatedDeparture.utcOffsetMinutes: 2660
        data.flightNumber: 2769
        data.flightPlan.costIndex: 1694
        data.flightPlan.cruiseLevel: 2057
        data.flightPlan.dispatchDesk: 2783
        data.flightPlan.extendedRange: 2489
        data.flightPlan.plannedFuelKg: 2510
        data.flt_no: 2043
        data.gate: 1428
        data.id: 1694
        data.load.cargoKg: 1664
        data.load.checkedBags: 1968
        data.load.seatsOffered: 2165
        data.load.seatsSold: 1772
        data.load.standbyCount: 1963
        data.onTimePercent: 2178
        data.onboard.mealService.code: 1629
        data.onboard.mealService.description: 3534
        data.onboard.petsAllowed: 2229
        data.onboard.wifiOffered: 2199
        data.origin.city: 2109
        data.origin.code: 1452
        data.origin.country: 1694
        data.origin.icao: 1573
        data.origin.name: 5044
        data.origin.timeZone: 3455
        data.remarks: 2232
        data.scheduledArrival.epochMillis: 3267
        data.scheduledArrival.local: 4235
        data.scheduledArrival.timeZone: 3479
        data.scheduledArrival.utc: 3388
        data.scheduledArrival.utcOffsetMinutes: 2733
        data.scheduledDeparture.epochMillis: 3267
        data.scheduledDeparture.local: 4235
        data.scheduledDeparture.timeZone: 3455
        data.scheduledDeparture.utc: 3388
        data.scheduledDeparture.utcOffsetMinutes: 2745
        data.serviceType.code: 1955
        data.serviceType.description: 4980
        data.status.code: 2160
        data.status.description: 4898
        data.terminal: 1694
        links.collection: 3146
        links.next: 1331
        links.self: 3388
        meta.apiVersion: 2420
        meta.asOf: 3509
        meta.cacheControl: 4356
        meta.classification: 3267
        meta.deprecation: 2178
        meta.locale: 1936
        meta.operation: 2783
        meta.resourceType: 2783
        meta.service: 2662
        meta.units: 1936
        meta.warnings: 1573
      listAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 189
        links.next: 77
        links.self: 1527
        meta.apiVersion: 140
        meta.asOf: 203
        meta.cacheControl: 252
        meta.classification: 189
        meta.deprecation: 126
        meta.limit: 70
        meta.locale: 112
        meta.nextCursor: 119
        meta.operation: 182
        meta.resourceType: 175
        meta.service: 119
        meta.total: 68
        meta.units: 112
        meta.warnings: 91
      listAssignment:
        data.acknowledged: 10627
        data.audit.assignedAt.epochMillis: 15012
        data.audit.assignedAt.local: 19460
        data.audit.assignedAt.timeZone: 8896
        data.audit.assignedAt.utc: 15568
        data.audit.assignedAt.utcOffsetMinutes: 11120
        data.audit.updatedAt.epochMillis: 15012
        data.audit.updatedAt.local: 19460
        data.audit.updatedAt.timeZone: 8896
        data.audit.updatedAt.utc: 15568
        data.audit.updatedAt.utcOffsetMinutes: 11120
        data.crewId.href: 13900
        data.crewId.id: 7784
        data.flightId.href: 15568
        data.flightId.id: 7784
        data.id: 7784
        data.layoverHotel: 12401
        data.method.code: 7867
        data.method.description: 21777
        data.pairing: 9452
        data.reportMinutesBefore: 13344
        data.role.code: 9620
        data.role.description: 16992
        data.trip_no: 9452
        links.collection: 3030
        links.next: 1111
        links.self: 5225
        meta.apiVersion: 2020
        meta.asOf: 2929
        meta.cacheControl: 3636
        meta.classification: 2727
        meta.deprecation: 1818
        meta.limit: 1011
        meta.locale: 1616
        meta.nextCursor: 1717
        meta.operation: 2828
        meta.resourceType: 2727
        meta.service: 2121
        meta.total: 914
        meta.units: 1616
        meta.warnings: 1313
      listCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 115
        links.next: 55
        links.self: 1471
        meta.apiVersion: 100
        meta.asOf: 145
        meta.cacheControl: 180
        meta.classification: 135
        meta.deprecation: 90
        meta.limit: 50
        meta.locale: 80
        meta.nextCursor: 85
        meta.operation: 140
        meta.resourceType: 135
        meta.service: 105
        meta.total: 49
        meta.units: 80
        meta.warnings: 65
      listFlight:
        data.aircraftId.href: 11977
        data.aircraftId.id: 5782
        data.arr_stn: 6195
        data.arrivalGate: 7747
        data.arrivalTerminal: 8673
        data.audit.createdAt.epochMillis: 11151
        data.audit.createdAt.local: 14455
        data.audit.createdAt.timeZone: 6608
        data.audit.createdAt.utc: 11564
        data.audit.createdAt.utcOffsetMinutes: 8260
        data.audit.revision: 5079
        data.audit.scheduleSeason: 9086
        data.audit.updatedAt.epochMillis: 11151
        data.audit.updatedAt.local: 14455
        data.audit.updatedAt.timeZone: 6608
        data.audit.updatedAt.utc: 11564
        data.audit.updatedAt.utcOffsetMinutes: 8260
        data.baggageBelt: 7160
        data.blockMinutes: 7386
        data.boarding.boardingGroups: 7434
        data.boarding.checkInClosesMinutes: 10325
        data.boarding.checkInDesks: 9031
        data.boarding.remoteStand: 7802
        data.cancellationReason: 10641
        data.carrier.callsign: 8287
        data.carrier.code: 4543
        data.carrier.name: 10062
        data.codeshares: 2475
        data.codeshares.agreement.code: 6234
        data.codeshares.agreement.description: 14337
        data.codeshares.marketingNumber: 8580
        data.codeshares.partner: 8602
        data.delayMinutes: 7772
        data.delayReason: 8176
        data.dep_stn: 6195
        data.destination.city: 7065
        data.destination.code: 4956
        data.destination.country: 5782
        data.destination.icao: 5369
        data.destination.name: 17345
        data.destination.timeZone: 12065
        data.distanceKm: 6971
        data.estimatedArrival: 690
        data.estimatedArrival.epochMillis: 10341
        data.estimatedArrival.local: 13405
        data.estimatedArrival.timeZone: 11202
        data.estimatedArrival.utc: 10724
        data.estimatedArrival.utcOffsetMinutes: 8701
        data.estimatedDeparture: 750
        data.estimatedDeparture.epochMillis: 10341
        data.estimatedDeparture.local: 13405
        data.estimatedDeparture.timeZone: 11407
        data.estimatedDeparture.utc: 10724
        data.estimatedDeparture.utcOffsetMinutes: 8762
        data.flightNumber: 9453
        data.flightPlan.costIndex: 5782
        data.flightPlan.cruiseLevel: 7021
        data.flightPlan.dispatchDesk: 9499
        data.flightPlan.extendedRange: 8563
        data.flightPlan.plannedFuelKg: 8552
        data.flt_no: 6975
        data.gate: 4860
        data.id: 5782
        data.load.cargoKg: 5706
        data.load.checkedBags: 6756
        data.load.seatsOffered: 7385
        data.load.seatsSold: 6050
        data.load.standbyCount: 6699
        data.onTimePercent: 7434
        data.onboard.mealService.code: 5617
        data.onboard.mealService.description: 12182
        data.onboard.petsAllowed: 7601
        data.onboard.wifiOffered: 7505
        data.origin.city: 7739
        data.origin.code: 4956
        data.origin.country: 5782
        data.origin.icao: 5369
        data.origin.name: 17682
        data.origin.timeZone: 12323
        data.remarks: 7688
        data.scheduledArrival.epochMillis: 11151
        data.scheduledArrival.local: 14455
        data.scheduledArrival.timeZone: 12065
        data.scheduledArrival.utc: 11564
        data.scheduledArrival.utcOffsetMinutes: 9377
        data.scheduledDeparture.epochMillis: 11151
        data.scheduledDeparture.local: 14455
        data.scheduledDeparture.timeZone: 12323
        data.scheduledDeparture.utc: 11564
        data.scheduledDeparture.utcOffsetMinutes: 9439
        data.serviceType.code: 6681
        data.serviceType.description: 17006
        data.status.code: 7328
        data.status.description: 16504
        data.terminal: 5782
        links.collection: 2366
        links.next: 1241
        links.self: 5738
        meta.apiVersion: 1820
        meta.asOf: 2639
        meta.cacheControl: 3276
        meta.classification: 2457
        meta.deprecation: 1638
        meta.limit: 910
        meta.locale: 1456
        meta.nextCursor: 1595
        meta.operation: 2184
        meta.resourceType: 2093
        meta.service: 2002
        meta.total: 833
        meta.units: 1456
        meta.warnings: 1183
  M-D1-lean:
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
        M1@1:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 209, ratio: 0.7612}
          tools:
            listFlight: {calls: 1, result_tokens: 209}
        M1@5:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 548, ratio: 0.4229}
          tools:
            listFlight: {calls: 1, result_tokens: 548}
        M1@20:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 1829, ratio: 0.2146}
          tools:
            listFlight: {calls: 1, result_tokens: 1829}
        M1@50:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 4383, ratio: 0.1554}
          tools:
            listFlight: {calls: 1, result_tokens: 4383}
        M2@1:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 1565, ratio: 0.5934}
          tools:
            listAircraft: {calls: 1, result_tokens: 158}
            listAssignment: {calls: 1, result_tokens: 272}
            listCrewMember: {calls: 1, result_tokens: 980}
            listFlight: {calls: 1, result_tokens: 155}
        M3@5:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 5295, ratio: 0.3754}
          tools:
            listAircraft: {calls: 1, result_tokens: 279}
            listAssignment: {calls: 1, result_tokens: 677}
            listCrewMember: {calls: 1, result_tokens: 4036}
            listFlight: {calls: 1, result_tokens: 303}
        M3@20:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 17785, ratio: 0.294}
          tools:
            listAircraft: {calls: 1, result_tokens: 845}
            listAssignment: {calls: 1, result_tokens: 2312}
            listCrewMember: {calls: 1, result_tokens: 13770}
            listFlight: {calls: 1, result_tokens: 858}
        M3@50:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 42350, ratio: 0.2706}
          tools:
            listAircraft: {calls: 1, result_tokens: 1969}
            listAssignment: {calls: 1, result_tokens: 5586}
            listCrewMember: {calls: 1, result_tokens: 32827}
            listFlight: {calls: 1, result_tokens: 1968}
        M4@20:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 5657, ratio: 0.2343}
          tools:
            listAircraft: {calls: 1, result_tokens: 4849}
            listFlight: {calls: 1, result_tokens: 808}
        M4@50:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 14926, ratio: 0.2167}
          tools:
            listAircraft: {calls: 1, result_tokens: 13162}
            listFlight: {calls: 1, result_tokens: 1764}
        M5@5:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 1935, ratio: 0.6511}
          tools:
            listFlight: {calls: 1, result_tokens: 1935}
        M5@20:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 7211, ratio: 0.519}
          tools:
            listFlight: {calls: 1, result_tokens: 7211}
        M6@20:
          total: {calls: 4, definition_tokens: 2045, result_tokens: 4284, ratio: 0.1254}
          tools:
            listAircraft: {calls: 1, result_tokens: 1085}
            listAssignment: {calls: 1, result_tokens: 1266}
            listCrewMember: {calls: 1, result_tokens: 1075}
            listFlight: {calls: 1, result_tokens: 858}
      scripted-naive:
        M1@1:
          total: {calls: 1, definition_tokens: 2045, result_tokens: 905, ratio: 1.0}
          tools:
            listFlight: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4534, ratio: 1.0}
          tools:
            listFlight: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 20, definition_tokens: 2045, result_tokens: 18166, ratio: 1.0}
          tools:
            listFlight: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 50, definition_tokens: 2045, result_tokens: 44892, ratio: 1.0}
          tools:
            listFlight: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4520, ratio: 1.0}
          tools:
            getAircraft: {calls: 1, result_tokens: 844}
            getCrewMember: {calls: 2, result_tokens: 1769}
            getFlight: {calls: 1, result_tokens: 863}
            listAssignment: {calls: 1, result_tokens: 1044}
        M3@5:
          total: {calls: 24, definition_tokens: 2045, result_tokens: 21795, ratio: 1.0}
          tools:
            getAircraft: {calls: 4, result_tokens: 3625}
            getCrewMember: {calls: 10, result_tokens: 8581}
            getFlight: {calls: 5, result_tokens: 4377}
            listAssignment: {calls: 5, result_tokens: 5212}
        M3@20:
          total: {calls: 96, definition_tokens: 2045, result_tokens: 84065, ratio: 1.0}
          tools:
            getAircraft: {calls: 18, result_tokens: 14334}
            getCrewMember: {calls: 38, result_tokens: 31380}
            getFlight: {calls: 20, result_tokens: 17478}
            listAssignment: {calls: 20, result_tokens: 20873}
        M3@50:
          total: {calls: 235, definition_tokens: 2045, result_tokens: 208842, ratio: 1.0}
          tools:
            getAircraft: {calls: 46, result_tokens: 38517}
            getCrewMember: {calls: 89, result_tokens: 74246}
            getFlight: {calls: 50, result_tokens: 43910}
            listAssignment: {calls: 50, result_tokens: 52169}
        M4@20:
          total: {calls: 21, definition_tokens: 2045, result_tokens: 32712, ratio: 1.0}
          tools:
            getAircraft: {calls: 20, result_tokens: 17050}
            listFlight: {calls: 1, result_tokens: 15662}
        M4@50:
          total: {calls: 49, definition_tokens: 2045, result_tokens: 80984, ratio: 1.0}
          tools:
            getAircraft: {calls: 48, result_tokens: 42545}
            listFlight: {calls: 1, result_tokens: 38439}
        M5@5:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4399, ratio: 1.0}
          tools:
            getFlight: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 20, definition_tokens: 2045, result_tokens: 17589, ratio: 1.0}
          tools:
            getFlight: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 78, definition_tokens: 2045, result_tokens: 69866, ratio: 1.0}
          tools:
            getAircraft: {calls: 19, result_tokens: 16426}
            getCrewMember: {calls: 19, result_tokens: 14983}
            getFlight: {calls: 20, result_tokens: 17616}
            listAssignment: {calls: 20, result_tokens: 20841}
    fields:
      getAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 4212
        links.next: 1716
        links.self: 4524
        meta.apiVersion: 3120
        meta.asOf: 4524
        meta.cacheControl: 5616
        meta.classification: 4212
        meta.deprecation: 2808
        meta.locale: 2496
        meta.operation: 3900
        meta.resourceType: 3900
        meta.service: 2652
        meta.units: 2496
        meta.warnings: 2028
      getCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 3634
        links.next: 1738
        links.self: 3950
        meta.apiVersion: 3160
        meta.asOf: 4582
        meta.cacheControl: 5688
        meta.classification: 4266
        meta.deprecation: 2844
        meta.locale: 2528
        meta.operation: 4266
        meta.resourceType: 4266
        meta.service: 3318
        meta.units: 2528
        meta.warnings: 2054
      getFlight:
        data.aircraftId.href: 3509
        data.aircraftId.id: 1694
        data.arr_stn: 1815
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.audit.createdAt.epochMillis: 3267
        data.audit.createdAt.local: 4235
        data.audit.createdAt.timeZone: 1936
        data.audit.createdAt.utc: 3388
        data.audit.createdAt.utcOffsetMinutes: 2420
        data.audit.revision: 1485
        data.audit.scheduleSeason: 2662
        data.audit.updatedAt.epochMillis: 3267
        data.audit.updatedAt.local: 4235
        data.audit.updatedAt.timeZone: 1936
        data.audit.updatedAt.utc: 3388
        data.audit.updatedAt.utcOffsetMinutes: 2420
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boarding.boardingGroups: 2178
        data.boarding.checkInClosesMinutes: 3025
        data.boarding.checkInDesks: 2647
        data.boarding.remoteStand: 2288
        data.cancellationReason: 3073
        data.carrier.callsign: 2433
        data.carrier.code: 1331
        data.carrier.name: 2972
        data.codeshares: 825
        data.codeshares.agreement.code: 1582
        data.codeshares.agreement.description: 3647
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2198
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.dep_stn: 1815
        data.destination.city: 2013
        data.destination.code: 1452
        data.destination.country: 1694
        data.destination.icao: 1573
        data.destination.name: 4975
        data.destination.timeZone: 3479
        data.distanceKm: 2063
        data.estimatedArrival: 92
        data.estimatedArrival.epochMillis: 3159
        data.estimatedArrival.local: 4095
        data.estimatedArrival.timeZone: 3358
        data.estimatedArrival.utc: 3276
        data.estimatedArrival.utcOffsetMinutes: 2641
        data.estimatedDeparture: 100
        data.estimatedDeparture.epochMillis: 3159
        data.estimatedDeparture.local: 4095
        data.estimatedDeparture.timeZone: 3345
        data.estimatedDeparture.utc: 3276
        data.estimatedDeparture.utcOffsetMinutes: 2660
        data.flightNumber: 2769
        data.flightPlan.costIndex: 1694
        data.flightPlan.cruiseLevel: 2057
        data.flightPlan.dispatchDesk: 2783
        data.flightPlan.extendedRange: 2489
        data.flightPlan.plannedFuelKg: 2510
        data.flt_no: 2043
        data.gate: 1428
        data.id: 1694
        data.load.cargoKg: 1664
        data.load.checkedBags: 1968
        data.load.seatsOffered: 2165
        data.load.seatsSold: 1772
        data.load.standbyCount: 1963
        data.onTimePercent: 2178
        data.onboard.mealService.code: 1629
        data.onboard.mealService.description: 3534
        data.onboard.petsAllowed: 2229
        data.onboard.wifiOffered: 2199
        data.origin.city: 2109
        data.origin.code: 1452
        data.origin.country: 1694
        data.origin.icao: 1573
        data.origin.name: 5044
        data.origin.timeZone: 3455
        data.remarks: 2232
        data.scheduledArrival.epochMillis: 3267
        data.scheduledArrival.local: 4235
        data.scheduledArrival.timeZone: 3479
        data.scheduledArrival.utc: 3388
        data.scheduledArrival.utcOffsetMinutes: 2733
        data.scheduledDeparture.epochMillis: 3267
        data.scheduledDeparture.local: 4235
        data.scheduledDeparture.timeZone: 3455
        data.scheduledDeparture.utc: 3388
        data.scheduledDeparture.utcOffsetMinutes: 2745
        data.serviceType.code: 1955
        data.serviceType.description: 4980
        data.status.code: 2160
        data.status.description: 4898
        data.terminal: 1694
        links.collection: 3146
        links.next: 1331
        links.self: 3388
        meta.apiVersion: 2420
        meta.asOf: 3509
        meta.cacheControl: 4356
        meta.classification: 3267
        meta.deprecation: 2178
        meta.locale: 1936
        meta.operation: 2783
        meta.resourceType: 2783
        meta.service: 2662
        meta.units: 1936
        meta.warnings: 1573
      listAircraft:
        data.advisories: 315
        data.advisories.description: 10521
        data.advisories.id: 1245
        data.advisories.issuedAt.epochMillis: 2241
        data.advisories.issuedAt.local: 2905
        data.advisories.issuedAt.timeZone: 1328
        data.advisories.issuedAt.utc: 2324
        data.advisories.issuedAt.utcOffsetMinutes: 1660
        data.advisories.labourHours: 1333
        data.advisories.priority.code: 1335
        data.advisories.priority.description: 2997
        data.advisories.reference: 2158
        data.advisories.requiresGrounding: 2056
        data.advisories.resolvedAt: 408
        data.advisories.resolvedAt.epochMillis: 1593
        data.advisories.resolvedAt.local: 2065
        data.advisories.resolvedAt.timeZone: 944
        data.advisories.resolvedAt.utc: 1652
        data.advisories.resolvedAt.utcOffsetMinutes: 1180
        data.advisories.source.code: 1647
        data.advisories.source.description: 4060
        data.advisories.system: 1755
        data.advisories.workOrder: 1909
        data.homeBase.city: 336
        data.homeBase.code: 228
        data.homeBase.country: 266
        data.homeBase.icao: 247
        data.homeBase.name: 821
        data.homeBase.timeZone: 571
        data.id: 2184
        data.model.category: 1583
        data.model.code: 897
        data.model.manufacturer: 1596
        data.model.name: 1614
        links.collection: 189
        links.next: 77
        links.self: 1527
        meta.apiVersion: 140
        meta.asOf: 203
        meta.cacheControl: 252
        meta.classification: 189
        meta.deprecation: 126
        meta.limit: 70
        meta.locale: 112
        meta.nextCursor: 119
        meta.operation: 182
        meta.resourceType: 175
        meta.service: 119
        meta.total: 68
        meta.units: 112
        meta.warnings: 91
      listAssignment:
        data.acknowledged: 7340
        data.audit.assignedAt.epochMillis: 10368
        data.audit.assignedAt.local: 13440
        data.audit.assignedAt.timeZone: 6144
        data.audit.assignedAt.utc: 10752
        data.audit.assignedAt.utcOffsetMinutes: 7680
        data.audit.updatedAt.epochMillis: 10368
        data.audit.updatedAt.local: 13440
        data.audit.updatedAt.timeZone: 6144
        data.audit.updatedAt.utc: 10752
        data.audit.updatedAt.utcOffsetMinutes: 7680
        data.crewId.href: 13900
        data.crewId.id: 7784
        data.flightId.href: 15568
        data.flightId.id: 7784
        data.id: 7784
        data.layoverHotel: 8533
        data.method.code: 5443
        data.method.description: 15043
        data.pairing: 6528
        data.reportMinutesBefore: 9216
        data.role.code: 6470
        data.role.description: 11772
        data.trip_no: 6528
        links.collection: 3030
        links.next: 1111
        links.self: 5225
        meta.apiVersion: 2020
        meta.asOf: 2929
        meta.cacheControl: 3636
        meta.classification: 2727
        meta.deprecation: 1818
        meta.limit: 1011
        meta.locale: 1616
        meta.nextCursor: 1717
        meta.operation: 2828
        meta.resourceType: 2727
        meta.service: 2121
        meta.total: 914
        meta.units: 1616
        meta.warnings: 1313
      listCrewMember:
        data.base.city: 324
        data.base.code: 228
        data.base.country: 266
        data.base.icao: 247
        data.base.name: 874
        data.base.timeZone: 566
        data.id: 2212
        data.name: 47
        data.typeRatings.certificateNumber: 9300
        data.typeRatings.expiresAt.epochMillis: 8100
        data.typeRatings.expiresAt.local: 10500
        data.typeRatings.expiresAt.timeZone: 4800
        data.typeRatings.expiresAt.utc: 8400
        data.typeRatings.expiresAt.utcOffsetMinutes: 6000
        data.typeRatings.hoursOnType: 5191
        data.typeRatings.issuedAt.epochMillis: 8100
        data.typeRatings.issuedAt.local: 10500
        data.typeRatings.issuedAt.timeZone: 4800
        data.typeRatings.issuedAt.utc: 8400
        data.typeRatings.issuedAt.utcOffsetMinutes: 6000
        data.typeRatings.model.category: 6876
        data.typeRatings.model.code: 3900
        data.typeRatings.model.manufacturer: 6932
        data.typeRatings.model.name: 6965
        data.typeRatings.trainingCentre: 7651
        links.collection: 115
        links.next: 55
        links.self: 1471
        meta.apiVersion: 100
        meta.asOf: 145
        meta.cacheControl: 180
        meta.classification: 135
        meta.deprecation: 90
        meta.limit: 50
        meta.locale: 80
        meta.nextCursor: 85
        meta.operation: 140
        meta.resourceType: 135
        meta.service: 105
        meta.total: 49
        meta.units: 80
        meta.warnings: 65
      listFlight:
        data.aircraftId.href: 9048
        data.aircraftId.id: 4368
        data.arr_stn: 2190
        data.arrivalGate: 3204
        data.arrivalTerminal: 3591
        data.audit.createdAt.epochMillis: 3942
        data.audit.createdAt.local: 5110
        data.audit.createdAt.timeZone: 2336
        data.audit.createdAt.utc: 4088
        data.audit.createdAt.utcOffsetMinutes: 2920
        data.audit.revision: 1797
        data.audit.scheduleSeason: 3212
        data.audit.updatedAt.epochMillis: 3942
        data.audit.updatedAt.local: 5110
        data.audit.updatedAt.timeZone: 2336
        data.audit.updatedAt.utc: 4088
        data.audit.updatedAt.utcOffsetMinutes: 2920
        data.baggageBelt: 2966
        data.blockMinutes: 3056
        data.boarding.boardingGroups: 2628
        data.boarding.checkInClosesMinutes: 3650
        data.boarding.checkInDesks: 3192
        data.boarding.remoteStand: 2757
        data.cancellationReason: 3784
        data.carrier.callsign: 3435
        data.carrier.code: 1881
        data.carrier.name: 4162
        data.codeshares: 825
        data.codeshares.agreement.code: 2326
        data.codeshares.agreement.description: 5345
        data.codeshares.marketingNumber: 3198
        data.codeshares.partner: 3202
        data.delayMinutes: 2742
        data.delayReason: 2926
        data.dep_stn: 2190
        data.destination.city: 2957
        data.destination.code: 2052
        data.destination.country: 2394
        data.destination.icao: 2223
        data.destination.name: 7275
        data.destination.timeZone: 5024
        data.distanceKm: 2880
        data.estimatedArrival: 299
        data.estimatedArrival.epochMillis: 3591
        data.estimatedArrival.local: 4655
        data.estimatedArrival.timeZone: 3922
        data.estimatedArrival.utc: 3724
        data.estimatedArrival.utcOffsetMinutes: 3030
        data.estimatedDeparture: 350
        data.estimatedDeparture.epochMillis: 4239
        data.estimatedDeparture.local: 5495
        data.estimatedDeparture.timeZone: 4713
        data.estimatedDeparture.utc: 4396
        data.estimatedDeparture.utcOffsetMinutes: 3599
        data.flightNumber: 5655
        data.flightPlan.costIndex: 2044
        data.flightPlan.cruiseLevel: 2482
        data.flightPlan.dispatchDesk: 3358
        data.flightPlan.extendedRange: 3037
        data.flightPlan.plannedFuelKg: 3021
        data.flt_no: 2466
        data.gate: 2910
        data.id: 5782
        data.load.cargoKg: 2021
        data.load.checkedBags: 2394
        data.load.seatsOffered: 2610
        data.load.seatsSold: 2139
        data.load.standbyCount: 2368
        data.onTimePercent: 2628
        data.onboard.mealService.code: 1994
        data.onboard.mealService.description: 4324
        data.onboard.petsAllowed: 2686
        data.onboard.wifiOffered: 2653
        data.origin.city: 3249
        data.origin.code: 2052
        data.origin.country: 2394
        data.origin.icao: 2223
        data.origin.name: 7344
        data.origin.timeZone: 5142
        data.remarks: 2728
        data.scheduledArrival.epochMillis: 4617
        data.scheduledArrival.local: 5985
        data.scheduledArrival.timeZone: 5024
        data.scheduledArrival.utc: 4788
        data.scheduledArrival.utcOffsetMinutes: 3890
        data.scheduledDeparture.epochMillis: 6669
        data.scheduledDeparture.local: 8645
        data.scheduledDeparture.timeZone: 7336
        data.scheduledDeparture.utc: 6916
        data.scheduledDeparture.utcOffsetMinutes: 5652
        data.serviceType.code: 2363
        data.serviceType.description: 6013
        data.status.code: 3028
        data.status.description: 6810
        data.terminal: 2394
        links.collection: 2366
        links.next: 1241
        links.self: 5738
        meta.apiVersion: 1820
        meta.asOf: 2639
        meta.cacheControl: 3276
        meta.classification: 2457
        meta.deprecation: 1638
        meta.limit: 910
        meta.locale: 1456
        meta.nextCursor: 1595
        meta.operation: 2184
        meta.resourceType: 2093
        meta.service: 2002
        meta.total: 833
        meta.units: 1456
        meta.warnings: 1183
  M-A1-fat:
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
        M1@1:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 949, ratio: 1.0111}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 33}
            listFlight: {calls: 1, result_tokens: 916}
        M1@5:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 4241, ratio: 1.0251}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 154}
            listFlight: {calls: 1, result_tokens: 4087}
        M1@20:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 16612, ratio: 1.0335}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 604}
            listFlight: {calls: 1, result_tokens: 16008}
        M1@50:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 40811, ratio: 1.0364}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 1504}
            listFlight: {calls: 1, result_tokens: 39307}
        M2@1:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4094, ratio: 1.009}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 55}
            listAircraft: {calls: 1, result_tokens: 862}
            listAssignment: {calls: 1, result_tokens: 603}
            listCrewMember: {calls: 1, result_tokens: 1690}
            listFlight: {calls: 1, result_tokens: 884}
        M3@5:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 17545, ratio: 1.0018}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 36}
            listAircraft: {calls: 1, result_tokens: 3340}
            listAssignment: {calls: 1, result_tokens: 2469}
            listCrewMember: {calls: 1, result_tokens: 7694}
            listFlight: {calls: 1, result_tokens: 4006}
        M3@20:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 65555, ratio: 1.0021}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 141}
            listAircraft: {calls: 1, result_tokens: 12635}
            listAssignment: {calls: 1, result_tokens: 9477}
            listCrewMember: {calls: 1, result_tokens: 27665}
            listFlight: {calls: 1, result_tokens: 15637}
        M3@50:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 162350, ratio: 1.0021}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 351}
            listAircraft: {calls: 1, result_tokens: 33990}
            listAssignment: {calls: 1, result_tokens: 23496}
            listCrewMember: {calls: 1, result_tokens: 65384}
            listFlight: {calls: 1, result_tokens: 39129}
        M4@20:
          total: {calls: 3, definition_tokens: 2045, result_tokens: 30842, ratio: 1.0005}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 16}
            listAircraft: {calls: 1, result_tokens: 15152}
            listFlight: {calls: 1, result_tokens: 15674}
        M4@50:
          total: {calls: 3, definition_tokens: 2045, result_tokens: 76296, ratio: 1.0003}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 26}
            listAircraft: {calls: 1, result_tokens: 37819}
            listFlight: {calls: 1, result_tokens: 38451}
        M5@5:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 4704, ratio: 1.104}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 636}
            listFlight: {calls: 1, result_tokens: 4068}
        M5@20:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 18309, ratio: 1.1414}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 2521}
            listFlight: {calls: 1, result_tokens: 15788}
        M6@20:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 48464, ratio: 1.0004}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 21}
            listAircraft: {calls: 1, result_tokens: 14628}
            listAssignment: {calls: 1, result_tokens: 4855}
            listCrewMember: {calls: 1, result_tokens: 13185}
            listFlight: {calls: 1, result_tokens: 15775}
      scripted-naive:
        M1@1:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 938, ratio: 1.0112}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 33}
            listFlight: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 6, definition_tokens: 2045, result_tokens: 4688, ratio: 1.0234}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 154}
            listFlight: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 21, definition_tokens: 2045, result_tokens: 18770, ratio: 1.0299}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 604}
            listFlight: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 51, definition_tokens: 2045, result_tokens: 46396, ratio: 1.032}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 1504}
            listFlight: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 6, definition_tokens: 2045, result_tokens: 4575, ratio: 1.0084}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 55}
            getAircraft: {calls: 1, result_tokens: 844}
            getCrewMember: {calls: 2, result_tokens: 1769}
            getFlight: {calls: 1, result_tokens: 863}
            listAssignment: {calls: 1, result_tokens: 1044}
        M3@5:
          total: {calls: 25, definition_tokens: 2045, result_tokens: 21831, ratio: 1.0015}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 36}
            getAircraft: {calls: 4, result_tokens: 3625}
            getCrewMember: {calls: 10, result_tokens: 8581}
            getFlight: {calls: 5, result_tokens: 4377}
            listAssignment: {calls: 5, result_tokens: 5212}
        M3@20:
          total: {calls: 97, definition_tokens: 2045, result_tokens: 84206, ratio: 1.0016}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 141}
            getAircraft: {calls: 18, result_tokens: 14334}
            getCrewMember: {calls: 38, result_tokens: 31380}
            getFlight: {calls: 20, result_tokens: 17478}
            listAssignment: {calls: 20, result_tokens: 20873}
        M3@50:
          total: {calls: 236, definition_tokens: 2045, result_tokens: 209193, ratio: 1.0017}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 351}
            getAircraft: {calls: 46, result_tokens: 38517}
            getCrewMember: {calls: 89, result_tokens: 74246}
            getFlight: {calls: 50, result_tokens: 43910}
            listAssignment: {calls: 50, result_tokens: 52169}
        M4@20:
          total: {calls: 22, definition_tokens: 2045, result_tokens: 32728, ratio: 1.0005}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 16}
            getAircraft: {calls: 20, result_tokens: 17050}
            listFlight: {calls: 1, result_tokens: 15662}
        M4@50:
          total: {calls: 50, definition_tokens: 2045, result_tokens: 81010, ratio: 1.0003}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 26}
            getAircraft: {calls: 48, result_tokens: 42545}
            listFlight: {calls: 1, result_tokens: 38439}
        M5@5:
          total: {calls: 6, definition_tokens: 2045, result_tokens: 5035, ratio: 1.0987}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 636}
            getFlight: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 21, definition_tokens: 2045, result_tokens: 20110, ratio: 1.1284}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 2521}
            getFlight: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 79, definition_tokens: 2045, result_tokens: 69887, ratio: 1.0003}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 21}
            getAircraft: {calls: 19, result_tokens: 16426}
            getCrewMember: {calls: 19, result_tokens: 14983}
            getFlight: {calls: 20, result_tokens: 17616}
            listAssignment: {calls: 20, result_tokens: 20841}
    fields:
      getAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 4212
        links.next: 1716
        links.self: 4524
        meta.apiVersion: 3120
        meta.asOf: 4524
        meta.cacheControl: 5616
        meta.classification: 4212
        meta.deprecation: 2808
        meta.locale: 2496
        meta.operation: 3900
        meta.resourceType: 3900
        meta.service: 2652
        meta.units: 2496
        meta.warnings: 2028
      getCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 3634
        links.next: 1738
        links.self: 3950
        meta.apiVersion: 3160
        meta.asOf: 4582
        meta.cacheControl: 5688
        meta.classification: 4266
        meta.deprecation: 2844
        meta.locale: 2528
        meta.operation: 4266
        meta.resourceType: 4266
        meta.service: 3318
        meta.units: 2528
        meta.warnings: 2054
      getFlight:
        data.aircraftId.href: 3509
        data.aircraftId.id: 1694
        data.arr_stn: 1815
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.audit.createdAt.epochMillis: 3267
        data.audit.createdAt.local: 4235
        data.audit.createdAt.timeZone: 1936
        data.audit.createdAt.utc: 3388
        data.audit.createdAt.utcOffsetMinutes: 2420
        data.audit.revision: 1485
        data.audit.scheduleSeason: 2662
        data.audit.updatedAt.epochMillis: 3267
        data.audit.updatedAt.local: 4235
        data.audit.updatedAt.timeZone: 1936
        data.audit.updatedAt.utc: 3388
        data.audit.updatedAt.utcOffsetMinutes: 2420
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boarding.boardingGroups: 2178
        data.boarding.checkInClosesMinutes: 3025
        data.boarding.checkInDesks: 2647
        data.boarding.remoteStand: 2288
        data.cancellationReason: 3073
        data.carrier.callsign: 2433
        data.carrier.code: 1331
        data.carrier.name: 2972
        data.codeshares: 825
        data.codeshares.agreement.code: 1582
        data.codeshares.agreement.description: 3647
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2198
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.dep_stn: 1815
        data.destination.city: 2013
        data.destination.code: 1452
        data.destination.country: 1694
        data.destination.icao: 1573
        data.destination.name: 4975
        data.destination.timeZone: 3479
        data.distanceKm: 2063
        data.estimatedArrival: 92
        data.estimatedArrival.epochMillis: 3159
        data.estimatedArrival.local: 4095
        data.estimatedArrival.timeZone: 3358
        data.estimatedArrival.utc: 3276
        data.estimatedArrival.utcOffsetMinutes: 2641
        data.estimatedDeparture: 100
        data.estimatedDeparture.epochMillis: 3159
        data.estimatedDeparture.local: 4095
        data.estimatedDeparture.timeZone: 3345
        data.estimatedDeparture.utc: 3276
        data.estimatedDeparture.utcOffsetMinutes: 2660
        data.flightNumber: 2769
        data.flightPlan.costIndex: 1694
        data.flightPlan.cruiseLevel: 2057
        data.flightPlan.dispatchDesk: 2783
        data.flightPlan.extendedRange: 2489
        data.flightPlan.plannedFuelKg: 2510
        data.flt_no: 2043
        data.gate: 1428
        data.id: 1694
        data.load.cargoKg: 1664
        data.load.checkedBags: 1968
        data.load.seatsOffered: 2165
        data.load.seatsSold: 1772
        data.load.standbyCount: 1963
        data.onTimePercent: 2178
        data.onboard.mealService.code: 1629
        data.onboard.mealService.description: 3534
        data.onboard.petsAllowed: 2229
        data.onboard.wifiOffered: 2199
        data.origin.city: 2109
        data.origin.code: 1452
        data.origin.country: 1694
        data.origin.icao: 1573
        data.origin.name: 5044
        data.origin.timeZone: 3455
        data.remarks: 2232
        data.scheduledArrival.epochMillis: 3267
        data.scheduledArrival.local: 4235
        data.scheduledArrival.timeZone: 3479
        data.scheduledArrival.utc: 3388
        data.scheduledArrival.utcOffsetMinutes: 2733
        data.scheduledDeparture.epochMillis: 3267
        data.scheduledDeparture.local: 4235
        data.scheduledDeparture.timeZone: 3455
        data.scheduledDeparture.utc: 3388
        data.scheduledDeparture.utcOffsetMinutes: 2745
        data.serviceType.code: 1955
        data.serviceType.description: 4980
        data.status.code: 2160
        data.status.description: 4898
        data.terminal: 1694
        links.collection: 3146
        links.next: 1331
        links.self: 3388
        meta.apiVersion: 2420
        meta.asOf: 3509
        meta.cacheControl: 4356
        meta.classification: 3267
        meta.deprecation: 2178
        meta.locale: 1936
        meta.operation: 2783
        meta.resourceType: 2783
        meta.service: 2662
        meta.units: 1936
        meta.warnings: 1573
      listAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 189
        links.next: 77
        links.self: 1527
        meta.apiVersion: 140
        meta.asOf: 203
        meta.cacheControl: 252
        meta.classification: 189
        meta.deprecation: 126
        meta.limit: 70
        meta.locale: 112
        meta.nextCursor: 119
        meta.operation: 182
        meta.resourceType: 175
        meta.service: 119
        meta.total: 68
        meta.units: 112
        meta.warnings: 91
      listAssignment:
        data.acknowledged: 10627
        data.audit.assignedAt.epochMillis: 15012
        data.audit.assignedAt.local: 19460
        data.audit.assignedAt.timeZone: 8896
        data.audit.assignedAt.utc: 15568
        data.audit.assignedAt.utcOffsetMinutes: 11120
        data.audit.updatedAt.epochMillis: 15012
        data.audit.updatedAt.local: 19460
        data.audit.updatedAt.timeZone: 8896
        data.audit.updatedAt.utc: 15568
        data.audit.updatedAt.utcOffsetMinutes: 11120
        data.crewId.href: 13900
        data.crewId.id: 7784
        data.flightId.href: 15568
        data.flightId.id: 7784
        data.id: 7784
        data.layoverHotel: 12401
        data.method.code: 7867
        data.method.description: 21777
        data.pairing: 9452
        data.reportMinutesBefore: 13344
        data.role.code: 9620
        data.role.description: 16992
        data.trip_no: 9452
        links.collection: 3030
        links.next: 1111
        links.self: 5225
        meta.apiVersion: 2020
        meta.asOf: 2929
        meta.cacheControl: 3636
        meta.classification: 2727
        meta.deprecation: 1818
        meta.limit: 1011
        meta.locale: 1616
        meta.nextCursor: 1717
        meta.operation: 2828
        meta.resourceType: 2727
        meta.service: 2121
        meta.total: 914
        meta.units: 1616
        meta.warnings: 1313
      listCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 115
        links.next: 55
        links.self: 1471
        meta.apiVersion: 100
        meta.asOf: 145
        meta.cacheControl: 180
        meta.classification: 135
        meta.deprecation: 90
        meta.limit: 50
        meta.locale: 80
        meta.nextCursor: 85
        meta.operation: 140
        meta.resourceType: 135
        meta.service: 105
        meta.total: 49
        meta.units: 80
        meta.warnings: 65
      listFlight:
        data.aircraftId.href: 11977
        data.aircraftId.id: 5782
        data.arr_stn: 6195
        data.arrivalGate: 7747
        data.arrivalTerminal: 8673
        data.audit.createdAt.epochMillis: 11151
        data.audit.createdAt.local: 14455
        data.audit.createdAt.timeZone: 6608
        data.audit.createdAt.utc: 11564
        data.audit.createdAt.utcOffsetMinutes: 8260
        data.audit.revision: 5079
        data.audit.scheduleSeason: 9086
        data.audit.updatedAt.epochMillis: 11151
        data.audit.updatedAt.local: 14455
        data.audit.updatedAt.timeZone: 6608
        data.audit.updatedAt.utc: 11564
        data.audit.updatedAt.utcOffsetMinutes: 8260
        data.baggageBelt: 7160
        data.blockMinutes: 7386
        data.boarding.boardingGroups: 7434
        data.boarding.checkInClosesMinutes: 10325
        data.boarding.checkInDesks: 9031
        data.boarding.remoteStand: 7802
        data.cancellationReason: 10641
        data.carrier.callsign: 8287
        data.carrier.code: 4543
        data.carrier.name: 10062
        data.codeshares: 2475
        data.codeshares.agreement.code: 6234
        data.codeshares.agreement.description: 14337
        data.codeshares.marketingNumber: 8580
        data.codeshares.partner: 8602
        data.delayMinutes: 7772
        data.delayReason: 8176
        data.dep_stn: 6195
        data.destination.city: 7065
        data.destination.code: 4956
        data.destination.country: 5782
        data.destination.icao: 5369
        data.destination.name: 17345
        data.destination.timeZone: 12065
        data.distanceKm: 6971
        data.estimatedArrival: 690
        data.estimatedArrival.epochMillis: 10341
        data.estimatedArrival.local: 13405
        data.estimatedArrival.timeZone: 11202
        data.estimatedArrival.utc: 10724
        data.estimatedArrival.utcOffsetMinutes: 8701
        data.estimatedDeparture: 750
        data.estimatedDeparture.epochMillis: 10341
        data.estimatedDeparture.local: 13405
        data.estimatedDeparture.timeZone: 11407
        data.estimatedDeparture.utc: 10724
        data.estimatedDeparture.utcOffsetMinutes: 8762
        data.flightNumber: 9453
        data.flightPlan.costIndex: 5782
        data.flightPlan.cruiseLevel: 7021
        data.flightPlan.dispatchDesk: 9499
        data.flightPlan.extendedRange: 8563
        data.flightPlan.plannedFuelKg: 8552
        data.flt_no: 6975
        data.gate: 4860
        data.id: 5782
        data.load.cargoKg: 5706
        data.load.checkedBags: 6756
        data.load.seatsOffered: 7385
        data.load.seatsSold: 6050
        data.load.standbyCount: 6699
        data.onTimePercent: 7434
        data.onboard.mealService.code: 5617
        data.onboard.mealService.description: 12182
        data.onboard.petsAllowed: 7601
        data.onboard.wifiOffered: 7505
        data.origin.city: 7739
        data.origin.code: 4956
        data.origin.country: 5782
        data.origin.icao: 5369
        data.origin.name: 17682
        data.origin.timeZone: 12323
        data.remarks: 7688
        data.scheduledArrival.epochMillis: 11151
        data.scheduledArrival.local: 14455
        data.scheduledArrival.timeZone: 12065
        data.scheduledArrival.utc: 11564
        data.scheduledArrival.utcOffsetMinutes: 9377
        data.scheduledDeparture.epochMillis: 11151
        data.scheduledDeparture.local: 14455
        data.scheduledDeparture.timeZone: 12323
        data.scheduledDeparture.utc: 11564
        data.scheduledDeparture.utcOffsetMinutes: 9439
        data.serviceType.code: 6681
        data.serviceType.description: 17006
        data.status.code: 7328
        data.status.description: 16504
        data.terminal: 5782
        links.collection: 2366
        links.next: 1241
        links.self: 5738
        meta.apiVersion: 1820
        meta.asOf: 2639
        meta.cacheControl: 3276
        meta.classification: 2457
        meta.deprecation: 1638
        meta.limit: 910
        meta.locale: 1456
        meta.nextCursor: 1595
        meta.operation: 2184
        meta.resourceType: 2093
        meta.service: 2002
        meta.total: 833
        meta.units: 1456
        meta.warnings: 1183
  M-A1-lean:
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
        M1@1:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 242, ratio: 0.7724}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 33}
            listFlight: {calls: 1, result_tokens: 209}
        M1@5:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 702, ratio: 0.448}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 154}
            listFlight: {calls: 1, result_tokens: 548}
        M1@20:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 2433, ratio: 0.248}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 604}
            listFlight: {calls: 1, result_tokens: 1829}
        M1@50:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 5887, ratio: 0.1918}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 1504}
            listFlight: {calls: 1, result_tokens: 4383}
        M2@1:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 1620, ratio: 0.6024}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 55}
            listAircraft: {calls: 1, result_tokens: 158}
            listAssignment: {calls: 1, result_tokens: 272}
            listCrewMember: {calls: 1, result_tokens: 980}
            listFlight: {calls: 1, result_tokens: 155}
        M3@5:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 5331, ratio: 0.3772}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 36}
            listAircraft: {calls: 1, result_tokens: 279}
            listAssignment: {calls: 1, result_tokens: 677}
            listCrewMember: {calls: 1, result_tokens: 4036}
            listFlight: {calls: 1, result_tokens: 303}
        M3@20:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 17926, ratio: 0.296}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 141}
            listAircraft: {calls: 1, result_tokens: 845}
            listAssignment: {calls: 1, result_tokens: 2312}
            listCrewMember: {calls: 1, result_tokens: 13770}
            listFlight: {calls: 1, result_tokens: 858}
        M3@50:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 42701, ratio: 0.2728}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 351}
            listAircraft: {calls: 1, result_tokens: 1969}
            listAssignment: {calls: 1, result_tokens: 5586}
            listCrewMember: {calls: 1, result_tokens: 32827}
            listFlight: {calls: 1, result_tokens: 1968}
        M4@20:
          total: {calls: 3, definition_tokens: 2045, result_tokens: 5673, ratio: 0.2348}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 16}
            listAircraft: {calls: 1, result_tokens: 4849}
            listFlight: {calls: 1, result_tokens: 808}
        M4@50:
          total: {calls: 3, definition_tokens: 2045, result_tokens: 14952, ratio: 0.217}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 26}
            listAircraft: {calls: 1, result_tokens: 13162}
            listFlight: {calls: 1, result_tokens: 1764}
        M5@5:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 2571, ratio: 0.7551}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 636}
            listFlight: {calls: 1, result_tokens: 1935}
        M5@20:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 9732, ratio: 0.6604}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 2521}
            listFlight: {calls: 1, result_tokens: 7211}
        M6@20:
          total: {calls: 5, definition_tokens: 2045, result_tokens: 4305, ratio: 0.1258}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 21}
            listAircraft: {calls: 1, result_tokens: 1085}
            listAssignment: {calls: 1, result_tokens: 1266}
            listCrewMember: {calls: 1, result_tokens: 1075}
            listFlight: {calls: 1, result_tokens: 858}
      scripted-naive:
        M1@1:
          total: {calls: 2, definition_tokens: 2045, result_tokens: 938, ratio: 1.0112}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 33}
            listFlight: {calls: 1, result_tokens: 905}
        M1@5:
          total: {calls: 6, definition_tokens: 2045, result_tokens: 4688, ratio: 1.0234}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 154}
            listFlight: {calls: 5, result_tokens: 4534}
        M1@20:
          total: {calls: 21, definition_tokens: 2045, result_tokens: 18770, ratio: 1.0299}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 604}
            listFlight: {calls: 20, result_tokens: 18166}
        M1@50:
          total: {calls: 51, definition_tokens: 2045, result_tokens: 46396, ratio: 1.032}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 1504}
            listFlight: {calls: 50, result_tokens: 44892}
        M2@1:
          total: {calls: 6, definition_tokens: 2045, result_tokens: 4575, ratio: 1.0084}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 55}
            getAircraft: {calls: 1, result_tokens: 844}
            getCrewMember: {calls: 2, result_tokens: 1769}
            getFlight: {calls: 1, result_tokens: 863}
            listAssignment: {calls: 1, result_tokens: 1044}
        M3@5:
          total: {calls: 25, definition_tokens: 2045, result_tokens: 21831, ratio: 1.0015}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 36}
            getAircraft: {calls: 4, result_tokens: 3625}
            getCrewMember: {calls: 10, result_tokens: 8581}
            getFlight: {calls: 5, result_tokens: 4377}
            listAssignment: {calls: 5, result_tokens: 5212}
        M3@20:
          total: {calls: 97, definition_tokens: 2045, result_tokens: 84206, ratio: 1.0016}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 141}
            getAircraft: {calls: 18, result_tokens: 14334}
            getCrewMember: {calls: 38, result_tokens: 31380}
            getFlight: {calls: 20, result_tokens: 17478}
            listAssignment: {calls: 20, result_tokens: 20873}
        M3@50:
          total: {calls: 236, definition_tokens: 2045, result_tokens: 209193, ratio: 1.0017}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 351}
            getAircraft: {calls: 46, result_tokens: 38517}
            getCrewMember: {calls: 89, result_tokens: 74246}
            getFlight: {calls: 50, result_tokens: 43910}
            listAssignment: {calls: 50, result_tokens: 52169}
        M4@20:
          total: {calls: 22, definition_tokens: 2045, result_tokens: 32728, ratio: 1.0005}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 16}
            getAircraft: {calls: 20, result_tokens: 17050}
            listFlight: {calls: 1, result_tokens: 15662}
        M4@50:
          total: {calls: 50, definition_tokens: 2045, result_tokens: 81010, ratio: 1.0003}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 26}
            getAircraft: {calls: 48, result_tokens: 42545}
            listFlight: {calls: 1, result_tokens: 38439}
        M5@5:
          total: {calls: 6, definition_tokens: 2045, result_tokens: 5035, ratio: 1.0987}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 636}
            getFlight: {calls: 5, result_tokens: 4399}
        M5@20:
          total: {calls: 21, definition_tokens: 2045, result_tokens: 20110, ratio: 1.1284}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 2521}
            getFlight: {calls: 20, result_tokens: 17589}
        M6@20:
          total: {calls: 79, definition_tokens: 2045, result_tokens: 69887, ratio: 1.0003}
          tools:
            ask_sub_agent: {calls: 1, result_tokens: 21}
            getAircraft: {calls: 19, result_tokens: 16426}
            getCrewMember: {calls: 19, result_tokens: 14983}
            getFlight: {calls: 20, result_tokens: 17616}
            listAssignment: {calls: 20, result_tokens: 20841}
    fields:
      getAircraft:
        data.ac_type: 2496
        data.advisories: 825
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 4288
        data.advisories.resolvedAt: 867
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 3416
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.audit.revision: 2110
        data.audit.updatedAt.epochMillis: 4212
        data.audit.updatedAt.local: 5460
        data.audit.updatedAt.timeZone: 2496
        data.audit.updatedAt.utc: 4368
        data.audit.updatedAt.utcOffsetMinutes: 3120
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.certificateExpiresOn: 5460
        data.deferredDefects: 2964
        data.deliveredOn: 4056
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.homeBase.city: 2630
        data.homeBase.code: 1872
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 2184
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.livery: 2964
        data.maintenanceProvider: 6001
        data.model.category: 3580
        data.model.code: 2028
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.registration: 3588
        data.serialNumber: 3432
        data.status.code: 2368
        data.status.description: 6028
        data.tail_no: 2808
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 4212
        links.next: 1716
        links.self: 4524
        meta.apiVersion: 3120
        meta.asOf: 4524
        meta.cacheControl: 5616
        meta.classification: 4212
        meta.deprecation: 2808
        meta.locale: 2496
        meta.operation: 3900
        meta.resourceType: 3900
        meta.service: 2652
        meta.units: 2496
        meta.warnings: 2028
      getCrewMember:
        data.audit.revision: 2042
        data.audit.updatedAt.epochMillis: 4266
        data.audit.updatedAt.local: 5530
        data.audit.updatedAt.timeZone: 2528
        data.audit.updatedAt.utc: 4424
        data.audit.updatedAt.utcOffsetMinutes: 3160
        data.base.city: 2731
        data.base.code: 1896
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.hiredOn: 3476
        data.id: 2212
        data.isInstructor: 3147
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.name: 3496
        data.rank.code: 2923
        data.rank.description: 7288
        data.seniority: 2471
        data.status.code: 2223
        data.status.description: 6047
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 9408
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 4368
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        links.collection: 3634
        links.next: 1738
        links.self: 3950
        meta.apiVersion: 3160
        meta.asOf: 4582
        meta.cacheControl: 5688
        meta.classification: 4266
        meta.deprecation: 2844
        meta.locale: 2528
        meta.operation: 4266
        meta.resourceType: 4266
        meta.service: 3318
        meta.units: 2528
        meta.warnings: 2054
      getFlight:
        data.aircraftId.href: 3509
        data.aircraftId.id: 1694
        data.arr_stn: 1815
        data.arrivalGate: 2277
        data.arrivalTerminal: 2541
        data.audit.createdAt.epochMillis: 3267
        data.audit.createdAt.local: 4235
        data.audit.createdAt.timeZone: 1936
        data.audit.createdAt.utc: 3388
        data.audit.createdAt.utcOffsetMinutes: 2420
        data.audit.revision: 1485
        data.audit.scheduleSeason: 2662
        data.audit.updatedAt.epochMillis: 3267
        data.audit.updatedAt.local: 4235
        data.audit.updatedAt.timeZone: 1936
        data.audit.updatedAt.utc: 3388
        data.audit.updatedAt.utcOffsetMinutes: 2420
        data.baggageBelt: 2094
        data.blockMinutes: 2174
        data.boarding.boardingGroups: 2178
        data.boarding.checkInClosesMinutes: 3025
        data.boarding.checkInDesks: 2647
        data.boarding.remoteStand: 2288
        data.cancellationReason: 3073
        data.carrier.callsign: 2433
        data.carrier.code: 1331
        data.carrier.name: 2972
        data.codeshares: 825
        data.codeshares.agreement.code: 1582
        data.codeshares.agreement.description: 3647
        data.codeshares.marketingNumber: 2184
        data.codeshares.partner: 2198
        data.delayMinutes: 2288
        data.delayReason: 2324
        data.dep_stn: 1815
        data.destination.city: 2013
        data.destination.code: 1452
        data.destination.country: 1694
        data.destination.icao: 1573
        data.destination.name: 4975
        data.destination.timeZone: 3479
        data.distanceKm: 2063
        data.estimatedArrival: 92
        data.estimatedArrival.epochMillis: 3159
        data.estimatedArrival.local: 4095
        data.estimatedArrival.timeZone: 3358
        data.estimatedArrival.utc: 3276
        data.estimatedArrival.utcOffsetMinutes: 2641
        data.estimatedDeparture: 100
        data.estimatedDeparture.epochMillis: 3159
        data.estimatedDeparture.local: 4095
        data.estimatedDeparture.timeZone: 3345
        data.estimatedDeparture.utc: 3276
        data.estimatedDeparture.utcOffsetMinutes: 2660
        data.flightNumber: 2769
        data.flightPlan.costIndex: 1694
        data.flightPlan.cruiseLevel: 2057
        data.flightPlan.dispatchDesk: 2783
        data.flightPlan.extendedRange: 2489
        data.flightPlan.plannedFuelKg: 2510
        data.flt_no: 2043
        data.gate: 1428
        data.id: 1694
        data.load.cargoKg: 1664
        data.load.checkedBags: 1968
        data.load.seatsOffered: 2165
        data.load.seatsSold: 1772
        data.load.standbyCount: 1963
        data.onTimePercent: 2178
        data.onboard.mealService.code: 1629
        data.onboard.mealService.description: 3534
        data.onboard.petsAllowed: 2229
        data.onboard.wifiOffered: 2199
        data.origin.city: 2109
        data.origin.code: 1452
        data.origin.country: 1694
        data.origin.icao: 1573
        data.origin.name: 5044
        data.origin.timeZone: 3455
        data.remarks: 2232
        data.scheduledArrival.epochMillis: 3267
        data.scheduledArrival.local: 4235
        data.scheduledArrival.timeZone: 3479
        data.scheduledArrival.utc: 3388
        data.scheduledArrival.utcOffsetMinutes: 2733
        data.scheduledDeparture.epochMillis: 3267
        data.scheduledDeparture.local: 4235
        data.scheduledDeparture.timeZone: 3455
        data.scheduledDeparture.utc: 3388
        data.scheduledDeparture.utcOffsetMinutes: 2745
        data.serviceType.code: 1955
        data.serviceType.description: 4980
        data.status.code: 2160
        data.status.description: 4898
        data.terminal: 1694
        links.collection: 3146
        links.next: 1331
        links.self: 3388
        meta.apiVersion: 2420
        meta.asOf: 3509
        meta.cacheControl: 4356
        meta.classification: 3267
        meta.deprecation: 2178
        meta.locale: 1936
        meta.operation: 2783
        meta.resourceType: 2783
        meta.service: 2662
        meta.units: 1936
        meta.warnings: 1573
      listAircraft:
        data.advisories: 315
        data.advisories.description: 10521
        data.advisories.id: 1245
        data.advisories.issuedAt.epochMillis: 2241
        data.advisories.issuedAt.local: 2905
        data.advisories.issuedAt.timeZone: 1328
        data.advisories.issuedAt.utc: 2324
        data.advisories.issuedAt.utcOffsetMinutes: 1660
        data.advisories.labourHours: 1333
        data.advisories.priority.code: 1335
        data.advisories.priority.description: 2997
        data.advisories.reference: 2158
        data.advisories.requiresGrounding: 2056
        data.advisories.resolvedAt: 408
        data.advisories.resolvedAt.epochMillis: 1593
        data.advisories.resolvedAt.local: 2065
        data.advisories.resolvedAt.timeZone: 944
        data.advisories.resolvedAt.utc: 1652
        data.advisories.resolvedAt.utcOffsetMinutes: 1180
        data.advisories.source.code: 1647
        data.advisories.source.description: 4060
        data.advisories.system: 1755
        data.advisories.workOrder: 1909
        data.homeBase.city: 336
        data.homeBase.code: 228
        data.homeBase.country: 266
        data.homeBase.icao: 247
        data.homeBase.name: 821
        data.homeBase.timeZone: 571
        data.id: 2184
        data.model.category: 1583
        data.model.code: 897
        data.model.manufacturer: 1596
        data.model.name: 1614
        links.collection: 189
        links.next: 77
        links.self: 1527
        meta.apiVersion: 140
        meta.asOf: 203
        meta.cacheControl: 252
        meta.classification: 189
        meta.deprecation: 126
        meta.limit: 70
        meta.locale: 112
        meta.nextCursor: 119
        meta.operation: 182
        meta.resourceType: 175
        meta.service: 119
        meta.total: 68
        meta.units: 112
        meta.warnings: 91
      listAssignment:
        data.acknowledged: 7340
        data.audit.assignedAt.epochMillis: 10368
        data.audit.assignedAt.local: 13440
        data.audit.assignedAt.timeZone: 6144
        data.audit.assignedAt.utc: 10752
        data.audit.assignedAt.utcOffsetMinutes: 7680
        data.audit.updatedAt.epochMillis: 10368
        data.audit.updatedAt.local: 13440
        data.audit.updatedAt.timeZone: 6144
        data.audit.updatedAt.utc: 10752
        data.audit.updatedAt.utcOffsetMinutes: 7680
        data.crewId.href: 13900
        data.crewId.id: 7784
        data.flightId.href: 15568
        data.flightId.id: 7784
        data.id: 7784
        data.layoverHotel: 8533
        data.method.code: 5443
        data.method.description: 15043
        data.pairing: 6528
        data.reportMinutesBefore: 9216
        data.role.code: 6470
        data.role.description: 11772
        data.trip_no: 6528
        links.collection: 3030
        links.next: 1111
        links.self: 5225
        meta.apiVersion: 2020
        meta.asOf: 2929
        meta.cacheControl: 3636
        meta.classification: 2727
        meta.deprecation: 1818
        meta.limit: 1011
        meta.locale: 1616
        meta.nextCursor: 1717
        meta.operation: 2828
        meta.resourceType: 2727
        meta.service: 2121
        meta.total: 914
        meta.units: 1616
        meta.warnings: 1313
      listCrewMember:
        data.base.city: 324
        data.base.code: 228
        data.base.country: 266
        data.base.icao: 247
        data.base.name: 874
        data.base.timeZone: 566
        data.id: 2212
        data.name: 47
        data.typeRatings.certificateNumber: 9300
        data.typeRatings.expiresAt.epochMillis: 8100
        data.typeRatings.expiresAt.local: 10500
        data.typeRatings.expiresAt.timeZone: 4800
        data.typeRatings.expiresAt.utc: 8400
        data.typeRatings.expiresAt.utcOffsetMinutes: 6000
        data.typeRatings.hoursOnType: 5191
        data.typeRatings.issuedAt.epochMillis: 8100
        data.typeRatings.issuedAt.local: 10500
        data.typeRatings.issuedAt.timeZone: 4800
        data.typeRatings.issuedAt.utc: 8400
        data.typeRatings.issuedAt.utcOffsetMinutes: 6000
        data.typeRatings.model.category: 6876
        data.typeRatings.model.code: 3900
        data.typeRatings.model.manufacturer: 6932
        data.typeRatings.model.name: 6965
        data.typeRatings.trainingCentre: 7651
        links.collection: 115
        links.next: 55
        links.self: 1471
        meta.apiVersion: 100
        meta.asOf: 145
        meta.cacheControl: 180
        meta.classification: 135
        meta.deprecation: 90
        meta.limit: 50
        meta.locale: 80
        meta.nextCursor: 85
        meta.operation: 140
        meta.resourceType: 135
        meta.service: 105
        meta.total: 49
        meta.units: 80
        meta.warnings: 65
      listFlight:
        data.aircraftId.href: 9048
        data.aircraftId.id: 4368
        data.arr_stn: 2190
        data.arrivalGate: 3204
        data.arrivalTerminal: 3591
        data.audit.createdAt.epochMillis: 3942
        data.audit.createdAt.local: 5110
        data.audit.createdAt.timeZone: 2336
        data.audit.createdAt.utc: 4088
        data.audit.createdAt.utcOffsetMinutes: 2920
        data.audit.revision: 1797
        data.audit.scheduleSeason: 3212
        data.audit.updatedAt.epochMillis: 3942
        data.audit.updatedAt.local: 5110
        data.audit.updatedAt.timeZone: 2336
        data.audit.updatedAt.utc: 4088
        data.audit.updatedAt.utcOffsetMinutes: 2920
        data.baggageBelt: 2966
        data.blockMinutes: 3056
        data.boarding.boardingGroups: 2628
        data.boarding.checkInClosesMinutes: 3650
        data.boarding.checkInDesks: 3192
        data.boarding.remoteStand: 2757
        data.cancellationReason: 3784
        data.carrier.callsign: 3435
        data.carrier.code: 1881
        data.carrier.name: 4162
        data.codeshares: 825
        data.codeshares.agreement.code: 2326
        data.codeshares.agreement.description: 5345
        data.codeshares.marketingNumber: 3198
        data.codeshares.partner: 3202
        data.delayMinutes: 2742
        data.delayReason: 2926
        data.dep_stn: 2190
        data.destination.city: 2957
        data.destination.code: 2052
        data.destination.country: 2394
        data.destination.icao: 2223
        data.destination.name: 7275
        data.destination.timeZone: 5024
        data.distanceKm: 2880
        data.estimatedArrival: 299
        data.estimatedArrival.epochMillis: 3591
        data.estimatedArrival.local: 4655
        data.estimatedArrival.timeZone: 3922
        data.estimatedArrival.utc: 3724
        data.estimatedArrival.utcOffsetMinutes: 3030
        data.estimatedDeparture: 350
        data.estimatedDeparture.epochMillis: 4239
        data.estimatedDeparture.local: 5495
        data.estimatedDeparture.timeZone: 4713
        data.estimatedDeparture.utc: 4396
        data.estimatedDeparture.utcOffsetMinutes: 3599
        data.flightNumber: 5655
        data.flightPlan.costIndex: 2044
        data.flightPlan.cruiseLevel: 2482
        data.flightPlan.dispatchDesk: 3358
        data.flightPlan.extendedRange: 3037
        data.flightPlan.plannedFuelKg: 3021
        data.flt_no: 2466
        data.gate: 2910
        data.id: 5782
        data.load.cargoKg: 2021
        data.load.checkedBags: 2394
        data.load.seatsOffered: 2610
        data.load.seatsSold: 2139
        data.load.standbyCount: 2368
        data.onTimePercent: 2628
        data.onboard.mealService.code: 1994
        data.onboard.mealService.description: 4324
        data.onboard.petsAllowed: 2686
        data.onboard.wifiOffered: 2653
        data.origin.city: 3249
        data.origin.code: 2052
        data.origin.country: 2394
        data.origin.icao: 2223
        data.origin.name: 7344
        data.origin.timeZone: 5142
        data.remarks: 2728
        data.scheduledArrival.epochMillis: 4617
        data.scheduledArrival.local: 5985
        data.scheduledArrival.timeZone: 5024
        data.scheduledArrival.utc: 4788
        data.scheduledArrival.utcOffsetMinutes: 3890
        data.scheduledDeparture.epochMillis: 6669
        data.scheduledDeparture.local: 8645
        data.scheduledDeparture.timeZone: 7336
        data.scheduledDeparture.utc: 6916
        data.scheduledDeparture.utcOffsetMinutes: 5652
        data.serviceType.code: 2363
        data.serviceType.description: 6013
        data.status.code: 3028
        data.status.description: 6810
        data.terminal: 2394
        links.collection: 2366
        links.next: 1241
        links.self: 5738
        meta.apiVersion: 1820
        meta.asOf: 2639
        meta.cacheControl: 3276
        meta.classification: 2457
        meta.deprecation: 1638
        meta.limit: 910
        meta.locale: 1456
        meta.nextCursor: 1595
        meta.operation: 2184
        meta.resourceType: 2093
        meta.service: 2002
        meta.total: 833
        meta.units: 1456
        meta.warnings: 1183
  M-L1-fat:
    definitions:
      read_skill: 50
      run_cli: 41
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 3, definition_tokens: 91, result_tokens: 2148, ratio: 0.7562}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 1778}
        M1@5:
          total: {calls: 3, definition_tokens: 91, result_tokens: 2277, ratio: 0.3862}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 1907}
        M1@20:
          total: {calls: 3, definition_tokens: 91, result_tokens: 2757, ratio: 0.1578}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 2387}
        M1@50:
          total: {calls: 3, definition_tokens: 91, result_tokens: 3717, ratio: 0.0921}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 3347}
        M2@1:
          total: {calls: 9, definition_tokens: 91, result_tokens: 6198, ratio: 1.0337}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 8, result_tokens: 5828}
        M3@5:
          total: {calls: 9, definition_tokens: 91, result_tokens: 7130, ratio: 0.3693}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 8, result_tokens: 6760}
        M3@20:
          total: {calls: 9, definition_tokens: 91, result_tokens: 10421, ratio: 0.1558}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 8, result_tokens: 10051}
        M3@50:
          total: {calls: 9, definition_tokens: 91, result_tokens: 16886, ratio: 0.1035}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 8, result_tokens: 16516}
        M4@20:
          total: {calls: 5, definition_tokens: 91, result_tokens: 4938, ratio: 0.153}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 4, result_tokens: 4568}
        M4@50:
          total: {calls: 5, definition_tokens: 91, result_tokens: 6714, ratio: 0.0869}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 4, result_tokens: 6344}
        M5@5:
          total: {calls: 3, definition_tokens: 91, result_tokens: 2820, ratio: 0.4762}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 2450}
        M5@20:
          total: {calls: 3, definition_tokens: 91, result_tokens: 4913, ratio: 0.2806}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 4543}
        M6@20:
          total: {calls: 9, definition_tokens: 91, result_tokens: 7441, ratio: 0.1492}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 8, result_tokens: 7071}
      scripted-naive:
        M1@1:
          total: {calls: 3, definition_tokens: 91, result_tokens: 3017, ratio: 1.0536}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 2647}
        M1@5:
          total: {calls: 7, definition_tokens: 91, result_tokens: 6646, ratio: 1.024}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 6, result_tokens: 6276}
        M1@20:
          total: {calls: 22, definition_tokens: 91, result_tokens: 20278, ratio: 1.0078}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 21, result_tokens: 19908}
        M1@50:
          total: {calls: 52, definition_tokens: 91, result_tokens: 47004, ratio: 1.0034}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 51, result_tokens: 46634}
        M2@1:
          total: {calls: 10, definition_tokens: 91, result_tokens: 10088, ratio: 1.5505}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 9, result_tokens: 9718}
        M3@5:
          total: {calls: 29, definition_tokens: 91, result_tokens: 27363, ratio: 1.1516}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 28, result_tokens: 26993}
        M3@20:
          total: {calls: 101, definition_tokens: 91, result_tokens: 89633, ratio: 1.042}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 100, result_tokens: 89263}
        M3@50:
          total: {calls: 240, definition_tokens: 91, result_tokens: 214410, ratio: 1.0171}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 239, result_tokens: 214040}
        M4@20:
          total: {calls: 24, definition_tokens: 91, result_tokens: 36446, ratio: 1.0512}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 23, result_tokens: 36076}
        M4@50:
          total: {calls: 52, definition_tokens: 91, result_tokens: 84718, ratio: 1.0214}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 51, result_tokens: 84348}
        M5@5:
          total: {calls: 7, definition_tokens: 91, result_tokens: 6381, ratio: 1.0043}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 6, result_tokens: 6011}
        M5@20:
          total: {calls: 22, definition_tokens: 91, result_tokens: 19571, ratio: 1.0014}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 21, result_tokens: 19201}
        M6@20:
          total: {calls: 83, definition_tokens: 91, result_tokens: 75434, ratio: 1.0503}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 82, result_tokens: 75064}
    fields:
      run_cli:
        data.ac_type: 2496
        data.acknowledged: 7340
        data.advisories: 1140
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 6344
        data.advisories.resolvedAt: 1275
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 5068
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.aircraftId.href: 7743
        data.aircraftId.id: 6062
        data.arr_stn: 4005
        data.arrivalGate: 5481
        data.arrivalTerminal: 6132
        data.audit.assignedAt.epochMillis: 10368
        data.audit.assignedAt.local: 13440
        data.audit.assignedAt.timeZone: 6144
        data.audit.assignedAt.utc: 10752
        data.audit.assignedAt.utcOffsetMinutes: 7680
        data.audit.createdAt.epochMillis: 7209
        data.audit.createdAt.local: 9345
        data.audit.createdAt.timeZone: 4272
        data.audit.createdAt.utc: 7476
        data.audit.createdAt.utcOffsetMinutes: 5340
        data.audit.revision: 7434
        data.audit.scheduleSeason: 5874
        data.audit.updatedAt.epochMillis: 26055
        data.audit.updatedAt.local: 33775
        data.audit.updatedAt.timeZone: 15440
        data.audit.updatedAt.utc: 27020
        data.audit.updatedAt.utcOffsetMinutes: 19300
        data.baggageBelt: 5060
        data.base.city: 2731
        data.base.code: 2124
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.blockMinutes: 5230
        data.boarding.boardingGroups: 4806
        data.boarding.checkInClosesMinutes: 6675
        data.boarding.checkInDesks: 5839
        data.boarding.remoteStand: 5045
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.cancellationReason: 6857
        data.carrier.callsign: 5360
        data.carrier.code: 3212
        data.carrier.name: 6517
        data.certificateExpiresOn: 5460
        data.codeshares: 1650
        data.codeshares.agreement.code: 3908
        data.codeshares.agreement.description: 8992
        data.codeshares.marketingNumber: 5382
        data.codeshares.partner: 5400
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.crewId.href: 9600
        data.crewId.id: 7784
        data.deferredDefects: 2964
        data.delayMinutes: 5030
        data.delayReason: 5250
        data.deliveredOn: 4056
        data.dep_stn: 4005
        data.destination.city: 4539
        data.destination.code: 3504
        data.destination.country: 3738
        data.destination.icao: 3471
        data.destination.name: 11160
        data.destination.timeZone: 7772
        data.distanceKm: 4943
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.estimatedArrival: 391
        data.estimatedArrival.epochMillis: 6750
        data.estimatedArrival.local: 8750
        data.estimatedArrival.timeZone: 7280
        data.estimatedArrival.utc: 7000
        data.estimatedArrival.utcOffsetMinutes: 5671
        data.estimatedDeparture: 450
        data.estimatedDeparture.epochMillis: 6750
        data.estimatedDeparture.local: 8750
        data.estimatedDeparture.timeZone: 7376
        data.estimatedDeparture.utc: 7672
        data.estimatedDeparture.utcOffsetMinutes: 5711
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.flightId.href: 10752
        data.flightId.id: 7784
        data.flightNumber: 8424
        data.flightPlan.costIndex: 3738
        data.flightPlan.cruiseLevel: 4539
        data.flightPlan.dispatchDesk: 6141
        data.flightPlan.extendedRange: 5526
        data.flightPlan.plannedFuelKg: 5531
        data.flt_no: 4509
        data.gate: 4338
        data.hiredOn: 3476
        data.homeBase.city: 2630
        data.homeBase.code: 2100
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 20580
        data.isInstructor: 3147
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.layoverHotel: 8533
        data.livery: 2964
        data.load.cargoKg: 3685
        data.load.checkedBags: 4362
        data.load.seatsOffered: 4775
        data.load.seatsSold: 3911
        data.load.standbyCount: 4331
        data.maintenanceProvider: 6001
        data.method.code: 5443
        data.method.description: 15043
        data.model.category: 3580
        data.model.code: 2925
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.name: 3543
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.onTimePercent: 4806
        data.onboard.mealService.code: 3623
        data.onboard.mealService.description: 7858
        data.onboard.petsAllowed: 4915
        data.onboard.wifiOffered: 4852
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.origin.city: 4924
        data.origin.code: 3504
        data.origin.country: 3738
        data.origin.icao: 3471
        data.origin.name: 11363
        data.origin.timeZone: 7889
        data.pairing: 6528
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.rank.code: 2923
        data.rank.description: 7288
        data.registration: 3588
        data.remarks: 4960
        data.reportMinutesBefore: 9216
        data.role.code: 9620
        data.role.description: 11712
        data.scheduledArrival.epochMillis: 7209
        data.scheduledArrival.local: 9345
        data.scheduledArrival.timeZone: 7772
        data.scheduledArrival.utc: 8176
        data.scheduledArrival.utcOffsetMinutes: 6055
        data.scheduledDeparture.epochMillis: 7209
        data.scheduledDeparture.local: 9345
        data.scheduledDeparture.timeZone: 7889
        data.scheduledDeparture.utc: 10304
        data.scheduledDeparture.utcOffsetMinutes: 6092
        data.seniority: 2471
        data.serialNumber: 3432
        data.serviceType.code: 4318
        data.serviceType.description: 10993
        data.status.code: 9779
        data.status.description: 22776
        data.tail_no: 2808
        data.terminal: 4088
        data.trip_no: 6528
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 17808
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 8268
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 15900
        links.next: 6801
        links.self: 19081
        meta.apiVersion: 12180
        meta.asOf: 17661
        meta.cacheControl: 21924
        meta.classification: 16443
        meta.deprecation: 10962
        meta.limit: 1740
        meta.locale: 9744
        meta.nextCursor: 2982
        meta.operation: 15509
        meta.resourceType: 15335
        meta.service: 12364
        meta.total: 1570
        meta.units: 9744
        meta.warnings: 7917
  M-L1-lean:
    definitions:
      read_skill: 50
      run_cli: 41
    runs:
      scripted-expert:
        M1@1:
          total: {calls: 3, definition_tokens: 91, result_tokens: 2148, ratio: 0.7562}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 1778}
        M1@5:
          total: {calls: 3, definition_tokens: 91, result_tokens: 2277, ratio: 0.3862}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 1907}
        M1@20:
          total: {calls: 3, definition_tokens: 91, result_tokens: 2757, ratio: 0.1578}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 2387}
        M1@50:
          total: {calls: 3, definition_tokens: 91, result_tokens: 3717, ratio: 0.0921}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 3347}
        M2@1:
          total: {calls: 9, definition_tokens: 91, result_tokens: 6198, ratio: 1.0337}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 8, result_tokens: 5828}
        M3@5:
          total: {calls: 9, definition_tokens: 91, result_tokens: 7045, ratio: 0.3649}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 8, result_tokens: 6675}
        M3@20:
          total: {calls: 9, definition_tokens: 91, result_tokens: 10081, ratio: 0.1508}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 8, result_tokens: 9711}
        M3@50:
          total: {calls: 9, definition_tokens: 91, result_tokens: 16036, ratio: 0.0983}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 8, result_tokens: 15666}
        M4@20:
          total: {calls: 5, definition_tokens: 91, result_tokens: 4938, ratio: 0.153}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 4, result_tokens: 4568}
        M4@50:
          total: {calls: 5, definition_tokens: 91, result_tokens: 6714, ratio: 0.0869}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 4, result_tokens: 6344}
        M5@5:
          total: {calls: 3, definition_tokens: 91, result_tokens: 2820, ratio: 0.4762}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 2450}
        M5@20:
          total: {calls: 3, definition_tokens: 91, result_tokens: 4913, ratio: 0.2806}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 4543}
        M6@20:
          total: {calls: 9, definition_tokens: 91, result_tokens: 7301, ratio: 0.1464}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 8, result_tokens: 6931}
      scripted-naive:
        M1@1:
          total: {calls: 3, definition_tokens: 91, result_tokens: 3017, ratio: 1.0536}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 2, result_tokens: 2647}
        M1@5:
          total: {calls: 7, definition_tokens: 91, result_tokens: 6646, ratio: 1.024}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 6, result_tokens: 6276}
        M1@20:
          total: {calls: 22, definition_tokens: 91, result_tokens: 20278, ratio: 1.0078}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 21, result_tokens: 19908}
        M1@50:
          total: {calls: 52, definition_tokens: 91, result_tokens: 47004, ratio: 1.0034}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 51, result_tokens: 46634}
        M2@1:
          total: {calls: 10, definition_tokens: 91, result_tokens: 10088, ratio: 1.5505}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 9, result_tokens: 9718}
        M3@5:
          total: {calls: 29, definition_tokens: 91, result_tokens: 27363, ratio: 1.1516}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 28, result_tokens: 26993}
        M3@20:
          total: {calls: 101, definition_tokens: 91, result_tokens: 89633, ratio: 1.042}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 100, result_tokens: 89263}
        M3@50:
          total: {calls: 240, definition_tokens: 91, result_tokens: 214410, ratio: 1.0171}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 239, result_tokens: 214040}
        M4@20:
          total: {calls: 24, definition_tokens: 91, result_tokens: 36446, ratio: 1.0512}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 23, result_tokens: 36076}
        M4@50:
          total: {calls: 52, definition_tokens: 91, result_tokens: 84718, ratio: 1.0214}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 51, result_tokens: 84348}
        M5@5:
          total: {calls: 7, definition_tokens: 91, result_tokens: 6381, ratio: 1.0043}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 6, result_tokens: 6011}
        M5@20:
          total: {calls: 22, definition_tokens: 91, result_tokens: 19571, ratio: 1.0014}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 21, result_tokens: 19201}
        M6@20:
          total: {calls: 83, definition_tokens: 91, result_tokens: 75434, ratio: 1.0503}
          tools:
            read_skill: {calls: 1, result_tokens: 370}
            run_cli: {calls: 82, result_tokens: 75064}
    fields:
      run_cli:
        data.ac_type: 2496
        data.acknowledged: 7340
        data.advisories: 1140
        data.advisories.description: 22091
        data.advisories.id: 2595
        data.advisories.issuedAt.epochMillis: 4671
        data.advisories.issuedAt.local: 6055
        data.advisories.issuedAt.timeZone: 2768
        data.advisories.issuedAt.utc: 4844
        data.advisories.issuedAt.utcOffsetMinutes: 3460
        data.advisories.labourHours: 2775
        data.advisories.priority.code: 2777
        data.advisories.priority.description: 6305
        data.advisories.reference: 4498
        data.advisories.requiresGrounding: 6344
        data.advisories.resolvedAt: 1275
        data.advisories.resolvedAt.epochMillis: 3294
        data.advisories.resolvedAt.local: 4270
        data.advisories.resolvedAt.timeZone: 1952
        data.advisories.resolvedAt.utc: 5068
        data.advisories.resolvedAt.utcOffsetMinutes: 2440
        data.advisories.source.code: 3425
        data.advisories.source.description: 8394
        data.advisories.system: 3731
        data.advisories.workOrder: 3979
        data.aircraftId.href: 7743
        data.aircraftId.id: 6062
        data.arr_stn: 4005
        data.arrivalGate: 5481
        data.arrivalTerminal: 6132
        data.audit.assignedAt.epochMillis: 10368
        data.audit.assignedAt.local: 13440
        data.audit.assignedAt.timeZone: 6144
        data.audit.assignedAt.utc: 10752
        data.audit.assignedAt.utcOffsetMinutes: 7680
        data.audit.createdAt.epochMillis: 7209
        data.audit.createdAt.local: 9345
        data.audit.createdAt.timeZone: 4272
        data.audit.createdAt.utc: 7476
        data.audit.createdAt.utcOffsetMinutes: 5340
        data.audit.revision: 7434
        data.audit.scheduleSeason: 5874
        data.audit.updatedAt.epochMillis: 26055
        data.audit.updatedAt.local: 33775
        data.audit.updatedAt.timeZone: 15440
        data.audit.updatedAt.utc: 27020
        data.audit.updatedAt.utcOffsetMinutes: 19300
        data.baggageBelt: 5060
        data.base.city: 2731
        data.base.code: 2124
        data.base.country: 2212
        data.base.icao: 2054
        data.base.name: 7029
        data.base.timeZone: 4684
        data.blockMinutes: 5230
        data.boarding.boardingGroups: 4806
        data.boarding.checkInClosesMinutes: 6675
        data.boarding.checkInDesks: 5839
        data.boarding.remoteStand: 5045
        data.cabin.businessSeats: 2707
        data.cabin.economySeats: 2790
        data.cabin.firstSeats: 2285
        data.cabin.hasSeatPower: 3021
        data.cabin.hasWifi: 2202
        data.cabin.lavatories: 2184
        data.cancellationReason: 6857
        data.carrier.callsign: 5360
        data.carrier.code: 3212
        data.carrier.name: 6517
        data.certificateExpiresOn: 5460
        data.codeshares: 1650
        data.codeshares.agreement.code: 3908
        data.codeshares.agreement.description: 8992
        data.codeshares.marketingNumber: 5382
        data.codeshares.partner: 5400
        data.contact.email: 6327
        data.contact.phone: 3950
        data.contact.secondLanguage: 3639
        data.crewId.href: 9600
        data.crewId.id: 7784
        data.deferredDefects: 2964
        data.delayMinutes: 5030
        data.delayReason: 5250
        data.deliveredOn: 4056
        data.dep_stn: 4005
        data.destination.city: 4539
        data.destination.code: 3504
        data.destination.country: 3738
        data.destination.icao: 3471
        data.destination.name: 11160
        data.destination.timeZone: 7772
        data.distanceKm: 4943
        data.documents.licenceNumber: 4108
        data.documents.medicalClass: 2528
        data.documents.medicalExpiresOn: 4898
        data.documents.passportCountry: 3476
        data.documents.passportExpiresOn: 5056
        data.domicile: 2528
        data.duty.hoursLast28Days: 3160
        data.duty.hoursLast365Days: 3476
        data.duty.leaveDaysLeft: 2795
        data.duty.totalHours: 2774
        data.emp_no: 2844
        data.employeeNumber: 4108
        data.employer.callsign: 3168
        data.employer.code: 1738
        data.employer.name: 3872
        data.estimatedArrival: 391
        data.estimatedArrival.epochMillis: 6750
        data.estimatedArrival.local: 8750
        data.estimatedArrival.timeZone: 7280
        data.estimatedArrival.utc: 7000
        data.estimatedArrival.utcOffsetMinutes: 5671
        data.estimatedDeparture: 450
        data.estimatedDeparture.epochMillis: 6750
        data.estimatedDeparture.local: 8750
        data.estimatedDeparture.timeZone: 7376
        data.estimatedDeparture.utc: 7672
        data.estimatedDeparture.utcOffsetMinutes: 5711
        data.finance.leaseEndsOn: 3688
        data.finance.lessor: 3979
        data.finance.ownership.code: 2396
        data.finance.ownership.description: 5297
        data.flightId.href: 10752
        data.flightId.id: 7784
        data.flightNumber: 8424
        data.flightPlan.costIndex: 3738
        data.flightPlan.cruiseLevel: 4539
        data.flightPlan.dispatchDesk: 6141
        data.flightPlan.extendedRange: 5526
        data.flightPlan.plannedFuelKg: 5531
        data.flt_no: 4509
        data.gate: 4338
        data.hiredOn: 3476
        data.homeBase.city: 2630
        data.homeBase.code: 2100
        data.homeBase.country: 2184
        data.homeBase.icao: 2028
        data.homeBase.name: 6912
        data.homeBase.timeZone: 4589
        data.id: 20580
        data.isInstructor: 3147
        data.lastInspectionAt.epochMillis: 4212
        data.lastInspectionAt.local: 5460
        data.lastInspectionAt.timeZone: 2496
        data.lastInspectionAt.utc: 4368
        data.lastInspectionAt.utcOffsetMinutes: 3120
        data.lastInspectionType.code: 2496
        data.lastInspectionType.description: 4580
        data.lastTrainingAt.epochMillis: 4266
        data.lastTrainingAt.local: 5530
        data.lastTrainingAt.timeZone: 2528
        data.lastTrainingAt.utc: 4424
        data.lastTrainingAt.utcOffsetMinutes: 3160
        data.layoverHotel: 8533
        data.livery: 2964
        data.load.cargoKg: 3685
        data.load.checkedBags: 4362
        data.load.seatsOffered: 4775
        data.load.seatsSold: 3911
        data.load.standbyCount: 4331
        data.maintenanceProvider: 6001
        data.method.code: 5443
        data.method.description: 15043
        data.model.category: 3580
        data.model.code: 2925
        data.model.manufacturer: 3606
        data.model.name: 3647
        data.name: 3543
        data.nextInspectionDue.epochMillis: 4212
        data.nextInspectionDue.local: 5460
        data.nextInspectionDue.timeZone: 2496
        data.nextInspectionDue.utc: 4368
        data.nextInspectionDue.utcOffsetMinutes: 3120
        data.nextInspectionType.code: 2496
        data.nextInspectionType.description: 4580
        data.onTimePercent: 4806
        data.onboard.mealService.code: 3623
        data.onboard.mealService.description: 7858
        data.onboard.petsAllowed: 4915
        data.onboard.wifiOffered: 4852
        data.operator.callsign: 3121
        data.operator.code: 1716
        data.operator.name: 3797
        data.origin.city: 4924
        data.origin.code: 3504
        data.origin.country: 3738
        data.origin.icao: 3471
        data.origin.name: 11363
        data.origin.timeZone: 7889
        data.pairing: 6528
        data.performance.engineType: 3645
        data.performance.extendedRangeMinutes: 4124
        data.performance.fuelCapacityKg: 3469
        data.performance.maxTakeoffKg: 3175
        data.performance.rangeKm: 2239
        data.rank.code: 2923
        data.rank.description: 7288
        data.registration: 3588
        data.remarks: 4960
        data.reportMinutesBefore: 9216
        data.role.code: 6470
        data.role.description: 11712
        data.scheduledArrival.epochMillis: 7209
        data.scheduledArrival.local: 9345
        data.scheduledArrival.timeZone: 7772
        data.scheduledArrival.utc: 8176
        data.scheduledArrival.utcOffsetMinutes: 6055
        data.scheduledDeparture.epochMillis: 7209
        data.scheduledDeparture.local: 9345
        data.scheduledDeparture.timeZone: 7889
        data.scheduledDeparture.utc: 10304
        data.scheduledDeparture.utcOffsetMinutes: 6092
        data.seniority: 2471
        data.serialNumber: 3432
        data.serviceType.code: 4318
        data.serviceType.description: 10993
        data.status.code: 9779
        data.status.description: 22776
        data.tail_no: 2808
        data.terminal: 4088
        data.trip_no: 6528
        data.typeRatings.certificateNumber: 10416
        data.typeRatings.expiresAt.epochMillis: 9072
        data.typeRatings.expiresAt.local: 11760
        data.typeRatings.expiresAt.timeZone: 5376
        data.typeRatings.expiresAt.utc: 17808
        data.typeRatings.expiresAt.utcOffsetMinutes: 6720
        data.typeRatings.hoursOnType: 5812
        data.typeRatings.issuedAt.epochMillis: 9072
        data.typeRatings.issuedAt.local: 11760
        data.typeRatings.issuedAt.timeZone: 5376
        data.typeRatings.issuedAt.utc: 9408
        data.typeRatings.issuedAt.utcOffsetMinutes: 6720
        data.typeRatings.model.category: 7705
        data.typeRatings.model.code: 8268
        data.typeRatings.model.manufacturer: 7765
        data.typeRatings.model.name: 7798
        data.typeRatings.trainingCentre: 8569
        data.utilisation.apuHours: 2438
        data.utilisation.flightCycles: 3017
        data.utilisation.flightHours: 2940
        links.collection: 15900
        links.next: 6801
        links.self: 19081
        meta.apiVersion: 12180
        meta.asOf: 17661
        meta.cacheControl: 21924
        meta.classification: 16443
        meta.deprecation: 10962
        meta.limit: 1740
        meta.locale: 9744
        meta.nextCursor: 2982
        meta.operation: 15509
        meta.resourceType: 15335
        meta.service: 12364
        meta.total: 1570
        meta.units: 9744
        meta.warnings: 7917
