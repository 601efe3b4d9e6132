import fc from "fast-check";

/**
 * The forms of each sort of expression, apart by " ¦ " or a line break. `‹S›` stands for one of
 * sort S: String, Number, Bool, List, Map, Any; also Type and Format.
 */
export type Grammar = Readonly<Record<string, { readonly leaves: string; readonly forms: string }>>;

export const MODERN_GRAMMAR: Grammar = {
  S: {
    leaves: String.raw`"" ¦ "a" ¦ "b" ¦ "1" ¦ "true" ¦ "a,b" ¦ " Hello World\n" ¦ "é😀" ¦ "team"
      var.name ¦ var.digits ¦ var.nothing ¦ var.secret`,
    forms: `"\${‹S›}-\${‹N›}" ¦ "x:\${‹S›}" ¦ "%{ if ‹B› }\${‹S›}%{ else }no%{ endif }"
      "%{ for e in ‹L› }\${e};%{ endfor }" ¦ upper(‹S›) ¦ lower(‹S›) ¦ title(‹S›) ¦ strrev(‹S›)
      trimspace(‹S›) ¦ chomp(‹S›) ¦ trim(‹S›, ‹S›) ¦ trimprefix(‹S›, ‹S›) ¦ trimsuffix(‹S›, ‹S›)
      substr(‹S›, ‹N›, ‹N›) ¦ replace(‹S›, ‹S›, ‹S›) ¦ replace(‹S›, "/(\\\\w)|$/", "<$1>")
      join(‹S›, ‹L›) ¦ format(‹F›, ‹N›) ¦ format(‹F›, ‹A›) ¦ format("id-%s", ‹S›) ¦ jsonencode(‹A›)
      yamlencode(‹A›) ¦ tostring(‹A›) ¦ coalesce(‹S›, ‹S›) ¦ base64encode(‹S›) ¦ urlencode(‹S›)
      md5(‹S›) ¦ indent(2, ‹S›) ¦ cidrsubnet("10.0.0.0/16", ‹N›, ‹N›) ¦ cidrhost("10.0.0.0/29", ‹N›)
      (‹B› ? ‹S› : ‹N›) ¦ (‹B› ? ‹N› : ‹S›) ¦ try(‹S›, "fallback")`,
  },
  N: {
    leaves: `0 ¦ 1 ¦ 1 ¦ 2 ¦ 3 ¦ (-1) ¦ 0.1 ¦ 2.5 ¦ 7 ¦ 1234567.891 ¦ 1e20 ¦ var.size ¦ var.digits`,
    forms: `(‹N› + ‹N›) ¦ (‹N› - ‹N›) ¦ (‹N› * ‹N›) ¦ (‹N› / ‹N›) ¦ (‹N› % ‹N›) ¦ (-‹N›) ¦ abs(‹N›)
      ceil(‹N›) ¦ floor(‹N›) ¦ min(‹N›, ‹N›) ¦ max(‹N›, ‹N›) ¦ max(‹L›...) ¦ signum(‹N›) ¦ pow(‹N›, 3)
      log(‹N›, ‹N›)
      length(‹S›) ¦ length(‹L›) ¦ length(‹M›) ¦ sum([‹N›, ‹N›]) ¦ tonumber(‹S›) ¦ index(‹L›, ‹A›)
      (‹B› ? ‹N› : ‹N›)`,
  },
  B: {
    leaves: `true ¦ false ¦ var.enabled`,
    forms: `(‹B› && ‹B›) ¦ (‹B› || ‹B›) ¦ (!‹B›) ¦ (‹N› < ‹N›) ¦ (‹N› <= ‹N›) ¦ (‹N› > ‹N›)
      (‹N› >= ‹N›) ¦ (‹A› == ‹A›) ¦ (‹L› == ‹L›) ¦ (‹M› != ‹M›) ¦ (‹S› != ‹S›) ¦ (‹A› != null)
      can(‹A›) ¦ contains(‹L›, ‹S›) ¦ startswith(‹S›, ‹S›) ¦ endswith(‹S›, ‹S›) ¦ issensitive(‹S›)
      strcontains(‹S›, ‹S›) ¦ alltrue([‹B›, ‹B›]) ¦ anytrue([‹B›, ‹B›]) ¦ tobool(‹S›)`,
  },
  L: {
    leaves: `[] ¦ ["b", "a"] ¦ [2, 1, 2] ¦ [1, "a", true] ¦ var.zones ¦ var.none ¦ var.ports ¦ var.rules
      var.absent`,
    forms: `[‹A›] ¦ [‹A›, ‹A›] ¦ [‹S›, ‹S›, ‹N›] ¦ [‹M›, ‹M›] ¦ [‹L›, ‹L›] ¦ tolist(‹L›) ¦ toset(‹L›)
      concat(‹L›, ‹L›) ¦ flatten(‹L›) ¦ distinct(‹L›) ¦ compact(‹L›) ¦ reverse(‹L›) ¦ sort(‹L›)
      slice(‹L›, 0, ‹N›) ¦ chunklist(‹L›, 2) ¦ keys(‹M›) ¦ values(‹M›) ¦ split(‹S›, ‹S›)
      range(‹N›) ¦ setunion(‹L›, ‹L›) ¦ setintersection(‹L›, ‹L›) ¦ setsubtract(‹L›, ‹L›)
      setproduct(‹L›, ‹L›) ¦ coalescelist(‹L›, ‹L›) ¦ formatlist("%v-%v", ‹L›, ‹A›) ¦ ‹A›[*]
      ‹L›[*].name ¦ regexall("[a-z]", ‹S›) ¦ [for k, e in ‹L› : [k, e]] ¦ [for e in ‹M› : e if ‹B›]
      matchkeys(‹L›, ‹L›, ‹L›) ¦ (‹B› ? ‹L› : ‹L›) ¦ (‹B› ? ‹L› : [])`,
  },
  M: {
    leaves: `{} ¦ { a = 1 } ¦ { a = "x", b = true } ¦ { a = null } ¦ var.tags ¦ var.loose`,
    forms: `{ a = ‹A› } ¦ { a = ‹A›, b = ‹A› } ¦ { (‹S›) = ‹A› } ¦ { a = ‹L›, b = ‹L› }
      { a = ‹M›, b = ‹M› } ¦ tomap(‹M›) ¦ merge(‹M›, ‹M›) ¦ merge(‹A›, ‹M›) ¦ zipmap(["a", "b"], ‹L›)
      { for k, e in ‹L› : k => e } ¦ { for e in ‹L› : e => ‹N›... } ¦ transpose({ a = ‹L› })
      (‹B› ? ‹M› : ‹M›) ¦ (‹B› ? ‹M› : {})`,
  },
  A: {
    leaves: `null ¦ ‹S› ¦ ‹N› ¦ ‹B› ¦ ‹L› ¦ ‹M›`,
    forms: `‹S› ¦ ‹S› ¦ ‹N› ¦ ‹N› ¦ ‹B› ¦ ‹L› ¦ ‹L› ¦ ‹M› ¦ ‹M› ¦ ‹L›[0] ¦ ‹M›.a ¦ ‹M›[‹S›] ¦ one(‹L›)
      element(‹L›, ‹N›) ¦ lookup(‹M›, "a", ‹A›) ¦ coalesce(‹A›, ‹A›) ¦ try(‹A›, ‹A›)
      (‹B› ? ‹A› : ‹A›) ¦ (‹B› ? ‹A› : null) ¦ jsondecode(jsonencode(‹A›)) ¦ yamldecode(yamlencode(‹A›))
      convert(‹A›, ‹T›) ¦ convert(‹L›, list(‹T›)) ¦ convert(‹L›, set(‹T›)) ¦ convert(‹M›, map(‹T›))
      convert(‹M›, object({ a = optional(‹T›), b = optional(string, "z") }))`,
  },
  T: {
    leaves: `string ¦ string ¦ number ¦ bool ¦ any ¦ any`,
    forms: `list(‹T›) ¦ set(‹T›) ¦ map(‹T›) ¦ tuple([‹T›, ‹T›]) ¦ object({ a = ‹T› })
      object({ a = optional(any), c = optional(number, 5) })`,
  },
  F: {
    leaves: `"%v" ¦ "%#v" ¦ "%s" ¦ "%q" ¦ "%d" ¦ "%03d" ¦ "%x" ¦ "%f" ¦ "%8.2f" ¦ "%e" ¦ "%g" ¦ "%.3g"`,
    forms: `"%-6v|" ¦ "%t" ¦ "%+.0f" ¦ "%.12g" ¦ "%.1s"`,
  },
};

