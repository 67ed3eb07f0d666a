use super::Crates;
use crate::method::{Method, Stage, Step, Teachable, Teaching};

impl Teachable for Crates {
    const EXPLAINS_SOLVER: bool = true;
    fn stages(_: Method) -> &'static [Stage] {
        &[]
    }

    fn next_step(&self, _: &Teaching<'_, Self::Move>) -> Option<Step<Self>> {
        None
    }

    #[cfg(feature = "game")]
    fn stage_end(&self, _: Method, _: &Stage) -> Option<(Self, Vec<usize>)> {
        None
    }
}
