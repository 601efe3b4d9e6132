/** The main bundle's entry. Each of its three parts is loaded only by a run that needs it. */
import type { Script } from "node:vm";
import { JOB_COMMAND } from "./node/installation";

/** What editors pass. The command line reads any other, and may then start the server too. */
const SERVER_OPTION = /^--(stdio|clientProcessId=\d+)$/;

/** `uncached` is this bundle, if it had to be compiled from its source. */
export async function run(uncached: Script | undefined): Promise<void> {
  const [command, ...options] = process.argv.slice(2);
  const serve = async (): Promise<void> => {
    const { startServer } = await import("./lsp/server");
    startServer(uncached);
  };
  // A reader such as `head` may close the pipe before we are done.
  process.stdout.on("error", () => process.exit());
  if (command === "lsp" && options.every((option) => SERVER_OPTION.test(option))) {
    await serve();
  } else if (command === JOB_COMMAND) {
    const { runJob } = await import("./lsp/background/job");
    runJob();
  } else {
    const { runCommand } = await import("./cli/main");
    await runCommand(serve);
  }
}
