import { z } from "zod";
import type { Audience, Route } from "../http/route";
import { ROUTES } from "./routes";

const AUDIENCES: Record<Audience, string> = {
  anyone: "Anyone may ask, and sees what is theirs to see.",
  spectator: "It needs a token, or the projector's key as the parameter `key`, unless the contest is public.",
  "signed-in": "It needs a token.",
  entrant: "It needs an entrant's token.",
  organiser: "It needs the organiser's token.",
};

const errorShape = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

const FILE_FORM = {
  "multipart/form-data": {
    schema: {
      type: "object",
      properties: { file: { type: "string", format: "binary" } },
      required: ["file"],
    },
  },
};

function schemaOf(shape: z.ZodType, io: "input" | "output") {
  // Later releases may add fields to an answer.
  const override = ({ jsonSchema }: { jsonSchema: { additionalProperties?: unknown } }): void => {
    if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
  };
  const { $schema: _, ...schema } = z.toJSONSchema(shape, { io, override });
  return schema;
}

const json = (schema: object) => ({ "application/json": { schema } });

function parametersOf({ path, query }: Route): object[] {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => {
    return { name, in: "path", required: true, schema: { type: name === "id" ? "integer" : "string" } };
  });
  const inQuery = Object.entries((query && schemaOf(query, "output").properties) ?? {});
  return [...inPath, ...inQuery.map(([name, schema]) => ({ name, in: "query", schema }))];
}

function operationOf(operationId: string, route: Route): object {
  const { summary, who, body, gives, status = 200 } = route;
  const content = typeof gives === "string" ? { [gives]: {} } : json(schemaOf(gives, "output"));
  return {
    operationId,
    summary,
    description: AUDIENCES[who],
    security: [{ token: [] }, ...(who === "anyone" || who === "spectator" ? [{}] : [])],
    parameters: parametersOf(route),
    requestBody: body && { content: body === "file" ? FILE_FORM : json(schemaOf(body, "input")) },
    responses: {
      [status]: { description: "Done", content },
      default: { description: "Refused", content: json({ $ref: "#/components/schemas/Error" }) },
    },
  };
}

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(name, route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "An Arena contest", version: "1" },
    paths,
    components: {
      schemas: { Error: schemaOf(errorShape, "output") },
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}
