//! The sentences of a [`Why`].

use std::fmt;

use super::{Outlook, Why};

/// Chances closer than this look the same when they are shown.
const VISIBLE: f64 = 0.001;
/// A smaller part of the risk that comes anyway decides nothing.
const LEAST_UNAVOIDABLE: f64 = 0.01;
/// Means that are closer than this look the same.
const VISIBLE_CELLS: f64 = 0.1;

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(own) = &self.own else { return Ok(()) };
        if self.shape.is_some() || own.unavoidable > own.risk * (1.0 - VISIBLE) {
            f.write_str("It is a mine only as half of a 50/50 that must come anyway.")?;
            return self.shape.iter().try_for_each(|shape| write!(f, " Players call this a {shape} 50/50."));
        }
        if own.is_sealed {
            f.write_str("Nothing outside its region can help, so a guess there must come anyway. ")?;
        }
        write!(f, "It {}.", own.promise())?;
        let rival = self.rival.as_ref().filter(|rival| rival.is_sealed || !own.is_sealed);
        rival.map_or(Ok(()), |rival| write!(f, " {} {}.", rival.cell, rival.beside(own)))
    }
}

impl Outlook {
    /// What its number may do, as a predicate.
    fn promise(&self) -> String {
        match (&self.shows[..], &self.freeing[..]) {
            ([only], []) => format!("can show only {only}, which frees nothing"),
            (_, []) => "frees no cell at once".to_owned(),
            (shows, freeing) if shows == freeing => "frees a cell whatever it shows".to_owned(),
            _ => format!("frees a cell {}", self.condition()),
        }
    }

    /// "if it shows 0, 1 or 2 (60.0%)".
    fn condition(&self) -> String {
        let mut numbers: Vec<String> = self.freeing.iter().map(u8::to_string).collect();
        let (last, chance) = (numbers.pop().unwrap_or_default(), percent(self.progress));
        let others = if numbers.is_empty() { String::new() } else { numbers.join(", ") + " or " };
        format!("if it shows {others}{last} ({chance})")
    }

    /// How it compares with the guess that is explained, as a predicate.
    fn beside(&self, own: &Self) -> String {
        let safety = match self.risk - own.risk {
            _ if self.is_like(own) => return "has the same figures".to_owned(),
            VISIBLE.. => return format!("is riskier ({}), and {}", percent(self.risk), self.promise()),
            gap if gap < -VISIBLE => format!("is safer ({})", percent(self.risk)),
            gap if gap.abs() < crate::TIE => "is just as safe".to_owned(),
            _ => "is about as safe".to_owned(),
        };
        match self.drawback(own) {
            Some(drawback) => format!("{safety}, but {drawback}"),
            None => format!("{safety}, and {}; only the later guesses tell them apart", self.promise()),
        }
    }

    /// The first figure in which it is worse.
    fn drawback(&self, own: &Self) -> Option<String> {
        let spared = own.unavoidable - self.unavoidable;
        // Between cells that are as safe, what they free says more.
        let matters = own.risk > self.risk + VISIBLE || self.progress >= own.progress - VISIBLE;
        if matters && spared > LEAST_UNAVOIDABLE && spared > (own.risk - self.risk) / 2.0 {
            let (part, cell) = (percent(own.unavoidable), own.cell);
            return Some(format!("{part} at {cell} is the risk of a 50/50 that must come anyway"));
        }
        let frees_less = self.progress < own.progress - VISIBLE;
        if self.freeing.is_empty() && (frees_less || self.shows.len() == 1 && own.shows.len() > 1) {
            return Some(self.promise());
        }
        if frees_less {
            return Some(format!("frees one only {}", self.condition()));
        }
        let (freed, own_freed) = (self.freed, own.freed);
        if freed < own_freed - VISIBLE_CELLS {
            return Some(format!("frees fewer cells: {freed:.1} on average, against {own_freed:.1}"));
        }
        let (next, own) = (self.next_risk?, own.next_risk?);
        let risks = format!("{}, against {}", percent(next), percent(own));
        (next > own + VISIBLE).then(|| format!("if it frees none, the next guess risks {risks}"))
    }
}

/// Of a chance that is in doubt, which must not round to certainty.
fn percent(chance: f64) -> String {
    format!("{:.1}%", (100.0 * chance).clamp(0.1, 99.9))
}
