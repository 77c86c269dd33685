// What the page and engine/jobs.cpp say to each other. Both are in one file, so the form has no version.

interface SearchInfo {
  name: string;
  alias: string;
  summary: string;
  kind: "local" | "tree" | "formula";
  settings: { name: string; preset: string; summary: string; choices: string[] }[];
}

interface Library {
  version: string;
  searches: SearchInfo[];
  maxCostsSize: number;
}

/** The names are those of include/nqueens/options.hpp. */
interface Ending {
  outcome: "solved" | "impossible" | "stuck" | "limit" | "interrupted";
  limit: string;
  reason: string;
  seconds: number;
}

interface Position {
  /** For each column its queen's row, or -1. */
  board: number[];
  blocked: [column: number, row: number][];
}

interface ReadRequest {
  input: Blob;
  name?: string;
  base?: number;
  transpose?: boolean;
  queen?: string;
}

interface WatchRequest {
  n: number;
  algorithm: string;
  seed: string;
  seconds: number;
  start: number[];
  all: boolean;
  candidates: boolean;
  costs: boolean;
}

interface ReplayFiles {
  "replay.json": ReplayData;
  "replay.html": Blob;
}

/** Each job's request and reply. What a job writes is added to its reply: JSON parsed, and the rest as it is. */
interface Jobs {
  describe: [object, Library];
  judge: [
    Position,
    { attacks: number; solved: boolean; firstAttack: string; costs: number[]; "replay.json": ReplayData },
  ];
  complete: [Position, Ending & { board: number[] }];
  completions: [Position, Ending & { solutions: string }];
  watch: [WatchRequest, Ending & ReplayFiles & { first: number[] }];
  study: [
    { searches: string[]; sizes: number[]; runs?: number; seed: string; seconds: number; command: string },
    { "report.json": ReportData; "report.html": Blob },
  ];
  verify: [
    ReadRequest & { all?: boolean; strict?: boolean },
    { passed: boolean; boards: number; text: string; notes: string[] },
  ];
  follow: [ReadRequest & { rule: string; strict: boolean }, { passed: boolean; text: string }];
  replay: [ReadRequest, ReplayFiles];
  draw: [ReadRequest, { "board.svg": Blob }];
  solve: [{ n: number; seed: string }, Ending & { "solution.txt": Blob }];
  count: [{ n: number; unique: boolean }, Ending & { solutions: string }];
}

/** `total` is 0 if it is not known. */
interface JobProgress {
  unit: string;
  done: number;
  total: number;
}

/** The part of the address after a view's name. */
type Params = Record<string, string>;

interface WorkerHost {
  read(name: string, offset: number, buffer: Uint8Array): number;
  write(name: string, bytes: Uint8Array): void;
}

/** Emscripten's loader, which comes before worker.js in the worker's script. */
declare function startEngine(settings: {
  host: WorkerHost;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}): Promise<{ _nqueens_run(): void; HEAPU8: Uint8Array }>;

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

interface Navigator {
  /** In gigabytes. Only Chromium has it. */
  deviceMemory?: number;
}
