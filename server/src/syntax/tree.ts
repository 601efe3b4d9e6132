/** `legacy` is the language up to Terraform 0.11: HCL 1, with its own language inside `${ }`. */
export type Dialect = "modern" | "legacy";

/** A half-open range of UTF-16 offsets into a file's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Name extends Span {
  readonly text: string;
}

export interface SyntaxProblem extends Span {
  readonly message: string;
}

export interface Tree {
  readonly dialect: Dialect;
  readonly items: readonly Item[];
  readonly comments: readonly Span[];
  readonly problems: readonly SyntaxProblem[];
  /** Set in a legacy tree that holds an expression which came with 0.12. */
  readonly needsModern: boolean;
}

export type Item = Attribute | Block;

export interface Attribute extends Span {
  readonly kind: "attribute";
  readonly name: Name;
  readonly value: Expression;
}

export interface Block extends Span {
  readonly kind: "block";
  readonly type: Name;
  readonly labels: readonly Name[];
  /** The offset of `{`. */
  readonly open: number;
  readonly items: readonly Item[];
  /** Set on a top-level block that holds a syntax problem, so that its items may be incomplete. */
  readonly broken: boolean;
}

export type Expression =
  | NumberLiteral
  | KeywordLiteral
  | Template
  | Variable
  | Traversal
  | Call
  | Unary
  | Binary
  | Conditional
  | Parentheses
  | Tuple
  | ObjectLiteral
  | ForExpression
  | Invalid;

export interface NumberLiteral extends Span {
  readonly kind: "number";
  /** In decimal, with all its digits: a double would round it. */
  readonly digits: string;
}

export interface KeywordLiteral extends Span {
  readonly kind: "keyword";
  readonly value: boolean | null;
}

/** A quoted string or a heredoc. */
export interface Template extends Span {
  readonly kind: "template";
  readonly heredoc: boolean;
  readonly parts: readonly TemplatePart[];
}

export type TemplatePart = Text | Interpolation | IfDirective | ForDirective;

export interface Text extends Span {
  readonly kind: "text";
  /** With escapes decoded, and with `~` markers and a `<<-` heredoc's indent already applied. */
  readonly text: string;
}

export interface Interpolation extends Span {
  readonly kind: "interpolation";
  readonly expression: Expression;
}

export interface IfDirective extends Span {
  readonly kind: "if-directive";
  readonly condition: Expression;
  readonly whenTrue: readonly TemplatePart[];
  readonly whenFalse: readonly TemplatePart[];
}

export interface Loop {
  readonly keyName: Name | undefined;
  readonly valueName: Name;
  readonly collection: Expression;
}

export interface ForDirective extends Span, Loop {
  readonly kind: "for-directive";
  readonly body: readonly TemplatePart[];
}

export interface Variable extends Span {
  readonly kind: "variable";
  readonly name: string;
}

/** `source.a[0].*.b`, as one flat list of steps. Its source is never itself a traversal. */
export interface Traversal extends Span {
  readonly kind: "traversal";
  readonly source: Expression;
  readonly steps: readonly Step[];
}

export type Step = MemberStep | IndexStep | SplatStep;

export interface MemberStep extends Span {
  readonly kind: "member";
  readonly name: string;
}

export interface IndexStep extends Span {
  readonly kind: "index";
  readonly key: Expression;
  /** Written `.0` rather than `[0]`. */
  readonly dotted: boolean;
}

/** `[*]` applies all later steps to each element; `.*` only the dotted steps right after it. */
export interface SplatStep extends Span {
  readonly kind: "splat";
  readonly dotted: boolean;
}

export interface Call extends Span {
  readonly kind: "call";
  /** A provider's function keeps its whole name: `provider::aws::arn_parse`. */
  readonly name: Name;
  readonly args: readonly Expression[];
  /** The last argument is followed by `...`. */
  readonly spreadsLast: boolean;
}

export interface Unary extends Span {
  readonly kind: "unary";
  readonly operator: "-" | "!";
  readonly operand: Expression;
}

export type BinaryOperator =
  "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%";

export interface Binary extends Span {
  readonly kind: "binary";
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Conditional extends Span {
  readonly kind: "conditional";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface Parentheses extends Span {
  readonly kind: "parentheses";
  readonly inner: Expression;
}

export interface Tuple extends Span {
  readonly kind: "tuple";
  readonly elements: readonly Expression[];
}

export interface ObjectLiteral extends Span {
  readonly kind: "object";
  readonly entries: readonly ObjectEntry[];
}

export interface ObjectEntry extends Span {
  /** A bare name is held as a template of that text, since it is no reference. */
  readonly key: Expression;
  readonly value: Expression;
}

export interface ForExpression extends Span, Loop {
  readonly kind: "for";
  /** Present in the `{ for ... : key => value }` form. */
  readonly key: Expression | undefined;
  readonly value: Expression;
  /** The value is followed by `...`. */
  readonly groups: boolean;
  readonly filter: Expression | undefined;
}

/** Stands where an expression is missing. */
export interface Invalid extends Span {
  readonly kind: "invalid";
}
