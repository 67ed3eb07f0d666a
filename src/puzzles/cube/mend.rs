//! The usual slips in copying a cube, and how to mend them: one wrong sticker, or faces that were
//! copied the wrong way up.

use std::array;

use super::{
    Face,
    diagnosis::is_solvable,
    face::{FACELETS, spot_name, turned},
};

/// A small change that makes a solvable cube.
pub(crate) struct Mend {
    /// What went wrong, as a clause.
    pub slip: String,
    /// What a player would do about it.
    #[cfg(feature = "game")]
    pub remedy: String,
    pub cells: Vec<usize>,
    #[cfg(feature = "game")]
    pub symbols: [char; FACELETS],
}

/// The smallest mends of stickers in any symbols. A solvable cube needs none.
pub(crate) fn mends(symbols: &[char; FACELETS]) -> Vec<Mend> {
    let count = |symbol: char| symbols.iter().filter(|&&other| other == symbol).count();
    match symbols.iter().find(|&&symbol| count(symbol) == 8) {
        Some(&lacking) => Vec::from_iter(repainted(symbols, lacking)),
        None if symbols.iter().all(|&it| count(it) == 9) && !is_solvable(symbols) => {
            faces_turned(symbols)
        }
        None => Vec::new(),
    }
}

/// Two solvable cubes differ in at least three stickers, so there is at most one such mend.
fn repainted(symbols: &[char; FACELETS], lacking: char) -> Option<Mend> {
    (0..FACELETS).find_map(|facelet| {
        let mut symbols = *symbols;
        symbols[facelet] = lacking;
        let (face, spot) = (Face::of(facelet).name(), spot_name(facelet));
        is_solvable(&symbols).then(|| Mend {
            slip: format!(
                "only one sticker is wrong: the {spot} one of the {face} face should be {lacking}"
            ),
            #[cfg(feature = "game")]
            remedy: format!("Make it {lacking}"),
            cells: vec![facelet],
            #[cfg(feature = "game")]
            symbols,
        })
    })
}

/// The different cubes that come of turning the fewest faces.
fn faces_turned(symbols: &[char; FACELETS]) -> Vec<Mend> {
    let (mut mends, mut cubes) = (Vec::new(), Vec::new());
    for count in 1..=6 {
        for code in 1..4096 {
            let quarters = |face: Face| code >> (2 * face as usize) & 3;
            let faces = Face::ALL.into_iter().filter(|&face| quarters(face) != 0);
            if faces.clone().count() != count {
                continue;
            }
            let mended: [char; FACELETS] =
                array::from_fn(|at| symbols[at / 9 * 9 + turned(at % 9, quarters(Face::of(at)))]);
            if is_solvable(&mended) && !cubes.contains(&mended) {
                cubes.push(mended);
                let turns: Vec<_> = faces.map(|face| (face, quarters(face))).collect();
                mends.push(Mend {
                    slip: turning_slip(&turns),
                    #[cfg(feature = "game")]
                    remedy: turning_remedy(&turns),
                    cells: (0..FACELETS)
                        .filter(|&at| quarters(Face::of(at)) != 0)
                        .collect(),
                    #[cfg(feature = "game")]
                    symbols: mended,
                });
            }
        }
        if !mends.is_empty() {
            break;
        }
    }
    mends
}

fn listed(turns: &[(Face, usize)]) -> String {
    let names: Vec<&str> = turns.iter().map(|turn| turn.0.name()).collect();
    let (last, others) = names.split_last().expect("a mend turns a face");
    format!("{} and {last}", others.join(", "))
}

fn turning_slip(turns: &[(Face, usize)]) -> String {
    match turns {
        [(face, 2)] => format!("the {} face seems to be copied upside down", face.name()),
        [(face, _)] => format!("the {} face seems to be copied sideways", face.name()),
        _ => format!(
            "the {} faces seem to be copied the wrong way up",
            listed(turns)
        ),
    }
}

#[cfg(feature = "game")]
fn turning_remedy(turns: &[(Face, usize)]) -> String {
    match turns {
        [(face, quarters)] => {
            let way = ["clockwise", "round", "counter-clockwise"][quarters - 1];
            format!("Turn the {} face {way}", face.name())
        }
        _ => format!("Turn the {} faces", listed(turns)),
    }
}
