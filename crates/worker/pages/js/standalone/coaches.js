// The coach's workers: one for each role, started when it has work. Ending a worker is the only
// way to stop its job, and the only way to get its memory back.

import { fileUrl } from "../address.js";

/** @import {Asked, Job, Language, Role} from "./messages.js" */

/** How long a cancelled job may run on, in milliseconds, so that its worker keeps its tables. */
const GRACE = { points: 10_000, win: 3_000, heavy: 500, chart: 500 };

/** How long a worker may be idle. */
const IDLE = 10 * 60_000;

/** How long the browser takes to give back the memory of a worker that was ended. */
const RETURN_OF_MEMORY = 1000;

class Coach {
  /** @type {Job[]} */
  queue = [];
  /** @type {Job | null} */
  job = null;
  /** @type {Worker | null} */
  worker = null;
  /** The last that the worker was handed. @type {Language | null} */
  language = null;
  timer = 0;

  end() {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = this.job = this.language = null;
  }

  /** @param {number} delay @param {() => void} action */
  after(delay, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}

export class Coaches {
  /** @type {Record<Role, Coach>} */
  #coaches = { points: new Coach(), win: new Coach(), heavy: new Coach(), chart: new Coach() };
  /** The language for the workers to speak. Null until one is chosen other than English, which is built in. @type {Language | null} */
  language = null;
  #module;
  #tell;

  /** @param {WebAssembly.Module} module @param {(message: Asked) => void} tell Reaches the application. */
  constructor(module, tell) {
    this.#module = module;
    this.#tell = tell;
  }

  /** @param {Job} job */
  add(job) {
    const { queue } = this.#coaches[job.role];
    if (job.is_urgent) queue.unshift(job);
    else queue.push(job);
    // An estimate is asked together with its exact total, and must not start behind it.
    if (job.role === "heavy") setTimeout(() => this.#startJobs(), 100);
    else this.#startJobs();
  }

  /** @param {number} id */
  cancel(id) {
    for (const coach of Object.values(this.#coaches)) {
      coach.queue = coach.queue.filter((job) => job.id !== id);
      if (coach.job?.id !== id) continue;
      coach.after(GRACE[coach.job.role], () => {
        coach.end();
        this.#startJobs();
      });
    }
  }

  #startJobs() {
    const { points, win, heavy, chart } = this.#coaches;
    for (const coach of [points, win, chart]) this.#start(coach);
    // There is memory for only one of these two.
    if (win.job && !heavy.job) heavy.end();
    // On one core, heavy work would halve the speed of a hint.
    if (points.job || win.job || !(heavy.job || heavy.queue.length)) return;
    if (heavy.queue[0]?.is_one_off && !heavy.job && [points, win, heavy].some((coach) => coach.worker)) {
      // It has no use for their tables, and needs their room.
      for (const coach of [points, win, heavy]) coach.end();
      return void setTimeout(() => this.#startJobs(), RETURN_OF_MEMORY);
    }
    win.end();
    this.#start(heavy);
  }

  /** @param {Coach} coach */
  #start(coach) {
    const job = coach.job ? undefined : coach.queue.shift();
    if (!job) return;
    clearTimeout(coach.timer);
    coach.job = job;
    if (!coach.worker) {
      coach.worker = new Worker(fileUrl("js/standalone/coach-worker.js"), { type: "module", name: job.role });
      coach.worker.postMessage(this.#module);
    }
    if (coach.language !== this.language) coach.worker.postMessage((coach.language = this.language));
    coach.worker.onerror = () => this.#hear(coach, job, null);
    coach.worker.onmessage = ({ data }) => this.#hear(coach, job, data);
    coach.worker.postMessage(job.task);
  }

  /** @param {Coach} coach @param {Job} job @param {number | string | null} news */
  #hear(coach, job, news) {
    if (coach.job !== job) return;
    if (typeof news === "number") return this.#tell({ kind: "report", id: job.id, fraction: news });
    this.#tell({ kind: "finish", id: job.id, outcome: news ?? undefined });
    coach.job = null;
    if (news === null || job.is_one_off) coach.end();
    else coach.after(IDLE, () => coach.end());
    this.#startJobs();
  }
}
