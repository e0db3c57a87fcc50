//! Tests of the engine through its public interface.

mod dealing;
mod game;
mod kernels;
