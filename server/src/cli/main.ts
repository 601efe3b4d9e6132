import { Command, CommanderError, Option } from "commander";
import { isAbsolute } from "pathe";
import { version } from "../../../package.json";
import { messageOf } from "../common/wording";
import type { GivenInput } from "../modules/scenario";
import { WriteError } from "../node/write-files";
import { writeBaseline } from "./baseline";
import { check, FORMATS } from "./check";
import { explain } from "./explain";
import { fix } from "./fix";
import { varFileInput, varInput } from "./inputs";
import { carryOut, type Outcome } from "./outcome";
import { displayPath, EXIT, printable } from "./output";
import { plan, PLAN_FORMATS } from "./plan";
import { preview, PREVIEW_FORMATS } from "./preview";

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Those that `plan` takes too. It has its variables and its Terraform version from the plan. */
const OPTIONS = {
  config: new Option("--config <path>", "use this file in place of each .faultline.yaml"),
  workspace: new Option("--workspace <name>", "the value of terraform.workspace"),
  providerVersion: new Option(
    "--provider-version <name=version>",
    "judge by this provider; may be repeated",
  ).argParser(collect),
  since: new Option(
    "--since <revision>",
    "take a git revision to be deployed, and judge the edits since",
  ),
  schemas: new Option(
    "--provider-schemas <path>",
    "use the saved output of terraform providers schema -json; may be repeated",
  ).argParser(collect),
  severity: new Option(
    "--severity <rule=level>",
    "error, warning, info, hint or off; may be repeated",
  ).argParser(collect),
};

function withModuleOptions(command: Command): Command {
  // Terraform lets the later of --var and --var-file win, so both go into one list.
  const give = (input: GivenInput): void => {
    const earlier = (command.getOptionValue("given") ?? []) as GivenInput[];
    command.setOptionValue("given", [...earlier, input]);
  };
  return command
    .addOption(OPTIONS.config)
    .option("--var <name=value>", "give a variable a value; may be repeated", (text) =>
      give(varInput(text)),
    )
    .option("--var-file <path>", "read variables from a file; may be repeated", (path) =>
      give(varFileInput(path)),
    )
    .option("--environment <name>", "take only this one of the environments that are found")
    .addOption(OPTIONS.workspace)
    .option("--terraform-version <version>", "judge by this Terraform")
    .option("--opentofu-version <version>", "judge by this OpenTofu")
    .addOption(OPTIONS.providerVersion);
}

function withAnalysisOptions(command: Command): Command {
  return withModuleOptions(command)
    .argument("[paths...]", "folders to search for modules, or files", ["."])
    .option("--baseline <path>", "the file of accepted findings")
    .addOption(OPTIONS.since)
    .addOption(OPTIONS.schemas)
    .addOption(OPTIONS.severity);
}

function formatOption(formats: readonly string[]): Option {
  return new Option("--format <format>", "how to print it").choices(formats).default("text");
}

function run<Arguments extends unknown[]>(
  command: (...args: Arguments) => Outcome | Promise<Outcome>,
): (...args: Arguments) => Promise<void> {
  return async (...args) => carryOut(await command(...args));
}

/** The help or the version, once it is asked for. */
let answer = "";

const program = new Command("faultline")
  .description("Finds the Terraform mistakes that pass terraform validate.")
  .version(version)
  .configureOutput({ writeOut: (text) => (answer += text) })
  .exitOverride();

withAnalysisOptions(program.command("check"))
  .description("report problems; exit 1 if there is an error or a warning")
  .addOption(formatOption(Object.keys(FORMATS)))
  .option("--exit-zero", "exit 0 whatever is found")
  .option("--no-baseline", "report accepted findings too")
  .option("--changed", "check only the modules that the named and the staged files bear on")
  .action(run(check));

withAnalysisOptions(program.command("fix"))
  .description("apply fixes until none is left, and print any manual step")
  .option("--unsafe", "also apply fixes that can change a plan or an address")
  .option("--diff", "print the changes, and write nothing")
  .option("--no-baseline", "fix accepted findings too")
  .action(run(fix));

withAnalysisOptions(program.command("baseline"))
  .description("accept the present findings, so that check fails only on new ones")
  .option("--prune", "only remove the entries whose findings are gone")
  .action(run(writeBaseline));

withModuleOptions(program.command("preview"))
  .description(
    "print what a root module makes, or what edits change, with no Terraform and no state",
  )
  .argument("[folder]", "the root module, or a Terragrunt unit", ".")
  .addOption(OPTIONS.since)
  .addOption(OPTIONS.schemas)
  .addOption(formatOption(PREVIEW_FORMATS))
  .action(run(preview));

program
  .command("plan")
  .description("review a real plan; exit 1 if there is an error or a warning")
  .argument("<plan>", 'what "terraform show -json tfplan" printed, or - for standard input')
  .argument("[folder]", "the root module that was planned, to check the plan against its source")
  .addOption(formatOption(Object.keys(PLAN_FORMATS)))
  .option("--exit-zero", "exit 0 whatever is found")
  .addOption(OPTIONS.severity)
  .addOption(OPTIONS.since)
  .addOption(OPTIONS.schemas)
  .addOption(OPTIONS.config)
  .addOption(OPTIONS.workspace)
  .addOption(OPTIONS.providerVersion)
  .action(run(plan));

program
  .command("explain")
  .description("print a rule's page, or list the rules")
  .argument("[rule]")
  .action(run(explain));

const lsp = program
  .command("lsp")
  .description("run the language server")
  .option("--stdio", "talk over standard input and output, which is the default")
  .addOption(new Option("--clientProcessId <pid>").hideHelp());

export async function runCommand(serve: () => Promise<void>): Promise<void> {
  lsp.action(serve);
  await program.parseAsync().catch(finishParsing).catch(reportFailure);
}

/** Commander throws where it would exit, having told of any mistake in the arguments. */
function finishParsing(error: unknown): Promise<void> {
  if (!(error instanceof CommanderError)) throw error;
  return carryOut({ output: answer, exitCode: error.exitCode === 0 ? EXIT.clean : EXIT.failed });
}

function reportFailure(error: unknown): void {
  for (const cause of error instanceof AggregateError ? (error.errors as unknown[]) : [error])
    console.error(`faultline: ${printable(describeFailure(cause))}`);
  process.exitCode = EXIT.failed;
}

function describeFailure(error: unknown): string {
  if (!(error instanceof WriteError)) return messageOf(error);
  const { target, reason } = error;
  const name = isAbsolute(target) ? displayPath(target) : target;
  return `${name} could not be written: ${reason}. No file was changed.`;
}
