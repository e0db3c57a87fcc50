//! No-guess boards, judged by the solver, which shares no search with their prover.

use std::collections::HashMap;

use mines_engine::{Board, Cell, CellSet, Deal, Dealer, FirstClick, Game, Rng, Rules, Start, Status, Stream};
use mines_solver::no_guess::{self, Needs};
use mines_solver::{StrategyKind, play};

const SIZES: [&str; 8] =
    ["beginner", "expert", "30x16x120", "30x16x170", "30x16x240", "30x16x350", "9x9x35", "100x100x2000"];

fn dealer(board: &str, rule: FirstClick) -> Dealer {
    Dealer::new(board.parse().unwrap(), rule, None).unwrap()
}

fn wins_without_a_guess(kind: StrategyKind) -> impl FnMut(&Deal) -> bool {
    let mut strategy = kind.build();
    move |deal| {
        let outcome = play(&mut *strategy, deal.clone(), Rng::new(0, 0, Stream::Guesses));
        outcome.won && outcome.guesses == 0
    }
}

#[test]
fn safest_clears_every_size_under_every_rule_without_a_guess() {
    let mut clears = wins_without_a_guess(StrategyKind::Safest);
    for (board, &rule) in SIZES.iter().flat_map(|board| FirstClick::ALL.iter().map(move |rule| (board, rule)))
    {
        let dealer = dealer(board, rule);
        for game in 0..8 {
            let deal = no_guess::deal(&dealer, 1, game).unwrap();
            assert_eq!(deal.board.spec(), dealer.spec());
            assert!(rule != FirstClick::Opening || deal.board.number(deal.start) == 0);
            assert!(clears(&deal), "{board}, {rule}, game {game}");
        }
    }
}

#[test]
fn odd_sizes_work() {
    let mut clears = wins_without_a_guess(StrategyKind::Safest);
    for board in ["1x1x0", "1000x1x100", "2x40x20", "5x5x16", "10x19x71", "30x24x667", "200x200x9000"] {
        assert!(clears(&no_guess::deal(&dealer(board, FirstClick::Opening), 1, 0).unwrap()), "{board}");
    }
}

#[test]
fn needs_agrees_with_the_strategies() {
    let mut levels = [
        (Needs::Basic, wins_without_a_guess(StrategyKind::Basic)),
        (Needs::Patterns, wins_without_a_guess(StrategyKind::Patterns)),
        (Needs::Logic, wins_without_a_guess(StrategyKind::Safest)),
    ];
    for board in ["4x4x4", "6x6x10", "12x2x4", "beginner", "9x9x20", "intermediate", "expert", "40x20x150"] {
        let dealer = dealer(board, FirstClick::Opening);
        for game in 0..2000 {
            let deal = dealer.deal(1, game);
            let weakest = levels.iter_mut().find_map(|(needs, clears)| clears(&deal).then_some(*needs));
            assert_eq!(Needs::of(&deal), Some(weakest.unwrap_or(Needs::Guess)), "{board}, game {game}");
        }
    }
}

#[test]
fn a_mine_under_the_start_and_a_huge_board_need_a_guess() {
    let lost = Deal { board: "*..".parse().unwrap(), start: Cell::new(0, 0) };
    assert_eq!(Needs::of(&lost), Some(Needs::Guess));
    assert_eq!(Needs::of(&dealer("400x400x32000", FirstClick::Opening).deal(1, 0)), Some(Needs::Guess));
}

/// Every 4x4 layout with three mines, none of them in the top left corner.
fn small_layouts() -> Vec<Board> {
    let dims = dealer("4x4x3", FirstClick::Safe).spec().dims();
    let masks = (0..1_u32 << 16).filter(|mask| mask.count_ones() == 3 && mask & 1 == 0);
    let cells = |mask: u32| dims.cells().filter(move |&cell| mask >> dims.index(cell) & 1 == 1);
    masks.map(|mask| Board::new(CellSet::from_cells(dims, cells(mask)))).collect()
}

/// Logic by its definition: a cell is safe if it is in every layout that shows the same numbers.
fn brute_force_clears(board: &Board, layouts: &[Board]) -> bool {
    let mut game = Game::new(board.clone());
    let mut next = Some(Cell::new(0, 0));
    while let Some(cell) = next {
        game.click(cell, Rules::Flood);
        let open = game.view().open();
        let fits = |other: &&Board| {
            open.iter().all(|cell| !other.is_mine(cell) && other.number(cell) == board.number(cell))
        };
        next = layouts.iter().filter(fits).fold(!open, |safe, other| safe - other.mines()).first();
    }
    game.status() == Status::Won
}

