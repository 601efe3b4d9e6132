import { getOrCompute } from "../../common/memo";

/** Gives equal texts one number, which tells nothing about them. */
export class Numbering {
  private readonly numbers = new Map<string, number>();

  of(text: string): number {
    // git may hold a file with other line ends than the working copy has.
    const key = text.replaceAll(String.raw`\r\n`, String.raw`\n`);
    return getOrCompute(this.numbers, key, () => this.numbers.size);
  }
}
