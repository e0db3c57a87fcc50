import { type Signal, signal } from "@preact/signals";
import { failure, type Order } from "../../generated/engine.js";
import { keep } from "../store/records.ts";
import { announce, complain, messageOf } from "../ui/notices.tsx";
import { run } from "./pool.ts";

/** One of the engine's state machines. */
export interface Machine<Command, View> {
  act(command: Command): void;
  receive(ticket: number, reply: string, isFinal: boolean): void;
  orders(): Order[];
  view(): View;
}

interface Running {
  job: string;
  isLong: boolean;
  stop: AbortController;
}

/** Feeds a machine commands, carries out its orders, and holds what it shows. */
export class Driver<Command, View> {
  readonly view: Signal<View>;
  readonly isPaused = signal(false);
  private readonly jobs = new Map<number, Running>();

  constructor(
    private readonly machine: Machine<Command, View>,
    private readonly onSave = () => {},
  ) {
    this.view = signal(machine.view());
    this.obey();
  }

  /** Tells whether the machine took the command. If not, `refuse` is told why. */
  act(command: Command, refuse: (error: unknown) => void = complain): boolean {
    try {
      this.machine.act(command);
    } catch (error) {
      // A trap is no refusal: it must reach the page's last resort.
      if (error instanceof WebAssembly.RuntimeError) throw error;
      refuse(error);
      return false;
    }
    this.refresh();
    return true;
  }

  /** Stops the jobs that run for long. The machine keeps their drafts, and `resume` runs them anew. */
  pause(): void {
    for (const { isLong, stop } of this.jobs.values()) if (isLong) stop.abort();
    this.notePause();
  }

  resume(): void {
    for (const [ticket, { job, isLong, stop }] of this.jobs)
      if (stop.signal.aborted) this.start(ticket, job, isLong);
    this.notePause();
  }

  close(): void {
    for (const { stop } of this.jobs.values()) stop.abort();
    this.jobs.clear();
  }

  private refresh(): void {
    this.view.value = this.machine.view();
    this.obey();
  }

  private obey(): void {
    for (const order of this.machine.orders()) {
      switch (order.kind) {
        case "run":
          this.start(order.ticket, order.job, order.isLong);
          break;
        case "cancel":
          this.jobs.get(order.ticket)?.stop.abort();
          this.jobs.delete(order.ticket);
          break;
        case "save":
          this.onSave();
          break;
        case "keep":
          keep(order.entry);
          break;
        case "say":
          announce(order.text);
          break;
        case "complain":
          complain(order.text);
      }
    }
    this.notePause();
  }

  private async start(ticket: number, job: string, isLong: boolean): Promise<void> {
    const stop = new AbortController();
    this.jobs.set(ticket, { job, isLong, stop });
    const answer = (reply: string, isFinal: boolean) => {
      if (stop.signal.aborted) return;
      if (isFinal) this.jobs.delete(ticket);
      this.machine.receive(ticket, reply, isFinal);
      this.refresh();
    };
    const replied = run({ job }, { signal: stop.signal, onDraft: (draft) => answer(draft, false) });
    answer(await replied.catch((error) => failure(messageOf(error))), true);
  }

  private notePause(): void {
    this.isPaused.value = [...this.jobs.values()].some(({ stop }) => stop.signal.aborted);
  }
}
