import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { textRedactor } from "../../server/src/features/plan-review";
import { memoryWorkspace, ROOT } from "../support/memory-host";
import { entry, planOf, planText, reviewOf, shownAt, unchanged } from "./plans";

const base64 = (text: string) => Buffer.from(text).toString("base64");
const hex = (text: string) => Buffer.from(text).toString("hex");
const literal = (value: unknown) => ({ constant_value: value });
const configured = (root: object, more = {}) => ({ configuration: { root_module: root, ...more } });
const holder = (value: unknown) =>
  entry("acme_key.k", "create", { after: { value }, after_sensitive: { value: true } });

/** A root variable with no mark, of which a module's sensitive variable is given what `references` name. */
function passed(value: unknown, ...references: string[]) {
  const call = {
    expressions: { v: { references } },
    module: { variables: { v: { sensitive: true } } },
  };
  return { variables: { w: { value } }, ...configured({ module_calls: { m: call } }) };
}

type Parts = { changes?: object[]; action_invocations?: object[] } & Record<string, unknown>;

/** Each way in which a plan says that a value is secret. */
const ORIGINS: Record<string, (secret: string) => Parts> = {
  "a mask": (secret) => ({ changes: [holder(secret)] }),
  "a mask over a block": (secret) => ({ changes: [holder([{ deep: { er: secret } }])] }),
  "a secret map's key": (secret) => ({ changes: [holder({ [secret]: 1 })] }),
  "the other side's mask": (secret) => ({
    changes: [
      entry("acme_key.k", "update", {
        before: { value: secret },
        after: { value: "new" },
        after_sensitive: { value: true },
      }),
    ],
  }),
  "a schema": (secret) => ({ changes: [unchanged("random_password.p", { result: secret })] }),
  drift: (secret) => ({
    resource_drift: [
      entry("acme_key.k", "delete", { before: { a: secret }, before_sensitive: true }),
    ],
  }),
  "the prior state": (secret) => {
    const resources = [
      {
        address: "data.acme_key.k",
        mode: "data",
        values: { a: secret },
        sensitive_values: { a: true },
      },
    ];
    return { prior_state: { values: { root_module: { child_modules: [{ resources }] } } } };
  },
  "an old output": (secret) => ({
    prior_state: { values: { outputs: { o: { sensitive: true, value: secret } } } },
  }),
  "a variable": (secret) => ({
    variables: { v: { value: secret } },
    ...configured({ variables: { v: { sensitive: true } } }),
  }),
  "a module's variable": (secret) => passed(secret, "var.w"),
  "an object that a module's variable takes whole": (secret) =>
    passed({ logins: [{ phrase: secret }] }, "var.w"),
  "an element that a module's variable takes": (secret) =>
    passed({ "a.b": [secret] }, 'var.w["a.b"][0]', 'var.w["a.b"]', "var.w"),
  "an action's mask": (secret) => ({
    action_invocations: [{ config_values: { a: secret }, config_sensitive: { a: true } }],
  }),
  "a write-only argument": (secret) =>
    configured({
      resources: [{ address: "acme_db.d", expressions: { login: [{ pass_wo: literal(secret) }] } }],
    }),
  "a provider's credential": (secret) =>
    configured(
      {},
      {
        provider_config: { acme: { expressions: { auth: [{ client_secret: literal(secret) }] } } },
      },
    ),
};

const DISGUISES: ((secret: string) => string)[] = [
  (secret) => secret,
  (secret) => `postgres://app:${secret}@db/x`,
  (secret) => JSON.stringify({ password: secret }),
  (secret) => JSON.stringify([JSON.stringify([secret])]),
  (secret) => `?key=${new URLSearchParams({ a: secret }).toString()}`,
  (secret) => JSON.stringify(secret.toUpperCase()),
  base64,
  (secret) => `Basic ${base64(`user:${secret}`)}`,
  (secret) => `x ${base64(`us:${secret}!`)}`,
  (secret) => base64(base64(JSON.stringify({ secret }))),
  hex,
  (secret) => `0x${hex(`user:${secret}`).toUpperCase()}`,
  (secret) => base64(hex(secret)),
  (secret) => hex(base64(secret)),
];

const key = (text: string) => `[${JSON.stringify(text)}]`;

