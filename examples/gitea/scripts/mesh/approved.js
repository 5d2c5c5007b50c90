const { pulls } = await graphql(`{ pulls: repoListPullRequests(owner: "acme", repo: "payments", state: open, limit: 50) { number reviewList { state dismissed } } }`);
return Object.fromEntries(pulls.map(({ number, reviewList }) => {
  const states = reviewList.filter((review) => !review.dismissed).map((review) => review.state);
  return [number, states.includes("APPROVED") && !states.includes("REQUEST_CHANGES")];
}));
