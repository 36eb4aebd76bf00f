// The promise `ready`, which is renewed whenever there is a new first frame to wait for.

export class Outcome {
  promise!: Promise<void>;
  #settle?: { resolve(): void; reject(cause: unknown): void };

  constructor() {
    this.renew();
  }

  /** Whoever is waiting already goes on waiting. */
  renew(): void {
    if (this.#settle) return;
    this.promise = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The console has the cause, so nobody has to listen.
    this.promise.catch(() => {});
  }

  resolve(): void {
    this.#settle?.resolve();
    this.#settle = undefined;
  }

  reject(cause: unknown): void {
    this.renew();
    this.#settle?.reject(cause);
    this.#settle = undefined;
  }
}