/** Each place where a review shows text from the plan. */
const PLACES: ((text: string) => Parts)[] = [
  (text) => ({ changes: [entry("acme_a.b", "create", { after: { a: [{ b: text }] } })] }),
  (text) => ({
    changes: [
      entry("acme_a.b", "delete create", {
        before: { tags: { [text]: 1 } },
        replace_paths: [["tags", text]],
      }),
    ],
  }),
  (text) => ({
    changes: [entry(`module.m${key(text)}.acme_a.b${key(text)}`, "create", {}, { type: "acme_a" })],
  }),
  (text) => ({
    changes: [
      entry(
        "acme_a.b",
        "no-op",
        { importing: { id: text } },
        { previous_address: `acme_a.b${key(text)}` },
      ),
    ],
  }),
  (text) => ({
    changes: [0, 1].map((index) =>
      entry(
        `acme_a.b${key(text + "-".repeat(index))}`,
        "no-op",
        { before: { id: text } },
        { type: "acme_a" },
      ),
    ),
  }),
  (text) => ({ output_changes: { o2: { actions: ["create"], after: { [text]: text } } } }),
  (text) => ({
    checks: [
      { address: { to_display: `acme_a.b${key(text)}` }, problems: [{ message: `Not ${text}.` }] },
    ],
  }),
  (text) => ({ action_invocations: [{ address: `action.a.b${key(text)}` }] }),
  // Terraform's own fields.
  (text) => ({ changes: [entry("acme_a.b", "delete", {}, { action_reason: text })] }),
  (text) => ({ changes: [entry("acme_a.b", "delete", {}, { deposed: text })] }),
  (text) => ({ changes: [entry("acme_a.b", "", { actions: ["create", text] })] }),
  (text) => ({ checks: [{ address: { to_display: "check.c" }, status: text }] }),
];

const CORE = "FAKE-0123456789-abcdef";

/** The text, and whatever any part of it says as base64 or hex. */
function readingsOf(text: string, depth = 2): string[] {
  const runs = depth === 0 ? [] : (text.match(/[\w+/]{12,}/g) ?? []);
  const decoded = runs.flatMap((run) =>
    (["base64", "hex"] as const).flatMap((encoding) =>
      [0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), encoding).toString("latin1")),
    ),
  );
  return [text, ...decoded.flatMap((each) => readingsOf(each, depth - 1))];
}

function shows(...parts: Parts[]): boolean {
  const changes = parts.flatMap((part) => part.changes ?? []);
  const invocations = {
    action_invocations: parts.flatMap((part) => part.action_invocations ?? []),
  };
  const review = reviewOf(planOf(changes, Object.assign({}, ...parts, invocations) as object));
  return readingsOf(JSON.stringify(review)).some((text) => /FAKE-0123|6789-abcdef/i.test(text));
}

describe.each(Object.entries(ORIGINS))("a secret known from %s", (_, origin) => {
  it("is hidden wherever and however it turns up", () => {
    const edge = fc.string({
      unit: fc.constantFrom("😀", ...'a1 "\\/&=+é\n<'.split("")),
      maxLength: 3,
    });
    const cases = fc.tuple(edge, edge, fc.constantFrom(...DISGUISES), fc.constantFrom(...PLACES));
    const property = fc.property(cases, ([start, end, disguise, place]) => {
      const secret = start + CORE + end;
      expect(shows(place(disguise(secret)))).toBe(true);
      expect(shows(origin(secret), place(disguise(secret)))).toBe(false);
    });
    fc.assert(property, { seed: 5, numRuns: 40 });
  });
});

