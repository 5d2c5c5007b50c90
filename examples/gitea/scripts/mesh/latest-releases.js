const { repos } = await graphql(`{ repos: orgListRepos(org: "acme", limit: 50) { name archived latestRelease { tag_name } } }`);
return repos.filter((repo) => !repo.archived).map(({ name, latestRelease }) => ({ repository: name, tag: latestRelease.tag_name }));
