export const description = "For each open issue with a label, its number and the login of whoever commented last.";
export const input = {
  type: "object",
  properties: {
    repo: { type: "string", description: "A repository of acme" },
    label: { type: "string" },
  },
  required: ["repo", "label"],
};
export const uses = ["issueListIssues", "issueGetComments"];

/** @param {{ repo: string, label: string }} input */
export default async function ({ repo, label }) {
  const query = { owner: "acme", repo, type: "issues", state: "open", labels: label, limit: 50 };
  const issues = await allPages(({ page }) => api.issueListIssues({ ...query, page }));
  return Promise.all(issues.map(async ({ number, comments }) => {
    if (comments === 0) return { number, author: null };
    const thread = await api.issueGetComments({ owner: "acme", repo, index: number });
    return { number, author: thread.at(-1).user.login };
  }));
}
