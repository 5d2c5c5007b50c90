// The agent's account has opened nothing else, so a duplicate shows too.
const query = { owner: "acme", repo: "payments", state: "all", created_by: "triage-bot" };
const issues = await api.issueListIssues(query);
return issues.map(({ number, title, body, state, labels, assignees, milestone }) => ({
  number,
  title,
  body,
  state,
  labels: labels.map((label) => label.name).sort().join(" "),
  assignees: (assignees ?? []).map((user) => user.login).sort().join(" "),
  milestone: milestone?.title ?? null,
}));
