/** More backticks than any run within the code, so that nothing in it can end a span or a block. */
export function fenceFor(code: string, shortest: number): string {
  const longestRun = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(longestRun + 1, shortest));
}
