const repo = { owner: "acme", repo: "payments" };
const query = { ...repo, type: "issues", state: "open", labels: "needs-info", limit: 50 };
const issues = await api.issueListIssues({ ...query, before: "2026-01-01T00:00:00Z" });
const numbers = issues.map((issue) => issue.number);
const body = { labels: ["stale"] };
await Promise.all(numbers.map((index) => api.issueAddLabel({ ...repo, index, body })));
return numbers;
