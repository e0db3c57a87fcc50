//! The steps that make the shipped nets. Every number here bears on their bytes.

use std::cell::OnceCell;

use anyhow::Result;
use mines_solver::lab::{DEEP_INPUTS, Model, Net, QUICK_INPUTS};
use rayon::prelude::*;

use crate::artifacts::Artifacts;
use crate::examples::{Examples, Purpose};
use crate::fit::{Loss, Schedule, apply, fit, random_net};
use crate::judge::Judge;
use crate::{lesson, teach};

/// A run of training games, cut into pieces. No reported figure uses these seeds.
#[derive(Clone, Copy)]
struct Round {
    name: &'static str,
    seed: u64,
    pieces: u64,
}

const FIRST: Round = Round { name: "first", seed: 1001, pieces: 130 };
/// The part of it that teaches the judge and the guide.
const PILOT: Round = Round { pieces: 48, ..FIRST };
const SECOND: Round = Round { name: "second", seed: 1002, pieces: 1000 };

const JUDGE: Schedule = Schedule { batch: 512, epochs: 8, rate: 0.003, decay: 0.05 };
const GUIDE: Schedule = Schedule { batch: 512, epochs: 5, rate: 0.002, decay: 0.1 };
const QUICK: Schedule = Schedule { batch: 512, epochs: 8, rate: 0.002, decay: 0.03 };
const DEEP: Schedule = Schedule { batch: 512, epochs: 9, rate: 0.001, decay: 0.03 };

/// A model that has no distilled and no spread net yet.
pub fn teacher(quick: Net, deep: Net) -> Model {
    Model { quick, deep, distilled: Net::zero(QUICK_INPUTS), spread: Net::zero(QUICK_INPUTS) }
}

impl Round {
    fn file(self, piece: u64) -> String {
        format!("{}-{piece:04}.lessons", self.name)
    }
}

pub struct Recipe {
    pub artifacts: Artifacts,
    pub games_in_piece: u64,
}

impl Recipe {
    pub fn train(&self) -> Result<Model> {
        self.teach(FIRST, None)?;
        let pilot = |name, purpose: Purpose, loss, schedule| {
            let make =
                || Ok(fit(random_net(QUICK_INPUTS), &self.examples(&[PILOT], purpose)?, loss, schedule));
            self.artifacts.net(name, QUICK_INPUTS, make)
        };
        let judge = Judge(pilot("judge.net", Purpose::Judge, Loss::Chance, JUDGE)?);
        let guide = pilot("guide.net", Purpose::Quick(&judge), Loss::Differences, GUIDE)?;
        self.teach(SECOND, Some(Box::leak(Box::new(teacher(guide, Net::zero(DEEP_INPUTS))))))?;

        // Both nets learn from one set of examples, which takes minutes to make.
        let mut examples = OnceCell::new();
        let load = || self.examples(&[FIRST, SECOND], Purpose::Deep(&judge));
        let quick = self.artifacts.net("quick.net", QUICK_INPUTS, || {
            let loaded = load()?;
            Ok(fit(random_net(QUICK_INPUTS), examples.get_or_init(|| loaded), Loss::Differences, QUICK))
        })?;
        let deep = self.artifacts.net("deep.net", DEEP_INPUTS, || {
            let mut examples = examples.take().map_or_else(load, Ok)?;
            apply(&quick, &mut examples);
            Ok(fit(random_net(DEEP_INPUTS), &examples, Loss::Differences, DEEP))
        })?;
        Ok(teacher(quick, deep))
    }

    fn teach(&self, round: Round, guide: Option<&'static Model>) -> Result<()> {
        let missing = (0..round.pieces).filter(|&piece| !self.artifacts.has(&round.file(piece)));
        missing.par_bridge().try_for_each(|piece| {
            let games = piece * self.games_in_piece..(piece + 1) * self.games_in_piece;
            self.artifacts
                .write(&round.file(piece), &lesson::to_bytes(&teach::lessons(round.seed, games, guide)))
        })
    }

    fn examples(&self, rounds: &[Round], purpose: Purpose) -> Result<Examples> {
        let files: Vec<String> =
            rounds.iter().flat_map(|round| (0..round.pieces).map(|piece| round.file(piece))).collect();
        let mut all = Examples::default();
        for files in files.chunks(4 * rayon::current_num_threads()) {
            let pieces: Result<Vec<Examples>> = files
                .par_iter()
                .map(|file| Ok(Examples::new(&self.artifacts.lessons(file)?, purpose)))
                .collect();
            pieces?.into_iter().for_each(|piece| all.append(piece));
        }
        Ok(all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopped_run_ends_with_the_same_nets() {
        let folder = tempfile::tempdir().unwrap();
        let recipe = Recipe { artifacts: Artifacts::open(folder.path()).unwrap(), games_in_piece: 1 };
        let unbroken = recipe.train().unwrap();
        assert!(unbroken.deep.last.0.iter().any(|&weight| weight != 0.0));
        for lost in [FIRST.file(3), SECOND.file(7), "guide.net".into(), "deep.net".into()] {
            std::fs::remove_file(folder.path().join(lost)).unwrap();
        }
        let resumed = recipe.train().unwrap();
        assert!(resumed.quick == unbroken.quick && resumed.deep == unbroken.deep);
    }
}
