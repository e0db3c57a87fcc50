//! Corrects the lookahead's scores with nets: one for all contenders, and a deeper one for close calls.
//!
//! A net rates each outcome of a candidate, and the ratings are averaged by the outcomes' chances.

use mines_engine::{Cell, vectorized};

use super::inputs::{OF_OUTCOME, OF_SECOND_PLY, SHARED};
use super::model::{CORRECTION, Model, Reranking};
use super::net::{Net, Row, WIDE};
use super::outcome::describe_outcomes;
use super::position::Context;
use super::second_ply::SecondPly;
use crate::guess::grid::SolvedPosition;
use crate::guess::lookahead::{Beam, Lookahead};
use crate::guess::query::{LANES, Lanes};
use crate::guess::safest::TIE;

/// Larger boards get no second ply, since each counts the whole board.
const MAX_DEEP_AREA: usize = 10_000;

/// A candidate as the nets see it.
pub(crate) struct Description {
    pub shared: [f32; SHARED],
    pub outcomes: [Lanes; OF_OUTCOME],
}

impl Description {
    #[inline(always)]
    pub fn outcome(&self, lane: usize) -> impl Iterator<Item = f32> {
        self.outcomes.iter().map(move |feature| feature.0[lane % LANES] as f32)
    }

    /// A net's output for one outcome, given its sums over the shared inputs and any further ones.
    #[inline(always)]
    fn output(&self, net: &Net, begun: Row<WIDE>, lane: usize, further: &[f32]) -> f64 {
        let mut inputs = [0.0; OF_OUTCOME + OF_SECOND_PLY];
        inputs.iter_mut().zip(self.outcome(lane)).for_each(|(input, feature)| *input = feature);
        inputs[OF_OUTCOME..][..further.len()].copy_from_slice(further);
        net.output(&net.hidden(begun, SHARED, inputs.iter().copied()).1).into()
    }
}

pub(crate) struct Contender {
    /// Its index among the candidates.
    pub index: usize,
    pub description: Description,
    /// What the first net said of each outcome.
    outputs: [f64; LANES],
}

#[derive(Default)]
pub(crate) struct Reranker {
    /// Each candidate with its score, corrected if it is a contender.
    pub ratings: Vec<(Cell, f64)>,
    pub contenders: Vec<Contender>,
    pub second_ply: SecondPly,
    /// For each close call, the chance of the outcomes that got a second ply, and their sum of surprises.
    looks: Vec<(f64, f64)>,
}

impl Reranker {
    /// Takes over the lookahead's scores and, if the config has nets, corrects them with the quick one.
    fn rate(&mut self, solved: SolvedPosition, lookahead: &Lookahead, config: Option<Reranking>) {
        self.contenders.clear();
        self.ratings.clear();
        self.ratings
            .extend(lookahead.candidates().iter().map(|candidate| (candidate.cell(), candidate.score)));
        let Some(config) = config else { return };
        let threshold = config.contenders * lookahead.best_score();
        if self.ratings.iter().filter(|&&(_, score)| score >= threshold).count() < 2 {
            return;
        }
        self.describe(solved, lookahead, config.contenders);
        vectorized(
            #[inline(always)]
            || {
                let net = config.first_net();
                for Contender { index, description, outputs } in &mut self.contenders {
                    let candidate = &lookahead.candidates()[*index];
                    let (begun, mut sum, mut weight) =
                        (net.begin(&description.shared), 0.0, f64::MIN_POSITIVE);
                    for (lane, &chance) in candidate.posterior.chances.0.iter().enumerate() {
                        if chance > config.rarest_rated {
                            outputs[lane] = description.output(net, begun, lane, &[]);
                            (sum, weight) = (sum + chance * outputs[lane], weight + chance);
                        }
                    }
                    self.ratings[*index].1 += candidate.safety * CORRECTION * sum / weight;
                }
            },
        );
    }

    /// The best rated cell, after a second look at close calls if the config asks for one.
    pub fn pick(
        &mut self,
        solved: SolvedPosition,
        lookahead: &Lookahead,
        config: Option<Reranking>,
    ) -> Option<Cell> {
        let config = config.map(|config| config.adapted(lookahead.pairs.loss));
        self.rate(solved, lookahead, config);
        if self.contenders.is_empty() {
            return best_of(self.ratings.iter().copied());
        }
        if let Some(config @ Reranking { close_calls: Some(close), .. }) = config {
            self.look_deeper(solved, lookahead, config, close);
        }
        best_of(self.contenders.iter().map(|contender| self.ratings[contender.index]))
    }

