/** @type {{ data: { id: string, status: { code: string } }[] }} */
const { data } = await api.listFlight({ ids: ["FL-0513", "FL-1077", "FL-1502"], fields: ["status"] });
return data.filter((flight) => flight.status.code === "DELAYED").map((flight) => flight.id);
