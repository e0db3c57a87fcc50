import { signal } from "@preact/signals";
import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Lightbulb,
  Percent,
  Play,
  ScanSearch,
  Share2,
} from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Cell, Seek } from "../../../generated/engine.js";
import { Board, Zoom } from "../../board/Board.tsx";
import { go } from "../../route.ts";
import { replaceGame, type Table, table } from "../../store/game.ts";
import { isTurned } from "../../store/preferences.ts";
import { Button, Tool } from "../../ui/controls.tsx";
import { NoteCard, OddsKey, useReading } from "../../ui/Note.tsx";
import { Pausable } from "../../ui/Pausable.tsx";
import { Prose } from "../../ui/Prose.tsx";
import { useShortcuts } from "../../ui/shortcuts.ts";
import { analyseGame } from "../play/panels.tsx";
import { shareGame } from "../share.tsx";
import { Graph, Guesses } from "./panels.tsx";

const cursor = signal<Cell>([0, 0]);

/** `facts` are what a replay tells beyond its moves. */
export function Review({ shown, facts }: { shown: Table; facts?: string | null }) {
  const { game, driver } = shown;
  const view = driver.view.value;
  const { review } = view;
  const reading = useReading(view.hint ?? review.note);
  const drawing = useMemo(() => {
    const own = reading.drawing ?? { marks: [], groups: [], focus: null };
    // A proof is easier to follow on a plain board.
    const judged =
      view.hint || reading.index > 0 ? [] : review.guesses.filter(({ step }) => step < review.step);
    return { ...own, marks: [...judged.map(({ mark }) => mark), ...own.marks] };
  }, [view, reading.index]);

  useLayoutEffect(() => {
    const showedOdds = driver.view.peek().showsOdds;
    driver.resume();
    driver.act({ kind: "review" });
    return () => {
      driver.act({ kind: "back" });
      if (!showedOdds) driver.act({ kind: "odds", isWanted: false });
      if (shown !== table.peek()) driver.pause();
    };
  }, [shown]);

  const seek = (whither: Seek) => driver.act({ kind: "seek", whither });
  const hint = () => driver.act({ kind: "hint", near: cursor.peek(), atOnce: false });
  const toggleOdds = () => driver.act({ kind: "odds", isWanted: !view.showsOdds });
  const playOn = async () => {
    const isOurs = shown === table.peek();
    const isDone = isOurs
      ? driver.act({ kind: "playOn" })
      : await replaceGame({ kind: "load", link: game.link("rest") });
    if (isDone) go("play");
  };
  useShortcuts({
    ArrowLeft: () => seek({ by: -1 }),
    ArrowRight: () => seek({ by: 1 }),
    ArrowUp: () => seek("previousGuess"),
    ArrowDown: () => seek("nextGuess"),
    Home: () => seek({ to: 0 }),
    End: () => seek({ to: review.steps }),
    t: hint,
    o: toggleOdds,
    p: playOn,
    e: () => analyseGame(shown),
  });

  const [isAtStart, isAtEnd] = [review.step === 0, review.step === review.steps];
  return (
    <div class="stage">
      <div class="stage-main">
        <header class="stage-head">
          <h1 class="grow">
            Review <small>{view.board}</small>
          </h1>
          <Zoom />
          <Tool icon={Share2} label="Share" onClick={() => shareGame(game, "Game")} />
        </header>
        <div class={`lead ${review.tone}`} aria-live="polite">
          {review.verdict ? (
            <p>
              <Prose text={review.verdict} />
            </p>
          ) : (
            <Pausable driver={driver} label="Reviewing the guesses" share={review.progress} />
          )}
        </div>
        <Board scene={view.scene} drawing={drawing} cursor={cursor} isTurned={isTurned(view.scene)} />
        <div class="stepper">
          <Tool
            icon={ChevronsLeft}
            label="Previous guess"
            shortcut="↑"
            isDisabled={isAtStart}
            onClick={() => seek("previousGuess")}
          />
          <Tool
            icon={ChevronLeft}
            label="Previous move"
            shortcut="←"
            isDisabled={isAtStart}
            onClick={() => seek({ by: -1 })}
          />
          <input
            type="range"
            aria-label="Move"
            aria-valuetext={isAtEnd ? "The end" : `Move ${review.step + 1} of ${review.steps}`}
            max={review.steps}
            value={review.step}
            onInput={({ currentTarget }) => seek({ to: currentTarget.valueAsNumber })}
          />
          <small>{isAtEnd ? "End" : `${review.step + 1}/${review.steps}`}</small>
          <Tool
            icon={ChevronRight}
            label="Next move"
            shortcut="→"
            isDisabled={isAtEnd}
            onClick={() => seek({ by: 1 })}
          />
          <Tool
            icon={ChevronsRight}
            label="Next guess"
            shortcut="↓"
            isDisabled={isAtEnd}
            onClick={() => seek("nextGuess")}
          />
        </div>
        <div class="stage-tools">
          <Button
            icon={Play}
            label="Play on"
            shortcut="p"
            isDisabled={isAtEnd && view.status !== "playing"}
            onClick={playOn}
          />
          <Button icon={Lightbulb} label={view.isNudge ? "Show move" : "Hint"} shortcut="t" onClick={hint} />
          <Button icon={Percent} label="Odds" shortcut="o" isPressed={view.showsOdds} onClick={toggleOdds} />
          <Button icon={ScanSearch} label="Analyse" shortcut="e" onClick={() => analyseGame(shown)} />
        </div>
      </div>
      <div class="stage-panel">
        <NoteCard reading={reading} />
        <OddsKey odds={view.scene.odds} />
        <Graph review={review} seek={seek} />
        <Guesses view={view} facts={facts} seek={seek} />
      </div>
    </div>
  );
}
