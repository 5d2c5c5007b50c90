# Written by `toolcost trim`, for you to review. It keeps what the scripts of gate read, with ids
# and paging fields.
# Modelled, scripted-expert on rest: 0.90× the cost on these tasks.
version: 1
encoding: table
tools:
  # Saves 93% of its results (859 tokens become 59), over 1 call in gate.
  getFlight:
    keep: [data.id, data.terminal, data.gate]
  # Never called: listFlight, listAircraft, getAircraft, listAircraftAdvisories, listCrewMember and
  # 3 others. Hiding a tool saves its definition, but a model that needs it cannot get it back. To
  # hide one:
  # listFlight: { hide: true }
