//! What the nets are told about a position and about a candidate.
//!
//! Every feature is scaled to about one, and counts level off, so that one net serves all sizes.

use mines_engine::{Cell, CellSet, Ring};

use super::chart::Scene;
use super::lookahead::{Candidate, Lookahead};
use crate::count::Part;

pub(super) const OF_POSITION: usize = 17;
const OF_CANDIDATE: usize = 31;
/// The features that all outcomes of a candidate share.
pub const SHARED: usize = OF_POSITION + OF_CANDIDATE;

/// Rises from zero towards one, and is a half at `half`.
#[inline(always)]
fn level_off(count: usize, half: f64) -> f64 {
    count as f64 / (count as f64 + half)
}

/// What all candidates of a position have in common.
pub(super) struct Context {
    features: [f64; OF_POSITION],
    frontier: CellSet,
    /// The interior with the cells that touch it.
    exposed: CellSet,
    unknown: usize,
    pub least_risk: f64,
    pub best_score: f64,
}

impl Context {
    #[inline(always)]
    pub fn new(scene: Scene, lookahead: &Lookahead) -> Self {
        let (position, graph) = (scene.position, scene.graph());
        let (frontier, exposed) = (position.frontier(), position.interior.grown());
        let (unknown, interior, open) =
            (position.unknown.len(), position.interior.len(), position.view.open().len());
        let (ln_layouts, density) = (scene.counter.ln_layouts().unwrap_or(0.0), scene.density());
        let best_score = lookahead.best_score();
        let (mut least_risk, mut enclosed_risk) = (scene.counter.chances.interior.unwrap_or(1.0), 0.0);
        for (part, lowest) in graph.parts.iter().zip(&lookahead.lowest) {
            least_risk = least_risk.min(lowest[0]);
            enclosed_risk += if is_enclosed(scene, part, &exposed) { lowest[0].min(0.5) } else { 0.0 };
        }
        let [_, _, _, surrounded] = position.unknown.neighbour_counts();
        let corners =
            position.dims().corners().into_iter().filter(|&corner| position.unknown.contains(corner)).count();
        // About how many hard spots the unknown cells hold.
        let mean = position.mines as f64 / unknown as f64;
        let trouble = unknown as f64 * (mean * mean) * (mean * mean) * mean;
        let features = [
            ln_layouts / (ln_layouts + 8.0),
            ln_layouts / (ln_layouts + 80.0),
            5.0 * density - 1.0,
            level_off(interior, 8.0),
            level_off(interior, 120.0),
            level_off(unknown - interior, 30.0),
            level_off(open, 6.0),
            level_off(open, 80.0),
            5.0 * least_risk.min(0.6),
            5.0 * (1.0 - best_score).min(0.7),
            4.0 * lookahead.twins.loss.min(0.8),
            corners as f64 / 4.0,
            level_off(graph.parts.len(), 3.0),
            2.0 * enclosed_risk / (enclosed_risk + 1.0),
            level_off((&position.interior - &surrounded).len(), 40.0),
            level_off(position.mines, 10.0),
            2.0 * trouble / (trouble + 0.3),
        ];
        Self { features, frontier, exposed, unknown, least_risk, best_score }
    }

