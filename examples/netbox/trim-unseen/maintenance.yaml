# Written by `toolcost trim --left-out`: the rules that every task but maintenance gives.
version: 1
encoding: json
tools:
  # Saves 85% of its results (114,854 tokens become 17,062), over 8 calls in locate, count, down,
  # cabling, rack-impact and duplicate-serials.
  rest_request:
    keep: [count, next, results.id, results.name, results.device_type.id,
           results.device_type.model, results.device_type.slug, results.tenant.id,
           results.tenant.name, results.tenant.slug, results.serial, results.site.id,
           results.site.name, results.site.slug, results.rack.id, results.rack.name,
           results.position, results.primary_ip.id, results.primary_ip.address, results.device.id,
           results.device.name, results.channel_id, results.link_peers.id,
           results.link_peers.device.id, results.link_peers.device.name, results.link_peers.name,
           results.facility_id]