function withLeaves(grammar: Grammar, added: Readonly<Record<string, string>>): Grammar {
  const sorts = Object.entries(grammar).map(([sort, { leaves, forms }]) => {
    const all = [leaves, added[sort]].filter((part) => part !== undefined);
    return [sort, { leaves: all.join(" ¦ "), forms }] as const;
  });
  return Object.fromEntries(sorts);
}

export const PLANNED_GRAMMAR = withLeaves(MODERN_GRAMMAR, {
  S: `local.later.id ¦ local.later.id ¦ local.later.arn ¦ local.later.empty ¦ local.later.nothing
    "a-\${local.later.id}"`,
  N: `local.later.port ¦ local.later.port`,
  B: `local.later.on`,
  L: `local.later.ids ¦ local.later.groups ¦ [local.later.id] ¦ ["b", local.later.id] ¦ [1, local.later.port]
    [local.later.id, local.later.arn] ¦ [{ name = "x", id = local.later.id }] ¦ [local.later.network]`,
  M: `local.later.tags ¦ { a = local.later.id } ¦ { a = "x", b = local.later.id }
    { a = 1, b = local.later.ids } ¦ { a = { a = local.later.id, b = 1 } }`,
});

export const LEGACY_GRAMMAR: Grammar = {
  S: {
    leaves: `"" ¦ "a" ¦ "b" ¦ "1" ¦ "a,b" ¦ var.name ¦ var.size ¦ var.ratio ¦ var.enabled`,
    forms: `"\${‹A›}-\${‹A›}" ¦ upper(‹A›) ¦ title(‹S›) ¦ trimspace(‹S›) ¦ replace(‹S›, ‹S›, ‹A›)
      substr(‹S›, ‹N›, ‹N›) ¦ join(‹S›, ‹L›) ¦ format("%s", ‹S›) ¦ format("%02d", ‹N›) ¦ md5(‹A›)
      element(‹L›, ‹N›) ¦ lookup(‹M›, ‹S›, ‹A›) ¦ coalesce(‹S›, ‹A›) ¦ jsonencode(‹L›) ¦ jsonencode(‹M›)
      basename(‹S›) ¦ var.zones[‹N›] ¦ var.tags["tier"] ¦ (‹B› ? ‹A› : ‹A›)`,
  },
  N: {
    leaves: `0 ¦ 1 ¦ 2 ¦ 7 ¦ 2.5 ¦ (-1) ¦ var.size`,
    forms: `(‹N› + ‹N›) ¦ (‹N› - ‹A›) ¦ (‹N› * ‹N›) ¦ (‹N› / ‹N›) ¦ (‹N› % ‹N›) ¦ length(‹L›) ¦ length(‹S›)
      length(‹M›) ¦ max(‹N›, ‹N›) ¦ min(‹N›, ‹N›) ¦ ceil(‹N›) ¦ floor(‹N›) ¦ abs(‹N›) ¦ signum(‹N›)
      pow(‹N›, 2) ¦ index(‹L›, ‹S›) ¦ (‹B› ? ‹N› : ‹N›)`,
  },
  B: {
    leaves: `true ¦ false ¦ var.enabled ¦ var.disabled`,
    forms: `(‹B› && ‹B›) ¦ (‹B› || ‹B›) ¦ (!‹B›) ¦ (‹A› == ‹A›) ¦ (‹A› != ‹A›) ¦ (‹N› < ‹N›)
      (‹N› >= ‹N›) ¦ contains(‹L›, ‹A›)`,
  },
  L: {
    leaves: `list() ¦ list("b", "") ¦ var.zones ¦ var.ports ¦ var.none`,
    forms: `list(‹S›, ‹S›) ¦ list(‹L›, ‹L›) ¦ list(‹M›) ¦ concat(‹L›, ‹L›) ¦ compact(‹L›) ¦ distinct(‹L›)
      sort(‹L›) ¦ flatten(‹L›) ¦ split(‹S›, ‹S›) ¦ slice(‹L›, 0, ‹N›) ¦ keys(‹M›) ¦ values(‹M›)
      coalescelist(‹L›, ‹L›) ¦ formatlist("%s-%s", ‹L›, ‹S›) ¦ chunklist(‹L›, ‹N›)`,
  },
  M: {
    leaves: `map() ¦ map("a", "x") ¦ var.tags`,
    forms: `map(‹S›, ‹S›) ¦ map("a", list(‹S›)) ¦ merge(‹M›, ‹M›) ¦ zipmap(list("a", "b"), ‹L›)`,
  },
  A: { leaves: `‹S› ¦ ‹N› ¦ ‹B›`, forms: `‹S› ¦ ‹N› ¦ ‹B›` },
};

/** The same distinct expressions on every run. */
export function generate(grammar: Grammar, count: number, seed: number): string[] {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: count * 60 });
  const pick = (choices: string): string => {
    const split = choices.split(/ ¦ |\n\s*/);
    return split[(numbers.pop() ?? 0) % split.length] ?? "";
  };
  const expand = (sort: string, depth: number): string => {
    const form = pick(grammar[sort]?.[depth > 0 ? "forms" : "leaves"] ?? "");
    if (/^‹.›$/.test(form)) return expand(form.charAt(1), depth);
    return form.replace(/‹(.)›/g, (_, inner: string) =>
      expand(inner, depth - Number(pick("1 ¦ 1 ¦ 2"))),
    );
  };
  const expressions = new Set<string>();
  while (expressions.size < count && numbers.length > 0) {
    expressions.add(expand(pick("S ¦ N ¦ B ¦ L ¦ M ¦ A"), Number(pick("1 ¦ 2 ¦ 2 ¦ 3"))));
  }
  return [...expressions];
}
