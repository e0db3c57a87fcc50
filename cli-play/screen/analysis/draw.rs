//! What the analysis board's page says.

use cli_common::grouped;
use mines_app::analysis::Draft;
use mines_app::words::{chance, cost, joined, percent, some_cells};
use mines_app::{Remark, Scene};
use mines_solver::analysis::{Basis, Ranking};
use ratatui::text::Line;

use super::AnalysisScreen;
use crate::screen::board::{BoardPicture, odds_legend};
use crate::screen::page::{KeyHint, Page, panel_row};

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
        let legend = self.board.odds().map(|odds| odds_legend(odds, self.look)).unwrap_or_default();
        let (mut message, caveats) = (self.board.notice.as_ref().unwrap_or(remark).clone(), self.caveats());
        message.text += &format!("\n{}", if caveats.is_empty() { legend } else { caveats });
        let board = BoardPicture::new(Scene::of_view(self.view()), self.board.cursor(), remark);
        Page {
            look: self.look,
            title: format!("analysis of {}{rule}", self.view().spec()),
            board: BoardPicture { odds: self.board.odds(), ..board },
            panel: self.panel(),
            graph: None,
            message,
            panel_in_words: None,
            keys: if self.is_over_game { KEYS } else { &KEYS[1..] },
        }
    }

    /// What the user has yet to settle about a position that was read.
    fn caveats(&self) -> String {
        let Draft { view, doubts, lacks_count, .. } = self.board.draft();
        let cells = some_cells(doubts.iter().copied(), doubts.len(), MOST_DOUBTS_NAMED);
        let doubts =
            (!doubts.is_empty()).then(|| format!("In doubt: {cells}. Tab goes there; type what it shows."));
        let mines = view.mines();
        let count =
            format!("The number of mines is unknown. For the odds, set it with + and -, from {mines}.");
        joined([doubts, lacks_count.then_some(count)], " ")
    }

    fn panel(&self) -> Vec<Line<'static>> {
        let mut lines = self.board.ranking().map(|ranking| self.moves(ranking)).unwrap_or_default();
        let Some(risk) = self.board.odds().and_then(|odds| odds.get(self.board.cursor())) else {
            return lines;
        };
        lines.push(Line::styled(format!("Cell {}", self.board.cursor()), self.look.accent()));
        lines.push(panel_row("risk", percent(risk)));
        match self.board.ranking().and_then(|ranking| ranking.get(self.board.cursor())) {
            Some(ranked) => {
                let plus_minus = self.look.symbol("±", "+-");
                let row = |label, figure: String| panel_row(label, figure.replace(" +/-", plus_minus));
                lines.extend(ranked.progress.map(|progress| row("progress", percent(progress))));
                lines.extend(ranked.win.map(|win| row("win", chance(win))));
                lines.extend(ranked.cost.map(|price| row("cost", cost(price))));
            }
            None if !self.board.draft().assumed.contains(&self.board.cursor()) => {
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
            basis if basis.is_no_guess() => ("Win", "no-guess board".to_owned()),
            _ => ("Risk", "not played out".to_owned()),
        };
        let rows = ('a'..).zip(&ranking.moves).map(|(letter, ranked)| {
            let sign = if ranked.risk > 0.0 { letter.to_string() } else { self.look.safe().to_owned() };
            let figure = ranked.win.map_or(ranked.risk, |win| win.value);
            panel_row(&format!("{sign} {}", ranked.cell), percent(figure))
        });
        let heading = panel_row("Move", figure).style(self.look.accent());
        [heading].into_iter().chain(rows).chain([Line::styled(source, self.look.faint())]).collect()
    }
}
