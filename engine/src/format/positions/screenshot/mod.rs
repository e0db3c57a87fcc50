//! Reads a position from a screenshot of any program.
//!
//! 1. `blobs` in rank and file are the `seeds` of a `lattice`, which the `period` of the edges makes exact.
//! 2. Each site gives a `patch`, and that a `sight`: the glyph that the `net` names, and the `look` of its ground.
//! 3. The board's `extent` grows for as long as lines look like its cells. Its `sides` are edges only if
//!    something else lies beyond.
//! 4. The numbers tell which `blanks` are covered. `marks` that are not clear stay in doubt.
//!
//! Lengths are shares of a cell's side, and contrasts are in shades of grey, of which there are 256.

mod blanks;
mod blobs;
mod colour;
mod counter;
mod extent;
mod grid;
mod lattice;
mod look;
mod marks;
mod net;
mod patch;
mod period;
mod search;
mod seeds;
mod shot;
mod sides;
mod sight;

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbImage};
use shot::Shot;

use crate::format::Fault;
use crate::format::error::malformed;

/// What the trainer needs to see. Not part of the stable interface.
#[doc(hidden)]
pub mod glyphs {
    pub use super::net::{Glyph, LAYERS, Layer, Net, WEIGHT_UNIT};
    pub use super::patch::Patch;
}

/// A little more than an 8K screen.
const MOST_PIXELS: u64 = 40_000_000;

pub(super) fn read(bytes: &[u8]) -> Result<Shot, Fault> {
    search::board(&decode(bytes)?)
}

/// The picture, turned upright.
fn decode(bytes: &[u8]) -> Result<RgbImage, Fault> {
    let unreadable = |error: ImageError| {
        let cause = error.to_string().replace(|letter: char| !letter.is_ascii_graphic(), " ");
        Fault::Malformed(format!("this picture is damaged ({})", cause.trim()))
    };
    let mut decoder =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if !(1..=MOST_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        let limit = MOST_PIXELS / 1_000_000;
        malformed!("this picture is too large: {width}x{height} pixels, where the limit is {limit} million");
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}
