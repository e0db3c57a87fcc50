/** Times the built engine under Node against the native commands, on the same work in alternating runs. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, initSync, wins } from "../generated/engine.js";

/** The folder of the release commands. */
const NATIVE = process.argv[2] ?? "../target/release";
/** The optimising compiler is still at work in the first rounds. */
const WARM_ROUNDS = 2;
const ROUNDS = 5;

function command(name: string, options: string, input = ""): string {
  return execFileSync(join(NATIVE, name), options.split(" "), { input, encoding: "utf8" });
}

function seconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function median(values: number[]): string {
  return (values.sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN).toFixed(2);
}

function compare(name: string, wasm: () => unknown, native: () => unknown): void {
  const rounds = Array.from({ length: WARM_ROUNDS + ROUNDS }, () => {
    const time = seconds(wasm);
    return { time, ratio: time / seconds(native) };
  });
  const [first, warm] = [rounds.slice(0, 1), rounds.slice(WARM_ROUNDS)];
  const ratio = (some: typeof rounds): string => median(some.map((round) => round.ratio));
  const time = median(warm.map((round) => round.time));
  console.log(
    `${name}: ${time} s, ${ratio(warm)} times the native time (${ratio(first)} in the first round)`,
  );
}

initSync({ module: readFileSync("dist/package/mineslab.wasm") });

for (const [strategy, games] of Object.entries({ best: 15_000, safest: 150_000 })) {
  compare(
    `${games} expert games of ${strategy}`,
    () => wins(strategy, games),
    () => command("mines-sim", `--strategy ${strategy} --games ${games} --seed 1 --threads 1`),
  );
}

const positions: string[] = command("mines-gen", "--board expert --positions --guesses --count 10 --seed 27")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).position);
compare(
  `${positions.length} rankings of five moves`,
  () => positions.map((position) => analyze(new TextEncoder().encode(position), { top: 5 })),
  () => positions.map((position) => command("mines-play", "analyze - --json --top 5 --threads 1", position)),
);
