import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse as parseWithHashiCorp } from "@cdktf/hcl2json";
import { parse as parseJsonc } from "jsonc-parser";
import { describe, expect, it } from "vitest";
import { SnippetParser, Variable } from "vscode-snippet-parser";
import manifest from "../../package.json";
import { parseFile } from "../../server/src/syntax/parse";

interface Snippet {
  scope: string;
  prefix: string;
  body: string[];
}

const snippets = manifest.contributes.snippets.flatMap(({ path }) => {
  const text = readFileSync(resolve(import.meta.dirname, "../..", path), "utf8");
  return Object.entries(parseJsonc(text) as Record<string, Snippet>);
});

/** These are expressions, which a file can hold only as the value of an attribute. */
const EXPRESSIONS = new Set(["for-list", "for-map"]);

function parseSnippet({ body }: Snippet) {
  return new SnippetParser().parse(body.join("\n"));
}

function expandToFile(snippet: Snippet): string {
  const text = parseSnippet(snippet).toString();
  return EXPRESSIONS.has(snippet.prefix) ? `value = ${text}\n` : `${text}\n`;
}

describe.each(snippets)("the snippet %s", (_name, snippet) => {
  it("expands to what HashiCorp's parser accepts", async () => {
    await expect(parseWithHashiCorp("main.tf", expandToFile(snippet))).resolves.toBeDefined();
  });

  it("expands to what our parser accepts", () => {
    expect(parseFile(expandToFile(snippet), "modern").problems).toEqual([]);
  });

  it("has no interpolation that the editor would take for a variable of its own", () => {
    const variables: string[] = [];
    parseSnippet(snippet).walk((marker) => {
      if (marker instanceof Variable) variables.push(marker.name);
      return true;
    });

    expect(variables).toEqual([]);
  });

  // A scope, unlike a language in the manifest, may name an id that no extension has declared.
  it("is offered beside OpenTofu's extension too", () => {
    expect(snippet.scope).toBe("terraform,opentofu");
  });
});

it("gives each snippet a prefix of its own", () => {
  const prefixes = snippets.map(([, { prefix }]) => prefix);

  expect(prefixes).toEqual([...new Set(prefixes)]);
});
