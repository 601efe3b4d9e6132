/** OpenTofu's extension gives the same files language ids of its own. */
const LANGUAGES = ["terraform", "terraform-vars", "opentofu", "opentofu-vars"];

/** By path too, in case another extension has claimed the file. Old revisions in a diff are left out. */
export const SELECTOR = [
  { scheme: "file", pattern: "**/*.{tf,tofu,tfvars}" },
  ...LANGUAGES.flatMap((language) => [
    { scheme: "file", language },
    { scheme: "untitled", language },
  ]),
];
