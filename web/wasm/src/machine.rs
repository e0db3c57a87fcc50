//! What every machine exchanges with the page, and the workers' side of it.

use std::ops::ControlFlow;

use mines_app::{Answer, Effect, Job, Machine, Reply};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::records::Entry;

/// An effect, for the page to carry out.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Order {
    #[serde(rename_all = "camelCase")]
    Run {
        ticket: u32,
        job: String,
        /// Whether it gives drafts, and so may be stopped with nothing else waiting for it.
        is_long: bool,
    },
    Cancel {
        ticket: u32,
    },
    Save,
    Keep {
        entry: String,
    },
    Say {
        text: String,
    },
    Complain {
        text: String,
    },
}

impl Order {
    fn of(effect: Effect) -> Result<Self> {
        Ok(match effect {
            Effect::Run(ticket, job) => {
                let is_long = matches!(*job, Job::Rank(..) | Job::Review(..));
                Self::Run { ticket, job: serde_json::to_string(&*job)?, is_long }
            }
            Effect::Cancel(ticket) => Self::Cancel { ticket },
            Effect::Save => Self::Save,
            Effect::Count(ended) => Self::Keep { entry: Entry::Ended(ended).text()? },
            Effect::Record(attempt) => Self::Keep { entry: Entry::Attempt(attempt).text()? },
            Effect::Priced(number, price) => {
                Self::Keep { entry: Entry::Studied { number, price, patterns: None }.text()? }
            }
            Effect::Say(text) => Self::Say { text },
            Effect::Complain(text) => Self::Complain { text },
        })
    }
}

pub fn orders(effects: impl IntoIterator<Item = Effect>) -> Result<Vec<Ts<Order>>> {
    effects.into_iter().map(|effect| Ok(Order::of(effect)?.into_ts()?)).collect()
}

pub fn receive(machine: &mut impl Machine, ticket: u32, reply: &str, is_final: bool) -> Result<()> {
    machine.receive(Answer { ticket, reply: serde_json::from_str(reply)?, is_final });
    Ok(())
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "(draft: string) => void")]
    pub type OnDraft;

    #[wasm_bindgen(method)]
    fn call(callback: &OnDraft, this: JsValue, draft: &str);
}

/// Runs a job to its end. Only ending the worker stops it.
#[wasm_bindgen]
pub fn work(job: &str, on_draft: &OnDraft) -> Result<String> {
    let reply = serde_json::from_str::<Job>(job)?.run(&mut |draft| {
        if let Ok(text) = serde_json::to_string(&draft) {
            on_draft.call(JsValue::NULL, &text);
        }
        ControlFlow::Continue(())
    });
    Ok(serde_json::to_string(&reply)?)
}

/// The reply of a job whose worker has died.
#[wasm_bindgen]
pub fn failure(why: String) -> Result<String> {
    Ok(serde_json::to_string(&Reply::Failed(why))?)
}
