import fc from "fast-check";

type Text = fc.Arbitrary<string>;

const oneOf = (...choices: string[]): Text => fc.constantFrom(...choices);

function sequence(...parts: (string | Text)[]): Text {
  const arbitraries = parts.map((part) => (typeof part === "string" ? fc.constant(part) : part));
  return fc.tuple(...arbitraries).map((texts) => texts.join(""));
}

function repeated(part: Text, separator = "", maxLength = 3): Text {
  return fc.array(part, { maxLength }).map((texts) => texts.join(separator));
}

const optional = (part: Text): Text => fc.oneof(fc.constant(""), part);

const name = oneOf("a", "b_1", "c-d", "_", "é", "名前", "in", "if", "e1", "endif");
const gap = oneOf("", " ", " ", "\t", " /* c */ ");
const gapInBrackets = fc.oneof(gap, oneOf("\n", "\r\n", " # c\n", " // c\n", "/* \n */"));
const lineEnd = oneOf("\n", "\n", "\r\n", "\n\n", " # c\n", " // c\r\n");
const number = oneOf("0", "7", "007", "1.5", "1e3", "2.5E-2", "1.e+2");
const operator = oneOf(..."|| && == != < <= > >= + - * / %".split(" "));

const anyText = ["x", " ", "é", "😀", "$ ", "% ", "$${a}", "%%{a}", "{", "}", "#", "/*", "~", "'"];
const quotedText = oneOf(...anyText, "\\n", "\\t", '\\"', "\\\\", "\\u00e9", "\\U0001F600");
const heredocText = oneOf(...anyText, '"', "\\", "xEOT", "\n", "\n  ", "\n\t", "\r\n    ");
const plainString = sequence('"', repeated(quotedText), '"');

function heredoc(body: Text): Text {
  return sequence(oneOf("<<EOT\n", "<<-EOT\n  "), body, oneOf("\nEOT\n", "\n  EOT \r\n"));
}

const { expression } = fc.letrec<Record<"expression" | "operand" | "term", string>>((tie) => {
  const inner = sequence(gapInBrackets, tie("expression"), gapInBrackets);
  const tag = (sign: string, ...content: (string | Text)[]): Text =>
    sequence(sign, oneOf("{", "{~"), ...content, oneOf("}", "~}"));
  const loop = sequence("for ", oneOf("v", "k, v"), " in ", inner);
  const template = (text: Text): Text => {
    const flat = repeated(fc.oneof(text, text, tag("$", inner)));
    const otherwise = optional(sequence(tag("%", "else"), flat));
    const choice = sequence(tag("%", "if ", inner), flat, otherwise, tag("%", " endif "));
    const repetition = sequence(tag("%", loop), flat, tag("%", "endfor"));
    return sequence(flat, fc.oneof(text, text, choice, repetition));
  };
  const key = fc.oneof(name, plainString, sequence("(", inner, ")"));
  const entry = sequence(key, gap, oneOf("=", ":"), " ", tie("expression"));
  const filter = optional(sequence(" if ", inner));
  const step = fc.oneof(
    sequence(".", name),
    sequence("[", inner, "]"),
    oneOf("[*]", ".0 ", ".*.a[0]"),
  );
  const recursion = { maxDepth: 4, depthIdentifier: "expression", depthSize: "small" } as const;
  return {
    term: fc.oneof(
      recursion,
      fc.oneof(name, number, plainString, oneOf("true", "false", "null")),
      sequence("(", inner, ")"),
      sequence("(", heredoc(template(heredocText)), ")"),
      sequence('"', template(quotedText), '"'),
      sequence("[", repeated(sequence(inner, ",")), optional(inner), "]"),
      sequence("{", gapInBrackets, repeated(sequence(entry, oneOf(",", "\n", ", # c\n"))), "}"),
      sequence("[", gapInBrackets, loop, ": ", inner, filter, "]"),
      sequence("{", gapInBrackets, loop, ": ", inner, "=>", inner, oneOf("", " ..."), filter, "}"),
      sequence(oneOf("f(", "p::q::f ("), repeated(inner, ","), ")"),
      sequence("f(", inner, oneOf(",", " ..."), ")"),
    ),
    operand: fc.oneof(
      recursion,
      tie("term"),
      sequence(oneOf("-", "!", "- -"), tie("term")),
      sequence(tie("term"), " ", repeated(step)),
    ),
    expression: fc.oneof(
      recursion,
      tie("operand"),
      sequence(tie("operand"), " ", operator, " ", tie("expression")),
      sequence(tie("operand"), " ? ", tie("expression"), " : ", tie("expression")),
    ),
  };
});

