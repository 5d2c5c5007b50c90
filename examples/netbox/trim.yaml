# Written by `toolcost trim`, for you to review. It keeps what the scripts of
# locate, locate-server, count, down, cabling, rack-impact, other-rack,
# maintenance and duplicate-serials read, with ids and paging fields.
# Modelled, scripted-expert on trimmed: 0.63× the cost on these tasks, and
# 0.66× with each task left out in turn.
version: 1
encoding: json
tools:
  # Saves 84% of its results (133,201 tokens become 21,091), over 14 calls in
  # locate, locate-server, count, down, cabling, rack-impact, other-rack,
  # maintenance and duplicate-serials.
  rest_request:
    keep: [count, next, previous, results.id, results.name, results.device_type.id,
           results.device_type.model, results.device_type.slug, results.tenant.id,
           results.tenant.name, results.tenant.slug, results.serial, results.site.id,
           results.site.name, results.site.slug, results.rack.id, results.rack.name,
           results.position, results.primary_ip.id, results.primary_ip.address, results.device.id,
           results.device.name, results.channel_id, results.link_peers.id,
           results.link_peers.device.id, results.link_peers.device.name, results.link_peers.name,
           results.facility_id, results.cid, results.termination_a.id,
           results.termination_a.termination_id, results.termination_a.xconnect_id, results.slug,
           results.time_zone]
