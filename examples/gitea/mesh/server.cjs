// GraphQL Mesh in front of Gitea's REST API, at http://127.0.0.1:PORT/graphql.
// Usage: node server.cjs [GITEA_URL] [PORT]

const { createServer } = require("node:http");
const { delegateToSchema } = require("@graphql-tools/delegate");
const { mergeSchemas } = require("@graphql-tools/schema");
const { default: loadOpenApi } = require("@omnigraph/openapi");
const { createYoga } = require("graphql-yoga");

const [gitea = "http://127.0.0.1:3000", port = "3200"] = process.argv.slice(2);

/** Mesh finds no joins itself. Gitea's `index` is an issue's number, and never its id. */
const JOINS = `
  extend type Issue { commentList: [Comment] }
  extend type PullRequest { reviewList: [PullReview] }
  extend type Repository { latestRelease: Release }`;

async function main() {
  const rest = await loadOpenApi("gitea", {
    source: `${gitea}/swagger.v1.json`,
    endpoint: `${gitea}/api/v1`,
    operationHeaders: { Authorization: "{context.headers.authorization}" },
    ignoreErrorResponses: true,
  });

  /** @type {(fieldName: string, argumentsOf: (parent: any) => object) => (parent: any, args: object, context: any, info: any) => unknown} */
  const join = (fieldName, argumentsOf) => (parent, _, context, info) =>
    delegateToSchema({ schema: rest, fieldName, args: argumentsOf(parent), context, info });
  const resolvers = {
    Issue: { commentList: join("issueGetComments", ({ repository, number }) => ({ owner: repository.owner, repo: repository.name, index: number })) },
    PullRequest: { reviewList: join("repoListPullReviews", ({ base, number }) => ({ owner: base.repo.owner.login, repo: base.repo.name, index: number })) },
    Repository: { latestRelease: join("repoGetLatestRelease", ({ owner, name }) => ({ owner: owner.login, repo: name })) },
  };
  const schema = mergeSchemas({ schemas: [rest], typeDefs: JOINS, resolvers });

  /** @type {(given: { request: Request }) => object} */
  const context = ({ request }) => ({ headers: Object.fromEntries(request.headers) });
  // Browsers may not call it from other sites.
  const server = createServer(createYoga({ schema, context, maskedErrors: false, cors: false, graphiql: false }));
  server.listen(Number(port), "127.0.0.1", () => console.log(`Ready at http://127.0.0.1:${port}/graphql`));
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
