//! Chooses a sweep's plots by what varies in it.

use anyhow::{Result, ensure};
use cli_common::grouped;
use mines_engine::{Cell, Dims, Spec, Start};

use super::PlotArgs;
use super::entry::Entry;
use super::facets::{Facet, label, split};
use super::finding::Quantity;
use super::ranges::Amount;
use super::results::Study;
use crate::options::distinct;
use crate::plot::{Abscissa, Axis, Curve, Curves, Figure, Heat, Panel, Point, Scale};

/// Up to this many curves share a panel whatever tells them apart.
const MAX_MIXED_CURVES: usize = 4;
/// Up to this many sizes are named along an axis.
const MAX_NAMES: usize = 6;
const SIDE: &str = "side of the square board";

/// What is drawn, and how.
#[derive(Clone, Copy)]
struct Look {
    quantity: Quantity,
    scale: Scale,
}

pub fn figure(study @ Study { entries, .. }: &Study, args: &PlotArgs) -> Result<Figure> {
    let quantity = args.measure.unwrap_or_default();
    let values = || entries.iter().filter_map(|entry| Some(entry.finding.share(quantity)?.value));
    let [title, ordinate] = quantity.names();
    ensure!(quantity == Quantity::WinRate || values().next().is_some(), "no row has a {ordinate} to plot");
    let look = Look { quantity, scale: args.scale.unwrap_or_else(|| Scale::suiting(values())) };
    // The reach of logic is a matter of density first, and of size second.
    let by_density = quantity != Quantity::WinRate
        && study.amounts.len() > 1
        && study.amounts.iter().all(|amount| matches!(amount, Amount::Density { .. }));
    let by_size = study.sizes.len() > 1 && !study.amounts.is_empty();
    let facets: &[Facet] = match () {
        () if study.tries_all_starts => &[Facet::Board, Facet::Strategy, Facet::Rule],
        () if by_density => &[Facet::Size, Facet::Strategy, Facet::Rule],
        () if by_size => &[Facet::Strategy, Facet::Mines, Facet::Rule],
        () => &[Facet::Strategy, Facet::Rule],
    };
    let (varied, fixed): (Vec<Facet>, Vec<Facet>) =
        facets.iter().partition(|&&facet| split(entries, &[facet]).len() > 1);

    let (subject, mut panels) = if study.tries_all_starts {
        let maps = split(entries, &varied).into_iter().map(|(label, part)| (label, start_map(&part, look)));
        ("start cell", maps.collect())
    } else {
        let axis = Horizontal::new(study, by_size, by_density);
        (axis.subject, curve_panels(entries, &varied, &axis, look))
    };
    if varied.contains(&Facet::Mines) {
        let others: Vec<Facet> = varied.iter().copied().filter(|&facet| facet != Facet::Mines).collect();
        let parts = split(entries, &others).into_iter();
        panels.extend(parts.map(|(label, part)| (label, size_map(&part, study, look))));
    }
    let shared = if fixed.is_empty() { String::new() } else { format!(": {}", label(&entries[0], &fixed)) };
    let title = format!("{title} by {subject}{shared}");
    Ok(Figure { title, subtitle: subtitle(study, quantity), panels })
}

fn subtitle(study @ Study { entries, .. }: &Study, quantity: Quantity) -> String {
    let games = entries.iter().map(|entry| entry.finding.rate.games).filter(|&games| games > 0);
    let (least, most) = (games.clone().min().unwrap_or(0), games.max().unwrap_or(0));
    let games =
        if least == most { grouped(most) } else { format!("{} to {}", grouped(least), grouped(most)) };
    let boards = entries[0].case.boards;
    let kind = if boards.no_guess { " no-guess" } else { "" };
    let start = if boards.dealer.start() == Start::Random { " from a random start" } else { "" };
    let errors = if study.tries_all_starts {
        let margins =
            entries.iter().filter_map(|entry| Some(entry.finding.share(quantity)?.interval.margin()));
        format!("95% intervals are within ±{:.2} points", 100.0 * margins.fold(0.0, f64::max))
    } else {
        "Bands and whiskers are 95% intervals".to_owned()
    };
    format!("{games}{kind} games each{start}, seed {}. {errors}.", study.seed)
}

/// What goes along the horizontal axis, and where each board lies on it.
struct Horizontal {
    subject: &'static str,
    abscissa: Abscissa,
    place: Box<dyn Fn(Spec) -> f64>,
}

