const repo = { owner: "acme", repo: "payments" };
const query = { ...repo, type: "issues", state: "open", labels: "p1", limit: 50 };
const issues = await api.issueListIssues(query);
return Promise.all(issues.map(async ({ number, comments }) => {
  if (comments === 0) return { number, author: null };
  const thread = await api.issueGetComments({ ...repo, index: number });
  return { number, author: thread.at(-1).user.login };
}));
