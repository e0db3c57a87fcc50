//! Weighs possible 50/50s.
//!
//! Half of the layouts that have a twin are lost whatever one does, so the part of a cell's risk
//! that coincides with them costs less than the rest.

use mines_engine::Cell;

use super::chart::Scene;
use super::lanes::{LANES, Lanes};
use super::query::Query;
use super::shapes::{Role, Twin, find_twins};
use crate::count::{Weight, choose};

/// The work budget: the likeliest so many on the frontier are counted.
const MAX_COUNTED: usize = 28;

/// What the twin in each lane requires of some cells.
#[derive(Clone, Copy, Default)]
struct Demands {
    cells: [u8; LANES],
    mines: [u8; LANES],
}

impl Demands {
    #[inline(always)]
    fn add(&mut self, lane: usize, role: Role) {
        self.cells[lane] += 1;
        self.mines[lane] += u8::from(role != Role::Clear);
    }

    /// The ways to lay `mines` in `cells` and meet the demands.
    #[inline(always)]
    fn ways(&self, cells: usize, mines: usize) -> Lanes {
        let mut ways = Lanes::ZERO;
        for (lane, ways) in ways.0.iter_mut().enumerate() {
            *ways = choose(
                cells.wrapping_sub(self.cells[lane].into()),
                mines.wrapping_sub(self.mines[lane].into()),
            );
        }
        ways
    }
}

/// A group that some twins lie in.
#[derive(Default)]
struct Asked {
    group: usize,
    demands: Demands,
    risk: f64,
    /// Each twin's relief to the group's other cells.
    excess: Lanes,
}

/// A cell that is a mine only as half of a 50/50. Waiting cannot help with it, and opening it may
/// reveal something.
#[derive(Clone, Copy)]
pub(crate) struct FreeGuess {
    pub cell: Cell,
    #[cfg_attr(not(feature = "lab"), expect(dead_code))]
    pub twin: Twin,
}

/// How much of a cell's risk is lost to 50/50s anyway.
#[derive(Clone, Copy, Default)]
pub(super) struct Relief {
    /// To those that it belongs to.
    pub inside: f32,
    /// To those that are likelier when it is a mine. Negative if they are likelier when it is safe.
    pub outside: f32,
}

#[derive(Default)]
pub(super) struct Twins {
    /// By chart index.
    pub relief: Vec<Relief>,
    /// The expected share of games lost to all twins.
    pub loss: f64,
    on_frontier: Vec<Twin>,
    asked: Vec<Asked>,
}

impl Twins {
    /// Fills in the reliefs, unless it finds a free guess.
    #[inline(always)]
    pub fn weigh(&mut self, scene: Scene, query: &mut Query) -> Option<FreeGuess> {
        self.relief.clear();
        self.relief.resize(scene.chart.risks.len(), Relief::default());
        self.loss = 0.0;
        let mut on_frontier = std::mem::take(&mut self.on_frontier);
        on_frontier.clear();
        find_twins(
            scene,
            #[inline(always)]
            |twin| {
                // In the interior the rough chance will do.
                if twin.cells().iter().all(|&(cell, _)| scene.position.interior.contains(cell)) {
                    self.credit_members(scene, &twin, twin.half);
                } else {
                    on_frontier.push(twin);
                }
            },
        );
        if on_frontier.len() > MAX_COUNTED {
            on_frontier.sort_by(|a, b| b.half.total_cmp(&a.half));
            on_frontier.truncate(MAX_COUNTED);
        }
        let mut free_guess = None;
        // The last lane asks nothing, and so gives the total to compare with.
        for batch in on_frontier.chunks(LANES - 1) {
            free_guess = self.count(scene, query, batch);
            if free_guess.is_some() {
                break;
            }
        }
        self.on_frontier = on_frontier;
        free_guess
    }

