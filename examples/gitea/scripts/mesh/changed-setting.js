const file = `owner: "acme", repo: "payments", filepath: "config/defaults.toml"`;
const texts = await graphql(`{ released: repoGetRawFile(${file}, ref: "v2.4.0") main: repoGetRawFile(${file}, ref: "main") }`);
const [released, main] = [texts.released, texts.main].map((text) => Number(text.match(/\[gateway\][^[]*timeout_seconds *= *(\d+)/)[1]));
return { released, main };
