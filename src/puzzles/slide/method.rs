use super::Slide;
use crate::method::{Method, Stage, Step, Teachable, Teaching};

impl Teachable for Slide {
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
