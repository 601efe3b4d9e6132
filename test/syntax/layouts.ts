import { layOut } from "../../server/src/edits/layout";
import { parseFile } from "../../server/src/syntax/parse";

/** Text as `terraform fmt` leaves it, with `·` for each space of padding. */
export const LAYOUTS = {
  "runs of arguments": `a {
··b····= 1
··long·= 2

··c·= 3
··# A comment ends a run.${" "}
··dd·= 4
··list·= [
····1,
··]
··e·= { f = 1 }
}
`,
  "trailing comments": `a {
··b··= 1····# one
··cc·= true·// two
··d·= [·····# three
····1,······# four
··]
··e·= 1 /* five */
}
`,
  "brackets that share a line": `a {
··b·= merge({
····c·= 1
····}, {
····d·= [for v in l : {
······e·= v >= 1
····}]
··})
··f·= (
····g == 1
····? 2
····: 3
··)
}
`,
  "syntax inside strings and comments": `a "{" {
··b·= {
····"c=d"·= "# {"
····e·····= "\${f("(")} ["
··}
··/* {
 g = 1 */
}
`,
  heredocs: `a {
··b····= <<-E
      c = { # d
   E
··long·= 1
··e·= f(<<E
 x
E
··)
}
`,
  "an interpolation over several lines": `a {
··b·= "x\${f(
····1,
··)}y"
··cc·= 2
}
`,
  "characters of several code units": `a {
··b·= {
····"e\u0301😀"··= 1
····abcde·= 2
··}
}
`,
};

export const tidy = (layout: string) => layout.replaceAll("·", " ");
export const untidy = (layout: string, padding: string) => layout.replace(/·+/g, padding);

export function layOutAll(text: string): string {
  return layOut(text, parseFile(text, "modern"), { start: 0, end: text.length });
}
