//! A row of a sweep's CSV.

use anyhow::{Result, ensure};
use cli_common::boards::Boards;
use cli_common::{Rate, or_empty};
use mines_engine::format::Source;
use mines_engine::{Cell, Dealer, Dims, Spec, Start};

use super::cases::Case;
use super::finding::{Finding, Logic};
use super::ranges::{Amount, Amounts};
use crate::field::{Field, Fields, Groups};
use crate::figures::mean;

/// Frozen: new columns may only follow these.
pub const COLUMNS: &str = "width,height,mines,first_click,start_x,start_y,strategy,games,wins,win_rate,ci_low,\
                           ci_high,mean_guesses,optimum,density,mines_option,seed,first_game,source,revision";
/// They follow, in all but the files that were begun without them.
pub const LOGIC_COLUMNS: &str = "no_guess_rate,logic_share,logic_share_margin";
/// The other columns follow from these, or do not show.
const NEEDED: &str = "width,height,mines,first_click,start_x,start_y,strategy,games,wins,mean_guesses,optimum,mines_option,seed,source";

/// A finding, with what it is about.
#[derive(Clone)]
pub struct Entry {
    pub case: Case,
    pub strategy: String,
    pub finding: Finding,
}

impl Entry {
    pub const GROUPS: Groups = &[NEEDED, LOGIC_COLUMNS];

    pub fn line(&self, revision: u64, header: &str) -> String {
        let Finding { rate, mean_guesses, optimum, logic, .. } = self.finding;
        let boards = &self.case.boards;
        let (spec, start, interval) = (self.case.spec(), self.case.start(), rate.interval());
        let fixed = |value: Option<f64>, digits| or_empty(value.map(|value| format!("{value:.digits$}")));
        let fields = [
            spec.dims().width().to_string(),
            spec.dims().height().to_string(),
            spec.mines().to_string(),
            boards.dealer.rule().to_string(),
            or_empty(start.map(|cell| cell.x)),
            or_empty(start.map(|cell| cell.y)),
            self.strategy.clone(),
            rate.games.to_string(),
            rate.wins.to_string(),
            fixed(rate.value(), 9),
            fixed(Some(interval.low), 9),
            fixed(Some(interval.high), 9),
            fixed(mean_guesses, 4),
            fixed(optimum, 9),
            fixed(mean(spec.mines() as u64, spec.dims().area() as u64), 6),
            self.case.amount.to_string(),
            boards.seed.to_string(),
            boards.first_game.to_string(),
            boards.source().to_string(),
            revision.to_string(),
            fixed(logic.and_then(|logic| logic.no_guess.value()), 9),
            fixed(logic.map(|logic| logic.share), 6),
            fixed(logic.map(|logic| logic.margin), 6),
        ];
        fields[..header.split(',').count()].join(",") + "\n"
    }

    pub fn parse(mut fields: Fields) -> Result<Self> {
        let [width, height, mines, rule, x, y, strategy] = fields.take();
        let [games, wins, guesses, optimum, amount, seed, source, no_guess, share, margin] = fields.take();
        let spec = Spec::new(Dims::new(width.size()?, height.size()?)?, mines.size()?)?;
        let start = match x.filled() {
            Some(x) => Start::At(Cell::new(x.size()?, y.size()?)),
            None => Start::Random,
        };
        let rate = Rate { games: games.count()?, wins: wins.count()? };
        ensure!(rate.wins <= rate.games, wins.fault("more than `games`"));
        let logic = no_guess.filled().map(|no_guess| {
            let no_guess = Rate { wins: (no_guess.chance()? * rate.games as f64).round() as u64, ..rate };
            anyhow::Ok(Logic { no_guess, share: share.chance()?, margin: margin.chance()? })
        });
        let finding = Finding {
            rate,
            mean_guesses: guesses.filled().map(Field::real).transpose()?,
            optimum: optimum.filled().map(Field::chance).transpose()?,
            logic: logic.transpose()?,
            seconds_per_move: None,
        };
        let dealer = Dealer::new(spec, rule.named()?, Some(start))?;
        let no_guess = source.named::<Source>()? == Source::NoGuess;
        let boards = Boards { dealer, no_guess, seed: seed.seed()?, first_game: 0 };
        let case = Case { boards, amount: parse_amount(amount)? };
        Ok(Self { case, strategy: strategy.plain_name()?.to_owned(), finding })
    }
}

fn parse_amount(field: Field) -> Result<Amount> {
    match field.bare().replace(',', ".").parse() {
        Ok(Amounts(amounts)) if amounts.len() == 1 => Ok(amounts[0]),
        _ => field.size().map(Amount::Count).map_err(|_| field.fault("not an item of --mines")),
    }
}
