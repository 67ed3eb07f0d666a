//! The puzzles, and the registry that lists them.

pub mod crates;
pub mod cube;
pub mod lock;
pub mod slide;
pub mod warp;

#[cfg(feature = "game")]
mod drawing;
#[cfg(feature = "game")]
mod kind;
#[cfg(feature = "game")]
mod learnable;
#[cfg(feature = "game")]
mod playable;

#[cfg(feature = "game")]
pub(crate) use self::{
    drawing::Drawing,
    kind::{Kind, with_puzzle},
    learnable::{Learnable, Page},
    playable::{History, Phase, Playable},
};

/// The registry. It calls a macro with every puzzle's module and type, in the order of the menu.
macro_rules! for_all_puzzles {
    ($callback:ident $(, $extra:tt)?) => {
        $callback!(warp::Warp, slide::Slide, cube::Cube, crates::Crates, lock::Lock; $($extra)?);
    };
}
#[cfg(feature = "game")]
pub(crate) use for_all_puzzles;

/// Has serde write and read each position as its line of text, so that reading validates it.
macro_rules! serde_as_text {
    ($($module:ident :: $puzzle:ident),*;) => {$(
        impl serde::Serialize for $module::$puzzle {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $module::$puzzle {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

for_all_puzzles!(serde_as_text);
