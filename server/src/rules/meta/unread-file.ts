import type { SourceFile } from "../../syntax/source-file";
import type { Dialect } from "../../syntax/tree";
import type { Report, Rule } from "../rule";
import { gathered } from "./repeats";

/** What an editor shows as a line of code, within a comment that runs to the next LF. */
const CODE_AFTER_CR = /^(?:#|\/\/).*?\r\s*(?!#|\/\/)\S/s;

export const unreadFile: Rule = {
  id: "meta/unread-file",
  why: "Nothing in this file was checked, and no fix that renames a resource is offered in its module, since this file may refer to it.",

  onModule({ module }, { inputs }) {
    const given = inputs
      .map(({ file }) => file)
      .filter(({ path }) => !module.valueFiles.includes(path));
    const reports = [...module.files, ...module.sources.values, ...given].flatMap(
      (file): Report[] => {
        if (file.refusal === undefined) return swallowedCode(file, module.dialect);
        const message = `This file was not checked: ${file.refusal}.`;
        return [{ file, span: { start: 0, end: 0 }, severity: "warning", message }];
      },
    );
    return gathered(reports);
  },
};

function swallowedCode(file: SourceFile, dialect: Dialect): Report[] {
  if (!file.text.includes("\r")) return [];
  const comment = file.tree(dialect).comments.find((each) => CODE_AFTER_CR.test(file.textOf(each)));
  if (comment === undefined) return [];
  const message =
    "This line ends with CR alone, so Terraform takes the code after it for part of the comment, and destroys what that declares. Save the file with LF or CRLF.";
  const span = { start: comment.start, end: file.text.indexOf("\r", comment.start) };
  return [{ file, span, severity: "warning", message }];
}
