const { issues } = await graphql(`{ issues: issueListIssues(owner: "acme", repo: "payments", type: issues, state: open, labels: "p1", limit: 50) { number commentList { user { login } } } }`);
return issues.map(({ number, commentList }) => ({ number, author: commentList.at(-1)?.user.login ?? null }));
