import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PreviewVariable } from "../../../server/src/plan/preview";
import { visible } from "../../../server/src/plan/shown-text";
import { Button } from "../widgets/button";
import { SeverityIcon } from "../widgets/severity";
import { Text } from "../widgets/text";

interface VariableFieldProps {
  readonly variable: PreviewVariable;
  /** What the host last had from this field. It never tells a secret. */
  readonly tried: string | undefined;
  /** With no text, the variable takes its own value again. */
  readonly onSet: (text: string | undefined) => void;
}

const MOST_SUGGESTIONS = 8;

export function VariableField({ variable, tried, onSet }: VariableFieldProps): VNode {
  const { name, type, description, isSecret, source, suggestions, problem } = variable;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // The host answers a few keys late. Its text would undo them and move the caret.
  const [draft, setDraft] = useState<string>();
  useLayoutEffect(() => {
    const isTyping = document.activeElement === input.current;
    if (!isSecret && !isTyping) setDraft(undefined);
  }, [variable, tried]);

  const text = draft ?? tried ?? variable.text ?? "";
  // Only the host knows whether a secret was typed before the page was last hidden.
  const canReset = draft !== undefined || tried !== undefined || isSecret;

  function set(typed: string | undefined): void {
    setDraft(typed);
    onSet(typed);
  }

  function reset(): void {
    set(undefined);
    input.current?.focus();
  }

  return (
    <div class={`variable${(draft ?? tried) === undefined ? "" : " tried"}`}>
      <label
        for={id}
        title={[`${name}: ${type}`, description ?? []].flat().map(visible).join("\n")}
      >
        <Text breaksAt={/(?<=\.)/}>{name}</Text>
      </label>
      <div class="variable-controls">
        <div class={`field${problem ? " invalid" : ""}`}>
          <input
            id={id}
            ref={input}
            // Preact's types tell the kinds of input apart, though both take the same attributes.
            type={(isSecret ? "password" : "text") as "text"}
            autocomplete="off"
            spellcheck={false}
            placeholder={isSecret ? "sensitive" : visible(type)}
            aria-invalid={problem !== undefined}
            aria-describedby={`${id}-source ${id}-problem`}
            value={text}
            onKeyDown={({ key }) => key === "Escape" && canReset && reset()}
            onInput={({ currentTarget }) => set(currentTarget.value)}
          />
          <span id={`${id}-source`} class="variable-source truncated">
            <Text>{source}</Text>
          </span>
          {canReset && (
            <Button look="icon" icon="discard" title={`Reset ${visible(name)}`} onPress={reset} />
          )}
        </div>
        {suggestions.length > 0 && (
          <div class="suggestions" role="group" aria-label={`Values for ${visible(name)}`}>
            {suggestions.slice(0, MOST_SUGGESTIONS).map((suggestion) => (
              <Button look="chip" isPressed={suggestion === text} onPress={() => set(suggestion)}>
                <Text>{suggestion || '""'}</Text>
              </Button>
            ))}
          </div>
        )}
        <div id={`${id}-problem`} class="problem" aria-live="polite">
          {problem && (
            <>
              <SeverityIcon severity="error" />
              <Text isProse>{problem}</Text>
            </>
          )}
        </div>
      </div>
    </div>
  );
}
