export const description = "For each open issue with a label, its number and the login of whoever commented last.";
export const input = {
  type: "object",
  properties: {
    repo: { type: "string", description: "A repository of acme" },
    label: { type: "string" },
  },
  required: ["repo", "label"],
};
export const uses = ["list_issues", "get_issue"];

/** @param {{ repo: string, label: string }} input */
export default async function ({ repo, label }) {
  const query = { owner: "acme", repo, state: "open", labels: label, limit: 50 };
  const issues = await allPages(({ page }) => api.list_issues({ ...query, page }));
  return Promise.all(issues.map(async ({ number, comments }) => {
    if (comments === 0) return { number, author: null };
    const issue = await api.get_issue({ owner: "acme", repo, issue_number: number });
    return { number, author: issue.comments_list.at(-1).user.login };
  }));
}
