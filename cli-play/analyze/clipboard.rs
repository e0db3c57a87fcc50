//! `--clipboard`: a picture or text that was copied.

use anyhow::{Context, Result, bail};
use arboard::{Clipboard, Error};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

/// What messages call it.
pub const NAME: &str = "the clipboard";

/// Its content as the bytes of a file. A picture goes before any text that was copied with it.
pub fn bytes() -> Result<Vec<u8>> {
    let mut clipboard =
        Clipboard::new().context("there is no clipboard here: give a file, or - for stdin")?;
    match clipboard.get_image() {
        Ok(picture) => {
            let (width, height) = (picture.width.try_into()?, picture.height.try_into()?);
            let mut png = Vec::new();
            PngEncoder::new(&mut png).write_image(&picture.bytes, width, height, ExtendedColorType::Rgba8)?;
            Ok(png)
        }
        Err(no_picture) => match (clipboard.get_text(), no_picture) {
            (Ok(text), _) if !text.trim().is_empty() => Ok(text.into_bytes()),
            (Ok(_) | Err(Error::ContentNotAvailable), Error::ContentNotAvailable) => {
                bail!("the clipboard holds neither a picture nor text")
            }
            (Err(error), Error::ContentNotAvailable) | (_, error) => {
                Err(error).context("cannot read the clipboard")
            }
        },
    }
}
