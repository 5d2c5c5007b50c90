const { data } = await api.getFlight({ id: "FL-1502" });
return { terminal: data.terminal, gate: data.gate };
