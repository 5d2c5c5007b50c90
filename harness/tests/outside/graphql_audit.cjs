// Runs graphql-http's audit on each URL given, and fails on any MUST or SHOULD that is not met.

/** @typedef {{ name: string, status: "ok" | "notice" | "warn" | "error", reason?: string }} Result */

/** @type {{ auditServer(options: { url: string }): Promise<Result[]> }} */
const { auditServer } = require("graphql-http");

/** @param {string} url */
async function audit(url) {
  const results = await auditServer({ url });
  const unmet = results.filter((result) => result.status !== "ok");
  console.log(`${url}: ${results.length - unmet.length} of ${results.length} audits pass`);
  for (const { name, reason } of unmet) console.log(`  ${name}: ${reason}`);
  const hasMusts = results.some((result) => result.name.startsWith("MUST"));
  if (!hasMusts || unmet.some((result) => result.status !== "notice")) process.exitCode = 1;
}

process.argv.slice(2).forEach(audit);
