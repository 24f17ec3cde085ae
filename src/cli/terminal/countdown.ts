/** Calls back at each whole second left, the last time with none. It can be stopped and started again. */
export class Countdown {
  #left: number;
  #since = 0;
  #timer: NodeJS.Timeout | undefined;
  readonly #tick: () => void;

  constructor(seconds: number, tick: () => void) {
    this.#left = seconds * 1000;
    this.#tick = tick;
  }

  get running(): boolean {
    return this.#timer !== undefined;
  }

  get seconds(): number {
    return Math.ceil(this.#left / 1000);
  }

  start(): void {
    if (this.running || this.#left === 0) return;
    this.#since = performance.now();
    this.#timer = setTimeout(
      () => {
        this.stop();
        this.start();
        this.#tick();
      },
      this.#left % 1000 || 1000,
    );
  }

  stop(): void {
    if (!this.running) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#left = Math.max(0, this.#left - (performance.now() - this.#since));
  }
}
