/** Runs a field's validator on a term, and keeps the conditions under which it surely gives an error. */
import { getOrCompute } from "../../../server/src/common/memo";
import { allOf, type Validator } from "../../../server/src/knowledge/validators";
import { Executor, type Hooks } from "../conditions/executor";
import { choose, Formula, inBranches, isNotNil, nilUnless, not, or } from "../conditions/formula";
import type { Evaluator } from "../go/evaluator";
import { Scope } from "../go/scope";
import type { GoFile } from "../go/source";
import { parameterNames, part } from "../go/syntax";
import {
  Closure,
  Native,
  Results,
  Struct,
  Unknown,
  UNKNOWN,
  UNKNOWN_ARGUMENTS,
  type Value,
} from "../go/values";
import { azureIdParser, errorUnless, onTerm, regexpOf, structOf, translated } from "./go-library";
import { modelOf, returnsDiagnostics } from "./sdk-library";
import { Term, termOf, type TermType, validatorOf } from "./terms";

const SDK_TYPES = new Map<Value, TermType>([
  ["schema.TypeString", "text"],
  ["schema.TypeInt", "integer"],
  ["schema.TypeFloat", "float"],
  ["schema.TypeMap", "map"],
]);
const FRAMEWORK_TYPES = new Map<string, TermType>([
  ["String", "text"],
  ["Int32", "integer"],
  ["Int64", "integer"],
  ["Float64", "float"],
  ["List", "list"],
  ["Set", "list"],
  ["Map", "map"],
]);
const GO_TYPES: Readonly<Record<TermType, RegExp>> = {
  text: /^string$/,
  integer: /^int$/,
  float: /^float64$/,
  list: /^\[\]/,
  map: /^map\[string\](any|interface)/,
};
const MAKES_ERROR =
  /^(fmt\.Errorf|errors\.New|diag\.Errorf|sdkdiag\.AppendErrorf|(errs|diag)\.New\w*Error\w*|validatordiag\.Invalid\w+)$/;
const COMPILES = /^regex(p|ache)\.(Must)?Compile$/;

/** Stands for the key that a validator is given, which ends in the field's name. */
const KEY = new Unknown();

export class ValidatorReader {
  private readonly executor: Executor;
  private readonly known = new Map<TermType, WeakMap<object, Validator | undefined>>();
  private unknowns = 0;
  private field: { name?: string; wasAsked?: boolean } = {};

  constructor(
    private readonly evaluator: Evaluator,
    private readonly constantOf: Hooks["constantOf"],
  ) {
    this.executor = new Executor(evaluator, {
      constantOf: (value) => this.modelled(value),
      callOpaque: (callee, args) => this.callOpaque(callee, args),
      translate: (name, args, file) => this.translate(name, args, file),
      hasType: (value, type) => {
        const term = termOf(value);
        return term ? GO_TYPES[term.type].test(type) : UNKNOWN;
      },
      freshCondition: () => new Formula(`condition${this.unknowns++}`, "check"),
    });
  }

  /** Of a `schema.Schema`. On a map, or by a slip on a string, an element's validator is never run. */
  ofSchema(schema: Struct, name?: string): Validator | undefined {
    const [declared, held] = [schema.get("Type"), schema.get("Elem")];
    if (declared === "schema.TypeList" || declared === "schema.TypeSet") {
      const element = held instanceof Struct ? this.ofSchema(held) : undefined;
      return element && { kind: "each", element };
    }
    const type = SDK_TYPES.get(declared);
    const heldType = held instanceof Struct ? held.get("Type") : held;
    if (type === undefined || (type === "map" && heldType && heldType !== "schema.TypeString"))
      return undefined;
    return this.read(schema.get("ValidateFunc") ?? schema.get("ValidateDiagFunc"), type, name);
  }

  /** Of the plugin framework's attribute of a kind such as `String`. */
  ofAttribute(attribute: Struct, kind: string): Validator | undefined {
    const type = FRAMEWORK_TYPES.get(kind);
    if (type === undefined || attribute.type.name.includes("Nested")) return undefined;
    const listed = attribute.get("Validators");
    const validators = [attribute.get("CustomType"), ...(Array.isArray(listed) ? listed : [])];
    return allOf(validators.map((each) => this.read(each, type)));
  }

  private read(validator: Value, type: TermType, name?: string): Validator | undefined {
    if (typeof validator !== "object" || validator === null) return undefined;
    const known = getOrCompute(this.known, type, () => new WeakMap());
    if (known.has(validator)) return known.get(validator);
    this.field = { name };
    const found = validatorOf(this.takes(validator, new Term(type)));
    if (!this.field.wasAsked) known.set(validator, found);
    return found;
  }

  private takes(validator: Value, term: Term): Value {
    if (validator instanceof Closure) {
      const result = this.executor.call(validator, [term, KEY]);
      return not(isNotNil(result instanceof Results ? (result.values[1] ?? null) : result));
    }
    const made = this.constantOf(validator);
    const { name, args = [] } = made instanceof Unknown ? made : {};
    const model = modelOf(validator instanceof Struct ? validator.type.name : name);
    if (model === undefined)
      return validator instanceof Struct ? this.methodTakes(validator, term) : UNKNOWN;
    const given = args.map((each) => this.modelled(each));
    return model(term, given, (each, inner) => this.takes(each, inner));
  }

