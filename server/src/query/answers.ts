import { dequal } from "dequal";
import { computed } from "./query";
import { Dependency, Input, type Trace, untracked } from "./trace";

/** An answer that rests on others. It is worked out again only after one of those has changed. */
class Derived<Answer> extends Dependency {
  readonly answer: Answer;
  private trace: Trace;

  constructor(private readonly compute: () => Answer) {
    super();
    ({ result: this.answer, trace: this.trace } = untracked(() => computed(compute)));
  }

  protected check(): boolean {
    if (this.trace.isCurrent()) return true;
    const { result, trace } = untracked(() => computed(this.compute));
    if (!dequal(result, this.answer)) return false;
    this.trace = trace;
    return true;
  }
}

/**
 * Plain answers by topic, each kept for as long as it holds. A query depends on the answer, and not on
 * what was read to find it. The functions must lead to the latest revision, and hold no earlier one.
 */
export class Answers {
  private readonly byTopic = new Map<string, Map<string, Input<unknown> | Derived<unknown>>>();
  /** Until then none may outlive an edit. */
  isRecorded = false;

  /** It is asked again after any edit, so `ask` may read what nothing records. */
  observe<Answer>(topic: string, about: string, ask: () => Answer): Answer {
    return this.answerTo(topic, about, ask, inputOf) as Answer;
  }

  derive<Answer>(topic: string, about: string, compute: () => Answer): Answer {
    return this.answerTo(topic, about, compute, derivedOf) as Answer;
  }

  /** Those that a query still depends on live on with it. */
  clear(): void {
    this.byTopic.clear();
  }

  private answerTo(
    topic: string,
    about: string,
    ask: () => unknown,
    make: (ask: () => unknown) => Input<unknown> | Derived<unknown>,
  ): unknown {
    let answers = this.byTopic.get(topic);
    if (answers === undefined) this.byTopic.set(topic, (answers = new Map()));
    let known = answers.get(about);
    if (known === undefined || (this.isRecorded && !known.isCurrent()))
      answers.set(about, (known = make(ask)));
    if (this.isRecorded) known.record();
    return known.answer;
  }
}

function inputOf(ask: () => unknown): Input<unknown> {
  return new Input(untracked(ask), ask);
}

function derivedOf(compute: () => unknown): Derived<unknown> {
  return new Derived(compute);
}
