//! The summary as tables.

use std::fmt;

use cli_common::Column::{Left, Right};
use cli_common::{Column, Interval, Rate, Table, grouped};
use mines_engine::format::Source;

use super::{Comparison, MEASURES, Missing, Section, Standing, Summary, starts};
use crate::figures::{RATE_COLUMNS, decimals, mean, or_dash, rate_cells, time_of_moves};

impl Summary {
    /// The tables, and how fast this process played its `games`.
    pub fn with_speed(&self, games: u64) -> String {
        let seconds = self.time.as_secs_f64();
        let speed = games as f64 / seconds;
        let speed = if speed < 10.0 { format!("{speed:.2}") } else { grouped(speed as u64) };
        let mut text = format!("{self}\n\nPlayed {} in {seconds:.2} s, {speed} a second.", counted(games));
        for Section { setting, standings, .. } in &self.sections {
            let place =
                if self.sections.len() > 1 { format!("On {}, ", setting.spec) } else { String::new() };
            for Standing { strategy, totals, .. } in standings {
                text += &time_of_moves(&format!("{place}{strategy}"), totals.conduct.timing.mean());
            }
        }
        text
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seed = self.seed.map_or("several seeds".to_owned(), |seed| format!("seed {seed}"));
        let mut blocks = Vec::new();
        for section in &self.sections {
            blocks.push(format!("{}, {seed}", section.setting));
            blocks.push(section.standings_table().to_string());
            if !section.comparisons.is_empty() {
                blocks.push(section.comparisons_table().to_string());
            } else if section.standings.len() > 1 {
                blocks.push("No board is known to be shared, so nothing is compared.".to_owned());
            }
            blocks.extend(section.details().filter(|table| !table.is_empty()).map(|table| table.to_string()));
        }
        if !self.complete {
            let lines = self.missing.iter().map(|missing| format!("\n{missing}"));
            blocks.push(format!("This run is incomplete.{}", lines.collect::<String>()));
        }
        f.write_str(&blocks.join("\n\n"))
    }
}

impl Section {
    fn details(&self) -> impl Iterator<Item = Table> {
        let breakdowns = MEASURES.map(|(name, bins)| {
            self.rates_table(Right(name), |standing| {
                let bins = bins(standing).into_iter();
                bins.map(|bin| (span(*bin.values.start(), *bin.values.end()), bin.rate)).collect()
            })
        });
        let dims = self.setting.spec.dims();
        let starts = self.rates_table(Left("start"), |standing| starts::rates(&standing.by_start, dims));
        self.loss_tables().into_iter().chain(breakdowns).chain([starts])
    }

    fn standings_table(&self) -> Table {
        let shows_losses = self.setting.source == Source::File
            || self.standings.iter().any(|standing| standing.totals.first_click_losses > 0);
        let is_diagnosed = self.standings.iter().any(|standing| standing.totals.losses.games > 0);
        let more = [
            Some("guesses a game"),
            is_diagnosed.then_some("needless"),
            shows_losses.then_some("lost on first click"),
        ];
        let mut table = Table::new(
            [Left("strategy")].into_iter().chain(RATE_COLUMNS).chain(more.into_iter().flatten().map(Right)),
        );
        let per_game = |total, games| or_dash(mean(total, games).map(|mean| format!("{mean:.2}")));
        for Standing { label, totals, .. } in &self.standings {
            let more = [
                Some(per_game(totals.guesses, totals.rate.games)),
                is_diagnosed.then(|| per_game(totals.losses.needless, totals.losses.games)),
                shows_losses.then(|| grouped(totals.first_click_losses)),
            ];
            let figures = rate_cells(totals.rate).into_iter().chain(more.into_iter().flatten());
            table.push([label.clone()].into_iter().chain(figures));
        }
        table
    }

    fn comparisons_table(&self) -> Table {
        let figures = ["games", "points", "95% interval"].map(Right);
        let mut table = Table::new([Left("same boards")].into_iter().chain(figures).chain([Left("verdict")]));
        for &Comparison { ref a, ref b, difference, ci95: [low, high], paired, ref verdict, .. } in
            &self.comparisons
        {
            let points = |share: f64| format!("{:+.*}", decimals(Interval { low, high }), 100.0 * share);
            let (difference, interval) =
                (or_dash(difference.map(points)), format!("{} to {}", points(low), points(high)));
            table.push([format!("{b} - {a}"), grouped(paired.games), difference, interval, verdict.clone()]);
        }
        table
    }

    /// The win rates of each strategy in some parts of its games, which `parts` names.
    fn rates_table(&self, heading: Column, parts: impl Fn(&Standing) -> Vec<(String, Rate)>) -> Table {
        let mut table = Table::new([Left("strategy"), heading].into_iter().chain(RATE_COLUMNS));
        for standing in &self.standings {
            for (part, rate) in parts(standing) {
                table.push([standing.label.clone(), part].into_iter().chain(rate_cells(rate)));
            }
        }
        table
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, strategy, seed, count, games, shards } = self;
        let listed = games.iter().map(|&[first, last]| span(first, last)).collect::<Vec<_>>().join(", ");
        write!(f, "{} missing for {strategy} ({board}, seed {seed}): {listed}", counted(*count))?;
        if games.iter().map(|[first, last]| last - first + 1).sum::<u64>() < *count {
            f.write_str(", ...")?;
        }
        if !shards.is_empty() {
            write!(f, " (in shard {})", shards.join(", "))?;
        }
        Ok(())
    }
}

fn span(first: u64, last: u64) -> String {
    if first == last { first.to_string() } else { format!("{first}-{last}") }
}

fn counted(games: u64) -> String {
    format!("{} game{}", grouped(games), if games == 1 { "" } else { "s" })
}
