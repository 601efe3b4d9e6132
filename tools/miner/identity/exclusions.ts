/** Types whose id looks like an identity and is not one, by the reason. */
const EXCLUDED: Readonly<Record<string, readonly string[]>> = {
  "It runs or waits for something, and owns no object": ["aws_acm_certificate_validation"],
};

const TYPES = new Set(Object.values(EXCLUDED).flat());

export function isExcluded(type: string): boolean {
  return TYPES.has(type);
}
