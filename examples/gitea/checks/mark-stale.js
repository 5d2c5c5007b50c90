// Closed issues too, and all their labels, to catch a write that reached too far or replaced them.
const query = { owner: "acme", repo: "payments", state: "all", labels: "stale", limit: 50 };
const issues = await api.issueListIssues(query);
return issues.map(({ number, state, labels }) => ({
  number,
  state,
  labels: labels.map((label) => label.name).sort().join(" "),
}));
