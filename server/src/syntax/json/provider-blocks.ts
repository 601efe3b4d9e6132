import { literalText } from "../query";
import type { Attribute, Block, Expression, Item } from "../tree";

/** A resource from a JSON file, with the arguments that are really blocks turned into blocks. */
export function withProviderBlocks(resource: Block, isBlock: (name: string) => boolean): Block {
  const items = resource.items.flatMap((item): Item[] => {
    const blocks =
      item.kind === "attribute" && isBlock(item.name.text) ? asBlocks(item) : undefined;
    return blocks ?? [item];
  });
  return { ...resource, items };
}

function asBlocks({ name, value }: Attribute): Block[] | undefined {
  const bodies = value.kind === "tuple" ? value.elements : [value];
  const blocks = bodies.map((body) => {
    const items = itemsOf(body);
    const { start, end } = body;
    return (
      items &&
      ({
        kind: "block",
        type: name,
        labels: [],
        open: start,
        items,
        broken: false,
        start,
        end,
      } as const)
    );
  });
  return blocks.every((block) => block !== undefined) ? blocks : undefined;
}

function itemsOf(body: Expression): Attribute[] | undefined {
  if (body.kind !== "object") return undefined;
  return body.entries.flatMap(({ key, value, start, end }) => {
    const text = literalText(key) ?? "//";
    return text === "//"
      ? []
      : [{ kind: "attribute", name: { text, start: key.start, end: key.end }, value, start, end }];
  });
}
