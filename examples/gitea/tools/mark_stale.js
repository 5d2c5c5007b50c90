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
export const uses = ["issueListIssues", "issueAddLabel"];

/** @param {{ repo: string, label: string, before: string }} input */
export default async function ({ repo, label, before }) {
  const query = { owner: "acme", repo, type: "issues", state: "open", labels: label, limit: 50 };
  const issues = await allPages(({ page }) => api.issueListIssues({ ...query, before, page }));
  const numbers = issues.map((issue) => issue.number);
  const body = { labels: ["stale"] };
  await Promise.all(numbers.map((index) => api.issueAddLabel({ owner: "acme", repo, index, body })));
  return numbers;
}
