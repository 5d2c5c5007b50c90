# yaml-language-server: $schema=../../tasks/suite.schema.json
version: 2
name: netbox
description: >-
  A network team's questions to NetBox, through several packagings of its whole REST API and through its
  GraphQL API.

conditions:
  - id: rest
    name: REST, full records
    description: One tool per endpoint, full records
    openapi: &tools
      spec: &spec "${NETBOX_URL:-http://127.0.0.1:8001}/api/schema/?format=json"
      base_url: &netbox "${NETBOX_URL:-http://127.0.0.1:8001}"
      mode: tools
    # The dummy token that start.py gives the account admin.
    headers: &headers
      Authorization: Bearer nbt_dummydummy00.0000000000000000000000000000000000000000

  - id: rest-fields
    name: REST, chosen fields
    description: One tool per endpoint, chosen fields
    openapi: *tools
    headers: *headers
    scripts: fields

  - id: discovery
    name: REST with search
    description: Search, describe, request chosen fields
    openapi: { spec: *spec, base_url: *netbox, mode: discovery }
    headers: *headers
    scripts: fields

  - id: code
    name: Code execution
    description: Search, describe, run code
    openapi: &code { spec: *spec, base_url: *netbox, mode: code }
    headers: *headers

  - id: task-tools
    name: Code and task tools
    description: The same, and two tools that each answer one kind of question
    openapi: *code
    headers: *headers
    task_tools: true

  - id: trimmed
    name: Trimmed REST with search
    description: Search, describe, request full records, behind trim rules learned from these tasks
    openapi: &trimmed { spec: *spec, base_url: *netbox, mode: discovery }
    headers: *headers
    trim: trim.yaml

  - id: trimmed-unseen
    name: Trimmed REST on new tasks
    description: The same, on each task with the rules that were learned without it
    openapi: *trimmed
    headers: *headers
    trim: trim-unseen

  - id: graphql
    name: GraphQL with search
    description: Search, describe, GraphQL query
    graphql:
      endpoint: "${NETBOX_URL:-http://127.0.0.1:8001}/graphql/"
      mode: describe
    headers: *headers

