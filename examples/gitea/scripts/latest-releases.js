const repos = await api.orgListRepos({ org: "acme", limit: 50 });
return Promise.all(repos.filter((repo) => !repo.archived).map(async ({ name }) => {
  const release = await api.repoGetLatestRelease({ owner: "acme", repo: name });
  return { repository: name, tag: release.tag_name };
}));
