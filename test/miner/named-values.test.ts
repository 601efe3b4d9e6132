import { expect, it } from "vitest";
import { valuesIn } from "../../tools/miner/binary/named-values";

const PATHS = ["mode", "disk.kind", "disk.size", "nic.size"];

it.each([
  ['expected mode to be one of ["b" "a c"], got x', { mode: ["a c", "b"] }],
  ['expected disk.0.size to be one of ["s" ""], got x', { "disk.size": ["s"] }],
  ['expected kind to be one of ["k"], got x', { "disk.kind": ["k"] }],
  ['Attribute nic[0].size value must be one of: ["s"], got: "x"', { "nic.size": ["s"] }],
  ["Path: mode\nGiven Value: x\nValid Values: [B A]", { mode: ["A", "B"] }],
  ['expected size to be one of ["s"], got x', {}],
  ["expected mode to be one of [a c b], got x", {}],
])("reads %j", (error, values) => {
  expect(valuesIn([error], PATHS)).toEqual(values);
});
