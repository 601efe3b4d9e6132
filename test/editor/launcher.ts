#!/usr/bin/env -S node --import tsx
// Stands in for VS Code's executable: takes the arguments that @vscode/test-electron passes,
// runs the suite in code-server, and exits with the suite's code.
import { parseArgs } from "node:util";
import type { Page } from "playwright-core";
import { folderUrl, launchBrowser, newPage } from "../support/browser";
import { startCodeServer, type CodeServer } from "../support/code-server";

/** Mocha times each test. This catches an editor that never gets as far as Mocha. */
const DEADLINE_MINUTES = 10;

/** What the workbench logs on every run, in among Mocha's lines. */
const CHATTER =
  /connection token|a socket|grace-time|Service Worker|additional builtin|workbench contribution/;

const { values, positionals } = parseArgs({ strict: false });

function suiteUrl(server: CodeServer): URL {
  const [folder] = positionals;
  if (!folder) throw new Error("The launcher needs a folder to open.");

  const payload = ["extensionDevelopmentPath", "extensionTestsPath"].map((option) => {
    const path = values[option];
    if (typeof path !== "string") throw new Error(`The launcher needs --${option}=PATH.`);
    return [option, `vscode-remote://${server.url.host}${encodeURI(path)}`];
  });
  const url = folderUrl(server, folder);
  url.searchParams.set("payload", JSON.stringify(payload));
  return url;
}

function printLog(_level: string, args: unknown[]): void {
  if (!CHATTER.test(String(args[0]))) console.log(...args);
}

/** The workbench reports through these two functions, where the page has them. */
function runSuite(page: Page, url: URL): Promise<number> {
  return new Promise((resolve, reject) => {
    const giveUp = (reason: string) => () => reject(new Error(`The editor ${reason}.`));
    setTimeout(giveUp(`took over ${DEADLINE_MINUTES} minutes`), DEADLINE_MINUTES * 60_000).unref();
    page.once("crash", giveUp("crashed"));
    page.once("close", giveUp("was closed"));

    async function load(): Promise<void> {
      await page.exposeFunction("codeAutomationLog", printLog);
      await page.exposeFunction("codeAutomationExit", resolve);
      await page.goto(url.href);
    }
    load().catch(reject);
  });
}

async function main(): Promise<void> {
  const browser = await launchBrowser();
  let server: CodeServer | undefined;
  try {
    server = await startCodeServer();
    process.exitCode = await runSuite(await newPage(browser), suiteUrl(server));
  } finally {
    await browser.close();
    await server?.stop();
  }
}

void main();
