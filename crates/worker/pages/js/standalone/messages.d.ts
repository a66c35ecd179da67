// What passes between the page and the application's worker. crates/worker/src/message.rs writes most of `Told`.

export type Role = "points" | "win" | "heavy" | "chart";

export type Job = { kind: "job"; id: number; role: Role; is_urgent: boolean; is_one_off: boolean; task: string };

export type Reply = { kind: "reply"; id: number; status: number; body: string | Blob | null; file?: string | null };

/** A language's messages, as Fluent text. */
export type Language = { tag: string; program: string; pages: string };

export type Told =
  | Reply
  | Job
  | { kind: "module"; module: WebAssembly.Module }
  | { kind: "language"; language: Language }
  | { kind: "view"; id: number; json: string }
  | { kind: "not-loaded"; id: number }
  | { kind: "cancel"; id: number }
  | { kind: "at-risk"; is_at_risk: boolean }
  | { kind: "failed"; why: string };

export type Asked =
  | { kind: "load" }
  | { kind: "speak"; wanted: string }
  | { kind: "open" }
  | { kind: "request"; id: number; method: string; path: string; body?: string | Blob }
  | { kind: "watch"; id: number; code: string }
  | { kind: "leave"; id: number }
  | { kind: "report"; id: number; fraction: number }
  | { kind: "finish"; id: number; outcome?: string };

/** The answer to `GET storage`. */
export type StorageView = { is_in_memory: boolean; without_backup: number };
