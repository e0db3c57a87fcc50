//! Exercises hold what their topic says, and answers are judged by proof.

use mines_engine::format::read_position;
use mines_engine::{Cell, Dealer, FirstClick, Rules};
use mines_solver::Solver;
use mines_solver::analysis::Limits;
use mines_solver::coach::{Difficulty, Pattern};
use mines_solver::drill::{Answer, Exercise, Topic};

fn exercises(topic: Topic, board: &str) -> impl Iterator<Item = Exercise> {
    let dealer = Dealer::new(board.parse().unwrap(), FirstClick::Opening, None).unwrap();
    let mut next = 0;
    (0..3).map(move |_| {
        let (game, exercise) = Exercise::find(topic, &dealer, 1, next).unwrap();
        next = game + 1;
        exercise
    })
}

#[test]
fn each_topic_gets_its_step_and_just_the_proven_cells_are_right() {
    let levels = Difficulty::ALL.iter().map(|&level| Topic::Difficulty(level));
    for topic in levels.chain(Pattern::ALL.iter().map(|&pattern| Topic::Pattern(pattern))) {
        for exercise in exercises(topic, "9x9x16") {
            let (view, solution) = (exercise.view(), exercise.solution().unwrap());
            match topic {
                Topic::Difficulty(level) => assert_eq!(Difficulty::of_clues(solution.clues()), level),
                _ => assert_eq!(solution.pattern().map(Topic::Pattern), Some(topic)),
            }
            assert_eq!(
                view.deduce(Rules::SinglePoint).is_empty(),
                solution.numbers.len() != 1 || solution.uses_count
            );
            let certain = Solver::new().certain(view).unwrap();
            assert!(certain.safe.contains(solution.cell()), "{view}");
            for cell in view.unknown().iter() {
                match exercise.judge(cell, Limits::default()).unwrap() {
                    Answer::Safe(why) => assert!(certain.safe.contains(cell) && why.safe.contains(&cell)),
                    Answer::Mine(why) => assert!(certain.mines.contains(cell) && why.mines.contains(&cell)),
                    Answer::Unproven(risk) => assert!(0.0 < risk && risk < 1.0),
                    Answer::Guess(_) => panic!("{view} needs no guess"),
                }
            }
        }
    }
}

#[test]
fn a_guess_is_due_in_each_exercise_on_guessing() {
    for exercise in exercises(Topic::Guess, "9x9x16") {
        assert!(exercise.solution().is_none() && Solver::new().certain(exercise.view()).unwrap().is_empty());
    }
}

#[test]
fn a_past_position_is_judged_by_its_numbers_and_not_by_its_flags() {
    let of = |text: &[u8]| {
        Exercise::of_mistake(&mut Solver::new(), &read_position(text).unwrap(), Cell::new(0, 0)).unwrap()
    };
    let is_right =
        |exercise: &Exercise, x, y| exercise.judge(Cell::new(x, y), Limits::default()).unwrap().is_right();
    let logical = of(b"5x1x1\nH1HHF");
    assert_eq!([0, 4].map(|x| is_right(&logical, x, 0)), [false, true]);
    let blank = of(b"3x3x2\nHHH\nHHH\nHHH");
    assert_eq!([0, 1].map(|y| is_right(&blank, 1, y)), [true, false]);
}
