const repo = { owner: "acme", repo: "payments" };
const issues = await tools.list_issues({ ...repo, state: "open", labels: "needs-info", limit: 50 });
const stale = issues.filter((issue) => new Date(issue.updated_at) < new Date("2026-01-01"));
await Promise.all(stale.map((issue) => {
  // The tool replaces an issue's labels, so the old ones are sent too.
  const labels = [...issue.labels.map((label) => label.name), "stale"];
  return tools.update_issue({ ...repo, issue_number: issue.number, labels });
}));
return stale.map((issue) => issue.number);
