const repo = { owner: "acme", repo: "payments" };
const milestones = await tools.list_milestones({ ...repo, limit: 50 });
const fields = {
  title: "Refund receipts show the wrong currency",
  body: "A refund in CHF is shown in EUR.",
  labels: ["bug", "p2"],
  assignees: ["esme"],
  milestone: milestones.find(({ title }) => title === "v2.5").id,
};
const issue = await tools.create_issue({ ...repo, ...fields });
return { number: issue.number };
