openapi: 3.0.3
paths:
  /books:
    get:
      summary: List books
      parameters:
        - &limit { name: limit, in: query, schema: { type: integer, minimum: 1, exclusiveMinimum: true } }
        - { name: X-Shelf, in: header, schema: { oneOf: [{ type: string }, { type: object }] } }
    post:
      operationId: add
      parameters: [*limit]
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: { type: object, additionalProperties: { type: string } }