    #[inline(always)]
    pub fn describe(&self, scene: Scene, candidate: &Candidate) -> [f32; SHARED] {
        let (position, cell, shares) = (scene.position, candidate.cell(), candidate.outlook.shares);
        let (dims, around) = (position.dims(), position.unknown.ring(cell));
        let (across, down) = (cell.x.min(dims.width() - 1 - cell.x), cell.y.min(dims.height() - 1 - cell.y));
        let group = scene.group_of(cell).map(|group| &scene.graph().groups[group]);
        let part = group.map(|group| &scene.graph().parts[group.part]);
        let reach = self.reach(scene, cell);
        let risk = 1.0 - candidate.safety;
        let own: [f64; OF_CANDIDATE] = [
            5.0 * risk.min(0.7),
            10.0 * (risk - self.least_risk).clamp(-0.3, 0.3),
            20.0 * (1.0 - candidate.score / self.best_score),
            20.0 * f64::from(candidate.relief.inside).min(0.2),
            20.0 * f64::from(candidate.relief.outside).clamp(-0.2, 0.2),
            around.len() as f64 / 4.0 - 1.0,
            Ring::from_bits(around.bits() & 0b010_101_010).len() as f64 / 2.0 - 1.0,
            position.interior.ring(cell).len() as f64 / 4.0,
            position.view.flags().ring(cell).len() as f64 / 2.0,
            position.view.open().ring(cell).len() as f64 / 3.0,
            f64::from(group.is_none()),
            f64::from(across.min(down) == 0),
            f64::from(across.max(down) == 0),
            across.min(down).min(3) as f64 / 3.0,
            across.max(down).min(8) as f64 / 8.0,
            reach.unknown[0] as f64 / 16.0,
            reach.interior[0] as f64 / 12.0,
            2.0 * level_off(reach.unknown[1], 30.0),
            2.0 * level_off(reach.interior[1], 20.0),
            2.0 * level_off(reach.unknown[1] - reach.interior[1], 12.0),
            2.0 * level_off(reach.interior[2], 60.0),
            reach.unknown[2] as f64 / self.unknown as f64,
            reach.steps_to_frontier as f64 / 8.0,
            group.map_or(0.0, |group| group.cells.len() as f64 / 4.0),
            part.map_or(0.0, |part| 2.0 * level_off(part.cells, 12.0)),
            part.map_or(0.0, |part| f64::from(part.source.span.min(6)) / 4.0),
            f64::from(part.is_some_and(|part| is_enclosed(scene, part, &self.exposed))),
            f64::from(joins_parts(scene, cell)),
            2.0 * (shares * shares.complement()).sum(),
            2.0 * (shares * candidate.progress).sum(),
            f64::from(candidate.is_dead()),
        ];
        let mut features = [0.0; SHARED];
        features
            .iter_mut()
            .zip(self.features.iter().chain(&own))
            .for_each(|(feature, &value)| *feature = value as f32);
        features
    }

    #[inline(always)]
    fn reach(&self, scene: Scene, cell: Cell) -> Reach {
        let position = scene.position;
        let (mut cells, mut reach, mut steps) =
            (CellSet::from_cells(position.dims(), [cell]), Reach::default(), 0);
        for (at, distance) in Reach::DISTANCES.into_iter().enumerate() {
            while steps < distance {
                reach.steps_to_frontier += usize::from(cells.is_disjoint(&self.frontier));
                cells = cells.grown() & &position.unknown;
                steps += 1;
            }
            (reach.unknown[at], reach.interior[at]) = (cells.len(), (&cells & &position.interior).len());
        }
        reach
    }
}

/// The cells within some distances of a candidate, going by unknown cells alone.
#[derive(Default)]
struct Reach {
    unknown: [usize; 3],
    interior: [usize; 3],
    steps_to_frontier: usize,
}

impl Reach {
    const DISTANCES: [usize; 3] = [2, 5, 12];
}

/// Whether no help can come to a part from the interior.
#[inline(always)]
fn is_enclosed(scene: Scene, part: &Part, exposed: &CellSet) -> bool {
    !scene.graph().groups[part.groups.clone()]
        .iter()
        .any(|group| group.cells.cells().any(|cell| exposed.contains(cell)))
}

#[inline(always)]
fn joins_parts(scene: Scene, cell: Cell) -> bool {
    let groups = scene.position.unknown.ring(cell).cells(cell).filter_map(|other| scene.group_of(other));
    let mut parts = groups.map(|group| scene.graph().groups[group].part);
    parts.next().is_some_and(|first| parts.any(|part| part != first))
}
