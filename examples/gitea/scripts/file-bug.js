const repo = { owner: "acme", repo: "payments" };
const [labels, milestone] = await Promise.all([
  api.issueListLabels({ ...repo, limit: 50 }),
  api.issueGetMilestone({ ...repo, id: "v2.5" }),
]);
const body = {
  title: "Refund receipts show the wrong currency",
  body: "A refund in CHF is shown in EUR.",
  labels: labels.filter(({ name }) => ["bug", "p2"].includes(name)).map((label) => label.id),
  assignees: ["esme"],
  milestone: milestone.id,
};
const issue = await api.issueCreateIssue({ ...repo, body });
return { number: issue.number };
