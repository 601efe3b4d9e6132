import type { Finding } from "../workspace/findings";

/** Why a finding holds, in Markdown. The editor shows its message beside this. */
export function explainFinding(finding: Finding, pageUri: string): string {
  const { rule, proof = [], affects, link } = finding;
  const links = [`[About this rule](${asLinkTarget(pageUri)})`];
  if (link !== undefined) links.push(`[Upstream](${asLinkTarget(link)})`);
  const paragraphs = [
    `**Faultline** · ${asText(rule.id)}`,
    asText(rule.why),
    proof.length > 0 ? asCode(proof.join("\n")) : undefined,
    affects === undefined ? undefined : `Affects ${asText(affects)}.`,
    links.join(" · "),
  ];
  return paragraphs.filter((paragraph) => paragraph !== undefined).join("\n\n");
}

function asText(text: string): string {
  return text.replace(/[\\`*_[\]<>&~|]/g, String.raw`\$&`);
}

/** A fence longer than any run of backticks inside keeps the user's text as text. */
function asCode(code: string): string {
  const longestRun = Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return `${fence}terraform\n${code}\n${fence}`;
}

function asLinkTarget(uri: string): string {
  return uri.replaceAll("(", "%28").replaceAll(")", "%29");
}
