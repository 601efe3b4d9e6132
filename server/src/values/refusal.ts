import { LimitReached } from "./limits";

/**
 * The two ways in which an operation ends without a value. `try` and `can` must tell them apart.
 * Each is made once, since `try` meets them by the thousand and a stack trace is slow to take.
 */
const REFUSAL = new Error("Terraform raises an error here.");
const DOUBT = new Error("What Terraform does here is beyond our knowledge.");

/** Only for what Terraform is sure to reject. */
export function refuse(): never {
  throw REFUSAL;
}

export function doubt(): never {
  throw DOUBT;
}

export function isDoubt(error: unknown): boolean {
  return error === DOUBT;
}

/** Gives undefined where Terraform raises an error. */
export function unlessRefused<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (error === REFUSAL) return undefined;
    throw error;
  }
}

/** Gives undefined where the outcome is beyond our knowledge. */
export function unlessInDoubt<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (isDoubt(error)) return undefined;
    throw error;
  }
}

/** For work outside an evaluation, where a reached limit has no expression to be noted against. */
export function unlessOutOfReach<T>(operation: () => T): T | undefined {
  try {
    return unlessInDoubt(operation);
  } catch (error) {
    if (error instanceof LimitReached) return undefined;
    throw error;
  }
}

/** A library's complaint does not prove that Go's counterpart would complain too. */
export function doubtOnError<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (error instanceof LimitReached) throw error;
    return doubt();
  }
}
