//! Every vector path, on boards of one block and of many, against cell-by-cell definitions.

use mines_engine::{
    Board, Cell, CellSet, Dealer, Dims, FirstClick, Game, Rng, Rules, SimdPath, Spec, Start, Status, Stream,
    Supposed, Tile, View,
};

const SIZES: [(usize, usize); 9] =
    [(1, 1), (9, 9), (30, 16), (32, 16), (33, 16), (32, 17), (70, 1), (2, 45), (65, 39)];

fn for_each_deal(games: u64, check: impl Fn(Board, Cell)) {
    for path in SimdPath::available() {
        for ((width, height), game) in
            SIZES.into_iter().flat_map(|size| (0..games).map(move |game| (size, game)))
        {
            let dims = Dims::new(width, height).unwrap();
            let percent = 5 + Rng::new(0, game, Stream::Position).below(18);
            let spec = Spec::new(dims, dims.area() * percent / 100).unwrap();
            let deal = Dealer::new(spec, FirstClick::Opening, Some(Start::Random)).unwrap().deal(1, game);
            path.scope(|| check(deal.board, deal.start)).unwrap();
        }
    }
}

#[test]
fn neighbourhoods_match_their_definition() {
    for_each_deal(3, |board, _| {
        for set in [board.mines().clone(), !board.mines()] {
            let (dims, grown, planes) = (set.dims(), set.grown(), set.neighbour_counts());
            assert!(set.iter().eq(dims.cells().filter(|&cell| set.contains(cell))));
            assert!(planes.iter().chain([&grown]).all(|plane| plane.iter().all(|cell| dims.contains(cell))));
            for cell in dims.cells() {
                let around: Vec<Cell> = dims.neighbours(cell).filter(|&other| set.contains(other)).collect();
                assert!(set.ring(cell).cells(cell).eq(around.iter().copied()));
                assert_eq!(grown.contains(cell), set.contains(cell) || !around.is_empty());
                assert_eq!(
                    (0..4).map(|bit| usize::from(planes[bit].contains(cell)) << bit).sum::<usize>(),
                    around.len()
                );
            }
        }
    });
}

/// The unknown cells around a number, and how many mines are among them.
fn constraint(view: &View, cell: Cell) -> Option<(Vec<Cell>, usize)> {
    let number = usize::from(view.number(cell)?);
    let around = |tile| view.dims().neighbours(cell).filter(move |&other| view.tile(other) == tile);
    Some((around(Tile::Hidden).collect(), number - around(Tile::Flagged).count()))
}

/// The cells that the rules decide, starting from the number in `cell`.
fn decided_from(view: &View, cell: Cell, rules: Rules) -> Vec<Cell> {
    let Some((cells, need)) = constraint(view, cell) else { return vec![] };
    let single =
        if rules == Rules::Flood { view.number(cell) == Some(0) } else { need == 0 || need == cells.len() };
    if single && !cells.is_empty() {
        return cells;
    }
    for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        let at = |steps: isize| {
            Cell::new(cell.x.wrapping_add_signed(dx * steps), cell.y.wrapping_add_signed(dy * steps))
        };
        let Some((others, other_need)) = constraint(view, at(1)) else { continue };
        let only = |a: &[Cell], b: &[Cell]| a.iter().copied().filter(|c| !b.contains(c)).collect::<Vec<_>>();
        let (ours, theirs) = (only(&cells, &others), only(&others, &cells));
        if rules == Rules::Pairs && need == other_need + ours.len() && ours.len() + theirs.len() > 0 {
            return [ours, theirs].concat();
        }
        let needs = |steps| constraint(view, at(steps)).map(|(_, need)| need);
        let wall = |cells: &[Cell], side: isize| {
            let offset =
                |c: &Cell| (c.x as isize - cell.x as isize) * dy + (c.y as isize - cell.y as isize) * dx;
            cells.iter().all(|c| offset(c) == side)
        };
        let walled =
            |second: &[Cell]| [1, -1].into_iter().any(|side| wall(&cells, side) && wall(second, side));
        if rules == Rules::Patterns && needs(-1) == Some(1) && need == 2 {
            let one_two_one = other_need == 1 && walled(&[]);
            let one_two_two_one = other_need == 2 && needs(2) == Some(1) && walled(&others);
            if one_two_one || one_two_two_one {
                return cells;
            }
        }
    }
    vec![]
}

