const repo = `owner: "acme", repo: "payments"`;
const { labels, milestone } = await graphql(`{ labels: issueListLabels(${repo}, limit: 50) { id name } milestone: issueGetMilestone(${repo}, id: "v2.5") { id } }`);
const ids = labels.filter(({ name }) => ["bug", "p2"].includes(name)).map((label) => label.id);
const { issue } = await graphql(`mutation { issue: issueCreateIssue(${repo}, input: {
  title: "Refund receipts show the wrong currency", body: "A refund in CHF is shown in EUR.", labels: [${ids}], assignees: ["esme"], milestone: ${milestone.id}
}) { number } }`);
return { number: issue.number };
