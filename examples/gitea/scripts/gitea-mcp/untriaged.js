const query = { owner: "acme", repo: "payments", state: "open", limit: 50 };
const numbers = [];
for (let page = 1; ; page++) {
  const issues = await tools.list_issues({ ...query, page });
  const untriaged = issues.filter((issue) => !issue.assignee && !issue.milestone);
  numbers.push(...untriaged.map((issue) => issue.number));
  if (issues.length < query.limit) return numbers;
}