impl Horizontal {
    fn new(study: &Study, by_size: bool, by_density: bool) -> Self {
        let number = |subject, title, place: fn(Spec) -> usize| Self {
            subject,
            abscissa: Abscissa::Number(title),
            place: Box::new(move |spec| place(spec) as f64),
        };
        if by_density {
            let place = Box::new(|spec: Spec| 100.0 * spec.mines() as f64 / spec.dims().area() as f64);
            Self { subject: "density", abscissa: Abscissa::Number("mines in 100 cells"), place }
        } else if by_size && are_squares(&study.sizes) {
            number("size", SIDE, |spec| spec.dims().width())
        } else if by_size && study.sizes.len() <= MAX_NAMES {
            let (sizes, names) = (study.sizes.clone(), study.sizes.iter().map(Dims::to_string).collect());
            let place = Box::new(move |spec: Spec| place_of(&sizes, spec.dims()) as f64);
            Self { subject: "size", abscissa: Abscissa::Names(names), place }
        } else if by_size {
            number("size", "cells", |spec| spec.dims().area())
        } else if study.amounts.len() > 1 {
            number("mine count", "mines", Spec::mines)
        } else {
            let specs = distinct(study.entries.iter().map(|entry| entry.case.spec()));
            let abscissa = Abscissa::Names(specs.iter().copied().map(Spec::label).collect());
            Self { subject: "board", abscissa, place: Box::new(move |spec| place_of(&specs, spec) as f64) }
        }
    }
}

fn are_squares(sizes: &[Dims]) -> bool {
    sizes.iter().all(|dims| dims.width() == dims.height())
}

fn place_of<T: PartialEq>(items: &[T], item: T) -> usize {
    items.iter().position(|other| *other == item).unwrap_or(0)
}

/// A few curves share one panel. With more, the first facet makes curves and the others panels.
fn curve_panels(entries: &[Entry], varied: &[Facet], axis: &Horizontal, look: Look) -> Vec<(String, Panel)> {
    let (Look { quantity, scale }, [_, ordinate]) = (look, look.quantity.names());
    let are_few = split(entries, varied).len() <= MAX_MIXED_CURVES;
    let (within, between) = varied.split_at(if are_few { varied.len() } else { 1 });
    let point = |entry: &Entry| {
        Some(Point {
            x: (axis.place)(entry.case.spec()),
            share: entry.finding.share(quantity)?,
            optimum: entry.finding.optimum.filter(|_| quantity == Quantity::WinRate),
            aside: preset(entry).filter(|_| matches!(axis.abscissa, Abscissa::Number(_))),
        })
    };
    let curve =
        |(label, part): (_, Vec<_>)| Curve { label, points: part.into_iter().filter_map(point).collect() };
    let panels = split(entries, between).into_iter().map(|(label, part)| {
        let curves = split(part, within).into_iter().map(curve).collect();
        (label, Panel::Curves(Curves { abscissa: axis.abscissa.clone(), ordinate, scale, curves }))
    });
    panels.collect()
}

/// Says why `preset-or-cap` gives this size far fewer mines than the sizes around it.
fn preset(entry: &Entry) -> Option<String> {
    let spec = entry.case.spec();
    let name = spec.name().filter(|_| entry.case.amount == Amount::PresetOrCap)?;
    Some(format!("{name}: {} mines", spec.mines()))
}

fn size_map(entries: &[&Entry], study: &Study, Look { quantity, scale }: Look) -> Panel {
    let columns = match are_squares(&study.sizes) {
        true => Axis::lanes(SIDE, study.sizes.iter().map(|dims| dims.width())),
        false => Axis::lanes("size", &study.sizes),
    };
    let patches = entries.iter().filter_map(|Entry { case, finding, .. }| {
        let place =
            Cell::new(place_of(&study.sizes, case.spec().dims()), place_of(&study.amounts, case.amount));
        Some((place, finding.share(quantity)?.value))
    });
    let rows = Axis::lanes("mines", &study.amounts);
    Panel::Heat(Heat { columns, rows, scale, is_board: false, patches: patches.collect() })
}

fn start_map(entries: &[&Entry], Look { quantity, scale }: Look) -> Panel {
    let rates =
        entries.iter().filter_map(|entry| Some((entry.case.start()?, entry.finding.share(quantity)?.value)));
    Panel::Heat(Heat::of_board(entries[0].case.spec().dims(), scale, rates.collect()))
}
