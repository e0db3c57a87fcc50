//! Every deal of a board: equally likely, though two may end as the same layout.

use mines_engine::{Cell, FirstClick, Spec};

use super::bits::Bits;

/// How many deals there are, or `None` if they overflow.
pub(super) fn count(spec: Spec, rule: FirstClick, start: Cell) -> Option<u64> {
    let cells = rule.field(spec.dims(), start).len();
    let fewer = spec.mines().min(cells.checked_sub(spec.mines())?) as u64;
    (0..fewer).try_fold(1_u64, |ways, taken| Some(ways.checked_mul(cells as u64 - taken)? / (taken + 1)))
}

/// The layout of each deal as the first click finds it, sorted.
pub(super) fn list<const WORDS: usize>(spec: Spec, rule: FirstClick, start: Cell) -> Vec<Bits<WORDS>> {
    let dims = spec.dims();
    let field: Vec<usize> = rule.field(dims, start).iter().map(|cell| dims.index(cell)).collect();
    let (holes, mut layouts) = (field.len() - spec.mines(), Vec::new());
    if spec.mines() <= holes {
        toggle(Bits::EMPTY, &field, spec.mines(), &mut layouts);
    } else {
        toggle(field.iter().copied().collect(), &field, holes, &mut layouts);
    }
    let refuges: Vec<usize> = rule.refuges(dims, start).map(|cell| dims.index(cell)).collect();
    let start = dims.index(start);
    for layout in layouts.iter_mut().filter(|layout| layout.contains(start)) {
        if let Some(&refuge) = refuges.iter().find(|&&cell| !layout.contains(cell)) {
            *layout = *layout ^ Bits::single(start) ^ Bits::single(refuge);
        }
    }
    layouts.sort_unstable();
    layouts
}

/// Pushes the base with each choice of `count` of the cells toggled.
fn toggle<const WORDS: usize>(
    base: Bits<WORDS>,
    cells: &[usize],
    count: usize,
    layouts: &mut Vec<Bits<WORDS>>,
) {
    let Some(others) = count.checked_sub(1) else { return layouts.push(base) };
    for last in others..cells.len() {
        toggle(base ^ Bits::single(cells[last]), &cells[..last], others, layouts);
    }
}
