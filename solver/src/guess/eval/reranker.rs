//! Corrects the lookahead's scores with nets: one for all contenders, and a deeper one for close calls.
//!
//! A net rates each outcome of a candidate, and the ratings are averaged by the outcomes' chances.

use std::sync::LazyLock;

use mines_engine::{Cell, vectorized};

use super::inputs::{DEEP_INPUTS, OF_OUTCOME, OF_SECOND_PLY, QUICK_INPUTS, SHARED};
use super::net::Net;
use super::outcome::describe_outcomes;
use super::position::Context;
use super::second_ply::SecondPly;
use crate::guess::grid::SolvedPosition;
use crate::guess::lookahead::{Beam, Candidate, Lookahead};
use crate::guess::query::{LANES, Lanes};
use crate::guess::safest::TIE;

/// A net's output, times this, is added to an outcome's worth.
pub const CORRECTION: f64 = 0.05;

/// The nets were trained on candidates with at least this share of the best score.
pub const CONTENDERS: f64 = 0.945;
/// Larger boards get none either: each look counts the whole board.
const MAX_DEEP_AREA: usize = 10_000;

/// The nets.
#[derive(Debug)]
pub struct Model {
    /// Corrects the lookahead.
    pub quick: Net,
    /// Corrects the quick net, given the second ply.
    pub deep: Net,
    /// Foretells the sum of both without the second ply.
    pub distilled: Net,
}

/// Which candidates the nets rate.
#[derive(Clone, Copy, Debug)]
pub struct Reranking {
    /// The nets.
    pub model: &'static Model,
    /// Whether the distilled net takes the place of the quick one.
    pub distilled: bool,
    /// The share of the best score that a cell needs for that net to rate it.
    pub contenders: f64,
    /// The cells that get a second ply.
    pub close_calls: Option<Beam>,
    /// The chance that an outcome needs for one.
    pub rarest_outcome: f64,
}

impl Reranking {
    /// The quick net alone, on the candidates that it was trained on.
    pub fn quick(model: &'static Model) -> Self {
        Self { model, distilled: false, contenders: CONTENDERS, close_calls: None, rarest_outcome: 0.01 }
    }

    fn first_net(&self) -> &'static Net {
        if self.distilled { &self.model.distilled } else { &self.model.quick }
    }
}

/// The weights that ship with the library.
pub static SHIPPED: LazyLock<Model> = LazyLock::new(|| {
    let net = |inputs, bytes| Net::from_bytes(inputs, bytes).expect("the embedded weights fit their net");
    Model {
        quick: net(QUICK_INPUTS, include_bytes!("../../../data/quick.net")),
        deep: net(DEEP_INPUTS, include_bytes!("../../../data/deep.net")),
        distilled: net(QUICK_INPUTS, include_bytes!("../../../data/distilled.net")),
    }
});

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

    /// The change to the candidate's score. Outcomes with no further features count as the mean of the others.
    #[inline(always)]
    fn correction(&self, net: &Net, candidate: &Candidate, further: &[Option<&[f32]>; LANES]) -> f64 {
        let (begun, mut sum, mut weight) = (net.begin(&self.shared), 0.0, f64::MIN_POSITIVE);
        for (lane, (&share, further)) in candidate.posterior.chances.0.iter().zip(further).enumerate() {
            if let Some(further) = further.filter(|_| share > 0.0) {
                let mut inputs = [0.0; OF_OUTCOME + OF_SECOND_PLY];
                inputs.iter_mut().zip(self.outcome(lane)).for_each(|(input, feature)| *input = feature);
                inputs[OF_OUTCOME..][..further.len()].copy_from_slice(further);
                sum += share * f64::from(net.output(&net.hidden(begun, SHARED, inputs.iter().copied()).1));
                weight += share;
            }
        }
        candidate.safety * CORRECTION * sum / weight
    }
}

pub(crate) struct Contender {
    /// Its index among the candidates.
    pub index: usize,
    pub description: Description,
}

#[derive(Default)]
pub(crate) struct Reranker {
    /// Each candidate with its score, corrected if it is a contender.
    pub ratings: Vec<(Cell, f64)>,
    pub contenders: Vec<Contender>,
    pub second_ply: SecondPly,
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
                for &Contender { index, ref description } in &self.contenders {
                    self.ratings[index].1 += description.correction(
                        config.first_net(),
                        &lookahead.candidates()[index],
                        &[Some(&[]); LANES],
                    );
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

    /// Keeps only the close calls and, if there are several, corrects them by a second look.
    fn look_deeper(&mut self, solved: SolvedPosition, lookahead: &Lookahead, config: Reranking, close: Beam) {
        let mut scores: Vec<f64> =
            self.contenders.iter().map(|contender| self.ratings[contender.index].1).collect();
        scores.sort_by(|a, b| b.total_cmp(a));
        let threshold = scores[close.count.min(scores.len()) - 1].max(close.cutoff * scores[0]);
        self.contenders.retain(|contender| self.ratings[contender.index].1 >= threshold);
        if self.contenders.len() < 2 || solved.position.dims().area() > MAX_DEEP_AREA {
            return;
        }
        for &Contender { index, ref description } in &self.contenders {
            let candidate = &lookahead.candidates()[index];
            let mut looks = [None; LANES];
            for (lane, look) in looks
                .iter_mut()
                .enumerate()
                .filter(|&(lane, _)| candidate.posterior.chances.0[lane] >= config.rarest_outcome)
            {
                *look = self.second_ply.describe(solved, candidate, lane, &description.shared);
            }
            let further = looks.each_ref().map(|look| look.as_ref().map(|features| features.as_slice()));
            self.ratings[index].1 += vectorized(
                #[inline(always)]
                || {
                    let seen = further.map(|further| further.and(Some(&[][..])));
                    let Model { quick, deep, distilled } = config.model;
                    let mut surprise = description.correction(deep, candidate, &further);
                    // What the distilled net foretold of these outcomes gives way to what they really are.
                    for (net, sign) in
                        [(quick, 1.0), (distilled, -1.0)].into_iter().filter(|_| config.distilled)
                    {
                        surprise += sign * description.correction(net, candidate, &seen);
                    }
                    surprise
                },
            );
        }
    }
}

/// The highest score, with ties to row order.
fn best_of(scores: impl Iterator<Item = (Cell, f64)> + Clone) -> Option<Cell> {
    let best = scores.clone().fold(f64::NEG_INFINITY, |best, (_, score)| best.max(score));
    scores.filter(|&(_, score)| score > best - TIE).map(|(cell, _)| cell).min()
}
