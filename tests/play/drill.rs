//! `drill`, and boards by difficulty.

use mines_engine::{Cell, Dealer, FirstClick, Spec};
use mines_solver::coach::{Difficulty, Grader, Name};
use mines_solver::drill::{Exercise, Topic};
use mines_solver::no_guess;

use crate::run;

fn dealer() -> Dealer {
    Dealer::new(Spec::BEGINNER, FirstClick::Opening, None).unwrap()
}

#[test]
fn a_drill_explains_right_and_wrong_answers() {
    let topic = Topic::Name(Name::OneTwoOne);
    let (game, first) = Exercise::find(topic, &dealer(), 1, 0).unwrap();
    let (_, second) = Exercise::find(topic, &dealer(), 1, game + 1).unwrap();
    let (safe, mine) = (first.solution().unwrap().cell(), second.solution().unwrap().mines[0]);
    let script = format!("hint\n99 0\nwhat\n{safe}\nopen {mine}\nskip\nskip\n");
    let ran = run("drill --pattern 1-2-1 --board beginner --seed 1 --count 3", script);
    assert_eq!(ran.code, Some(0));
    assert!(
        ran.stderr.starts_with("line 2: ") && ran.stderr.contains("line 3: answer with a cell"),
        "{}",
        ran.stderr
    );
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn a_guess_is_priced() {
    let dealer = Dealer::new("6x5x7".parse().unwrap(), FirstClick::Safe, None).unwrap();
    let (_, exercise) = Exercise::find(Topic::Guess, &dealer, 1, 0).unwrap();
    let odds = mines_solver::Solver::new().odds(exercise.view()).unwrap();
    let risk = |cell: &Cell| odds.mine_chance(*cell).unwrap();
    let worst = exercise.view().unknown().iter().max_by(|a, b| risk(a).total_cmp(&risk(b))).unwrap();
    let text = run("drill --guesses --board 6x5x7 --seed 1 --count 1", format!("{worst}\n")).succeeded();
    assert!(text.contains(" and cost ") && text.ends_with("You got 0 of 1 right.\n"), "{text}");
}

#[test]
fn each_new_game_keeps_the_difficulty() {
    let is_hard = |&game: &u64| {
        let grade = Grader::new().grade(&no_guess::deal(&dealer(), 1, game).unwrap());
        grade.unwrap().difficulty == Difficulty::Hard
    };
    let text = run("--difficulty hard --seed 1", "new\nnew\n").succeeded();
    let titles: Vec<&str> =
        text.lines().filter_map(|line| line.strip_prefix("Mines: ")?.split('.').next()).collect();
    let games = (0..).filter(is_hard).take(3);
    assert_eq!(
        titles,
        games.map(|game| format!("beginner, no guess, hard, seed 1, game {game}")).collect::<Vec<_>>()
    );
}

#[test]
fn new_goes_through_the_boards_of_a_file_even_after_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let (boards, save) = (folder.path().join("levels.csv"), folder.path().join("save.json"));
    std::fs::write(&boards, "game,layout\n7,*..\n3,*...\n3,*....\n").unwrap();
    let titles = |args: String, script: String| {
        let text = run(&args, script).succeeded();
        text.lines()
            .filter_map(|line| Some(line.strip_prefix("Mines: ")?.split(['.', ',']).take(2).collect()))
            .collect::<Vec<String>>()
    };
    let first = titles(format!("--load {}", boards.display()), format!("new\nsave {}\n", save.display()));
    assert_eq!(first, ["3x1x1 from a file", "4x1x1 board 2 of a file"]);
    let later = titles(format!("--load {}", save.display()), "new\nnew\n".to_owned());
    assert_eq!(later, ["4x1x1 board 2 of a file", "5x1x1 board 3 of a file", "5x1x1 safe start"]);
}

#[cfg(unix)]
#[test]
fn a_drill_on_the_screen_counts_only_the_first_answer() {
    let data = tempfile::tempdir().unwrap();
    let (_, exercise) = Exercise::find(Topic::Difficulty(Difficulty::Medium), &dealer(), 1, 0).unwrap();
    let safe = exercise.solution().unwrap().cell();
    let to_safe = format!("{}{}{}", "hk".repeat(9), "l".repeat(safe.x), "j".repeat(safe.y));
    let mut terminal =
        crate::terminal::Terminal::start(data.path(), "drill --board beginner --seed 1 --count 2");
    terminal.expect("It takes two clues").press("t").expect("Look at the");
    terminal.press(&to_safe).press(" ").expect("Right (").expect("1 of 1 right");
    terminal.press("t").expect("Solution (").press("\r").expect("It takes two clues");
    terminal.press("tt").expect("1 of 2 right").press("n").expect("That was the last.").press("q");
    assert_eq!(terminal.finish(), 0);
    assert!(!data.path().join("statistics.json").exists());
}

#[cfg(unix)]
#[test]
fn a_mistake_of_a_finished_game_comes_back() {
    let data = tempfile::tempdir().unwrap();
    crate::run_in(data.path(), "drill --mistakes", "").failed(1, "no mistakes yet");
    let mut game = crate::terminal::Terminal::start(data.path(), &format!("--load {}", crate::BOARD));
    game.press(" jjj ").expect("You lost").press("q").finish();
    let text = crate::run_in(data.path(), "drill --mistakes", "0 3\n").succeeded();
    assert!(text.starts_with("Exercise 1: your game 1.") && text.contains("Here you opened 0,3"), "{text}");
    assert!(text.contains("A mine (") && text.ends_with("You got 0 of 1 right.\n"), "{text}");
}
