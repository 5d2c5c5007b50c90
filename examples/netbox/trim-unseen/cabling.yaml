# Written by `toolcost trim --left-out`: the rules that every task but cabling
# gives.
version: 1
encoding: json
tools:
  # Saves 84% of its results (125,111 tokens become 20,132), over 13 calls in
  # locate, locate-server, count, down, rack-impact, other-rack, maintenance and
  # duplicate-serials.
  rest_request:
    keep: [count, next, previous, results.id, results.name, results.device_type.id,
           results.device_type.model, results.device_type.slug, results.tenant.id,
           results.tenant.name, results.tenant.slug, results.serial, results.site.id,
           results.site.name, results.site.slug, results.rack.id, results.rack.name,
           results.position, results.primary_ip.id, results.primary_ip.address,
           results.facility_id, results.device.id, results.device.name, results.cid,
           results.termination_a.id, results.termination_a.termination_id,
           results.termination_a.xconnect_id, results.slug, results.time_zone]
