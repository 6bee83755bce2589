import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";

const MS_PER_TICK = 10;

/** The fields of /proc/PID/stat, numbered as in proc(5); none for a process that has gone. */
function statusOf(pid: number | string): number[] {
  try {
    const text = readFileSync(`/proc/${pid}/stat`, "utf8");
    const afterName = text.slice(text.lastIndexOf(")") + 2);
    return [0, 0, 0, ...afterName.split(" ").map(Number)];
  } catch {
    return [];
  }
}

const PARENT = 4;
/** User and system time: its own, and that of its children who have ended. */
const TIMES = [14, 15, 16, 17];

/** Milliseconds of CPU that a process and its children have used. NaN without Linux's /proc. */
export function cpuTime(pid: number): number {
  if (!existsSync("/proc/self/stat")) return Number.NaN;
  const others = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const family = [statusOf(pid), ...others.map(statusOf).filter((status) => status[PARENT] === pid)];
  const ticks = family.flatMap((status) => TIMES.map((field) => status[field] ?? 0));
  return ticks.reduce((sum, count) => sum + count, 0) * MS_PER_TICK;
}

export function ownCpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function residentMegabytes(pid: number): number {
  const kibibytes = existsSync("/proc/self/status")
    ? /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]
    : execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
  return (Number(kibibytes) * 1024) / 1e6;
}

/** The most that a process has had in memory. NaN without Linux's /proc. */
export function peakMegabytes(pid: number): number {
  if (!existsSync("/proc/self/status")) return Number.NaN;
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}