fn play_cell_by_cell(board: &Board, view: &mut View, start: Cell, rules: Rules) {
    let mut decided = vec![start];
    while !decided.is_empty() {
        for cell in decided {
            let tile = if board.is_mine(cell) { Tile::Flagged } else { Tile::Open(board.number(cell)) };
            view.set(cell, tile).unwrap();
        }
        let numbers = view.open() & &view.unknown().grown();
        decided = numbers.iter().flat_map(|cell| decided_from(view, cell, rules)).collect();
    }
}

#[test]
fn the_rules_reach_what_their_definitions_reach() {
    for_each_deal(8, |board, start| {
        for rules in [Rules::Flood, Rules::SinglePoint, Rules::Patterns, Rules::Pairs] {
            let (mut game, mut expected) = (Game::new(board.clone()), View::new(board.spec()));
            let mut next = Some(start);
            for _ in 0..4 {
                let Some(cell) = next else { break };
                game.click(cell, rules);
                play_cell_by_cell(&board, &mut expected, cell, rules);
                assert_eq!(game.view(), &expected, "{rules:?}");
                next = (expected.unknown() - board.mines()).iter().last();
                assert_eq!(game.status() == Status::Won, next.is_none());
            }
        }
    });
}

/// The cells that a number settles together with one that lies two steps off in its row or column.
fn decided_across_a_gap(view: &View, cell: Cell) -> Vec<Cell> {
    let Some((cells, need)) = constraint(view, cell) else { return vec![] };
    let only = |a: &[Cell], b: &[Cell]| a.iter().copied().filter(|c| !b.contains(c)).collect::<Vec<_>>();
    let decided = |(dx, dy)| {
        let other = Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
        let (others, other_need) = constraint(view, other)?;
        let ours = only(&cells, &others);
        (need == other_need + ours.len()).then(|| [ours, only(&others, &cells)].concat())
    };
    [(2, 0), (-2, 0), (0, 2), (0, -2)].into_iter().filter_map(decided).flatten().collect()
}

#[test]
fn a_supposed_layout_gives_all_that_pairs_do_and_nothing_unproven() {
    let gains = std::cell::Cell::new(0);
    for_each_deal(8, |board, start| {
        let (mut game, mut proven) = (Game::new(board.clone()), View::new(board.spec()));
        let mut supposed = Supposed::new(proven.clone(), board.mines().clone());
        let mut next = Some(start);
        for _ in 0..4 {
            let Some(cell) = next else { break };
            game.click(cell, Rules::Pairs);
            supposed.uncover(&CellSet::from_cells(board.dims(), [cell]));
            let mut decided = vec![cell];
            while !decided.is_empty() {
                decided.iter().for_each(|&cell| play_cell_by_cell(&board, &mut proven, cell, Rules::Pairs));
                decided = proven.open().iter().flat_map(|cell| decided_across_a_gap(&proven, cell)).collect();
            }
            let view = supposed.view();
            assert!(view.unknown().is_subset(&game.view().unknown()));
            assert!((!&view.unknown()).iter().all(|cell| view.tile(cell) == proven.tile(cell)));
            gains.set(gains.get() + usize::from(view != game.view()));
            next = (proven.unknown() - board.mines()).iter().last();
        }
    });
    assert!(gains.get() > 20, "{gains:?}");
}

#[test]
fn deducing_round_by_round_ends_where_a_sweep_does() {
    for_each_deal(8, |board, start| {
        for rules in [Rules::SinglePoint, Rules::Patterns, Rules::Pairs] {
            let (mut swept, mut stepped) = (Game::new(board.clone()), Game::new(board.clone()));
            swept.click(start, rules);
            stepped.open(start);
            while stepped.status() == Status::Playing {
                let certain = stepped.view().deduce(rules);
                if certain.is_empty() {
                    break;
                }
                assert!(certain.mines.is_subset(board.mines()));
                stepped.play(&certain, Rules::Flood);
            }
            assert_eq!((stepped.status(), stepped.view().open()), (swept.status(), swept.view().open()));
        }
    });
}

#[test]
fn openings_are_the_clicks_that_open_all_zeros() {
    for_each_deal(20, |board, _| {
        let mut game = Game::new(board.clone());
        let zeros = CellSet::full(board.dims()) - &board.mines().grown();
        let mut clicks = 0;
        while let Some(zero) = (&zeros - game.view().open()).first() {
            game.open(zero);
            clicks += 1;
        }
        assert_eq!(board.openings(), clicks);
        assert_eq!(board.bbbv(), clicks + (game.view().unknown() - board.mines()).len());
    });
}
