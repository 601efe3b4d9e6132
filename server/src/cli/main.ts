import { Command, CommanderError, Option } from "commander";
import { version } from "../../../package.json";
import { check, FORMATS } from "./check";
import { explain } from "./explain";
import { fix } from "./fix";
import { EXIT, printable } from "./output";

function withAnalysisOptions(command: Command): Command {
  const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  return command
    .argument("[paths...]", "folders to search for modules, or files", ["."])
    .option("--since <revision>", "compare with a git revision, to find edits that plan nothing")
    .option("--terraform-version <version>", "judge by this Terraform")
    .option("--opentofu-version <version>", "judge by this OpenTofu")
    .option("--provider-version <name=version>", "judge by this provider; may be repeated", collect)
    .option(
      "--severity <rule=level>",
      "error, warning, info, hint or off; may be repeated",
      collect,
    );
}

const program = new Command("faultline")
  .description("Finds the Terraform mistakes that pass terraform validate.")
  .version(version)
  .exitOverride();

withAnalysisOptions(program.command("check"))
  .description("report problems; exit 1 if there is an error or a warning")
  .addOption(
    new Option("--format <format>", "how to print them")
      .choices(Object.keys(FORMATS))
      .default("text"),
  )
  .option("--exit-zero", "exit 0 whatever is found")
  .action(check);

withAnalysisOptions(program.command("fix"))
  .description("apply fixes until none is left, and print any manual step")
  .option("--unsafe", "also apply fixes that can change a plan or an address")
  .option("--diff", "print the changes, and write nothing")
  .action(fix);

program
  .command("explain")
  .description("print a rule's page, or list the rules")
  .argument("[rule]")
  .action(explain);

program
  .command("lsp")
  .description("run the language server")
  .option("--stdio", "talk over standard input and output, which is the default")
  .addOption(new Option("--clientProcessId <pid>").hideHelp())
  .action(async () => {
    const { startServer } = await import("../lsp/server");
    startServer();
  });

// A reader such as `head` may close the pipe before we are done.
process.stdout.on("error", () => process.exit());

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.clean : EXIT.failed;
    return;
  }
  console.error(`faultline: ${printable(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = EXIT.failed;
});
