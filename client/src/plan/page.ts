export interface PageParts {
  /** The URIs of panel.js and panel.css. */
  readonly script: string;
  readonly styles: string;
  /** The origin from which the webview loads the extension's files. */
  readonly cspSource: string;
  readonly nonce: string;
}

/** The page runs one script, and can reach nothing but its own styles and font. */
export function pageHtml({ script, styles, cspSource, nonce }: PageParts): string {
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${cspSource}`,
    `font-src ${cspSource}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Plan</title>
    <link rel="stylesheet" href="${styles}" />
  </head>
  <body>
    <div id="root"></div>
    <script nonce="${nonce}" src="${script}"></script>
  </body>
</html>`;
}
