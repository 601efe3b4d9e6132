import type { Rule } from "../rule";

export const unreadFile: Rule = {
  id: "meta/unread-file",
  why: "Nothing in this file was checked, and no fix that renames a resource is offered in its module, since this file may refer to it.",

  *check({ module }) {
    for (const file of [...module.files, ...module.sources.values]) {
      if (file.refusal === undefined) continue;
      const message = `This file was not checked: ${file.refusal}.`;
      yield { file, span: { start: 0, end: 0 }, severity: "warning", message };
    }
  },
};
