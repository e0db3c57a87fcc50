import type { GameView, ReviewView, Seek } from "../../../generated/engine.js";
import { Chart } from "../../ui/Chart.tsx";
import { Card, Figures } from "../../ui/controls.tsx";
import { Details } from "../../ui/Details.tsx";
import { Prose } from "../../ui/Prose.tsx";

const METHOD =
  "Each guess is set against the best move in its position. A point is one percentage point of winning chance. " +
  "A figure with ± comes from games played out, with its 95% interval, and a verdict goes by that interval's low end. " +
  "A figure without is exact.";

const percent = (share: number) => `${Math.round(100 * share)}%`;

export function Graph({ review, seek }: { review: ReviewView; seek: (whither: Seek) => void }) {
  const { chances, guesses } = review;
  if (chances.length < 2) return null;
  const line = chances.map(([step, chance]) => {
    const guess = guesses.find((guess) => guess.step === step);
    return { x: step, y: chance, tone: guess?.tone, sign: guess?.tone === "good" ? "" : guess?.mark.label };
  });
  const pick = (x: number) => {
    const steps = chances.map(([step]) => step).sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
    seek({ to: steps[0] ?? 0 });
  };
  return (
    <Card title="Chance to win">
      <Chart
        summary={`From guess to guess: ${line.map(({ y }) => percent(y)).join(", ")}`}
        line={line}
        range={[0, 1]}
        format={percent}
        ends={["Start", "End"]}
        current={review.step}
        onPick={pick}
      />
      <p class="soft">{review.skillAndLuck}</p>
    </Card>
  );
}

interface Props {
  view: GameView;
  facts?: string | null;
  seek: (whither: Seek) => void;
}

export function Guesses({ view: { review, figures }, facts, seek }: Props) {
  return (
    <>
      {review.guesses.length > 0 && (
        <Card title="Guesses">
          <table>
            <thead>
              <tr>
                <th>Move</th>
                <th>Risk</th>
                <th>Points lost</th>
                <th>Verdict</th>
              </tr>
            </thead>
            <tbody>
              {review.guesses.map(({ step, risk, cost, verdict, tone }) => (
                <tr key={step} aria-current={step === review.step || undefined}>
                  <td>
                    <button type="button" class="row-link" onClick={() => seek({ to: step })}>
                      {`Move ${step + 1}`}
                    </button>
                  </td>
                  <td>{risk}</td>
                  <td>
                    <Prose text={cost ?? "–"} />
                  </td>
                  <td>
                    <span class={`badge ${tone}`}>{verdict}</span>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <Details method={METHOD} />
        </Card>
      )}
      {(figures.length > 0 || facts) && <Card>{facts ? <p>{facts}</p> : <Figures figures={figures} />}</Card>}
    </>
  );
}
