//! The reviews of many games: a row for each, and the totals.

use std::path::Path;

use cli_common::Column::{Left, Right};
use cli_common::{Rate, Table, escaped};
use mines_app::review::{Facts, ReviewJson};
use mines_app::words::{counted, percent, points};
use mines_engine::Status;
use mines_solver::analysis::{Review, Verdict};
use serde::Serialize;

pub struct Row {
    pub file: String,
    pub facts: Facts,
    pub review: Review,
}

/// Of the games that are judged.
#[derive(Default, Serialize)]
struct Totals {
    games: u64,
    finished: u64,
    won: u64,
    guesses: usize,
    /// Guesses with a verdict of inaccuracy or worse.
    errors: usize,
    given_away: f64,
    luck: f64,
    /// The other games, which are left out.
    unjudged: usize,
    /// The games whose costs are known.
    #[serde(skip)]
    priced: u64,
}

impl Totals {
    fn of(rows: &[Row]) -> Self {
        let mut sum = Self { unjudged: rows.len() - judged(rows).count(), ..Self::default() };
        for Row { review, .. } in judged(rows) {
            sum.games += 1;
            sum.priced += u64::from(review.known_given_away().is_some());
            sum.finished += u64::from(review.status != Status::Playing);
            sum.won += u64::from(review.status == Status::Won);
            sum.guesses += review.guesses.len();
            sum.errors +=
                review.guesses.iter().filter(|guess| guess.judgement.verdict > Verdict::Good).count();
            sum.given_away += review.known_given_away().unwrap_or_default();
            sum.luck += review.luck().unwrap_or_default();
        }
        sum
    }

    fn cells(&self) -> [String; 4] {
        let over = |games: u64, figure: String| if games > 0 { figure } else { "-".to_owned() };
        let [guesses, errors] = [self.guesses, self.errors].map(|count| over(self.games, count.to_string()));
        let luck = over(self.priced, format!("{:+.1}", 100.0 * self.luck));
        [guesses, errors, over(self.priced, points(self.given_away)), luck]
    }

    fn sentence(&self) -> String {
        let games = counted(self.games as usize, "game");
        let skill = match self.priced {
            0 => "no costs are known".to_owned(),
            priced => format!("{} points given away a game", points(self.given_away / priced as f64)),
        };
        let Self { won, finished, .. } = *self;
        let rate = Rate { games: finished, wins: won };
        let Some(share) = rate.value() else { return format!("{games}, none finished; {skill}.") };
        let [share, low, high] = [share, rate.interval().low, rate.interval().high].map(percent);
        format!("{games}: won {won} of {finished}, {share} (95% interval {low} to {high}); {skill}.")
    }
}

fn judged(rows: &[Row]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(|row| row.review.unjudged.is_none())
}

pub fn text(rows: &[Row]) -> String {
    let totals = Totals::of(rows);
    let left_out = (totals.unjudged > 0).then(|| {
        let games = counted(totals.unjudged, "game");
        format!("\nThe totals leave out {games} in which the player knew the board, or mines moved.")
    });
    format!("{}\n{}{}", table(rows), totals.sentence(), left_out.unwrap_or_default())
}

fn table(rows: &[Row]) -> Table {
    let words = ["File", "Player", "Board", "Result"].map(Left);
    let figures = ["Seconds", "3BV", "Clicks", "Guesses", "Errors", "Cost", "Luck"].map(Right);
    let mut table = Table::new(words.into_iter().chain(figures));
    let clicks = |facts: &Facts| facts.clicks.left + facts.clicks.right + facts.clicks.double;
    let seconds = |seconds: Option<f64>| seconds.map_or("-".to_owned(), |seconds| format!("{seconds:.2}"));
    for row @ Row { file, facts, review } in rows {
        let name = Path::new(file).file_name().map_or(file.into(), |name| name.to_string_lossy());
        let result = match review.status {
            Status::Won => "won",
            Status::Lost(_) => "lost",
            Status::Playing => "open",
        };
        let cells = [
            escaped(name) + &facts.game.map(|game| format!(" #{game}")).unwrap_or_default(),
            escaped(facts.player.as_deref().unwrap_or("-")),
            facts.spec.label(),
            result.to_owned(),
            seconds(facts.seconds),
            facts.bbbv.to_string(),
            clicks(facts).to_string(),
        ];
        table.push(cells.into_iter().chain(Totals::of(std::slice::from_ref(row)).cells()));
    }
    let (totals, all) = (Totals::of(rows), || judged(rows).map(|row| &row.facts));
    let sums = [
        format!("{} won", totals.won),
        seconds(all().filter_map(|facts| facts.seconds).reduce(|sum, seconds| sum + seconds)),
        all().map(|facts| facts.bbbv).sum::<usize>().to_string(),
        all().map(clicks).sum::<usize>().to_string(),
    ];
    table.push(["Total", "", ""].map(String::from).into_iter().chain(sums).chain(totals.cells()));
    table
}

pub fn json(rows: &[Row]) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Game<'a> {
        file: &'a str,
        #[serde(flatten)]
        review: ReviewJson<'a>,
    }
    #[derive(Serialize)]
    struct All<'a> {
        games: Vec<Game<'a>>,
        totals: Totals,
    }
    let games =
        rows.iter().map(|Row { file, facts, review }| Game { file, review: ReviewJson::of(review, facts) });
    cli_common::json(&All { games: games.collect(), totals: Totals::of(rows) })
}
