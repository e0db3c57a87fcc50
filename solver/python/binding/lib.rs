//! The native half of the Python package `mineslab`. `src/mineslab/` has the public names and their
//! docs, and `_native.pyi` there has the types of what is here.

mod batch;
mod convert;
mod environment;
mod exam;
mod generate;
mod interrupt;
mod proof;
mod reading;
mod review;
mod rules;
mod source;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::convert::ImpossiblePosition;
    #[pymodule_export]
    use crate::environment::{Games, State, Trial};
    #[pymodule_export]
    use crate::exam::{Exam, check_strategy};
    #[pymodule_export]
    use crate::generate::{find_boards, find_positions};
    #[pymodule_export]
    use crate::reading::read_position;
    #[pymodule_export]
    use crate::review::{Recording, read_recordings};
    #[pymodule_export]
    use crate::rules::Rules;
}
