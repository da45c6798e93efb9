// An outside program in one seat, for one hand.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { KEEP_RUNNING, type Mode } from "../../shared/botzone/modes.ts";
import type { Answer } from "../../shared/botzone/referee.ts";
import { tryJson } from "../../shared/formats/json-file.ts";
import { isRunning, killGroup, killMarked, markedEnvironment, newMark, watch } from "./processes.ts";

export interface ProgramSpec {
  readonly command: string;
  readonly mode: Mode;
  /** Whether it reads on after its first request, so that its input must stay open. */
  readonly keepsRunning: boolean;
  /** For each turn. The first of a hand has twice as long. */
  readonly seconds: number;
  readonly folder?: string;
}

/** The protocol allows 100 KB of each kind of data, and 1 KB of debugging text. */
const MAX_OUTPUT_BYTES = 256 * 1024;
const KEPT_ERROR_CHARACTERS = 300;

type Outcome =
  { readonly output: string; readonly stays: boolean } | { readonly verdict: "RE" | "TLE" | "OLE" };

export class Program {
  readonly #spec: ProgramSpec;
  /** Requests and answers in turn. */
  readonly #history: string[] = [];
  readonly #mark = newMark();
  #data = "";
  #globalData = "";
  #child: ChildProcessWithoutNullStreams | undefined;
  keepsRunning: boolean;
  exitCode: number | null = null;
  /** The end of what it wrote to standard error. */
  complaint = "";

  constructor(spec: ProgramSpec) {
    this.#spec = spec;
    this.keepsRunning = spec.keepsRunning;
  }

  answer(request: string): Promise<Answer> {
    return this.#ask(request, this.#history.push(request) === 1);
  }

  /** Ends it, and on Linux also whatever it has moved out of its process group. */
  close(): void {
    this.#stop();
    killMarked(this.#mark);
  }

  async #ask(request: string, first: boolean): Promise<Answer> {
    const wasOpen = this.keepsRunning;
    const resumed = this.#child !== undefined && isRunning(this.#child);
    const child = resumed && this.#child ? this.#child : this.#start();
    const outcome = this.#listen(child, 1000 * this.#spec.seconds * (first ? 2 : 1));
    if (resumed) child.stdin.write(`${this.#spec.mode === "json" ? JSON.stringify(request) : request}\n`);
    // A program that answers once may read to the end of its input.
    else child.stdin[wasOpen ? "write" : "end"](this.#wholeInput());

    const ended = await outcome;
    // One that asked to be kept running may exit all the same, and is then started afresh.
    if (resumed && "output" in ended && !ended.stays && ended.output.trim() === "") {
      this.#stop();
      return this.#ask(request, first);
    }
    const stays = "stays" in ended && ended.stays;
    this.keepsRunning ||= stays;
    if (!stays || !wasOpen) this.#stop();
    const answer = "verdict" in ended ? ended : this.#parse(ended.output);
    if (typeof answer === "string") this.#history.push(answer);
    return answer;
  }

  #stop(): void {
    const child = this.#child;
    this.#child = undefined;
    if (!child) return;
    killGroup(child);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }

  #start(): ChildProcessWithoutNullStreams {
    this.#stop();
    // In a process group of its own, so that whatever it starts can be ended with it.
    const child = spawn(this.#spec.command, {
      shell: true,
      cwd: this.#spec.folder,
      env: markedEnvironment(this.#mark),
      detached: process.platform !== "win32",
    });
    watch(child);
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8");
    child.stderr.on("data", (chunk) => {
      this.complaint = (this.complaint + chunk).slice(-KEPT_ERROR_CHARACTERS);
    });
    this.#child = child;
    return child;
  }

  #listen(child: ChildProcessWithoutNullStreams, milliseconds: number): Promise<Outcome> {
    return new Promise((resolve) => {
      let output = "";
      const end = (outcome: Outcome): void => {
        clearTimeout(timer);
        child.off("close", closed).stdout.off("data", heard).pause();
        resolve(outcome);
      };
      const heard = (text: string): void => {
        output += text;
        const marker = output.indexOf(KEEP_RUNNING);
        if (marker >= 0) end({ output: output.slice(0, marker), stays: true });
        else if (Buffer.byteLength(output) > MAX_OUTPUT_BYTES) end({ verdict: "OLE" });
      };
      const closed = (code: number | null): void => {
        this.exitCode = code;
        end(code === 0 ? { output, stays: false } : { verdict: "RE" });
      };
      const timer = setTimeout(() => end({ verdict: "TLE" }), milliseconds);
      child.on("close", closed).stdout.on("data", heard).resume();
    });
  }

  #wholeInput(): string {
    const [history, data, globaldata] = [this.#history, this.#data, this.#globalData];
    if (this.#spec.mode === "simple") {
      const extras = this.keepsRunning ? [] : [data, globaldata];
      return `${[(history.length + 1) / 2, ...history, ...extras].join("\n")}\n`;
    }
    const [requests, responses] = [0, 1].map((parity) => history.filter((_, index) => index % 2 === parity));
    return `${JSON.stringify({ requests, responses, data, globaldata, time_limit: this.#spec.seconds, memory_limit: 256 })}\n`;
  }

  #parse(output: string): Answer {
    if (this.#spec.mode === "simple") {
      // The line ending after the last turn's marker arrives with this turn's answer.
      const [response = "", , data = "", ...global] = output.trimStart().split(/\r?\n/);
      [this.#data, this.#globalData] = [data, global.join("\n").trimEnd() || this.#globalData];
      return response.trimEnd();
    }
    const { response, data = "", globaldata = this.#globalData } = Object(tryJson(output));
    if (typeof response !== "string") return { verdict: "NJ" };
    [this.#data, this.#globalData] = [data, globaldata];
    return response;
  }
}