    /// Describes the candidates with at least `cutoff` of the best score.
    pub fn describe(&mut self, solved: SolvedPosition, lookahead: &Lookahead, cutoff: f64) {
        vectorized(
            #[inline(always)]
            || {
                let context = Context::new(solved, lookahead);
                self.contenders.clear();
                for (index, candidate) in lookahead.candidates().iter().enumerate() {
                    if candidate.score >= cutoff * context.best_score {
                        let outcomes = describe_outcomes(solved, candidate, context.least_risk);
                        self.contenders.push(Contender {
                            index,
                            outputs: [0.0; LANES],
                            description: Description {
                                shared: context.describe(solved, candidate),
                                outcomes,
                            },
                        });
                    }
                }
            },
        );
    }

    /// Keeps only the close calls and, if there are several, corrects them by a second ply.
    fn look_deeper(&mut self, solved: SolvedPosition, lookahead: &Lookahead, config: Reranking, close: Beam) {
        self.keep_close_calls(solved, lookahead, close);
        if self.contenders.len() < 2 || solved.position.dims().area() > MAX_DEEP_AREA {
            return;
        }
        let Self { contenders, ratings, second_ply, looks } = self;
        let [leader, runner_up] = [0, 1].map(|at| ratings[contenders[at].index].1);
        let Model { quick, deep, .. } = config.model;
        looks.clear();
        for Contender { index, description, outputs } in &*contenders {
            let candidate = &lookahead.candidates()[*index];
            // The further behind a cell is, the likelier an outcome must be to make up for it.
            let gap = 1.0 - ratings[*index].1.min(runner_up) / leader;
            let rarest = config.rarest_deepened + config.chance_per_gap * gap;
            let begun = vectorized(
                #[inline(always)]
                || (quick.begin(&description.shared), deep.begin(&description.shared)),
            );
            let (mut seen, mut surprise) = (0.0, 0.0);
            for (lane, &chance) in candidate.posterior.chances.0.iter().enumerate() {
                if chance >= rarest
                    && let Some(further) = second_ply.describe(solved, candidate, lane, &description.shared)
                {
                    let output = vectorized(
                        #[inline(always)]
                        || {
                            description.output(quick, begun.0, lane, &[])
                                + description.output(deep, begun.1, lane, &further)
                        },
                    );
                    (seen, surprise) = (seen + chance, surprise + chance * (output - outputs[lane]));
                }
            }
            looks.push((seen, surprise));
        }
        // The nets know only differences, so what surprises in every look means nothing.
        let (seen, surprise) =
            looks.iter().fold((f64::MIN_POSITIVE, 0.0), |sum, look| (sum.0 + look.0, sum.1 + look.1));
        let usual = surprise / seen;
        for (&Contender { index, .. }, &(seen, surprise)) in contenders.iter().zip(&*looks) {
            ratings[index].1 += lookahead.candidates()[index].safety * CORRECTION * (surprise - seen * usual);
        }
    }

    /// Sorts the contenders best first, and drops those outside the beam.
    fn keep_close_calls(&mut self, solved: SolvedPosition, lookahead: &Lookahead, close: Beam) {
        let rating = |contender: &Contender| self.ratings[contender.index];
        let threshold =
            close.cutoff * self.contenders.iter().map(|contender| rating(contender).1).fold(0.0, f64::max);
        self.contenders.retain(|contender| rating(contender).1 >= threshold);
        self.contenders
            .sort_by(|a, b| rating(b).1.total_cmp(&rating(a).1).then(rating(a).0.cmp(&rating(b).0)));
        // Interior cells of one score, such as far corners, have the same second ply.
        let mut scores = vec![];
        self.contenders.retain(|contender| {
            let candidate = &lookahead.candidates()[contender.index];
            let is_interior = solved.position.interior.contains(candidate.cell());
            let is_new =
                !(is_interior && scores.iter().any(|score: &f64| (score - candidate.score).abs() < TIE));
            scores.extend(is_interior.then_some(candidate.score));
            is_new
        });
        self.contenders.truncate(close.count);
    }
}

/// The highest score, with ties to row order.
fn best_of(scores: impl Iterator<Item = (Cell, f64)> + Clone) -> Option<Cell> {
    let best = scores.clone().fold(f64::NEG_INFINITY, |best, (_, score)| best.max(score));
    scores.filter(|&(_, score)| score > best - TIE).map(|(cell, _)| cell).min()
}
