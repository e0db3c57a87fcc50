//! `analyze`.

use serde_json::{Value, json};

use crate::run;

fn analysis(position: &str, options: &str) -> Value {
    serde_json::from_str(&run(&format!("analyze - --json {options}"), position).succeeded()).unwrap()
}

fn covered(width: usize, height: usize, mines: usize) -> String {
    format!("{width}x{height}x{mines}\n{}", format!("{}\n", "H".repeat(width)).repeat(height))
}

#[test]
fn the_mine_count_makes_cells_safe() {
    let expected = json!({
        "probabilities": [[0.5, null, 0.5, 0.0, 0.0]], "safe": [[3, 0], [4, 0]], "mines": [], "best": [3, 0],
        "exact": true, "no_guess": false, "needs_guess": false, "win_probability": 1.0, "wrong_flags": [], "unproven_flags": [],
        "safe_if_flags_right": [], "position": "5x1x1\nH1HHH\n", "doubts": [],
        "explanation": [{
            "numbers": [[1, 0]], "uses_count": true, "safe": [[3, 0], [4, 0]], "mines": [], "pattern": "mine-count",
            "name": "mine-count", "groups": [{"cells": [[0, 0], [2, 0]], "least": 1, "most": 1}], "parts": [],
            "sentence": "Only 1 mine is left, and the 1 at 1,0 needs it, so 3,0 and 4,0 are safe.",
        }],
    });
    assert_eq!(analysis("5x1x1\nH1HHH\n", ""), expected);
    insta::assert_snapshot!(run("analyze -", "5x1x1\nH1HHH\n").succeeded());
}

#[test]
fn the_chance_to_win_is_that_of_optimal_play() {
    for (position, wins, layouts) in [
        ("5x4x5\nHHHHH\nH1HHH\nH3HHH\nHHHHH\n".to_owned(), 285.0, 360.0),
        (covered(3, 3, 2), 24.0, 36.0),
        (covered(4, 4, 4), 961.0, 1820.0),
    ] {
        let chance = analysis(&position, "")["win_probability"].as_f64().unwrap();
        assert!((chance - wins / layouts).abs() < 1e-12, "{position}: {chance}");
    }
}

