//! A random game as a screenshot: in a window among panels, perhaps cropped or drawn on.

use image::{RgbImage, imageops};
use mines_engine::{Cell, Dealer, Dims, FirstClick, Game, Spec, Status, Tile};
use tiny_skia::Transform;

use super::canvas::{Canvas, encode, oblong, rounded};
use super::dice::Dice;
use super::icons::Icon;
use super::skin::{Family, Skin, Spot, cell_frame};
use super::typeface::{Typeface, held_out_fonts, training_fonts};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Treatment {
    Clean,
    Cropped,
    DrawnOn,
}

pub struct Scene {
    pub game: Game,
    pub family: Family,
    pub treatment: Treatment,
    /// The board's top left corner, which a crop may put outside the picture.
    pub corner: [f32; 2],
    pub pitch: f32,
    pub picture: RgbImage,
    /// That of a JPEG.
    pub quality: Option<u8>,
}

impl Scene {
    pub fn new(dice: &mut Dice, families: &[Family]) -> Self {
        let (family, game) = (dice.pick(families), game(dice));
        let pitch = dice.pick(&[16.0, 16.0, 20.0, 24.0, 30.0]) * dice.between(1.0, 1.4);
        let pitch = if dice.chance(0.5) { pitch.round() } else { pitch };
        let margins =
            [0.5, 1.8, 0.5, 0.5].map(|least| (pitch * (least + dice.pick(&[0.0, 0.4, 1.0, 2.7]))).round());
        let (dims, corner) = (game.view().dims(), [margins[0], margins[1]]);
        let board = [dims.width(), dims.height()].map(|cells| pitch * cells as f32);
        let size = [0, 1].map(|axis| (margins[axis] + board[axis] + margins[axis + 2]) as u32);
        let skin = Skin::new(dice, family, pitch);
        let typeface = match Family::HELD_OUT.contains(&family) {
            true => Typeface::of_font(dice, &held_out_fonts()),
            false if dice.chance(0.5) => Typeface::made_up(dice),
            false => Typeface::of_font(dice, &training_fonts()),
        };
        let mut canvas = Canvas::new(size, dice.colour());
        canvas.frame = cell_frame(corner, pitch);
        window(dice, &mut canvas, &skin, dims);
        let icons = icons(dice, &skin, &typeface, pitch);
        draw_board(&mut canvas, &game, &skin, &icons);

        let treatment = match dice.below(5) {
            0..3 => Treatment::Clean,
            3 => Treatment::Cropped,
            _ => Treatment::DrawnOn,
        };
        if treatment == Treatment::DrawnOn {
            draw_over(dice, &mut canvas, &game, &skin);
        }
        let quality = dice.chance(0.4).then(|| dice.between(60.0, 96.0) as u8);
        let mut scene = Self { game, family, treatment, corner, pitch, picture: canvas.picture(), quality };
        if treatment == Treatment::Cropped {
            scene.crop(dice);
        }
        scene
    }

    pub fn file(&self) -> Vec<u8> {
        encode(&self.picture, self.quality)
    }

    /// Cuts anywhere, or just where cells meet.
    fn crop(&mut self, dice: &mut Dice) {
        let is_on_lines = dice.chance(0.3);
        let mut cut = |corner: f32, pixels: u32, end: f32, reach: f32| {
            let cut = pixels as f32 * (end + if dice.chance(0.6) { dice.between(0.0, reach) } else { 0.0 });
            let line = corner + self.pitch * ((cut - corner) / self.pitch).round();
            (if is_on_lines { line } else { cut }.round() as u32).min(pixels)
        };
        let ([x, y], (width, height)) = (self.corner, self.picture.dimensions());
        let (left, right) = (cut(x, width, 0.0, 0.4), cut(x, width, 1.0, -0.4));
        let (top, bottom) = (cut(y, height, 0.0, 0.4), cut(y, height, 1.0, -0.4));
        self.picture = imageops::crop_imm(&self.picture, left, top, right - left, bottom - top).to_image();
        self.corner = [x - left as f32, y - top as f32];
    }
}

/// Anything from the first opening to a game that is nearly won, with true flags or none.
fn game(dice: &mut Dice) -> Game {
    let dims = Dims::new(8 + dice.below(12), 8 + dice.below(8)).expect("the sides are in range");
    let mines = (dims.area() as f32 * dice.between(0.12, 0.24)) as usize;
    // A preset's size is taken to mean its number of mines.
    let of_size = Spec::PRESETS.iter().find(|(_, preset)| preset.dims() == dims);
    let preset = Spec::PRESETS.get(dice.below(10)).or(of_size);
    let spec = preset.map_or(Spec::new(dims, mines).expect("the mines fit"), |&(_, spec)| spec);
    let dealer = Dealer::new(spec, FirstClick::Opening, None).expect("an opening fits");
    let deal = dealer.deal(dice.below(1 << 30) as u64, 0);
    let mut game = Game::new(deal.board);
    game.open(deal.start);
    let (uses_flags, steps) =
        (dice.chance(0.7), dice.between(0.0, 1.0).powi(2) * 0.6 * spec.dims().area() as f32);
    for _ in 0..steps as usize {
        let frontier: Vec<Cell> = (game.view().unknown() & &game.view().open().grown()).iter().collect();
        if frontier.is_empty() {
            break;
        }
        let (cell, mut next) = (dice.pick(&frontier), game.clone());
        if !game.board().is_mine(cell) && next.open(cell) == Status::Playing {
            game = next;
        } else if uses_flags && game.board().is_mine(cell) {
            game.toggle_flag(cell);
        }
    }
    game
}

