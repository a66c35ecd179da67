/* tslint:disable */
/* eslint-disable */

/**
 * The tables and the saved games. Ids of requests and watches are the page's.
 */
export class Application {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Does what is due, and gives the messages for the page as a JSON array.
     */
    advance(): string;
    /**
     * Begins a file of every game, saved or not. It throws a refusal's JSON.
     */
    beginBackup(): Backup;
    /**
     * The next part of that file, until there is none. It throws a refusal's JSON.
     */
    continueBackup(backup: Backup): string | undefined;
    /**
     * Takes in a job's outcome. With none, its coach has failed, and whoever asked is told so.
     */
    finish(id: number, outcome?: string | null): void;
    /**
     * Ends a watch.
     */
    leave(id: number): void;
    /**
     * Opens the saved games, and answers in the language with this tag.
     */
    constructor(language: string);
    /**
     * The milliseconds until [`advance`](Self::advance) is next needed.
     */
    pause(): number | undefined;
    /**
     * Takes in how far a coach has got with a job.
     */
    report(id: number, fraction: number): void;
    /**
     * Carries out a request. Besides the server's routes there is `GET storage`.
     */
    request(id: number, method: string, target: string, body: Uint8Array | number[]): void;
    /**
     * Answers in another language from now on.
     */
    speak(language: string): void;
    /**
     * Imports a file of `size` bytes, of which `slice(start, end)` gives some.
     */
    upload(id: number, slice: Function, size: number, encoding?: string | null): void;
    /**
     * Sends the table with this code now, and after each change.
     */
    watch(id: number, code: string): void;
}

/**
 * A file of every game, while it is being written.
 */
export class Backup {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
}

/**
 * Answers the tasks of an [`Application`](crate::Application).
 */
export class CoachWorker {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The outcome of a task, both in JSON. Meanwhile its progress is posted as a number.
     */
    answer(task: string): string;
    /**
     * A coach that has worked nothing out yet.
     */
    constructor();
}

/**
 * The tag of the language to speak, of those in `wanted`, which commas separate.
 */
export function chooseLanguage(wanted: string): string;

/**
 * Has the games kept in files and not in memory, and says whether those can be used yet.
 */
export function claimFiles(): Promise<boolean>;

/**
 * Takes in a language's messages. The module holds only the English ones.
 */
export function learnLanguage(tag: string, program: string, pages: string): void;

/**
 * The pages' messages, which a tab needs even while another has the saved games.
 */
export function pageWords(language: string): string;

/**
 * Has a panic say why, where it would only be "unreachable".
 */
export function start(): void;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
