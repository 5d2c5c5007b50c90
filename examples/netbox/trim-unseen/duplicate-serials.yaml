# Written by `toolcost trim --left-out`: the rules that every task but
# duplicate-serials gives.
version: 1
encoding: json
tools:
  # Saves 80% of its results (51,576 tokens become 10,319), over 13 calls in
  # locate, locate-server, count, down, cabling, rack-impact, other-rack and
  # maintenance.
  rest_request:
    keep: [count, next, previous, results.id, results.name, results.device_type.id,
           results.device_type.model, results.device_type.slug, results.tenant.id,
           results.tenant.name, results.tenant.slug, results.site.id, results.site.name,
           results.site.slug, results.rack.id, results.rack.name, results.position,
           results.primary_ip.id, results.primary_ip.address, results.device.id,
           results.device.name, results.channel_id, results.link_peers.id,
           results.link_peers.device.id, results.link_peers.device.name, results.link_peers.name,
           results.facility_id, results.cid, results.termination_a.id,
           results.termination_a.termination_id, results.termination_a.xconnect_id, results.slug,
           results.time_zone]
