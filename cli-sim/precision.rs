//! When a run has played enough.

/// The half-width that `--precision` asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Precision {
    pub points: f64,
    /// Whether it is asked of the differences between players, and not of their win rates.
    pub is_paired: bool,
}

impl Precision {
    /// Fewer games say too little about the spread to stop on.
    const FIRST_CHECK: u64 = 100;

    pub fn parse(text: &str) -> Result<Self, &'static str> {
        match text.trim().trim_end_matches('%').parse() {
            Ok(points) if (0.0001..=50.0).contains(&points) => Ok(Self { points, is_paired: false }),
            _ => Err("write percentage points from 0.0001 to 50, such as 0.1"),
        }
    }

    /// The half-width as a share of all games.
    pub fn margin(self) -> f64 {
        self.points / 100.0
    }

    /// The first count above `games` at which the intervals are looked at: the numbers with two
    /// significant digits. They are fixed so that runs repeat, and overshoot by a tenth at most.
    pub fn next_check(games: u64) -> u64 {
        if games < Self::FIRST_CHECK {
            return Self::FIRST_CHECK;
        }
        let step = 10_u64.pow(games.ilog10() - 1);
        (games / step + 1).saturating_mul(step)
    }

    pub fn is_check(games: u64) -> bool {
        games > 0 && Self::next_check(games - 1) == games
    }
}

#[cfg(test)]
mod tests {
    use cli_common::{Interval, Paired, Rate};
    use mines_engine::{Rng, Stream};

    use super::*;

    const TRIALS: u64 = 2000;

    /// How often the interval from `trial` holds `truth`.
    fn coverage(truth: f64, mut trial: impl FnMut(&mut Rng) -> Interval) -> f64 {
        let intervals = (0..TRIALS).map(|run| trial(&mut Rng::new(5, run, Stream::Layout)));
        intervals.filter(|interval| (interval.low..=interval.high).contains(&truth)).count() as f64
            / TRIALS as f64
    }

    /// Adds a game that `a` and `b` each win alone with these chances in a thousand.
    fn play(pair: &mut Paired, rng: &mut Rng, a: usize, b: usize) {
        let roll = rng.below(1000);
        pair.count(roll < a, (a..a + b).contains(&roll));
    }

    #[test]
    fn win_rate_intervals_cover_the_truth() {
        for (games, chance) in [(30, 410), (500, 410), (500, 9)] {
            let covered = coverage(chance as f64 / 1000.0, |rng| {
                Rate { games, wins: (0..games).filter(|_| rng.below(1000) < chance).count() as u64 }
                    .interval()
            });
            assert!((0.93..0.98).contains(&covered), "{covered} for {chance} in {games}");
        }
    }

    #[test]
    fn paired_intervals_cover_the_truth() {
        for (games, a, b, most) in
            [(600, 60, 87, 0.97), (600, 50, 50, 0.97), (40, 5, 380, 0.98), (200, 1, 4, 1.0)]
        {
            let covered = coverage((b as f64 - a as f64) / 1000.0, |rng| {
                let mut pair = Paired::default();
                (0..games).for_each(|_| play(&mut pair, rng, a, b));
                pair.interval()
            });
            assert!((0.935..=most).contains(&covered), "{covered} for {a} and {b} in {games}");
        }
    }

    #[test]
    fn stopping_on_precision_keeps_the_coverage() {
        let precision = Precision { points: 3.0, is_paired: true };
        let covered = coverage(0.027, |rng| {
            let mut pair = Paired::default();
            while !(Precision::is_check(pair.games) && pair.interval().margin() <= precision.margin()) {
                play(&mut pair, rng, 60, 87);
            }
            pair.interval()
        });
        assert!((0.935..0.97).contains(&covered), "{covered}");
    }

    #[test]
    fn checks_fall_on_two_significant_digits() {
        let next = [0, 99, 100, 995, 1000, 123_456, u64::MAX].map(Precision::next_check);
        assert_eq!(next, [100, 100, 110, 1000, 1100, 130_000, u64::MAX]);
    }
}