#[test]
fn every_safe_cell_of_a_large_board_is_listed() {
    let mut rows = vec!["H".repeat(50); 50];
    for row in rows.iter_mut().skip(1).step_by(3) {
        *row = "H0H".repeat(10) + &"H".repeat(20);
    }
    let analysis = analysis(&format!("50x50x500\n{}\n", rows.join("\n")), "");
    assert_eq!(analysis["safe"].as_array().unwrap().len(), 30 * 50 - 17 * 10);
    let chances =
        analysis["probabilities"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    assert!((chances.filter_map(Value::as_f64).sum::<f64>() - 500.0).abs() < 1e-6);
}

#[test]
fn flags_are_opinions_unless_trusted() {
    let lists = |options| {
        let found = analysis("5x1x2\nF1HHH\n", options);
        json!([found["safe"], found["mines"], found["unproven_flags"], found["safe_if_flags_right"]])
    };
    assert_eq!(lists(""), json!([[], [], [[0, 0]], [[2, 0]]]));
    assert_eq!(lists("--trust-flags"), json!([[[2, 0]], [[0, 0]], [[0, 0]], []]));
    assert_eq!(lists("--ignore-flags"), json!([[], [], [], []]));
    assert_eq!(analysis("5x1x2\nF1HHH\n", "")["probabilities"][0][0], 0.5);
    assert_eq!(analysis("4x1x2\n1FHH\n", "")["unproven_flags"], json!([]));
    run("analyze - --trust-flags", "5x1x2\nF1FHH\n").failed(1, "--trust-flags");
}

#[test]
fn a_wrong_flag_is_named_first() {
    assert_eq!(analysis("5x1x1\nH1HHF\n", "")["wrong_flags"], json!([[4, 0]]));
    for (position, first) in
        [("5x1x1\nH1HHF\n", "Your flag at 4,0 is wrong"), ("5x1x2\nF1FHH\n", "Your flags cannot")]
    {
        assert!(run("analyze -", position).succeeded().starts_with(first));
    }
}

#[test]
fn bad_positions_are_refused_with_the_reason() {
    run("analyze -", "3x1x1\nH2H\n").failed(1, "mine");
    run("analyze -", "3x2x1\nH1H\nH9H\n").failed(1, "line 3");
    run("analyze -", "2000x2000x1\n").failed(1, "1000");
    run("analyze absent.mine", "").failed(1, "absent.mine");
    run("analyze -", "9x9x9\n".to_owned() + &"H".repeat(9 << 20)).failed(1, "within 8 MiB");
}

#[test]
fn a_finished_position_has_no_move() {
    assert_eq!(analysis("2x1x1\n1H\n", "")["best"], Value::Null);
}

#[test]
fn moves_are_ranked_with_the_users_own_and_the_best_agrees_with_its_value() {
    let ranked = analysis(&covered(4, 4, 4), "--top 2 --cell 1,1");
    let moves = ranked["moves"].as_array().unwrap();
    let figure = |place: usize, field: &str| moves[place][field].as_f64().unwrap();
    assert_eq!((moves.len(), &moves[2]["cell"], &moves[2]["exact"]), (3, &json!([1, 1]), &json!(true)));
    assert!((figure(0, "win") - 961.0 / 1820.0).abs() < 1e-12);
    assert!((figure(0, "win") - figure(2, "win") - figure(2, "cost")).abs() < 1e-12);
    let best = analysis(&covered(4, 4, 4), "")["best"].clone();
    let named = analysis(&covered(4, 4, 4), &format!("--top 1 --cell {},{}", best[0], best[1]));
    assert!(named["moves"].as_array().unwrap().iter().all(|ranked| ranked["cost"] == 0.0));
}

#[test]
fn the_text_leads_with_the_answer_and_its_reason() {
    insta::assert_snapshot!(run("analyze tests/play/fixtures/position.mine", "").succeeded());
    assert!(run("analyze -", "4x2x1\n001H\n001H\n").succeeded().contains("pair 50/50"));
    assert!(
        run("analyze data/patterns/1-2-1.mine", "").succeeded().lines().next().unwrap().contains("(1-2-1)")
    );
}

#[test]
fn expert_fits_100_columns_and_repeats_on_any_number_of_threads() {
    let text = |threads| {
        run(&format!("analyze --board expert --assume 0,0=1 --rollouts 40 --threads {threads}"), "")
            .succeeded()
    };
    let one = text(1);
    assert!(one.lines().all(|line| line.len() <= 100) && one.contains("95% intervals"), "{one}");
    assert_eq!(one, text(3));
}

#[test]
fn an_assumption_is_the_same_as_typing_it_in() {
    let mut assumed = analysis("5x1x2\nHHHHH\n", "--assume 1,0=1 --assume 4,0=mine");
    assumed["position"] = json!("5x1x2\nH1HHF\n");
    assert_eq!(assumed, analysis("5x1x2\nH1HHF\n", "--trust-flags"));
    for (options, cause) in [
        ("--assume 1,0=2", "already open"),
        ("--assume 9,0=1", "off the 5x1 board"),
        ("--assume 0,0=9", "from 0 to 8"),
        ("--cell 1,0", "not a move"),
        ("--first-click corner", "--start"),
    ] {
        run(&format!("analyze - {options}"), "5x1x1\nH1HHH\n").failed(2, cause);
    }
}

#[test]
fn the_rule_weighs_the_corner_to_which_a_mine_moves() {
    // Of the five deals, two leave the mine at the far end: its own, and the one that moves it there.
    let far_end = |options| analysis("5x1x1\n0HHHH\n", options)["probabilities"][0][4].as_f64().unwrap();
    assert!((far_end("") - 1.0 / 3.0).abs() < 1e-12);
    assert!((far_end("--first-click corner --start 0,0") - 0.5).abs() < 1e-12);
}

#[test]
fn a_protected_first_click_needs_no_proof() {
    let text = run("analyze --board 3x3x2 --first-click safe --start 1,0", "").succeeded();
    assert!(text.starts_with("Best move: open 1,0, which is safe. Perfect play wins 85.7%."), "{text}");
}

#[test]
fn many_positions_get_a_line_each_and_a_bad_one_keeps_its_place() {
    let positions = ["5x1x1\nH1HHH\n", "3x1x1\nH2H\n", "2x1x1\n1H\n"];
    let answers = run("analyze - --top 2", positions.concat());
    let lines: Vec<Value> = answers.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (&lines[0], &lines[2]),
        (&analysis(positions[0], "--top 2"), &analysis(positions[2], "--top 2"))
    );
    assert!(lines[1]["error"].is_string() && answers.code == Some(1) && answers.stderr.contains("1 of 3"));
}

#[test]
fn a_blank_board_has_its_first_clicks_ranked() {
    let found = run("analyze --board 4x4x4 --first-click safe --json", "").succeeded();
    let found: Value = serde_json::from_str(&found).unwrap();
    assert_eq!((&found["best"], &found["win_probability"]), (&json!([1, 0]), &json!(961.0 / 1365.0)));
    assert_eq!(found["safe"], json!([[1, 0]]));
}

#[test]
fn a_position_with_no_safe_cell_breaks_the_promise_of_no_guess() {
    let position = "3x2x1\n01H\n01H\n";
    assert!(run("analyze - --no-guess", position).succeeded().starts_with("This board does need a guess."));
    assert!(run("analyze - --no-guess --json", position).succeeded().contains(r#""needs_guess":true"#));
}

#[test]
fn a_guess_is_explained_by_what_its_numbers_would_free() {
    let text =
        run("analyze - --rollouts 20 --top 1", format!("9x9x10\n1{}", "HHHHHHHH\nH".repeat(8) + "HHHHHHHH"));
    assert!(text.succeeded().replace('\n', " ").contains("It frees a cell if it shows 0"));
}
