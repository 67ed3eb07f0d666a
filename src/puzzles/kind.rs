//! A puzzle that is chosen at run time, by its name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Playable;
use crate::puzzle::Malformed;

/// Declares [`Kind`] and `with_puzzle!`. `$d` is a dollar sign, for the inner macro's own variables.
macro_rules! declare_kind {
    ($($module:ident :: $kind:ident),*; $d:tt) => {
        /// A puzzle that is chosen at run time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "lowercase")]
        pub(crate) enum Kind { $($kind),* }

        impl Kind {
            /// In the order of the menu.
            pub const ALL: &[Kind] = &[$(Kind::$kind),*];

            /// The name in commands, links and JSON.
            pub fn name(self) -> &'static str {
                match self { $(Kind::$kind => stringify!($module)),* }
            }
        }

        /// `with_puzzle!(kind, P => expression)` evaluates the expression with `P` as the kind's type.
        macro_rules! with_puzzle {
            ($d chosen:expr, $d puzzle:ident => $d body:expr) => {
                match $d chosen {
                    $(crate::puzzles::Kind::$kind => {
                        type $d puzzle = crate::puzzles::$module::$kind;
                        $d body
                    })*
                }
            };
        }
        pub(crate) use with_puzzle;
    };
}

super::for_all_puzzles!(declare_kind, $);

impl Kind {
    /// The name that players see.
    pub fn title(self) -> &'static str {
        with_puzzle!(self, P => P::TITLE)
    }

    /// What its moves are called, in the plural.
    #[cfg(feature = "app")]
    pub fn unit(self) -> &'static str {
        with_puzzle!(self, P => P::UNIT)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Kind {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let mut kinds = Kind::ALL.iter().copied();
        kinds
            .find(|kind| kind.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| {
                let names: Vec<&str> = Kind::ALL.iter().map(|kind| kind.name()).collect();
                Malformed::token(text, format!("is not a puzzle: try {}", names.join(", ")))
            })
    }
}