#[test]
fn rejection_is_uniform_among_all_solvable_layouts() {
    const DRAWS_EACH: usize = 100;
    let layouts = small_layouts();
    let solvable = layouts.iter().filter(|board| brute_force_clears(board, &layouts));
    let mut counts: HashMap<Board, usize> = solvable.map(|board| (board.clone(), 0)).collect();
    let dealer = dealer("4x4x3", FirstClick::Safe);
    for game in 0..(DRAWS_EACH * counts.len()) as u64 {
        let board = no_guess::deal(&dealer, 1, game).unwrap().board;
        *counts.get_mut(&board).expect("the board is solvable") += 1;
    }
    let expected = DRAWS_EACH as f64;
    let chi_squared: f64 = counts.values().map(|&count| (count as f64 - expected).powi(2) / expected).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} with {freedom} degrees");
    assert!(counts.values().all(|&count| count > 0));
}

#[test]
fn the_recorded_start_gives_the_same_board_again() {
    for board in ["expert", "9x9x35"] {
        let from = |start| Dealer::new(board.parse().unwrap(), FirstClick::Opening, Some(start)).unwrap();
        for game in 0..10 {
            let deal = no_guess::deal(&from(Start::Random), 1, game).unwrap();
            assert_eq!(no_guess::deal(&from(Start::At(deal.start)), 1, game), Ok(deal));
        }
    }
}

#[test]
fn hopeless_requests_end_with_the_reason() {
    for (board, rule) in
        [("2x2x1", FirstClick::Safe), ("3x3x7", FirstClick::Corner), ("3x3x9", FirstClick::Unprotected)]
    {
        let error = no_guess::deal(&dealer(board, rule), 1, 0).unwrap_err();
        let expected = format!("no {board} board that logic clears from 0,0: 0 of {}", error.layouts);
        assert!(error.layouts > 0 && error.to_string().contains(&expected), "{error}");
    }
}

/// FNV-1a over the layouts of a run's first games.
fn fingerprint(board: &str, rule: FirstClick, games: u64) -> u64 {
    let layout = |game| no_guess::deal(&dealer(board, rule), 1, game).unwrap().board.to_string().into_bytes();
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    (0..games).flat_map(layout).fold(0xcbf2_9ce4_8422_2325, mix)
}

/// People have recorded these seeds. If this fails, undo the change: never update the answers.
#[test]
fn seeds_give_the_same_boards_in_every_release() {
    let small = no_guess::deal(&dealer("9x9x35", FirstClick::Opening), 1, 0).unwrap();
    let layout = "**.....*./*...*.**./*......../*...***../.*...*.**/*.......*/*.*.**..*/**..*..../*********";
    assert_eq!(small.board.to_string(), layout);
    let answers = [
        ("beginner", FirstClick::Opening, 1000, 0x50c4_bd16_d4dd_49ed),
        ("expert", FirstClick::Opening, 1000, 0x5fcc_6717_002d_7f4d),
        ("expert", FirstClick::Unprotected, 50, 0x61a2_7eca_03f3_cacf),
        ("9x9x35", FirstClick::Windows, 50, 0xb707_9a69_400a_acb5),
        ("30x16x131", FirstClick::Opening, 2, 0x7774_9ad4_fbed_f2e7),
        ("30x16x132", FirstClick::Opening, 20, 0x99f5_e2f4_458a_6169),
        ("30x16x170", FirstClick::Opening, 50, 0x6815_28ff_3bfd_8897),
        ("30x16x170", FirstClick::Unprotected, 20, 0x36cb_804b_929b_15b1),
        ("30x16x240", FirstClick::Safe, 50, 0x810c_35df_75b4_819f),
        ("30x16x350", FirstClick::Corner, 50, 0x850c_ce7d_a901_4f57),
        ("100x2x40", FirstClick::Opening, 10, 0x235b_c84d_8153_55ab),
        ("100x100x2000", FirstClick::Opening, 4, 0xa536_48e1_ec08_ff21),
        ("100x100x3500", FirstClick::Opening, 2, 0x00a8_26b0_2f9e_aa57),
        ("300x300x20000", FirstClick::Opening, 1, 0x838b_f1b4_a4a7_1624),
    ];
    for (board, rule, games, expected) in answers {
        assert_eq!(fingerprint(board, rule, games), expected, "{board}, {rule}");
    }
}
