# A small API that has nothing to do with airlines.
openapi: 3.0.3
info: {title: Library, version: "1"}
paths:
  /books:
    get:
      operationId: listBooks
      tags: [books]
      summary: List books
      parameters:
        - {name: tags, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: ids, in: query, schema: {type: array, items: {type: integer}}}
        - {name: limit, in: query, description: Page size., schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
        - {name: onLoan, in: query, schema: {type: boolean}}
        - {name: format, in: query, schema: {$ref: "#/components/schemas/Format"}}
      responses:
        200:
          description: The books.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Book"}}}}
    post:
      operationId: addBook
      tags: [books]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}
      responses: {201: {description: Added.}}
  /books/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      operationId: getBook
      tags: [books]
      summary: Get a book
      responses:
        200:
          description: The book.
          content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}
  /comments/{id}:
    get:
      operationId: getComment
      tags: [comments]
      summary: Get a reader's comment
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        200:
          description: The comment.
          content: {application/json: {schema: {$ref: "#/components/schemas/Comment"}}}
  /comments:
    post:
      operationId: addComment
      tags: [comments]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Comment"}}}
      responses: {201: {description: Added.}}
components:
  parameters:
    Id: {name: id, in: path, required: true, schema: {type: string}}
  schemas:
    Format: {type: string, enum: [HARDBACK, PAPERBACK]}
    Book:
      type: object
      description: A title in the catalogue.
      required: [id, title]
      properties:
        id: {type: integer, readOnly: true}
        title: {type: string, description: "As on the cover, accents included: Émile."}
        dueDate: {type: string, format: date, nullable: true, description: When the loan ends.}
        format: {$ref: "#/components/schemas/Format"}
    Comment:
      type: object
      properties:
        text: {type: string}
        parent: {$ref: "#/components/schemas/Comment"}
