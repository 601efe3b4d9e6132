const REGISTRY_ADDRESS =
  /^(?:(registry\.terraform\.io|registry\.opentofu\.org)\/)?([\w-]+\/[\w-]+\/[a-z\d]+)(?:\/\/(.+))?$/;
const GIT_ADDRESS =
  /^(?:git::)?(?:(?:https?|ssh):\/\/)?(?:[^@/]+@)?([\w-]+(?:\.[\w-]+)+)(?::(\d+)(?=\/))?[:/](.+?)(?:\.git)?(?:\/\/(.*))?$/;

/** How each host spells the way from a repository to a folder at a revision. */
const TREE_PATHS = new Map([
  ["github.com", "tree"],
  ["gitlab.com", "-/tree"],
  ["bitbucket.org", "src"],
]);

/** The web page of a module in a public registry or in git. `version` is a registry's, if one is known. */
export function sourcePage(source: string, version: string | undefined): string | undefined {
  return registryPage(source, version) ?? repositoryPage(source);
}

function registryPage(source: string, version = "latest"): string | undefined {
  const [, host, name, folder = ""] = REGISTRY_ADDRESS.exec(source) ?? [];
  if (name === undefined) return undefined;
  const submodule = /^modules\/([\w-]+)\/?$/.exec(folder)?.[1];
  if (host === "registry.opentofu.org") {
    const release = version === "latest" ? version : `v${version}`;
    const page = `https://search.opentofu.org/module/${name}/${release}`;
    return submodule ? `${page}/submodule/${submodule}` : page;
  }
  const page = `https://registry.terraform.io/modules/${name}/${version}`;
  return submodule ? `${page}/submodules/${submodule}` : page;
}

/** Leaves out any user, password or key that the source holds. */
function repositoryPage(source: string): string | undefined {
  const [address = "", query = ""] = source.split("?");
  const [, host, port, path, subfolder = ""] = GIT_ADDRESS.exec(address) ?? [];
  if (host === undefined || path === undefined) return undefined;
  if (!/^(git::|git@|github\.com\/|bitbucket\.org\/)/.test(address)) return undefined;
  const tree = TREE_PATHS.get(host);
  if (tree === undefined) {
    // Nothing says where a host that is reached by SSH has its pages.
    const origin = port ? `${host}:${port}` : host;
    return address.startsWith("git::https://") ? `https://${origin}/${encoded(path)}` : undefined;
  }
  // GitHub's short form takes a folder after one slash too.
  const parts = path.split("/");
  const length = host === "github.com" ? 2 : parts.length;
  const repository = `https://${host}/${encoded(parts.slice(0, length).join("/"))}`;
  const folder = [...parts.slice(length), subfolder].filter(Boolean).join("/");
  const ref = /(?:^|&)ref=([^&]+)/.exec(query)?.[1];
  if (ref === undefined && folder === "") return repository;
  return [repository, tree, encoded(ref ?? "HEAD"), encoded(folder)].filter(Boolean).join("/");
}

function encoded(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}