  /** A validator of the framework adds its errors to a response. */
  private methodTakes(validator: Struct, term: Term): Value {
    const method = this.evaluator.member(validator, "ValidateString");
    if (!(method instanceof Closure) || term.type !== "text") return UNKNOWN;
    const refusals: Value[] = [UNKNOWN];
    const refuse = (condition: Value): null => {
      refusals.push(choose(this.executor.condition, condition, false));
      return null;
    };
    const Diagnostics = structOf("diagnostics", {
      AddError: new Native(() => refuse(true)),
      AddAttributeError: new Native(() => refuse(true)),
      Append: new Native((args) => refuse(isNotNil([...args]))),
    });
    const request = structOf("request", { ConfigValue: term });
    this.executor.call(method, [UNKNOWN, request, structOf("response", { Diagnostics })]);
    return not(or(...refusals));
  }

  /** What the plain evaluator gave, with its constants, patterns and errors as we model them. */
  private modelled(given: Value): Value {
    const value = this.constantOf(given);
    if (Array.isArray(value)) {
      const elements = value.map((each) => this.modelled(each));
      return elements.some(isError) ? nilUnless(isNotNil(elements)) : elements;
    }
    if (value instanceof Struct) return this.diagnosticOf(value) ?? value;
    if (!(value instanceof Unknown) || value.name === undefined) return value;
    const [pattern] = value.args ?? [];
    if (COMPILES.test(value.name) && typeof pattern === "string") return regexpOf(pattern);
    return value.args && MAKES_ERROR.test(value.name) ? nilUnless(true) : value;
  }

  private diagnosticOf(struct: Struct): Value | undefined {
    if (struct.type.name === "diag.Diagnostics") return struct.fields.size === 0 ? [] : UNKNOWN;
    if (struct.type.name !== "diag.Diagnostic") return undefined;
    const severity = struct.get("Severity");
    const isSevere = severity instanceof Unknown && severity.name === "diag.Error";
    return isSevere ? nilUnless(true) : UNKNOWN;
  }

  private callOpaque(callee: Value, args: readonly Value[]): Value {
    if (!(callee instanceof Unknown) || callee.name === undefined) return UNKNOWN;
    const { name } = callee;
    if (modelOf(name) && args[0] instanceof Formula) {
      const errors = errorUnless(onTerm((term) => this.takes(callee, term)).run([args[0]]));
      return returnsDiagnostics(name) ? errors : new Results([null, errors]);
    }
    const result = this.modelled(this.evaluator.call(callee, args));
    if (name === "regexp.Compile" && result instanceof Struct) return new Results([result, null]);
    return result instanceof Unknown && !modelOf(name) ? UNKNOWN : result;
  }

  private translate(name: string, args: readonly Value[], file: GoFile): Value | undefined {
    const [first = null, second] = args;
    if (name === "strings.HasSuffix" && first === KEY) {
      this.field.wasAsked = true;
      const isWord = typeof second === "string" && /^[a-z_]+$/.test(second);
      return (isWord ? this.field.name?.endsWith(second) : undefined) ?? UNKNOWN;
    }
    if (MAKES_ERROR.test(name)) return nilUnless(true);
    if (name === "diag.FromErr") return first;
    if (name === "append" && args.some(isError)) return nilUnless(isNotNil([...args]));
    if (name === "append" && args.includes(UNKNOWN_ARGUMENTS)) return UNKNOWN;
    if (name === "len" && first instanceof Formula) return inBranches([first], lengthOf);
    if (name === "resourceids.NewParserFromResourceIdType")
      return azureIdParser(this.evaluator.callMethod(first, "Segments"));
    const result = translated(name, args);
    if (result !== undefined || !(first instanceof Term)) return result;
    if (name.startsWith(".")) return this.callOwnMethod(first, name, args.slice(1));
    const declaration = args.length === 1 ? file.resolve(name) : undefined;
    if (declaration?.node.type !== "type_spec") return undefined;
    return new Term(first.type, first.root, first.steps, declaration);
  }

  private callOwnMethod(receiver: Term, name: string, args: readonly Value[]): Value | undefined {
    const { node, file } = receiver.declaration ?? {};
    const method = file?.pkg.find(`${part(node, "name")?.text}${name}`);
    if (method === undefined) return undefined;
    const scope = new Scope(method.file);
    scope.declare(parameterNames(part(method.node, "receiver"))[0] ?? "_", receiver);
    return this.executor.call(new Closure(method.node, scope), args);
  }
}

function isError(value: Value): boolean {
  return value instanceof Formula && value.operator === "nonnil";
}

/** Of a list of errors, code asks only whether it is empty. */
function lengthOf(value: Value): Value {
  if (isError(value)) return choose(isNotNil(value), 1, 0);
  if (value === null || Array.isArray(value)) return value?.length ?? 0;
  if (typeof value === "string") return Buffer.byteLength(value);
  return termOf(value)?.length ?? UNKNOWN;
}
