//! What the nets are told about a position and about a candidate.

use mines_engine::{Cell, CellSet, Ring};

use super::inputs::{OF_POSITION, OfCandidate, OfPosition, SHARED};
use super::reach::Reach;
use crate::count::Component;
use crate::guess::grid::SolvedPosition;
use crate::guess::lookahead::{Candidate, Lookahead};

/// Rises from zero towards one, and is a half at `half`.
#[inline(always)]
fn level_off(count: usize, half: f64) -> f64 {
    count as f64 / (count as f64 + half)
}

/// What all candidates of a position have in common.
pub(crate) struct Context {
    features: [f64; OF_POSITION],
    /// The interior with the cells that touch it.
    exposed: CellSet,
    unknown: usize,
    pub least_risk: f64,
    pub best_score: f64,
}

impl Context {
    #[inline(always)]
    pub fn new(solved: SolvedPosition, lookahead: &Lookahead) -> Self {
        let (position, diagram) = (solved.position, solved.diagram());
        let exposed = position.interior.grown();
        let (unknown, interior, open) =
            (position.unknown.len(), position.interior.len(), position.view.open().len());
        let (ln_layouts, density) = (solved.grid.ln_layouts, solved.density());
        let best_score = lookahead.best_score();
        let (mut least_risk, mut enclosed_risk) = (solved.counter.chances.interior.unwrap_or(1.0), 0.0);
        for (component, lowest) in diagram.components.iter().zip(&lookahead.lowest) {
            least_risk = least_risk.min(lowest[0]);
            enclosed_risk += if is_enclosed(solved, component, &exposed) { lowest[0].min(0.5) } else { 0.0 };
        }
        let [_, _, _, surrounded] = position.unknown.neighbour_counts();
        let corners =
            position.dims().corners().into_iter().filter(|&corner| position.unknown.contains(corner)).count();
        // About how many hard spots the unknown cells hold.
        let mean = position.mines as f64 / unknown as f64;
        let trouble = unknown as f64 * (mean * mean) * (mean * mean) * mean;
        let features = OfPosition {
            few_layouts: ln_layouts / (ln_layouts + 8.0),
            many_layouts: ln_layouts / (ln_layouts + 80.0),
            density: 5.0 * density - 1.0,
            small_interior: level_off(interior, 8.0),
            large_interior: level_off(interior, 120.0),
            frontier: level_off(unknown - interior, 30.0),
            few_open: level_off(open, 6.0),
            many_open: level_off(open, 80.0),
            least_risk: 5.0 * least_risk.min(0.6),
            best_loss: 5.0 * (1.0 - best_score).min(0.7),
            fifty_fifty_loss: 4.0 * lookahead.pairs.loss.min(0.8),
            corners: corners as f64 / 4.0,
            components: level_off(diagram.components.len(), 3.0),
            enclosed_risk: 2.0 * enclosed_risk / (enclosed_risk + 1.0),
            interior_rim: level_off((&position.interior - &surrounded).len(), 40.0),
            mines: level_off(position.mines, 10.0),
            trouble: 2.0 * trouble / (trouble + 0.3),
        }
        .into_array();
        Self { features, exposed, unknown, least_risk, best_score }
    }

    #[inline(always)]
    pub(super) fn describe(
        &self,
        solved: SolvedPosition,
        candidate: &Candidate,
        reach: Reach,
    ) -> [f32; SHARED] {
        let (position, cell, chances) = (solved.position, candidate.cell(), candidate.posterior.chances);
        let (dims, around) = (position.dims(), position.unknown.ring(cell));
        let (across, down) = (cell.x.min(dims.width() - 1 - cell.x), cell.y.min(dims.height() - 1 - cell.y));
        let cell_box = solved.box_of(cell).map(|cell_box| &solved.diagram().boxes[cell_box]);
        let component = cell_box.map(|cell_box| &solved.diagram().components[cell_box.component]);
        let risk = 1.0 - candidate.safety;
        let own = OfCandidate {
            risk: 5.0 * risk.min(0.7),
            extra_risk: 10.0 * (risk - self.least_risk).clamp(-0.3, 0.3),
            score_lost: 20.0 * (1.0 - candidate.score / self.best_score),
            unavoidable_inside: 20.0 * f64::from(candidate.unavoidable.inside).min(0.2),
            unavoidable_outside: 20.0 * f64::from(candidate.unavoidable.outside).clamp(-0.2, 0.2),
            unknown_around: around.len() as f64 / 4.0 - 1.0,
            unknown_beside: Ring::from_bits(around.bits() & 0b010_101_010).len() as f64 / 2.0 - 1.0,
            interior_around: position.interior.ring(cell).len() as f64 / 4.0,
            flags_around: position.view.flags().ring(cell).len() as f64 / 2.0,
            open_around: position.view.open().ring(cell).len() as f64 / 3.0,
            in_interior: f64::from(cell_box.is_none()),
            on_edge: f64::from(across.min(down) == 0),
            in_corner: f64::from(across.max(down) == 0),
            to_nearer_edge: across.min(down).min(3) as f64 / 3.0,
            to_farther_edge: across.max(down).min(8) as f64 / 8.0,
            unknown_within_2: reach.unknown[0] as f64 / 16.0,
            interior_within_2: reach.interior[0] as f64 / 12.0,
            unknown_within_5: 2.0 * level_off(reach.unknown[1], 30.0),
            interior_within_5: 2.0 * level_off(reach.interior[1], 20.0),
            frontier_within_5: 2.0 * level_off(reach.unknown[1] - reach.interior[1], 12.0),
            interior_within_12: 2.0 * level_off(reach.interior[2], 60.0),
            unknown_within_12: reach.unknown[2] as f64 / self.unknown as f64,
            to_frontier: reach.steps_to_frontier as f64 / 8.0,
            box_size: cell_box.map_or(0.0, |cell_box| cell_box.cells.len() as f64 / 4.0),
            component_size: component.map_or(0.0, |component| 2.0 * level_off(component.cells, 12.0)),
            component_span: component.map_or(0.0, |component| f64::from(component.source.span.min(6)) / 4.0),
            enclosed: f64::from(
                component.is_some_and(|component| is_enclosed(solved, component, &self.exposed)),
            ),
            joins_components: f64::from(joins_components(solved, cell)),
            variety: 2.0 * (chances * chances.complement()).sum(),
            progress: 2.0 * (chances * candidate.progress).sum(),
            dead: f64::from(candidate.is_dead()),
        }
        .into_array();
        let mut features = [0.0; SHARED];
        features
            .iter_mut()
            .zip(self.features.iter().chain(&own))
            .for_each(|(feature, &value)| *feature = value as f32);
        features
    }
}

/// Whether no help can come to a component from the interior.
#[inline(always)]
fn is_enclosed(solved: SolvedPosition, component: &Component, exposed: &CellSet) -> bool {
    !solved.diagram().boxes[component.boxes.clone()]
        .iter()
        .any(|cell_box| cell_box.cells.cells().any(|cell| exposed.contains(cell)))
}

#[inline(always)]
fn joins_components(solved: SolvedPosition, cell: Cell) -> bool {
    let boxes = solved.position.unknown.ring(cell).cells(cell).filter_map(|other| solved.box_of(other));
    let mut components = boxes.map(|cell_box| solved.diagram().boxes[cell_box].component);
    components.next().is_some_and(|first| components.any(|component| component != first))
}
