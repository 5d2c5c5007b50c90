export const description = "How many open issues have a label.";
export const input = {
  type: "object",
  properties: {
    repo: { type: "string", description: "A repository of acme" },
    label: { type: "string" },
  },
  required: ["repo", "label"],
};
export const uses = ["list_issues"];

/** @param {{ repo: string, label: string }} input */
export default async function ({ repo, label }) {
  const query = { owner: "acme", repo, state: "open", labels: label, limit: 50 };
  const issues = await allPages(({ page }) => api.list_issues({ ...query, page }));
  return { count: issues.length };
}
