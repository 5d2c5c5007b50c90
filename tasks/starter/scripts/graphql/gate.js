const { flight } = await graphql(`{ flight(id: "FL-1502") { terminal gate } }`);
return { terminal: flight.terminal, gate: flight.gate };
