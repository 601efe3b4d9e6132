import { coerce, coerceToUnified } from "../coerce";
import { isWhollyKnown } from "../inspect";
import { stayWithin } from "../limits";
import { doubt, refuse } from "../refusal";
import { identityOf, setValue } from "../set";
import { ANY, elementTypeOf, listOf, setOf, UNSURE } from "../type";
import { unify } from "../unify";
import { elementsOf, listValue, type SequenceValue, tupleValue, type Value } from "../value";
import { type Builtins, fixed, variadic } from "./builtin";
import { sequence, whollyKnown } from "./parameters";

type Combine = (left: readonly Value[], right: readonly Value[]) => readonly Value[];

function combineSets(sets: readonly Value[], combine: Combine): Value | undefined {
  const isUntypedAndEmpty = (set: Value): boolean =>
    elementTypeOf(set).kind === "any" && elementsOf(set).length === 0;
  const types = sets.filter((set) => !isUntypedAndEmpty(set)).map(elementTypeOf);
  const type = unify(types) ?? refuse();
  if (type.kind === "any" && types.some(({ kind }) => kind !== "any")) doubt();
  const [first = [], ...others] = sets.map((set) =>
    elementsOf(set).map((item) => coerceToUnified(item, type)),
  );
  if (![first, ...others].flat().every(isWhollyKnown)) return undefined;
  return setValue(others.reduce<readonly Value[]>(combine, first), type);
}

function keepingThose(areInBoth: boolean): Combine {
  return (left, right) => {
    const identities = new Set(right.map(identityOf));
    return left.filter((item) => identities.has(identityOf(item)) === areInBoth);
  };
}

/** The product is a list, and so keeps its order, unless a factor is a set. */
function product(given: readonly SequenceValue[]): Value | undefined {
  if (given.length < 2) refuse();
  const factors = given.map((factor) =>
    factor.kind === "set" ? factor : coerce(factor, listOf(ANY)),
  );
  const count = factors.reduce((total, factor) => total * elementsOf(factor).length, 1);
  stayWithin("generatedElements", count * factors.length);

  let rows: Value[][] = count === 0 ? [] : [[]];
  for (const factor of factors) {
    rows = rows.flatMap((row) => elementsOf(factor).map((item) => [...row, item]));
  }
  const collect = given.some(({ kind }) => kind === "set") ? setValue : listValue;
  return collect(rows.map(tupleValue), { kind: "tuple", elements: factors.map(elementTypeOf) });
}

const set = whollyKnown(setOf(ANY));
const SOME_SET = setOf(UNSURE);

export const SET_FUNCTIONS: Builtins = {
  setintersection: variadic([set], set, SOME_SET, (first, others) =>
    combineSets([first, ...others], keepingThose(true)),
  ),
  setproduct: variadic([], sequence(), UNSURE, product),
  setsubtract: fixed([set, set], SOME_SET, (...sets) => combineSets(sets, keepingThose(false))),
  setunion: variadic([set], set, SOME_SET, (first, others) =>
    combineSets([first, ...others], (left, right) => [...left, ...right]),
  ),
};
