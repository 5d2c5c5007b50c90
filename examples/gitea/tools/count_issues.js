export const description = "How many open issues have a label.";
export const input = {
  type: "object",
  properties: {
    repo: { type: "string", description: "A repository of acme" },
    label: { type: "string" },
  },
  required: ["repo", "label"],
};
export const uses = ["issueListIssues"];

/** @param {{ repo: string, label: string }} input */
export default async function ({ repo, label }) {
  const query = { owner: "acme", repo, type: "issues", state: "open", labels: label };
  const issues = await api.issueListIssues({ ...query, limit: 1 });
  return { count: Number(paging(issues)["x-total-count"]) };
}
