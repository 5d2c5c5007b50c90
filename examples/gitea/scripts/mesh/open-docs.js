// Mesh drops the header that has the total, so the pages are counted.
let count = 0;
for (let page = 1; ; page++) {
  const { issues } = await graphql(`{ issues: issueListIssues(owner: "acme", repo: "payments", type: issues, state: open, labels: "docs", limit: 50, page: ${page}) { number } }`);
  count += issues.length;
  if (issues.length < 50) return { count };
}
