import type * as Yaml from "yaml";

let library: typeof Yaml | undefined;

/** Loaded at its first use: it takes longer to load than most modules take to check. */
export function yaml(): typeof Yaml {
  return (library ??= require("yaml") as typeof Yaml);
}

/**
 * How deeply the text nests at each of its tokens, roughly. The library builds a document by recursion
 * and with much memory, so a caller looks here first, and stops when it has seen too much.
 */
export function* depthsInYaml(text: string): Generator<number> {
  const { Lexer, Parser } = yaml();
  const parser = new Parser();
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    yield parser.stack.length;
  }
}
