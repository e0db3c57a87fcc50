//! Dealing: the distribution under each rule, and boards that must never change.

use std::collections::HashMap;

use mines_engine::{Board, Cell, CellSet, Dealer, Dims, Error, FirstClick, Rng, SimdPath, Start, Stream};

fn dealer(spec: &str, rule: FirstClick, start: Option<&str>) -> Result<Dealer, Error> {
    Dealer::new(spec.parse()?, rule, start.map(str::parse).transpose()?)
}

/// The rule as its definition reads, applied to one of the equally likely first layouts.
fn apply_rule(rule: FirstClick, dims: Dims, mut mines: Vec<Cell>, start: Cell) -> Option<Board> {
    let near = |cell: &Cell| cell.x.abs_diff(start.x) <= 1 && cell.y.abs_diff(start.y) <= 1;
    let hit = mines.iter().position(|&cell| cell == start);
    match (rule, hit) {
        (FirstClick::Safe, Some(_)) => return None,
        (FirstClick::Opening, _) if mines.iter().any(near) => return None,
        (FirstClick::Corner | FirstClick::Windows, Some(hit)) => {
            let (right, bottom) = (dims.width() - 1, dims.height() - 1);
            let scan = dims.cells().filter(|c| rule == FirstClick::Windows && c.x < right && c.y < bottom);
            let corners = [(0, 0), (right, 0), (right, bottom), (0, bottom)].map(|(x, y)| Cell::new(x, y));
            mines[hit] = scan.chain(corners).chain(dims.cells()).find(|c| !mines.contains(c))?;
        }
        _ => {}
    }
    Some(Board::new(CellSet::from_cells(dims, mines)))
}

#[test]
fn every_rule_deals_as_full_enumeration_says() {
    for (spec, start) in
        [("4x3x2", "0,0"), ("4x3x3", "1,1"), ("3x3x5", "2,2"), ("3x3x7", "1,1"), ("7x1x3", "3,0")]
    {
        for dealer in FirstClick::ALL.iter().filter_map(|&rule| dealer(spec, rule, Some(start)).ok()) {
            let (dims, start) = (dealer.spec().dims(), dealer.start_cell(0, 0));
            let mut expected: HashMap<Board, f64> = HashMap::new();
            for bits in (0..1u32 << dims.area()).filter(|b| b.count_ones() as usize == dealer.spec().mines())
            {
                let mines = dims.cells().filter(|&cell| bits >> dims.index(cell) & 1 == 1).collect();
                if let Some(board) = apply_rule(dealer.rule(), dims, mines, start) {
                    *expected.entry(board).or_default() += 1.0;
                }
            }
            let games = 300 * expected.values().sum::<f64>() as u64;
            let mut seen: HashMap<Board, f64> = HashMap::new();
            (0..games).for_each(|game| *seen.entry(dealer.deal(5, game).board).or_default() += 1.0);
            assert_eq!(seen.len(), expected.len(), "{dealer:?}");
            let chi_square: f64 =
                expected.iter().map(|(b, n)| (seen[b] - 300.0 * n).powi(2) / (300.0 * n)).sum();
            let freedom = expected.len() as f64 - 1.0;
            assert!(chi_square <= freedom + 5.0 * (2.0 * freedom).sqrt(), "{dealer:?}: {chi_square}");
        }
    }
}

#[test]
fn no_cell_of_a_board_of_several_words_is_favoured() {
    for spec in ["37x19x150", "37x19x600"] {
        let dealer = dealer(spec, FirstClick::Unprotected, None).unwrap();
        let (dims, games) = (dealer.spec().dims(), 4000.0);
        let mut counts = vec![0.0; dims.area()];
        for game in 0..games as u64 {
            dealer.deal(9, game).board.mines().iter().for_each(|cell| counts[dims.index(cell)] += 1.0);
        }
        let share = dealer.spec().mines() as f64 / dims.area() as f64;
        let spread = (games * share * (1.0 - share)).sqrt();
        assert!(counts.iter().all(|count: &f64| (count - games * share).abs() < 4.5 * spread), "{spec}");
    }
}

#[test]
fn a_seed_keeps_its_board() {
    let board = |rule, game| dealer("beginner", rule, None).unwrap().deal(1, game).board.to_string();
    assert_eq!(
        board(FirstClick::Safe, 0),
        "......*../........./........./.......*./........./...**..../**...*.*./.....*..*/........."
    );
    assert_eq!(
        board(FirstClick::Opening, 4711),
        ".....*.*./........*/.....*.../........./...*...../....**.../.*.*...../........./......*.."
    );
}

#[test]
fn seeds_keep_their_boards_on_every_size_rule_and_path() {
    let digest = || {
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        for spec in
            ["1x1x0", "9x9x10", "16x16x40", "30x16x99", "32x16x300", "33x17x100", "1000x1x77", "3x200x550"]
        {
            for (&rule, start) in
                FirstClick::ALL.iter().flat_map(|rule| [(rule, None), (rule, Some("random"))])
            {
                for (seed, game) in (0..20).map(|game| (1, game)).chain([(0, 0), (u64::MAX, u64::MAX)]) {
                    let deal = dealer(spec, rule, start).unwrap().deal(seed, game);
                    for byte in format!("{}{}", deal.start, deal.board).bytes() {
                        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
                    }
                }
            }
        }
        hash
    };
    for path in SimdPath::available() {
        assert_eq!(path.scope(digest), Ok(1_755_007_086_165_497_387), "{path}");
    }
}

#[test]
fn streams_keep_their_numbers() {
    let streams = [Stream::Layout, Stream::Start, Stream::Guesses, Stream::NoGuess, Stream::Position];
    assert_eq!(
        streams.map(|stream| Rng::new(1, 2, stream).below(1_000_000)),
        [873_095, 508_854, 95_535, 808_612, 357_832]
    );
}

#[test]
fn a_recorded_random_start_gives_the_same_board() {
    let random = dealer("expert", FirstClick::Opening, Some("random")).unwrap();
    for game in 0..50 {
        let deal = random.deal(3, game);
        let fixed = Dealer::new(random.spec(), random.rule(), Some(Start::At(deal.start))).unwrap();
        assert_eq!(fixed.deal(3, game), deal);
    }
}

#[test]
fn impossible_requests_name_their_cause() {
    let message = |spec, rule, start| dealer(spec, rule, start).unwrap_err().to_string();
    assert!(message("1001x1x0", FirstClick::Safe, None).contains("sides run from 1 to 1000"));
    assert!(message("0x5x0", FirstClick::Safe, None).contains("sides run from 1 to 1000"));
    assert!(message("5x5x26", FirstClick::Unprotected, None).contains("too many mines"));
    assert!(message("5x5x17", FirstClick::Opening, Some("2,2")).contains("at most 16"));
    assert!(message("5x5x17", FirstClick::Opening, Some("random")).contains("at most 16"));
    assert!(message("5x5x25", FirstClick::Windows, None).contains("at most 24"));
    assert!(message("5x5x3", FirstClick::Safe, Some("5,0")).contains("off the 5x5 board"));
    assert!(message("5x5", FirstClick::Safe, None).contains("WxHxM"));
    assert!(dealer("5x5x21", FirstClick::Opening, Some("0,0")).is_ok());
    assert!(dealer("5x5x25", FirstClick::Unprotected, None).is_ok());
}
