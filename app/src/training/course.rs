//! The course for a newcomer: one idea a lesson, each with an exercise.

use mines_solver::coach::Name;
use mines_solver::drill::Topic;

use super::Goal;

pub struct Lesson {
    pub title: &'static str,
    /// The idea, and what to do with it.
    pub text: &'static str,
    pub(super) topic: Topic,
    pub(super) goal: Goal,
    /// It picks a clear first position. After a wrong answer, the seed's next one follows.
    pub(super) seed: u64,
}

const fn lesson(title: &'static str, name: Name, goal: Goal, seed: u64, text: &'static str) -> Lesson {
    Lesson { title, text, topic: Topic::Name(name), goal, seed }
}

pub const LESSONS: [Lesson; 10] = [
    lesson(
        "What a number means",
        Name::B1,
        Goal::Mine,
        7,
        "A number counts the mines in the eight cells around it, corners too. If it touches just that many \
         covered cells, they are all mines. Flag a mine.",
    ),
    lesson(
        "A number that is satisfied",
        Name::B2,
        Goal::Safe,
        1,
        "A flag marks a mine. Once a number has as many flags around it as it shows, its other covered cells \
         are safe. Open a safe cell.",
    ),
    lesson(
        "First the mine, then the safe cell",
        Name::B1,
        Goal::Safe,
        2,
        "Most of the game is those two steps in turn. Find a mine in your head, and then a number that it \
         satisfies. Open a safe cell.",
    ),
    lesson(
        "The 1-1 pattern",
        Name::OneOne,
        Goal::Safe,
        1,
        "When no number helps alone, compare two. If a 1 has only two covered cells and the next 1 sees both, \
         they share their mine, and that one's third cell is safe. Open a safe cell.",
    ),
    lesson(
        "The 1-2 pattern",
        Name::OneTwoClassic,
        Goal::Mine,
        1,
        "A 2 beside a 1 can have only one mine in the two cells that they share, so its third cell is a mine. \
         Flag a mine.",
    ),
    lesson(
        "The 1-2-1 pattern",
        Name::OneTwoOne,
        Goal::Safe,
        1,
        "1-2-1 along a wall is a 1-2 from each side. So the mines lie by the 1s, and the cell by the 2 is \
         safe. Open a safe cell.",
    ),
    lesson(
        "The 1-2-2-1 pattern",
        Name::OneTwoTwoOne,
        Goal::Safe,
        10,
        "In 1-2-2-1 it is the other way round: the mines lie by the 2s, and the cells by the 1s are safe. Open \
         a safe cell.",
    ),
    lesson(
        "Taking off the flags",
        Name::OneTwoOneReduced,
        Goal::Safe,
        3,
        "Take a number's flags off it: a 3 with one flag works like a 2. That way, a 1-2-1 hides here. Open a \
         safe cell.",
    ),
    lesson(
        "Counting the mines left",
        Name::MineCount,
        Goal::Safe,
        1,
        "Near the end, look at how many mines are left. If some numbers need them all, every cell that those do \
         not touch is safe. Open a safe cell.",
    ),
    Lesson {
        title: "A first good guess",
        text: "Sometimes no cell is safe. A 1 with two covered cells is a coin toss, but one with five risks only \
               20% each. Choose a low risk, where the new number may tell you something. Make a guess.",
        topic: Topic::Guess,
        goal: Goal::Safe,
        seed: 1,
    },
];
