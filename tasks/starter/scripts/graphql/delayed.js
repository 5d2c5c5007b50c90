/** @type {{ flightsByIds: { id: string, status: string }[] }} */
const { flightsByIds } = await graphql(`{ flightsByIds(ids: ["FL-0513", "FL-1077", "FL-1502"]) { id status } }`);
return flightsByIds.filter((flight) => flight.status === "DELAYED").map((flight) => flight.id);
