import { declareAll, runAssignment, runDeclaration, update } from "./assignments";
import type { Frame } from "./evaluator";
import { evaluate } from "./expressions";
import { areEqual, truthOf } from "./operators";
import type { Scope } from "./scope";
import { childrenOf, type Node, part, parts, statementsOf } from "./syntax";
import { hasType, typeOf } from "./types";
import { GoMap, Results, UNKNOWN, type Value } from "./values";

/** How a statement ended, if not by reaching its end. */
type Jump = "return" | "break" | "continue" | "fallthrough" | undefined;

const MAX_ITERATIONS = 1000;

export function runBlock(block: Node | undefined, outer: Scope, frame: Frame): Jump {
  const scope = outer.child();
  for (const statement of statementsOf(block)) {
    const jump = run(statement, scope, frame);
    if (jump) return jump;
  }
  return undefined;
}

function run(node: Node | undefined, scope: Scope, frame: Frame): Jump {
  switch (node?.type) {
    case "return_statement":
      return runReturn(node, scope, frame);
    case "block":
      return runBlock(node, scope, frame);
    case "if_statement":
      return runIf(node, scope.child(), frame);
    case "for_statement":
      return runFor(node, scope.child(), frame);
    case "expression_switch_statement":
    case "type_switch_statement":
      return runSwitch(node, scope.child(), frame);
    case "labeled_statement":
      return run(childrenOf(node)[1], scope, frame);
    case "fallthrough_statement":
      return "fallthrough";
    case "break_statement":
    case "continue_statement":
    case "goto_statement":
      if (node.text === "break" || node.text === "continue") return node.text;
      // A jump to a label is not followed.
      frame.doubts++;
      return undefined;
    default:
      if (node) runSimple(node, scope, frame);
      return undefined;
  }
}

function runSimple(node: Node, scope: Scope, frame: Frame): void {
  const [first] = childrenOf(node);
  switch (node.type) {
    case "expression_statement":
      return void evaluate(first, scope, frame);
    case "short_var_declaration":
      return declareAll(childrenOf(first), part(node, "right"), scope, frame);
    case "var_declaration":
    case "const_declaration":
      return runDeclaration(node, scope, frame);
    case "assignment_statement":
      return runAssignment(node, scope, frame);
    case "inc_statement":
      return update(first, "+", 1, scope, frame);
    case "dec_statement":
      return update(first, "-", 1, scope, frame);
  }
}

function runReturn(node: Node, scope: Scope, frame: Frame): Jump {
  const values = childrenOf(childrenOf(node)[0]).map((each) => evaluate(each, scope, frame));
  frame.result = values.length > 1 ? new Results(values) : values[0];
  return "return";
}

/** Runs code that may or may not be reached. If it can jump, so is all that follows it. */
function inDoubt(frame: Frame, branches: readonly (() => Jump)[]): undefined {
  frame.doubts++;
  const jumps = branches.map((branch) => branch());
  if (jumps.every((jump) => jump === undefined)) frame.doubts--;
}

function runIf(node: Node, scope: Scope, frame: Frame): Jump {
  run(part(node, "initializer"), scope, frame);
  const holds = truthOf(evaluate(part(node, "condition"), scope, frame));
  const branch = (field: string): Jump => run(part(node, field), scope, frame);
  if (holds !== undefined) return branch(holds ? "consequence" : "alternative");
  return inDoubt(frame, [() => branch("consequence"), () => branch("alternative")]);
}

function runFor(node: Node, scope: Scope, frame: Frame): Jump {
  const body = part(node, "body");
  const header = childrenOf(node).find((child) => child.type !== "block");
  if (header?.type === "range_clause") return runRange(header, body, scope, frame);

  const condition = header?.type === "for_clause" ? part(header, "condition") : header;
  run(part(header, "initializer"), scope, frame);
  const iterate = (): Jump => {
    const jump = runBlock(body, scope, frame);
    if (jump === undefined || jump === "continue") run(part(header, "update"), scope, frame);
    return jump;
  };
  for (let count = 0; count < MAX_ITERATIONS; count++) {
    const holds = condition ? truthOf(evaluate(condition, scope, frame)) : true;
    if (holds === false) return undefined;
    if (holds === undefined) break;
    const jump = iterate();
    if (jump === "return" || jump === "break") return outOfLoop(jump);
  }
  return inDoubt(frame, [() => outOfLoop(iterate())]);
}

function runRange(header: Node, body: Node | undefined, outer: Scope, frame: Frame): Jump {
  const [keyName, valueName] = childrenOf(part(header, "left"));
  const iterate = (key: Value, value: Value): Jump => {
    const scope = outer.child();
    scope.declare(keyName?.text ?? "_", key);
    scope.declare(valueName?.text ?? "_", value);
    return runBlock(body, scope, frame);
  };
  const collection = evaluate(part(header, "right"), outer, frame) ?? [];
  const isMap = collection instanceof GoMap;
  const isSlice = Array.isArray(collection);
  const entries = [...(isMap ? collection.entries : []), ...(isSlice ? collection.entries() : [])];
  for (const [key, value] of entries) {
    const jump = iterate(key, value);
    if (jump === "return" || jump === "break") return outOfLoop(jump);
  }
  if (isSlice || (isMap && !collection.isOpen)) return undefined;
  return inDoubt(frame, [() => outOfLoop(iterate(UNKNOWN, UNKNOWN))]);
}

function outOfLoop(jump: Jump): Jump {
  return jump === "return" ? jump : undefined;
}

function runSwitch(node: Node, scope: Scope, frame: Frame): Jump {
  run(part(node, "initializer"), scope, frame);
  const subject = part(node, "value");
  const value = subject ? evaluate(subject, scope, frame) : true;
  scope.declare(part(node, "alias")?.text ?? "_", value);

  const cases = childrenOf(node).filter((child) => child.type.endsWith("_case"));
  const enter = (clause: Node | undefined): Jump => {
    const jump = runBlock(clause, scope, frame);
    if (clause && jump === "fallthrough") return enter(cases[cases.indexOf(clause) + 1]);
    return jump === "break" ? undefined : jump;
  };
  for (const clause of cases) {
    const matches = [
      ...parts(clause, "type").map((type) => hasType(value, typeOf(type, scope.file))),
      ...childrenOf(part(clause, "value")).map((each) =>
        areEqual(value, evaluate(each, scope, frame)),
      ),
    ];
    if (matches.includes(true)) return enter(clause);
    if (matches.includes(undefined))
      return inDoubt(
        frame,
        cases.map((each) => () => enter(each)),
      );
  }
  return enter(cases.find((clause) => clause.type === "default_case"));
}
