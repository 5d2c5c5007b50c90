// A task tool: it answers one kind of question on the server, and returns only the answer.
export const description = "Which of these flights are delayed, by id.";
export const input = {
  type: "object",
  properties: { ids: { type: "array", items: { type: "string" }, minItems: 1 } },
  required: ["ids"],
};
export const uses = ["listFlight"];

/** @param {{ ids: string[] }} input */
export default async function ({ ids }) {
  const flights = await allPages(({ cursor }) => api.listFlight({ ids, fields: ["status"], cursor }));
  return flights.filter((flight) => flight.status.code === "DELAYED").map((flight) => flight.id);
}
