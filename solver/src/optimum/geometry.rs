//! A board's neighbours and symmetries, as the search needs them.

use mines_engine::{Cell, Dims, Rng, Stream};

use super::bits::Bits;

/// Those of a square. Any other board has four, each listed twice.
pub(super) const SYMMETRIES: usize = 8;

/// Where each symmetry of the board takes a cell.
pub(super) fn images(dims: Dims, Cell { x, y }: Cell) -> [Cell; SYMMETRIES] {
    std::array::from_fn(|symmetry| {
        let x = if symmetry & 1 == 0 { x } else { dims.width() - 1 - x };
        let y = if symmetry & 2 == 0 { y } else { dims.height() - 1 - y };
        if symmetry & 4 != 0 && dims.width() == dims.height() { Cell::new(y, x) } else { Cell::new(x, y) }
    })
}

pub(super) struct Geometry<const WORDS: usize> {
    pub cells: Bits<WORDS>,
    /// Each cell's neighbours.
    pub rings: Vec<Bits<WORDS>>,
    /// For each cell, the random words of its images. No two sizes share any.
    pub keys: Vec<[u64; SYMMETRIES]>,
}

impl<const WORDS: usize> Geometry<WORDS> {
    pub fn new(dims: Dims) -> Self {
        let mut rng = Rng::new(dims.width() as u64, dims.height() as u64, Stream::Position);
        let words: Vec<u64> = dims.cells().map(|_| rng.next_u64()).collect();
        let ring = |cell| dims.neighbours(cell).map(|cell| dims.index(cell)).collect();
        Self {
            cells: (0..dims.area()).collect(),
            rings: dims.cells().map(ring).collect(),
            keys: dims.cells().map(|cell| images(dims, cell).map(|image| words[dims.index(image)])).collect(),
        }
    }

    /// Whether the cell shows different numbers among those of the layouts in which it is safe.
    #[inline(always)]
    pub fn tells(&self, cell: usize, layouts: &[Bits<WORDS>]) -> bool {
        let (ring, mut first) = (self.rings[cell], None);
        for &layout in layouts {
            if !layout.contains(cell) {
                let number = (layout & ring).len();
                if *first.get_or_insert(number) != number {
                    return true;
                }
            }
        }
        false
    }
}
