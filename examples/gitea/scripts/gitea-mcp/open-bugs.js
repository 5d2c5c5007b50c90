// The server passes on no total, so the pages are counted.
const query = { owner: "acme", repo: "payments", state: "open", labels: "bug", limit: 50 };
let count = 0;
for (let page = 1; ; page++) {
  const issues = await tools.list_issues({ ...query, page });
  count += issues.length;
  if (issues.length < query.limit) return { count };
}
