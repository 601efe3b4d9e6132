import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type {
  PlanPreview,
  PreviewInputs,
  PreviewVariable,
  TypedValue,
} from "../../../server/src/plan/preview";
import { send } from "../host";
import { matches, termsOf } from "../model/search";
import { counted } from "../model/wording";
import { Button } from "../widgets/button";
import { Icon } from "../widgets/icon";
import { SeverityIcon } from "../widgets/severity";
import { Text } from "../widgets/text";
import { EnvironmentField, nameOfVarFile } from "./environment-field";
import { VariableField } from "./variable-field";

interface FormProps {
  readonly column: number;
  readonly inputs: PreviewInputs;
  readonly result: PlanPreview;
}

interface InputsProps extends FormProps {
  readonly heading: string;
  readonly isOpen: boolean;
  readonly onToggle: (isOpen: boolean) => void;
  readonly onClose: (() => void) | undefined;
}

/** More than this do not fit without scrolling. */
const FEW_VARIABLES = 6;

export function hasInputs({ variables, dataValues, environments, varFile }: PlanPreview): boolean {
  return variables.length + dataValues.length + environments.length > 0 || varFile !== undefined;
}

export function Inputs({ heading, isOpen, onToggle, onClose, ...form }: InputsProps): VNode | null {
  const { inputs, result } = form;
  if (!hasInputs(result)) return null;
  const fields = [...result.variables, ...result.dataValues];
  return (
    <section class="inputs" aria-label={heading}>
      <div class="inputs-header">
        <button type="button" aria-expanded={isOpen} onClick={() => onToggle(!isOpen)}>
          <Icon name={isOpen ? "chevron-down" : "chevron-right"} />
          <strong>{heading}</strong>
          {fields.some(({ problem }) => problem) && <SeverityIcon severity="error" />}
          <span class="gist truncated">
            <Text>{gistOf(inputs, result)}</Text>
          </span>
        </button>
        {onClose && <Button look="icon" icon="close" title="Close this column" onPress={onClose} />}
      </div>
      {isOpen && <Form {...form} />}
    </section>
  );
}

/** What is chosen, or else what there is to choose. */
function gistOf(inputs: PreviewInputs, result: PlanPreview): string {
  const typed = [...inputs.variables, ...(inputs.dataValues ?? [])];
  const chosen = [
    result.environment?.label ?? nameOfVarFile(result) ?? [],
    typed.map(({ name, text }) => `${name} = ${text}`),
  ].flat();
  if (chosen.length > 0) return chosen.join(", ");
  const { environments, variables, dataValues } = result;
  return Object.entries({
    environment: environments,
    variable: variables,
    "data value": dataValues,
  })
    .filter(([, { length }]) => length > 0)
    .map(([noun, { length }]) => counted(length, noun))
    .join(", ");
}

function Form({ column, inputs, result }: FormProps): VNode {
  const [search, setSearch] = useState("");
  const { variables, dataValues, environments } = result;
  const size = variables.length + dataValues.length;
  const hasSearch = size > FEW_VARIABLES;
  const terms = termsOf(hasSearch ? search : "");

  function fields(
    type: "setVariable" | "setDataValue",
    offered: readonly PreviewVariable[],
    typed: readonly TypedValue[] = [],
  ): VNode[] {
    return offered
      .filter(({ name }) => matches(terms, [name]))
      .map((field) => (
        <VariableField
          key={field.name}
          variable={field}
          tried={typed.find(({ name }) => name === field.name)?.text}
          onSet={(text) => send({ type, column, name: field.name, text })}
        />
      ));
  }

  function dataFields(decides: boolean, title: string): VNode | false {
    const offered = dataValues.filter(({ decidesInstances }) => decidesInstances === decides);
    const found = fields("setDataValue", offered, inputs.dataValues);
    return found.length > 0 && <Group title={title}>{found}</Group>;
  }

  const variableFields = fields("setVariable", variables, inputs.variables);
  return (
    <div class="form">
      {(variables.length + environments.length > 0 || result.varFile !== undefined) && (
        <EnvironmentField column={column} result={result} />
      )}
      {hasSearch && (
        <div class="field variable-search">
          <Icon name="filter" />
          <input
            type="text"
            aria-label="Find an input"
            placeholder={`Find among ${counted(size, "input")}`}
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        </div>
      )}
      {dataFields(true, "Data sources that decide a count or for_each")}
      {variableFields.length > 0 && (
        <Group title={dataValues.length > 0 ? "Variables" : undefined}>{variableFields}</Group>
      )}
      {dataFields(false, "Data sources")}
    </div>
  );
}

function Group({ title, children }: { title: string | undefined; children: VNode[] }): VNode {
  return (
    <div class="input-group" role="group" aria-label={title}>
      {title && <div class="input-group-title">{title}</div>}
      {children}
    </div>
  );
}
