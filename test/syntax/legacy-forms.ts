const inLocals = (value: string) => `locals {\n  x = ${value}\n}\n`;
const interpolated = (expression: string) => inLocals(`"\${${expression}}"`);

/** What the forms refer to. */
export const DECLARATIONS = `
variable "s" { default = "a" }
variable "l" { default = ["a"] }
variable "m" { default = { a = "b" } }
`;

/** Files by the dialects whose syntax they are. The real binaries confirm each verdict. */
export const FORMS = {
  both: [
    ...["-1.5e3", '["a", [true],]', '{ a = 1, "b c" = 2 }', '"$${a}"', '"\\U0010FFFF"'].map(
      inLocals,
    ),
    ...["<<-E\n  ${var.s}\n  E", "[<<E\nx\nE\n, 1]"].map(inLocals),
    ...["\nvar.s\n", 'var.m["a"]', 'upper("${var.s}\\n",)', "!true ? -1 : 2 % 1"].map(interpolated),
  ],
  legacy: [
    "locals\n{\n  x\n  =\n  1\n}\n",
    "locals { x = 1 y = 2 }\n",
    "locals {\n  x = 1,\n}\n",
    "locals { x = 1 } locals { y = 2 }\n",
    '"locals" {\n  "x" = 1\n}\n',
    "locals {\r x = 1\n}\n",
    ...["0x1F", ".5", "1.", "[,1,,2]", "[[1] [2], [3]\n[4, 5]]"].map(inLocals),
    ...["{ a = 1 b = 2 }", "{ a\n= 1 }", '{ a "b" c { d = 1 } }', "{ for = 1 }"].map(inLocals),
    ...['"\\a\\x41\\101"', '"%{"', '"$${join(",", a)}"'].map(inLocals),
    ...["<<E\nxE", "<<E\n${var.s}E", "<<E\n$${a}E", "<<1\nx\n1"].map(inLocals),
    interpolated('upper("a\nb")'),
  ],
  modern: [
    "locals {\n  true = 1\n}\n",
    ...["var.s", "null", "[null]", "(1)", "1 + 1", "- 1", "!true", 'upper("a")'].map(inLocals),
    ...["{ a: 1 }", "{ 1 = 2 }", "{ (var.s) = 1 }", "[for v in var.l : v]"].map(inLocals),
    inLocals("<<E-F\nx\nE-F"),
    ...["null", "[1]", "{ a = 1 }", "1e3", "~ var.s", "var.s ~", "<<E\nx\nE\n"].map(interpolated),
    ...["var.l[*]", "var.l[0][0]", 'var.m["a"].b', 'list("a")[0]'].map(interpolated),
    ...["max(var.l...)", "a::b::c()", 'upper("\\t")', "var.s /* c */"].map(interpolated),
  ],
  neither: [
    "locals {\n  x = 1,,\n}\n",
    "locals {\n  x: 1\n}\n",
    'locals "a" = {}\n',
    ...["[1 2]", "+1", "'a'", '"a\nb"', '"\\q"', "{ a b = 1 }", "<<E\nx"].map(inLocals),
    ...["", ".5", "0x1F", "upper('a')", "true ? 1"].map(interpolated),
  ],
};

/** The texts of 0.11 values, where 0.12 reads the same source otherwise or not at all. */
export const LEGACY_VALUES: [source: string, text: string][] = [
  ["0x1F", "31"],
  ["010", "8"],
  [".5", "0.5"],
  ['"$$ %%{a} \\x41\\101"', "$ %%{a} AA"],
  ['"$${join("\\n", a)}"', '${join("\\n", a)}'],
  ["<<-E\n    a\n      b\n  E", "  a\n    b\n"],
  ["<<-E\n  a\n b\n  E", "  a\n b\n"],
  ["<<E\na\n  E", "a\n  "],
  ["<<E\na E", "a "],
];
