const numbers = [];
for (let page = 1; ; page++) {
  const { issues } = await graphql(`{ issues: issueListIssues(owner: "acme", repo: "payments", type: issues, state: open, limit: 50, page: ${page}) { number assignee { id } milestone { id } } }`);
  numbers.push(...issues.filter((issue) => !issue.assignee && !issue.milestone).map((issue) => issue.number));
  if (issues.length < 50) return numbers;
}
