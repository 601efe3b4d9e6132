import type { SignatureHelp, SignatureHelpParams } from "vscode-languageserver";
import { callAt } from "../features/signature-help";
import type { Session } from "./session";

export function signatureHelp(
  { workspace, documents, capabilities }: Session,
  { textDocument: { uri }, position }: SignatureHelpParams,
): SignatureHelp | null {
  const file = workspace.files.read(documents.pathOf(uri));
  const { dialect } = workspace.project.module(documents.folderOf(uri));
  const call =
    file && !file.isJson ? callAt(file, dialect, file.lines.offsetAt(position)) : undefined;
  if (call === undefined) return null;

  const { name, text, parameters, summary } = call.signature;
  const support =
    capabilities.textDocument?.signatureHelp?.signatureInformation?.parameterInformation;
  // By its text alone, a client may find the parameter `list` in the name `chunklist`.
  let start = name.length + "(".length;
  const labels = parameters.map((parameter): string | [number, number] => {
    const offsets: [number, number] = [start, start + parameter.length];
    start += `${parameter}, `.length;
    return support?.labelOffsetSupport ? offsets : parameter;
  });
  return {
    signatures: [
      { label: text, documentation: summary, parameters: labels.map((label) => ({ label })) },
    ],
    activeSignature: 0,
    activeParameter: call.parameter,
  };
}
