# Written by `toolcost trim --left-out`: the rules that every task but
# maintenance gives.
version: 1
encoding: json
tools:
  # Saves 84% of its results (128,354 tokens become 20,384), over 12 calls in
  # locate, locate-server, count, down, cabling, rack-impact, other-rack and
  # duplicate-serials.
  rest_request:
    keep: [count, next, previous, results.id, results.name, results.device_type.id,
           results.device_type.model, results.device_type.slug, results.tenant.id,
           results.tenant.name, results.tenant.slug, results.serial, results.site.id,
           results.site.name, results.site.slug, results.rack.id, results.rack.name,
           results.position, results.primary_ip.id, results.primary_ip.address, results.device.id,
           results.device.name, results.channel_id, results.link_peers.id,
           results.link_peers.device.id, results.link_peers.device.name, results.link_peers.name,
           results.facility_id]
