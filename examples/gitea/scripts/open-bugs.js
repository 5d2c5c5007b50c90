const query = { owner: "acme", repo: "payments", type: "issues", state: "open", labels: "bug" };
const issues = await api.issueListIssues({ ...query, limit: 1 });
return { count: Number(paging(issues)["x-total-count"]) };