describe("the view", () => {
  const beside = (secret: unknown, after: object, more = {}) =>
    reviewOf(planOf([holder(secret), entry("acme_a.b", "create", { after })], more)).changes;

  it.each([true, 1, "1", "on", "true", "none"])("is not shredded by the secret %j", (secret) => {
    const [own, other] = beside(secret, { a: true, b: "1", c: "on none, true 1" });
    expect(shownAt(own.after, "value")).toEqual({ secret: 0 });
    expect(other.after).toEqual({
      entries: [
        ["a", true],
        ["b", "1"],
        ["c", "on none, true 1"],
      ],
    });
  });

  it.each([
    ["hunter", "xhunterx", "x(sensitive 1)x"],
    ["k9x2", "ak9x2b 1k9x23", "a(sensitive 1)b 1(sensitive 1)3"],
    ["admin", "admin01, administrator", "(sensitive 1)01, administrator"],
    ["4711", "pin4711x 147110", "pin(sensitive 1)x 147110"],
  ])("loses the short secret %s in %j, unless it may be there by chance", (secret, a, shown) => {
    const [, { after }] = beside(secret, { a, [secret]: secret });
    expect(shownAt(after, "a")).toBe(shown);
    expect(shownAt(after, secret)).toEqual({ secret: 0 });
  });

  it.each([
    ["indented", (text: string) => text.replaceAll("\n", "\n    ")],
    ["dedented", (text: string) => text.replaceAll("  ", "")],
    ["joined", (text: string) => text.replaceAll("\n", " ")],
    ["wrapped", (text: string) => text.replace(/.{5}/g, "$&\r\n\t")],
    [
      "indented and escaped",
      (text: string) => JSON.stringify(text.replaceAll("\n", "\n\t")).slice(1, -1),
    ],
  ])("loses a secret of several lines that is %s", (_, reshape) => {
    const secret = 'open "the" door\n  with this\nword';
    const [, { after }] = beside(secret, { a: `key: |\n  ${reshape(secret)}\nnext: 1` });
    expect(shownAt(after, "a")).toBe("key: |\n  (sensitive 1)\nnext: 1");
  });

  it("loses the text that a secret in hex stands for", () => {
    const [, { after }] = beside(hex("FAKE-bytes"), { a: "x FAKE-bytes" });
    expect(shownAt(after, "a")).toBe("x (sensitive 1)");
  });

  it("keeps the plain words and numbers of an object that a sensitive variable is given", () => {
    const value = { region: "westeurope", port: 5432, password: "swordfish" };
    const plan = planOf([entry("acme_a.b", "create", { after: value })], passed(value, "var.w"));
    expect(reviewOf(plan).changes[0].after).toEqual({
      entries: [
        ["password", { secret: 0 }],
        ["port", { number: "5432" }],
        ["region", "westeurope"],
      ],
    });
  });

  it("keeps Terraform's own words, even where a secret is one of them", () => {
    const action_reason = "delete_because_each_key";
    const changes = [
      holder(["delete", "fail"]),
      entry("acme_a.b", "delete", {}, { action_reason }),
    ];
    const review = reviewOf(planOf(changes, { checks: [{ status: "fail" }] }));
    expect(review.changes[1]).toMatchObject({
      steps: ["delete"],
      reason: "its key is not in for_each",
    });
    expect(review.checks).toMatchObject([{ status: "fail" }]);
  });

  it("loses a secret before a code is put in words", () => {
    const secret = "FAKE_snake_camelCase";
    const trigger = { triggering_resource_address: "acme_a.b", action_trigger_event: secret };
    const action_invocations = [{ address: "action.a.b", lifecycle_action_trigger: trigger }];
    const changes = [
      holder(secret),
      entry("acme_a.b", "delete", {}, { action_reason: `as_${secret}` }),
    ];
    const review = reviewOf(planOf(changes, { action_invocations }));
    expect(review.changes[1].reason).toBe("as (sensitive 1)");
    expect(review.notes).toEqual([
      { message: "The apply also invokes action.a.b: (sensitive 1) of acme_a.b." },
    ]);
  });

  it("hides a copy of even a boolean, which Terraform leaves unmarked", () => {
    const values = { input: true, output: true };
    const plan = planOf([
      entry("terraform_data.a", "delete", { before: values, before_sensitive: { input: true } }),
    ]);
    expect(shownAt(reviewOf(plan).changes[0].before, "output")).toEqual({ secret: 0 });
  });

  it("still tells that a secret has changed, and keeps addresses apart", () => {
    const echo = reviewOf(planText("sensitive-update")).changes.find(({ resource }) =>
      resource.endsWith("echo"),
    );
    expect([shownAt(echo?.before, "input"), shownAt(echo?.after, "input")]).toEqual([
      { secret: 0 },
      { secret: 1 },
    ]);
    const keys = ["FAKE-first", "FAKE-second"];
    const { changes } = reviewOf(
      planOf([holder(keys), ...keys.map((each) => entry(`acme_a.b${key(each)}`, "create"))]),
    );
    expect(changes.slice(1).map(({ address }) => address)).toEqual([
      'acme_a.b["(sensitive 1)"]',
      'acme_a.b["(sensitive 2)"]',
    ]);
  });

  it("keeps a resource readable that a sensitive output holds whole", () => {
    const values = { id: "/things/one", location: "westeurope", primary_access_key: "FAKE-key" };
    const output_changes = { all: { actions: ["create"], after: values, after_sensitive: true } };
    const [{ after }] = reviewOf(
      planOf([unchanged("acme_a.b", values)], { output_changes }),
    ).changes;
    expect(after).toEqual({
      entries: [
        ["id", "/things/one"],
        ["location", "westeurope"],
        ["primary_access_key", { secret: 0 }],
      ],
    });
  });

  it("keeps a name readable that lies in a masked set and is written openly", () => {
    const resources = [{ address: "acme_a.b", expressions: { name: literal("web-app") } }];
    const [, { after }] = beside(
      [{ host: "web-app", pass: "FAKE-pass" }],
      { a: "web-app", b: "FAKE-pass" },
      configured({ resources }),
    );
    expect(after).toEqual({
      entries: [
        ["a", "web-app"],
        ["b", { secret: 0 }],
      ],
    });
  });

  it("keeps a resource's name readable that a masked block repeats", () => {
    const after = { id: "/vms/vm-Web-001", name: "vm-Web-001", profile: [{ host: "vm-Web-001" }] };
    const plan = planOf([
      entry("acme_vm.a", "create", { after, after_sensitive: { profile: true } }),
    ]);
    expect(shownAt(reviewOf(plan).changes[0].after, "id")).toBe(after.id);
  });

  it("loses an unmarked credential, but not what points to one", () => {
    const pointers = { a_password: "arn:aws:ssm:eu:1:A-1", b_password: "DB_PASSWORD" };
    const after = { env: { DB_PASSWORD: "FAKE-in-a-map" }, copy: "x FAKE-given", ...pointers };
    const variables = { db: { value: { password: "FAKE-given" } } };
    const review = reviewOf(planOf([entry("acme_a.b", "create", { after })], { variables }));
    expect(JSON.stringify(review)).not.toContain("FAKE-");
    for (const [name, text] of Object.entries(pointers))
      expect(shownAt(review.changes[0].after, name)).toBe(text);
  });

  it("loses a secret whose line ends were changed", () => {
    const [, { after }] = beside("FAKE-a b\nc d", { a: "FAKE-a b\r\nc d" });
    expect(shownAt(after, "a")).toHaveProperty("secret");
  });

  it("loses what looks generated in a secret document or list, whatever its name", () => {
    const secrets = ['{"site":"shop-production-1","z":"FAKE-in-a-field"}', "FAKE-first-part,other"];
    const [, { after }] = beside(secrets, {
      a: "shop-production-1 FAKE-in-a-field FAKE-first-part",
    });
    expect(shownAt(after, "a")).toMatch(/^shop-production-1 \(sensitive \d\) \(sensitive \d\)$/);
  });

  it("loses the password of a secret document, and the lines of a key", () => {
    const secrets = [
      '{"region":"westeurope","password":"FAKE-inner"}',
      "-----\nFAKE-line-of-a-private-key\n-----",
    ];
    const [, { after }] = beside(secrets, {
      a: "westeurope FAKE-inner",
      b: "key: |\n  FAKE-line-of-a-private-key",
    });
    expect(after).toEqual({
      entries: [
        ["a", "westeurope (sensitive 1)"],
        ["b", "key: |\n  (sensitive 2)"],
      ],
    });
  });
});

