//! Trains and measures the learned strategies. It is not installed with the three commands.

mod boards;
mod examples;
mod fit;
mod gradient;
mod judge;
mod lesson;
mod recipe;
mod rollout;
mod store;
mod teach;

fn main() -> anyhow::Result<()> {
    recipe::Recipe { store: store::Store::open("/tmp/work".as_ref())?, games_in_piece: 10_000 }.train()?;
    Ok(())
}
