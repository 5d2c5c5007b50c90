const repos = await tools.list_repos({ owner: "acme", limit: 50 });
return Promise.all(repos.filter((repo) => !repo.archived).map(async ({ name }) => {
  // The tool's description says that the newest comes first.
  const releases = await tools.list_releases({ owner: "acme", repo: name });
  const release = releases.find(({ draft, prerelease }) => !draft && !prerelease);
  return { repository: name, tag: release.tag_name };
}));
