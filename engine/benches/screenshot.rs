//! How long a 4K screenshot takes to read, beside the time that decoding it takes.

#[path = "../tests/formats/drawing.rs"]
mod drawing;

use std::time::Instant;

use drawing::{SKINS, Scene, encode};
use image::{Rgb, RgbImage};
use mines_engine::format::Sketch;
use mines_engine::{Dealer, FirstClick, Game, Rng, Rules, Spec, Stream};

fn main() -> Result<(), mines_engine::Error> {
    let deal = Dealer::new(Spec::EXPERT, FirstClick::Opening, None)?.deal(1, 0);
    let mut game = Game::new(deal.board);
    game.click(deal.start, Rules::Pairs);
    let desktop = Scene { game: &game, skin: &SKINS[0], pitch: 48.0, pointer: None }.draw([1164, 596]);
    let deal = Dealer::new("238x130x5000".parse()?, FirstClick::Opening, None)?.deal(1, 0);
    let mut huge = Game::new(deal.board);
    huge.click(deal.start, Rules::Pairs);
    let filled = Scene { game: &huge, skin: &SKINS[0], pitch: 16.0, pointer: None }.draw([0, 0]);
    let mut rng = Rng::new(1, 0, Stream::Layout);
    let noise =
        RgbImage::from_fn(desktop.width(), desktop.height(), |_, _| Rgb([100 + rng.below(30) as u8; 3]));
    for (name, picture, quality) in [
        ("PNG", &desktop, None),
        ("JPEG", &desktop, Some(80)),
        ("PNG of 30,940 cells", &filled, None),
        ("PNG of noise", &noise, None),
    ] {
        let bytes = encode(picture, quality);
        let decoding = fastest(|| assert!(image::load_from_memory(&bytes).is_ok()));
        let reading = fastest(|| assert_eq!(Sketch::read(&bytes).is_ok(), picture != &noise));
        println!(
            "{}x{} {name}: {reading:.3} s, of which decoding takes {decoding:.3} s",
            picture.width(),
            picture.height()
        );
    }
    Ok(())
}

fn fastest(work: impl Fn()) -> f64 {
    let seconds = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    (0..5).map(seconds).fold(f64::MAX, f64::min)
}
