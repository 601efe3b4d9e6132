import { describe, expect, it } from "vitest";
import { faultline, scratchFolder } from "../support/command-line";
import { LIST_FOR_NOTCH, lockFile, WIDGETS, WIDGETS_SCHEMA } from "../support/schema-json";

const WITH_MARK = `\uFEFF${WIDGETS_SCHEMA}\r\n`;

function checkWith(content: string | Buffer) {
  const folder = scratchFolder({ "main.tf": LIST_FOR_NOTCH, "schemas.json": content });
  return faultline(folder, "check", "--provider-schemas", "schemas.json");
}

describe("--provider-schemas", () => {
  it("is needed for a provider that has no pack", () => {
    expect(faultline(scratchFolder({ "main.tf": LIST_FOR_NOTCH }), "check").exitCode).toBe(0);
  });

  it.each([
    ["UTF-8", WIDGETS_SCHEMA],
    ["UTF-8 with a byte order mark", WITH_MARK],
    ["UTF-16, as PowerShell writes it", Buffer.from(WITH_MARK, "utf16le")],
    ["big-endian UTF-16", Buffer.from(WITH_MARK, "utf16le").swap16()],
  ])("reads %s", (_, content) => {
    const { exitCode, stdout } = checkWith(content);

    expect(stdout).toContain("blocks/list-for-block");
    expect(exitCode).toBe(1);
  });

  it.each([
    ["is not JSON", LIST_FOR_NOTCH],
    ["holds no provider schemas", '{ "format_version": "1.2", "resource_changes": [] }'],
    [`holds no proper schema for ${WIDGETS}`, WIDGETS_SCHEMA.replace('"block"', '"other"')],
  ])("says so of a file that %s", (fault, content) => {
    expect(checkWith(content)).toMatchObject({
      exitCode: 2,
      stderr: `faultline: schemas.json ${fault}. Save it with "terraform providers schema -json" in an initialised module\n`,
    });
  });

  it("finds a name that the locked provider lacks", () => {
    const folder = scratchFolder({
      "main.tf": LIST_FOR_NOTCH.replace("label", "lable"),
      ".terraform.lock.hcl": lockFile(WIDGETS, "1.2.3"),
      "schemas.json": WIDGETS_SCHEMA,
    });

    expect(faultline(folder, "check", "--provider-schemas", "schemas.json").stdout).toContain(
      "schema/unknown-name",
    );
  });

  it("names a file that is missing", () => {
    const folder = scratchFolder({ "main.tf": LIST_FOR_NOTCH });

    expect(faultline(folder, "check", "--provider-schemas", "gone.json")).toMatchObject({
      exitCode: 2,
      stderr: "faultline: there is no file gone.json\n",
    });
  });
});
