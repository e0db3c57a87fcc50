//! Changes to `best`, written as `name=value` pairs joined by commas.

use std::str::FromStr;

use anyhow::{Context, Error, bail};
use mines_solver::lab::{Breadth, Style};

#[derive(Clone)]
pub struct Lever {
    pub name: String,
    pub style: Style,
}

impl FromStr for Lever {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut style = Style::best();
        for change in text.split(',') {
            let (name, value) = change.split_once('=').context("write a change as NAME=VALUE")?;
            let close = style.close_calls.unwrap_or(style.breadth);
            match name {
                "candidates" => style.breadth.count = value.parse()?,
                "share" => style.breadth.share = value.parse()?,
                "contenders" => style.contenders = value.parse()?,
                "pockets" => style.pockets_wait = value != "0",
                "layouts" => style.endgame.layouts = value.parse()?,
                "budget" => style.endgame.budget = value.parse()?,
                "playouts" => style.playouts = &style.playouts[..style.playouts.len().min(value.parse()?)],
                "chains" => style.chains = value != "0",
                "nets" => style.model = style.model.filter(|_| value != "0"),
                "close-calls" => {
                    style.close_calls =
                        Some(Breadth { count: value.parse()?, ..close }).filter(|close| close.count > 1)
                }
                "close-share" => style.close_calls = Some(Breadth { share: value.parse()?, ..close }),
                _ => bail!(
                    "{name:?} is none of candidates, share, contenders, pockets, layouts, budget, playouts, chains, nets, \
                     close-calls and close-share"
                ),
            }
        }
        Ok(Self { name: text.to_owned(), style })
    }
}
