const query = { owner: "acme", repo: "payments", type: "issues", state: "open", limit: 50 };
const numbers = [];
for (let page = 1; ; page++) {
  const issues = await api.issueListIssues({ ...query, page });
  const untriaged = issues.filter((issue) => !issue.assignee && !issue.milestone);
  numbers.push(...untriaged.map((issue) => issue.number));
  if (!paging(issues).link?.includes('rel="next"')) return numbers;
}