it("goes by schemas and names in a plan of 0.12, which has no masks", () => {
  const changes = [
    entry(
      "aws_db_instance.d",
      "create",
      { after: { password: "FAKE-by-schema" } },
      { provider_name: "aws.west" },
    ),
    entry(
      "acme_user.u",
      "create",
      { after: { api_token: "FAKE-by-name", note: "FAKE-by-schema" } },
      { provider_name: "acme" },
    ),
  ];
  expect(
    JSON.stringify(
      reviewOf(planOf(changes, { format_version: "0.1", terraform_version: "0.12.31" })),
    ),
  ).not.toContain("FAKE-");
});

describe("free text", () => {
  const files = {
    "main.tf": `
      variable "a" {
        type      = number
        sensitive = true
      }
      variable "b" {
        ephemeral = true
        default   = "FAKE-default"
      }
      locals { c = sensitive("FAKE-marked") }
      provider "aws" { secret_key = "FAKE-provider" }
      terraform {
        backend "http" { password = "FAKE-backend" }
      }
      resource "aws_db_instance" "d" {
        count    = 0
        password = "FAKE-argument"
      }
      module "m" {
        source = "./m"
        e      = "FAKE-passed"
      }`,
    "m/main.tf": 'variable "e" { sensitive = true }',
    "prod.tfvars": 'a = "FAKE-misfit"',
  };
  const source = { workspace: memoryWorkspace(files), folder: ROOT };

  it.each(["default", "marked", "provider", "backend", "argument", "passed", "misfit", "typed"])(
    "loses FAKE-%s",
    (name) => {
      const redact = textRedactor(source, "not a plan", [{ name: "b", text: "FAKE-typed" }]);
      expect(redact(`Error: "FAKE-${name}" is wrong`)).toBe('Error: "(sensitive 1)" is wrong');
    },
  );

  it("loses the plan's secrets too", () => {
    expect(textRedactor(source)("id=FAKE-generated")).toBe("id=FAKE-generated");
    expect(textRedactor(source, planText("sensitive-update"))("id=FAKE-generated")).toBe(
      "id=(sensitive 1)",
    );
  });
});
