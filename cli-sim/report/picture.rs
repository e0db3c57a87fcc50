//! The plots of a report: for each setting, the win rate by guesses, by 3BV and by any random start.

use cli_common::grouped;

use crate::plot::{Abscissa, Curve, Curves, Figure, Heat, Panel, Point, Scale, Share};
use crate::summary::{MEASURES, Measure, Section, Standing, Summary};

pub fn figure(summary: &Summary) -> Figure {
    let standings = summary.sections.iter().flat_map(|section| &section.standings);
    let games = grouped(standings.map(|standing| standing.totals.rate.games).sum());
    let seed = summary.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    let panels = summary.sections.iter().flat_map(|section| {
        let maps = section.standings.iter().filter_map(|standing| start_map(section, standing));
        MEASURES.map(|measure| panel(section, measure)).into_iter().chain(maps)
    });
    Figure {
        title: "Win rate by guesses made and by 3BV".to_owned(),
        subtitle: format!("{games} games in all{seed}. Bands are 95% intervals."),
        panels: panels.collect(),
    }
}

fn panel(section: &Section, (name, bins): Measure) -> (String, Panel) {
    let curves = section.standings.iter().map(|standing| {
        let points = bins(standing).into_iter().filter_map(|bin| {
            Some(Point { x: bin.mean, share: Share::of(bin.rate)?, optimum: None, aside: None })
        });
        Curve { label: standing.label.clone(), points: points.collect() }
    });
    let (abscissa, curves) = (Abscissa::Number(name), curves.collect());
    let curves = Curves { abscissa, ordinate: "win rate", scale: Scale::Linear, curves };
    (section.setting.to_string(), Panel::Curves(curves))
}

fn start_map(
    section: &Section,
    Standing { label, by_start: starts, .. }: &Standing,
) -> Option<(String, Panel)> {
    let margin = 100.0 * starts.values().map(|rate| rate.interval().margin()).fold(0.0, f64::max);
    let title = format!("{label} by start cell, each within ±{margin:.1} points");
    let rates = starts.iter().filter_map(|(&cell, rate)| Some((cell, rate.value()?)));
    let map = Heat::of_board(section.setting.spec.dims(), Scale::Linear, rates.collect());
    (!starts.is_empty()).then_some((title, Panel::Heat(map)))
}
