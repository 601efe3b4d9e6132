import type { ClientCapabilities, Connection } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { createNodeHost } from "../node/host";
import { rulePagePath } from "../node/installation";
import type { SchemaStore } from "../node/schema-store";
import { familyOf } from "../rules/rule";
import type { Finding } from "../workspace/findings";
import { DEFAULT_SETTINGS, type Settings, severitySetFor } from "../workspace/settings";
import { Workspace } from "../workspace/workspace";
import { Documents } from "./documents";
import { peerServes, REPORTED_BY_PEERS } from "./peers";
import { DEFAULT_PREFERENCES, type Preferences } from "./preferences";
import { type ClientChoices, schemaStoreFor, workspaceOptionsFor } from "./workspace-options";

interface SessionState extends ClientChoices {
  readonly preferences: Preferences;
}

/** What the handlers of one connection share. */
export class Session {
  readonly documents = new Documents();
  readonly workspace: Workspace;
  capabilities: ClientCapabilities = {};
  schemas: SchemaStore | undefined;
  state: SessionState = {
    roots: [],
    settings: DEFAULT_SETTINGS,
    preferences: DEFAULT_PREFERENCES,
    environment: {},
  };

  constructor(readonly connection: Connection) {
    this.workspace = new Workspace(createNodeHost((message) => connection.console.error(message)));
  }

  /** The settings that the rules run with. */
  get settings(): Settings {
    return this.state.settings;
  }

  hasPeerFor(uri: string): boolean {
    return peerServes(this.state.environment, uri, this.documents.get(uri)?.languageId);
  }

  /** A peer reports the same in that file, and the user has given the rule no severity. */
  leavesToPeer(ruleId: string, path: string): boolean {
    const isShared = [ruleId, familyOf(ruleId)].some((name) => REPORTED_BY_PEERS.includes(name));
    if (!isShared || severitySetFor(this.settings, ruleId) !== undefined) return false;
    return this.hasPeerFor(this.documents.uriOf(path));
  }

  /** A module's findings, without those that a peer shows. */
  check(folder: string): Finding[] {
    return this.workspace
      .check(folder)
      .filter(({ rule, file }) => !this.leavesToPeer(rule.id, file.path));
  }

  update(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change };
    const logError = (message: string): void => this.workspace.host.logError(message);
    this.schemas = schemaStoreFor(this.state, logError, this.schemas);
    this.workspace.configure(workspaceOptionsFor(this.state, this.schemas));
  }

  findingsIn(uri: string): Finding[] {
    const path = this.documents.pathOf(uri);
    return this.check(this.documents.folderOf(uri)).filter(({ file }) => file.path === path);
  }

  pageUri(ruleId: string): string {
    const link = this.state.environment.pageLink?.replace("{rule}", encodeURIComponent(ruleId));
    return link ?? URI.file(rulePagePath(ruleId)).toString();
  }
}