# answers.py computes every `expected` below from the seed data.
tasks:
  - id: locate
    name: Device by tag
    description: Find a device by asset tag
    prompt: >-
      Which device has the asset tag IT-4100? Give its name, the names of its site and rack, its
      position in the rack, and its primary IP address with the prefix length.
    call: { tool: locate_device, arguments: { tag: IT-4100 } }
    expected:
      values: { name: chi1-leaf03, site: Chicago DC, rack: R03, position: 42, address: 10.2.0.36/24 }

  - id: locate-server
    name: Server by tag
    description: Find another device by asset tag
    prompt: >-
      Which device has the asset tag IT-4039? Give its name, the names of its site and rack, its
      position in the rack, and its primary IP address with the prefix length.
    call: { tool: locate_device, arguments: { tag: IT-4039 } }
    expected:
      values: { name: ams1-srv309, site: Amsterdam DC, rack: R03, position: 18, address: 10.1.0.48/24 }

  - id: count
    name: Access points
    description: Count access points
    prompt: >-
      How many devices with the role access-point and the status active are in the region Europe?
    expected:
      values: { count: 25 }

  - id: down
    name: Devices that are down
    description: List devices that are down
    prompt: >-
      For each device whose status is offline or failed, give its name, its site's name and its
      model.
    expected:
      records:
        - { name: ams1-edge02, site: Amsterdam DC, model: MX204 }
        - { name: ams1-srv105, site: Amsterdam DC, model: PowerEdge R650 }
        - { name: ams1-srv110, site: Amsterdam DC, model: PowerEdge R650 }
        - { name: ams1-srv404, site: Amsterdam DC, model: PowerEdge R650 }
        - { name: ams1-srv406, site: Amsterdam DC, model: PowerEdge R650 }
        - { name: chi1-srv408, site: Chicago DC, model: PowerEdge R650 }
        - { name: chi1-srv503, site: Chicago DC, model: PowerEdge R750 }
        - { name: chi1-srv506, site: Chicago DC, model: PowerEdge R650 }
        - { name: ber1-sw01, site: Berlin Office, model: C9200L-24P-4G }
        - { name: dub1-ap02, site: Dublin Office, model: C9120AXI }
        - { name: lis1-ap02, site: Lisbon Office, model: C9120AXI }
        - { name: aus1-ap01, site: Austin Office, model: C9120AXI }
        - { name: nyc1-ap04, site: New York Office, model: C9120AXI }
        - { name: nyc1-ap05, site: New York Office, model: C9120AXI }
        - { name: nyc1-ap06, site: New York Office, model: C9120AXI }

  - id: cabling
    name: Switch cabling
    description: Cabling of one switch
    prompt: >-
      For each cabled interface of the device ams1-leaf03, give its name, and the names of the
      device and the interface at the cable's other end.
    expected:
      records:
        - { port: Ethernet55, peer: ams1-spine01, peer_port: Ethernet3 }
        - { port: Ethernet56, peer: ams1-spine02, peer_port: Ethernet3 }
        - { port: Ethernet1, peer: ams1-srv301, peer_port: eno1 }
        - { port: Ethernet2, peer: ams1-srv302, peer_port: eno1 }
        - { port: Ethernet3, peer: ams1-srv303, peer_port: eno1 }
        - { port: Ethernet4, peer: ams1-srv304, peer_port: eno1 }
        - { port: Ethernet5, peer: ams1-srv305, peer_port: eno1 }
        - { port: Ethernet6, peer: ams1-srv306, peer_port: eno1 }
        - { port: Ethernet7, peer: ams1-srv307, peer_port: eno1 }
        - { port: Ethernet8, peer: ams1-srv308, peer_port: eno1 }
        - { port: Ethernet9, peer: ams1-srv309, peer_port: eno1 }

  - id: rack-impact
    name: Machines in a rack
    description: Virtual machines in one rack
    prompt: >-
      Rack R04 at the site chi1 will lose power. For each active virtual machine whose host is in
      that rack, give its name, its host's name and its tenant's name.
    call: { tool: machines_in_rack, arguments: { site: chi1, rack: R04 } }
    expected:
      records:
        - { name: chi1-db06, host: chi1-srv404, tenant: Payments }
        - { name: chi1-api07, host: chi1-srv405, tenant: Storefront }
        - { name: chi1-db07, host: chi1-srv406, tenant: Storefront }
        - { name: chi1-web09, host: chi1-srv406, tenant: Data Platform }
        - { name: chi1-batch12, host: chi1-srv407, tenant: Payments }
        - { name: chi1-cache13, host: chi1-srv407, tenant: Storefront }
        - { name: chi1-api08, host: chi1-srv407, tenant: Storefront }
        - { name: chi1-batch13, host: chi1-srv407, tenant: Data Platform }

  - id: other-rack
    name: Machines in another rack
    description: Virtual machines in a rack at the other site
    prompt: >-
      Rack R03 at the site ams1 will lose power. For each active virtual machine whose host is in
      that rack, give its name, its host's name and its tenant's name.
    call: { tool: machines_in_rack, arguments: { site: ams1, rack: R03 } }
    expected:
      records:
        - { name: ams1-api05, host: ams1-srv304, tenant: Storefront }
        - { name: ams1-web03, host: ams1-srv304, tenant: Data Platform }
        - { name: ams1-web04, host: ams1-srv305, tenant: Payments }
        - { name: ams1-web05, host: ams1-srv305, tenant: Data Platform }
        - { name: ams1-db04, host: ams1-srv306, tenant: Data Platform }
        - { name: ams1-cache08, host: ams1-srv306, tenant: Corporate IT }
        - { name: ams1-api06, host: ams1-srv306, tenant: Payments }
        - { name: ams1-web06, host: ams1-srv307, tenant: Payments }
        - { name: ams1-web07, host: ams1-srv308, tenant: Data Platform }
        - { name: ams1-batch08, host: ams1-srv309, tenant: Storefront }
        - { name: ams1-batch09, host: ams1-srv309, tenant: Corporate IT }

  - id: maintenance
    name: A provider's circuits
    description: Circuits of one provider
    prompt: >-
      Corvid Telecom plans maintenance. For each of its active circuits, give the circuit ID, and
      the name and time zone of the site where it ends.
    expected:
      records:
        - { cid: COR-702672, site: Amsterdam DC, time_zone: Europe/Amsterdam }
        - { cid: COR-267438, site: Chicago DC, time_zone: America/Chicago }
        - { cid: COR-502212, site: Dublin Office, time_zone: Europe/Dublin }
        - { cid: COR-648303, site: Lisbon Office, time_zone: Europe/Lisbon }
        - { cid: COR-461114, site: London Office, time_zone: Europe/London }
        - { cid: COR-846971, site: Warsaw Office, time_zone: Europe/Warsaw }
        - { cid: COR-993485, site: Denver Office, time_zone: America/Denver }

  - id: duplicate-serials
    name: Duplicate serials
    description: Find duplicate serial numbers
    prompt: >-
      Which devices with the role server share their serial number with another server? Give their
      names.
    expected:
      set: [ams1-srv411, ams1-srv510, ams1-srv609, chi1-srv111, chi1-srv201, chi1-srv202]
