import { type Computed, computed } from "../../query/query";
import { markVolatile } from "../../query/trace";

/** Queries that may come to ask for themselves, which then get the placeholder. */
export class Cyclic<Key, Result> {
  private readonly results = new Map<Key, Computed<Result> | "pending">();

  constructor(private readonly placeholder: Result) {}

  get(key: Key, compute: () => Result): Result {
    const known = this.results.get(key);
    if (known === "pending") {
      markVolatile();
      return this.placeholder;
    }
    known?.trace.record();
    if (known) return known.result;
    this.results.set(key, "pending");
    try {
      const fresh = computed(compute);
      this.results.set(key, fresh);
      return fresh.result;
    } catch (error) {
      this.results.delete(key);
      throw error;
    }
  }
}
