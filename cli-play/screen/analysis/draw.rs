//! What the analysis board's page says.

use cli_common::grouped;
use mines_engine::{Cell, Tile};
use mines_solver::analysis::{Basis, Ranking};
use mines_solver::{Contradiction, Odds};
use ratatui::text::Line;

use super::{AnalysisScreen, Draft};
use crate::coaching::ranking::answer;
use crate::coaching::{Mark, Remark};
use crate::scene::Scene;
use crate::screen::board::{BoardPicture, odds_legend};
use crate::screen::look::Tone;
use crate::screen::page::{KeyHint, Notice, Page, panel_row};
use crate::words::{chance, cost, percent, some_cells};

const KEYS: &[KeyHint] = &[
    ("esc", "back"),
    ("?", "keys"),
    ("0-8", "number"),
    ("f", "flag"),
    ("x", "cover"),
    ("u", "undo"),
    ("r", "redo"),
    ("S", "save"),
    ("q", "quit"),
];
const MOST_DOUBTS_NAMED: usize = 4;

impl AnalysisScreen {
    pub(super) fn page<'a>(&'a self, remark: &'a Remark) -> Page<'a> {
        let rule = self.view().first_click().filter(|(rule, _)| rule.moves_a_mine());
        let rule = rule.map(|(rule, start)| format!(", {rule} start at {start}")).unwrap_or_default();
        let is_wrong = self.engine.counted(self.view()).is_some_and(Result::is_err);
        let legend = self.odds().map(|odds| odds_legend(odds, self.look)).unwrap_or_default();
        let (tone, caveats) = (if is_wrong { Tone::Bad } else { Tone::Plain }, self.caveats());
        let mut message = self.notice.clone().unwrap_or(Notice::headed(&remark.heading, tone, &remark.text));
        message.text += &format!("\n{}", if caveats.is_empty() { legend } else { caveats });
        Page {
            look: self.look,
            title: format!("analysis of {}{rule}", self.view().spec()),
            board: BoardPicture {
                scene: Scene::of_view(self.view()),
                cursor: self.cursor,
                shows_cursor: true,
                marks: Some(&remark.marks),
                odds: self.odds(),
            },
            panel: self.panel(),
            graph: None,
            message,
            panel_in_words: None,
            keys: if self.is_over_game { KEYS } else { &KEYS[1..] },
        }
    }

    fn odds(&self) -> Option<&Odds> {
        Some(&self.engine.counted(self.view())?.as_ref().ok()?.odds)
    }

    pub(super) fn remark(&self) -> Remark {
        let remark = match (self.engine.counted(self.view()), self.engine.ranking()) {
            (Some(Err(fault)), _) => {
                Remark::new("Impossible:", format!("{fault}.")).marking(Mark::Fault, culprit(*fault))
            }
            (Some(Ok(counted)), Some(ranking)) => {
                let mut remark = answer(ranking, counted.proof.as_ref());
                for (letter, ranked) in ('a'..).zip(&ranking.moves).filter(|(_, ranked)| ranked.risk > 0.0) {
                    remark.marks.entry(ranked.cell).or_insert(Mark::Ranked(letter));
                }
                remark
            }
            _ => Remark::new("", "Thinking..."),
        };
        remark.marking(Mark::Doubt, self.edits.draft.doubts.iter().copied())
    }

    /// What the user has yet to settle about a position that was read.
    fn caveats(&self) -> String {
        let Draft { view, doubts, lacks_count, .. } = &self.edits.draft;
        let cells = some_cells(doubts.iter().copied(), doubts.len(), MOST_DOUBTS_NAMED);
        let caveats = [
            (!doubts.is_empty()).then(|| format!("In doubt: {cells}. Tab goes there; type what it shows.")),
            lacks_count.then(|| {
                format!("The number of mines is unknown, and taken as {}: set it with + and -.", view.mines())
            }),
        ];
        caveats.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn panel(&self) -> Vec<Line<'static>> {
        let mut lines = self.engine.ranking().map(|ranking| self.moves(ranking)).unwrap_or_default();
        let Some(risk) = self.odds().and_then(|odds| odds.mine_chance(self.cursor)) else { return lines };
        lines.push(Line::styled(format!("Cell {}", self.cursor), self.look.accent()));
        lines.push(panel_row("risk", percent(risk)));
        match self.engine.ranking().and_then(|ranking| ranking.get(self.cursor)) {
            Some(ranked) => {
                lines.extend(ranked.progress.map(|progress| panel_row("progress", percent(progress))));
                lines.extend(
                    ranked.win.map(|win| {
                        panel_row("win", chance(win).replace(" +/-", self.look.symbol("±", "+-")))
                    }),
                );
                lines.extend(ranked.cost.map(|price| {
                    panel_row("cost", cost(price).replace(" +/-", self.look.symbol("±", "+-")))
                }));
            }
            None if self.view().tile(self.cursor) == Tile::Hidden => {
                lines.push(Line::styled("Enter ranks it", self.look.faint()));
            }
            None => {}
        }
        lines
    }

    fn moves(&self, ranking: &Ranking) -> Vec<Line<'static>> {
        let (figure, source) = match ranking.basis {
            Basis::Exact => ("Win", "exact".to_owned()),
            Basis::Rollouts => ("Win", format!("{} rollouts", grouped(ranking.rollouts as u64))),
            _ => ("Risk", "not played out".to_owned()),
        };
        let rows = ('a'..).zip(&ranking.moves).map(|(letter, ranked)| {
            let label = if ranked.risk > 0.0 {
                format!("{letter} {}", ranked.cell)
            } else {
                format!("{} {}", self.look.safe(), ranked.cell)
            };
            panel_row(&label, percent(ranked.win.map_or(ranked.risk, |win| win.value)))
        });
        let heading = panel_row("Move", figure).style(self.look.accent());
        [heading].into_iter().chain(rows).chain([Line::styled(source, self.look.faint())]).collect()
    }
}

/// Where to look. A fault in the count of mines is in no one place.
fn culprit(fault: Contradiction) -> Option<Cell> {
    match fault {
        Contradiction::TooFewNeighbours { cell, .. }
        | Contradiction::TooManyFlagsAround { cell, .. }
        | Contradiction::Numbers { near: cell } => Some(cell),
        _ => None,
    }
}
