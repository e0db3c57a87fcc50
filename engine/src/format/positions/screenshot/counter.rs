//! Reads the red counter above the board's left half: the mines less the flags.

use super::board::Board;
use super::patches::{Patch, Patches};
use super::picture::{Picture, spread};

/// A digit's width over its height.
const DIGIT_SHAPE: f32 = 0.56;
/// How far above the board to look, in cells, and at least in pixels: not every program scales it.
const REACH: (f32, f32) = (5.0, 100.0);
/// The middles of a digit's segments, `a` to `g`: clockwise from the top, then the one across.
const SEGMENTS: [[f32; 2]; 7] =
    [[0.5, 0.1], [0.81, 0.29], [0.81, 0.71], [0.5, 0.9], [0.19, 0.71], [0.19, 0.29], [0.5, 0.5]];
#[rustfmt::skip]
const SIGNS: [(&str, &str); 15] = [
    ("abcdef", "0"), ("bc", "1"), ("abdeg", "2"), ("abcdg", "3"), ("bcfg", "4"), ("acdfg", "5"), ("acdefg", "6"),
    ("cdefg", "6"), ("abc", "7"), ("abcf", "7"), ("abcdefg", "8"), ("abcdfg", "9"), ("abcfg", "9"), ("g", "-"), ("", ""),
];
/// A segment is unlit below the first share of the brightest one's red, and lit above the second.
const LIT: [f32; 2] = [0.6, 0.68];

pub fn read(board: &Board) -> Option<isize> {
    let [[left, top], [right, _]] = board.top_edge();
    let (picture, pitch) = (board.picture, board.lattice.pitch());
    let columns = (left - 2.0 * pitch) as usize..((right + pitch) as usize).min(picture.width);
    let darkest = 0.4 * board.face.luma();
    let mut patches = Patches::default();
    for y in (top - (REACH.0 * pitch).max(REACH.1)) as usize..(top as usize).min(picture.height) {
        let colours = columns.clone().map(|x| picture.pixel(x, y));
        let marks =
            colours.map(|colour| colour.luma() < darkest || colour.redness() > 0.4 * colour.0[0].max(60.0));
        patches.add_row(columns.start, y, &marks.collect::<Vec<_>>());
    }
    // The clock looks the same, but stands on the right.
    let is_left = |panel: &Patch| ((panel.left + panel.right) as f32) < left + right;
    let numbers =
        patches.finish().filter(is_left).filter_map(|panel| Some((panel.left, number(picture, &panel)?)));
    numbers.min().map(|(_, number)| number)
}

fn number(picture: &Picture, panel: &Patch) -> Option<isize> {
    let (width, height) = (panel.width() as f32, panel.height() as f32);
    let digits = (width / height / DIGIT_SHAPE).round();
    if height < 10.0 || !(2.0..=6.0).contains(&digits) || panel.fill() < 0.8 {
        return None;
    }
    let red = |digit: usize, segment: usize| {
        let ([x, y], is_bar) = (SEGMENTS[segment], segment.is_multiple_of(3));
        let at = |along: f32, across: f32| {
            let [dx, dy] = if is_bar { [along * 1.5, across] } else { [across * 1.5, along] };
            let x = panel.left as f32 + width * (digit as f32 + x + dx) / digits;
            picture.at(x, panel.top as f32 + height * (y + dy)).0[0]
        };
        // The mean along a segment evens out the dots of an unlit one.
        let line = |across| spread(-0.06, 0.06, 4).map(|along| at(along, across)).sum::<f32>() / 4.0;
        let inwards = if is_bar { 0.5 - y } else { 0.5 - x }.signum();
        [-0.01, 0.02, 0.05].map(|across| line(across * inwards)).into_iter().fold(0.0, f32::max)
    };
    let reds: Vec<[f32; 7]> =
        (0..digits as usize).map(|digit| std::array::from_fn(|segment| red(digit, segment))).collect();
    let brightest = reds.as_flattened().iter().copied().fold(60.0, f32::max);
    let sign = |reds: &[f32; 7]| {
        let shares = reds.map(|red| red / brightest);
        let is_clear = shares.iter().all(|share| !(LIT[0]..LIT[1]).contains(share));
        let lit: String =
            ('a'..).zip(shares).filter(|&(_, share)| share >= LIT[1]).map(|(name, _)| name).collect();
        SIGNS.iter().find(|&&(segments, _)| is_clear && segments == lit).map(|&(_, sign)| sign)
    };
    reds.iter().map(sign).collect::<Option<String>>()?.parse().ok()
}