/// The window, with a bar of numbers and buttons above the board and a list beside it.
fn window(dice: &mut Dice, canvas: &mut Canvas, skin: &Skin, dims: Dims) {
    let (width, height, frame) = (dims.width() as f32, dims.height() as f32, canvas.frame);
    let border = dice.between(0.3, 1.5);
    canvas.block([-border, -9.0, width + border, height + border], skin.backdrop);
    if skin.family == Family::Bevelled {
        canvas.block([-0.19, -0.19, width + 0.19, height + 0.19], skin.backdrop.lighter(50.0));
        canvas.block([-0.19, -0.19, width, height], skin.backdrop.lighter(-50.0));
    }
    let bar = if dice.chance(0.5) { skin.backdrop } else { dice.against(skin.covered, 30.0) };
    canvas.block([-border, -9.0, width + border, -dice.between(0.2, 0.4)], bar);
    let (font, ink, size) =
        (Typeface::of_font(dice, &training_fonts()), dice.against(bar, 80.0), dice.between(0.35, 0.7));
    let mut write = |canvas: &mut Canvas, [x, y]: [f32; 2], length: usize| {
        for place in 0..length {
            canvas.frame = frame.pre_translate(x + 0.9 * size * place as f32, y).pre_scale(size, size);
            Icon::of(font.shape(dice.pick(b"0011223456789:").into()), ink).draw(canvas);
        }
        canvas.frame = frame;
    };
    write(canvas, [0.1 * width, -0.75 - size], 3);
    write(canvas, [0.7 * width, -0.75 - size], 4);
    (0..5).for_each(|row| write(canvas, [width + border + 0.5, 1.7 * size * row as f32], 3));
    canvas.fill(&rounded([0.45 * width, -1.6, 0.45 * width + 1.1, -0.5], 0.1), skin.covered);
    canvas.block([-border - 1.5, 1.0, -border - 0.2, 3.0], dice.colour());
}

/// The numbers from 0, and then the flag.
fn icons(dice: &mut Dice, skin: &Skin, typeface: &Typeface, pitch: f32) -> Vec<Icon> {
    let size = dice.between(f32::max(8.0 / pitch, 0.36), skin.room.min(0.72));
    let (is_one_colour, offset) =
        (dice.chance(0.3), Transform::from_translate(0.5 + dice.within(0.03), 0.5 + dice.within(0.03)));
    let common = dice.against(skin.open[0], 100.0);
    let digit = |number: u8| {
        let ink = if is_one_colour { common } else { dice.against(skin.open[usize::from(number)], 60.0) };
        Icon::of(typeface.shape((b'0' + number).into()).filter(|_| number > 0), ink)
    };
    let mut icons: Vec<Icon> = (0..=8).map(digit).collect();
    icons.push(Icon::flag(dice, skin.covered));
    icons.into_iter().map(|icon| icon.scaled(size).moved(offset)).collect()
}

fn draw_board(canvas: &mut Canvas, game: &Game, skin: &Skin, icons: &[Icon]) {
    let (view, dims, frame) = (game.view(), game.view().dims(), canvas.frame);
    for cell @ Cell { x, y } in dims.cells() {
        let beside = [(x.wrapping_sub(1), y), (x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1)]
            .map(|(x, y)| Cell::new(x, y));
        let covered_beside = beside.map(|near| dims.contains(near) && view.number(near).is_none());
        let along = (x + y) as f32 / (dims.width() + dims.height()) as f32;
        canvas.frame = frame.pre_translate(x as f32, y as f32);
        let spot = Spot { number: view.number(cell), is_odd: (x + y) % 2 == 1, covered_beside, along };
        skin.draw(canvas, spot);
        match view.tile(cell) {
            Tile::Open(number) => icons[usize::from(number)].draw(canvas),
            Tile::Flagged => icons[9].draw(canvas),
            Tile::Hidden => {}
        }
    }
    canvas.frame = frame;
}

/// People draw where they are stuck: along the frontier.
fn draw_over(dice: &mut Dice, canvas: &mut Canvas, game: &Game, skin: &Skin) {
    let (view, frame) = (game.view(), canvas.frame);
    let frontier: Vec<Cell> =
        ((view.unknown() | view.flags()).grown() & &view.open().grown()).iter().collect();
    for _ in 0..=dice.below(3) {
        let (cell, colour) = (dice.pick(&frontier), dice.against(skin.covered, 60.0));
        let (icon, stray) = match dice.below(6) {
            0 => (Icon::pointer(dice).scaled(dice.between(0.6, 1.2)), 0.5),
            1 if view.tile(cell) == Tile::Hidden => (Icon::mark(dice, colour).scaled(0.55), 0.03),
            2 if view.tile(cell) == Tile::Hidden => {
                let tint = skin.covered.towards(colour, dice.between(0.2, 0.6));
                (Icon::of(oblong([-0.45, -0.45, 0.45, 0.45]), tint), 0.0)
            }
            _ => (Icon::ink(dice, skin.open[0]), 0.3),
        };
        let [x, y] = [cell.x, cell.y].map(|place| place as f32 + 0.5 + dice.within(stray));
        canvas.frame = frame.pre_translate(x, y);
        icon.draw(canvas);
    }
}
