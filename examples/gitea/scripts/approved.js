const repo = { owner: "acme", repo: "payments" };
const pulls = await api.repoListPullRequests({ ...repo, state: "open", limit: 50 });
const verdicts = await Promise.all(pulls.map(async ({ number }) => {
  const reviews = await api.repoListPullReviews({ ...repo, index: number });
  const states = reviews.filter((review) => !review.dismissed).map((review) => review.state);
  return [number, states.includes("APPROVED") && !states.includes("REQUEST_CHANGES")];
}));
return Object.fromEntries(verdicts);
