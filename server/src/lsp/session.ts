import type { ClientCapabilities, Connection } from "vscode-languageserver";
import { URI } from "vscode-uri";
import type { RootInputs } from "../modules/project";
import { createNodeHost } from "../node/host";
import { rulePagePath } from "../node/installation";
import { SchemaStore } from "../node/schema-store";
import type { Finding } from "../workspace/findings";
import { DEFAULT_SETTINGS, type Settings } from "../workspace/settings";
import { Workspace } from "../workspace/workspace";
import { diskPathOf, Documents } from "./documents";
import type { Environment } from "./protocol";

interface SessionState {
  readonly roots: readonly string[];
  readonly settings: Settings;
  readonly environment: Environment;
}

/** What the handlers of one connection share. */
export class Session {
  readonly documents = new Documents();
  readonly workspace: Workspace;
  capabilities: ClientCapabilities = {};
  schemas: SchemaStore | undefined;
  state: SessionState = { roots: [], settings: DEFAULT_SETTINGS, environment: {} };

  constructor(readonly connection: Connection) {
    this.workspace = new Workspace(createNodeHost((message) => connection.console.error(message)));
  }

  /** The settings that the rules run with. */
  get settings(): Settings {
    const { settings, environment } = this.state;
    if (!environment.hasPeer) return settings;
    return { ...settings, severities: { syntax: "off", ...settings.severities } };
  }

  update(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change };
    const { roots, environment } = this.state;
    const since = environment.isUntrusted ? undefined : "HEAD";
    const picked = Object.entries(environment.varFiles ?? {}).map(
      ([folder, file]): [string, RootInputs] => [
        diskPathOf(folder),
        { explicit: [{ varFile: diskPathOf(file) }] },
      ],
    );
    const inputs = new Map(picked);
    const schemaFolder = environment.schemaFolder && diskPathOf(environment.schemaFolder);
    if (this.schemas?.folder !== schemaFolder) {
      const logError = (message: string): void => this.workspace.host.logError(message);
      this.schemas = schemaFolder ? new SchemaStore(schemaFolder, logError) : undefined;
    }
    const { schemas } = this;
    this.workspace.configure({
      roots,
      settings: this.settings,
      since,
      inputs: (folder) => inputs.get(folder),
      installed:
        schemas && (({ locked }) => locked && schemas.find(locked.address, locked.version)),
    });
  }

  findingsIn(uri: string): Finding[] {
    const path = this.documents.pathOf(uri);
    return this.workspace
      .check(this.documents.folderOf(uri))
      .filter(({ file }) => file.path === path);
  }

  pageUri(ruleId: string): string {
    const link = this.state.environment.pageLink?.replace("{rule}", encodeURIComponent(ruleId));
    return link ?? URI.file(rulePagePath(ruleId)).toString();
  }
}
