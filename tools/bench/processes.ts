/** What Linux says of a process and all that it has started. */
import { readdirSync, readFileSync } from "node:fs";

const MS_PER_TICK = 10;

export function residentMiB(pid: number): number {
  const kilobytesOf = (member: number): number =>
    Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${member}/status`, "utf8"))?.[1] ?? 0);
  return sum(familyOf(pid).map(kilobytesOf)) / 1024;
}

export function cpuMs(pid: number): number {
  const ticksOf = (member: number): number => sum(statusOf(member).slice(11, 13).map(Number));
  return sum(familyOf(pid).map(ticksOf)) * MS_PER_TICK;
}

function familyOf(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((thread) =>
    readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").split(" ").filter(Boolean),
  );
  return [pid, ...children.map(Number).flatMap(familyOf)];
}

/** The fields after the program's name, which may hold spaces. */
function statusOf(pid: number): string[] {
  return (readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1) ?? "").split(" ");
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
