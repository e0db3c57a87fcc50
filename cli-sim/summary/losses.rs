//! The diagnoses as tables.

use cli_common::Column::{Left, Right};
use cli_common::{Table, grouped};

use super::{Section, Standing};
use crate::figures::{or_dash, percent};
use crate::tournament::Totals;

impl Section {
    /// They are empty if no game was diagnosed.
    pub(super) fn loss_tables(&self) -> [Table; 3] {
        let mut kinds = Table::new([Left("strategy"), Left("loss"), Right("games"), Right("of all games")]);
        let mut worst =
            Table::new([Left("strategy"), Left("worst loss"), Left("at"), Right("risk"), Left("shown by")]);
        let mut given =
            Table::new([Left("strategy"), Right("points given away a game"), Right("95% interval")]);
        for Standing { label, totals: Totals { losses, .. }, .. } in &self.standings {
            let given_away = losses.given_away();
            if let Some(mean) = given_away.mean() {
                let points = |chance: f64| format!("{:.2}", 100.0 * chance.max(0.0));
                let interval =
                    given_away.interval().map(|it| format!("{} to {}", points(it.low), points(it.high)));
                given.push([label.clone(), points(mean), or_dash(interval)]);
            }
            for (loss, &games) in &losses.kinds {
                let share = percent(games as f64 / losses.games as f64, 2);
                kinds.push([label.clone(), loss.to_string(), grouped(games), share]);
            }
            for (loss, example) in &losses.worst {
                let cell = or_dash(example.fatal_x.zip(example.fatal_y).map(|(x, y)| format!("{x},{y}")));
                let risk = or_dash(example.fatal_risk.map(|risk| percent(risk, 1)));
                worst.push([label.clone(), loss.to_string(), cell, risk, example.command.clone()]);
            }
        }
        [given, kinds, worst]
    }
}