    #[inline(always)]
    fn count(&mut self, scene: Scene, query: &mut Query, batch: &[Twin]) -> Option<FreeGuess> {
        let totals = self.ask(scene, query, batch);
        let all = totals.0[LANES - 1];
        if !all.is_normal() {
            return None;
        }
        let halves = totals / all;
        let scale = Lanes::ONE / halves.complement().max(Lanes::splat(0.5));
        for &part in query.scope() {
            for group in scene.graph().parts[part].groups.clone() {
                let cells = scene.graph().groups[group].cells;
                let asked = self.asked.iter_mut().find(|asked| asked.group == group);
                // The chance that the twin holds and a cell that it says nothing about is a mine.
                let jointly = match &asked {
                    Some(Asked { demands, .. }) => query.with_group(
                        scene,
                        group,
                        #[inline(always)]
                        |mines| demands.ways(cells.len() - 1, mines.wrapping_sub(1)),
                    ),
                    None => query.with_mine_in(scene, group),
                } * (1.0 / all);
                let risk = jointly.0[LANES - 1];
                let excess = (jointly - halves * risk) * scale;
                if let Some(asked) = asked {
                    (asked.risk, asked.excess) = (risk, excess);
                }
                let relief = excess.sum() as f32;
                cells.cells().for_each(|cell| self.relief[scene.chart.index(cell)].outside += relief);
            }
        }
        for (lane, twin) in batch.iter().enumerate() {
            for &(cell, role) in twin.cells() {
                let Some(group) = scene.group_of(cell) else { continue };
                let Some(asked) = self.asked.iter().find(|asked| asked.group == group) else { continue };
                if role != Role::Wall && asked.risk > 0.0 && halves.0[lane] > asked.risk * (1.0 - 1e-9) {
                    return Some(FreeGuess { cell, twin: *twin });
                }
                // The twin's own cells are credited below.
                self.relief[scene.chart.index(cell)].outside -= asked.excess.0[lane] as f32;
            }
            self.credit_members(scene, twin, halves.0[lane]);
        }
        None
    }

    /// The weight of one layout of each twin.
    #[inline(always)]
    fn ask(&mut self, scene: Scene, query: &mut Query, batch: &[Twin]) -> Lanes {
        let mut interior = Demands::default();
        self.asked.clear();
        for (lane, twin) in batch.iter().enumerate() {
            for &(cell, role) in twin.cells() {
                let Some(group) = scene.group_of(cell) else {
                    interior.add(lane, role);
                    continue;
                };
                let at = self.asked.iter().position(|asked| asked.group == group).unwrap_or_else(|| {
                    self.asked.push(Asked { group, ..Asked::default() });
                    self.asked.len() - 1
                });
                self.asked[at].demands.add(lane, role);
            }
        }
        query.reset(scene);
        for Asked { group, demands, .. } in &self.asked {
            let cells = scene.graph().groups[*group].cells.len();
            query.reweigh(
                scene,
                *group,
                #[inline(always)]
                |mines| demands.ways(cells, mines),
            );
        }
        // Every lane asks about as many interior cells, leaving free those that its twin does not need.
        let cells = interior.cells.into_iter().max().map_or(0, usize::from);
        let mut ways = [Lanes::ZERO; 9];
        for (mines, ways) in ways[..cells + 1].iter_mut().enumerate() {
            *ways = interior.ways(cells, mines);
        }
        query.run(scene, &ways[..cells + 1], scene.position.interior.len() - cells)
    }

    #[inline(always)]
    fn credit_members(&mut self, scene: Scene, twin: &Twin, half: f64) {
        self.loss += half;
        for &(cell, role) in twin.cells() {
            let at = scene.chart.index(cell);
            let credit = (half / (1.0 - half)) as f32 * (1.0 - scene.chart.risks[at]);
            let relief = &mut self.relief[at];
            *(if role == Role::Wall { &mut relief.outside } else { &mut relief.inside }) += credit;
        }
    }
}
