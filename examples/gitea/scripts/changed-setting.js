const file = { owner: "acme", repo: "payments", filepath: "config/defaults.toml" };
const [released, main] = await Promise.all(["v2.4.0", "main"].map(async (ref) => {
  const text = await api.repoGetRawFile({ ...file, ref });
  return Number(text.match(/\[gateway\][^[]*timeout_seconds *= *(\d+)/)[1]);
}));
return { released, main };
