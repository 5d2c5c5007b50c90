export const description = "Adds the label stale to each open issue with a label that was last updated before a time. Gives their numbers.";
export const input = {
  type: "object",
  properties: {
    repo: { type: "string", description: "A repository of acme" },
    label: { type: "string" },
    before: { type: "string", description: "Such as 2026-01-01T00:00:00Z" },
  },
  required: ["repo", "label", "before"],
};
export const uses = ["list_issues", "update_issue"];

/** @param {{ repo: string, label: string, before: string }} input */
export default async function ({ repo, label, before }) {
  const query = { owner: "acme", repo, state: "open", labels: label, limit: 50 };
  const issues = await allPages(({ page }) => api.list_issues({ ...query, page }));
  const stale = issues.filter((issue) => new Date(issue.updated_at) < new Date(before));
  await Promise.all(stale.map((issue) => {
    // The tool replaces an issue's labels, so the old ones are sent too.
    const labels = [...issue.labels.map((/** @type {{ name: string }} */ old) => old.name), "stale"];
    return api.update_issue({ owner: "acme", repo, issue_number: issue.number, labels });
  }));
  return stale.map((issue) => issue.number);
}
