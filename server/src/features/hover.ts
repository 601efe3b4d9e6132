import type { Finding } from "../workspace/findings";

/**
 * Why a finding holds, in Markdown. The editor shows its message and rule above this, and about a
 * dozen lines in all, so the prose is one paragraph.
 */
export function explainFinding(finding: Finding, pageUri: string): string {
  const { rule, proof = [], affects, link } = finding;
  const sentences = [asText(rule.why)];
  if (affects !== undefined) sentences.push(`Affects ${asText(affects)}.`);
  const links = [`[About this rule](${asLinkTarget(pageUri)})`];
  if (link !== undefined) links.push(`[Upstream](${asLinkTarget(link)})`);
  const prose = [...sentences, links.join(" · ")].join(" ");
  return proof.length > 0 ? `${prose}\n\n${asCode(proof.join("\n"))}` : prose;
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
