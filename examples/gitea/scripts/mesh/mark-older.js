const { issues } = await graphql(`{ issues: issueListIssues(owner: "acme", repo: "payments", type: issues, state: open, labels: "needs-info", before: "2025-12-01T00:00:00Z", limit: 50) { number } }`);
const numbers = issues.map((issue) => issue.number);
const writes = numbers.map((number) => `n${number}: issueAddLabel(owner: "acme", repo: "payments", index: ${number}, input: { labels: ["stale"] }) { id }`);
await graphql(`mutation { ${writes.join(" ")} }`);
return numbers;
