// What this returns is graded against the task's `expected` in suite.yaml.
const { data } = await api.getFlight({ id: "FL-1502", fields: ["terminal", "gate"] });
return { terminal: data.terminal, gate: data.gate };
