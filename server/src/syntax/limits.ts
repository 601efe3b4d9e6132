/** Brackets, operators and blocks, counted together. Real configurations reach about 25. */
export const MAX_DEPTH = 400;

/** The blocks, expressions, steps and lines of heredocs in one file. */
export const MAX_PARTS = 250_000;

/** After this many syntax errors, the rest of a file is not read. */
export const MAX_PROBLEMS = 1000;

export const TOO_MANY_PARTS = `This file has more than ${MAX_PARTS / 1000},000 blocks and expressions, which is Faultline's limit.`;
