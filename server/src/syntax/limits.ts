/** The largest real file that we know of has 120 KB. */
export const MAX_FILE_BYTES = 5 * 2 ** 20;

/** Brackets, operators and blocks, counted together. Real configurations reach about 25. */
export const MAX_DEPTH = 400;

/** The blocks, expressions, steps and lines of heredocs in one file. */
export const MAX_PARTS = 250_000;

/** After this many syntax errors, the rest of a file is not read. */
export const MAX_PROBLEMS = 1000;

export const TOO_LONG = `This file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB, so Faultline does not read it.`;
export const TOO_MANY_PARTS = `This file has more than ${MAX_PARTS / 1000},000 blocks and expressions, which is Faultline's limit.`;
