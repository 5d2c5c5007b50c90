const repo = { owner: "acme", repo: "payments" };
const issues = await tools.list_issues({ ...repo, state: "open", labels: "p1", limit: 50 });
return Promise.all(issues.map(async ({ number, comments }) => {
  if (comments === 0) return { number, author: null };
  const issue = await tools.get_issue({ ...repo, issue_number: number });
  return { number, author: issue.comments_list.at(-1).user.login };
}));
