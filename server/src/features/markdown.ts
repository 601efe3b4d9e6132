/** Keeps a user's text from becoming markup. */
export function asText(text: string): string {
  return text.replace(/[\\`*_[\]<>&~|]/g, String.raw`\$&`);
}

/** A fence longer than any run of backticks inside keeps the user's text as text. */
export function asCode(code: string): string {
  const longestRun = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}terraform\n${code}\n${fence}`;
}

export function asLinkTarget(uri: string): string {
  return uri.replaceAll("(", "%28").replaceAll(")", "%29");
}