export const validExpression = expression;

const signed = sequence(oneOf("", "", "-", "!"), "a");
const chain = sequence(signed, repeated(sequence(" ", operator, " ", signed), "", 5));

/** Operators with no parentheses to group them. */
export const operatorChain = sequence(chain, repeated(sequence(" ? ", chain, " : ", chain), "", 2));

/** A value that hcl2json turns into JSON of its own rather than into source text. */
const { literal } = fc.letrec<{ literal: string }>((tie) => ({
  literal: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(number, plainString, oneOf("true", "false", "null")),
    sequence("[", repeated(tie("literal"), ","), "]"),
    sequence("{", repeated(sequence(name, " = ", tie("literal")), "\n"), "}"),
  ),
}));

function fileOf(value: Text): Text {
  const valueLine = fc.oneof(sequence(value, lineEnd), heredoc(repeated(heredocText, "", 8)));
  const label = fc.oneof(name, oneOf('"a"', '""', '"x y"', '"\\u00e9\\""', '"$${a}"'));
  // hcl2json cannot convert blocks of one type with different numbers of labels.
  const header = fc.oneof(oneOf("bare"), sequence("labelled ", label, " ", label));
  const { body } = fc.letrec<Record<"body" | "block", string>>((tie) => ({
    body: fc
      .tuple(fc.array(sequence(gap, "=", gap, valueLine), { maxLength: 3 }), tie("block"))
      .map(([values, blocks]) => values.map((rest, index) => `n${index}${rest}`).join("") + blocks),
    block: fc.oneof(
      { maxDepth: 2 },
      repeated(sequence(header, " {", optional(sequence(name, " = ", value)), "}", lineEnd), "", 2),
      repeated(sequence(header, gap, "{", lineEnd, tie("body"), "}", lineEnd), "", 2),
    ),
  }));
  return body;
}

export const validFile = fileOf(expression);
export const literalFile = fileOf(literal);

const SPACES = ["\n", "\n", "\r", "\r\n", " ", "\t", "\0", "\u00a0", "\uFEFF"];
const fragment = oneOf(
  ...'{ } [ ] ( ) " \\ ${ %{ ~} $ % ~ = == => : :: ? , . ... * - ! < << <<- # // /* */'.split(" "),
  ..."for in if else endif null EOT a e 0 1.5 .0 .* [*] ; ' @ & | \\u é 😀".split(" "),
  ...SPACES,
  "<<EOT\n",
  "\nEOT\n",
);

/** Tokens in no order. */
export const tokenSoup = repeated(fc.oneof(fragment, oneOf("\na = ", "\nlocals {\n")), "", 40);

/** A text with a few characters deleted, inserted or replaced. */
export function mutated(original: Text): Text {
  const edit = fc.record({ at: fc.nat(), deleted: fc.nat(3), inserted: optional(fragment) });
  const edits = fc.array(fc.noBias(edit), { minLength: 1, maxLength: 2 });
  return fc.tuple(original, edits).map(([text, edits]) => {
    const characters = Array.from(text);
    for (const { at, deleted, inserted } of edits) {
      characters.splice(at % (characters.length + 1), deleted, inserted);
    }
    return characters.join("");
  });
}
