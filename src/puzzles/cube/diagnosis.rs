//! Why a cube is impossible, and which facelets are to blame.
//!
//! Stickers that are not those of a cube are malformed. Real pieces that were put together wrongly
//! are unsolvable: turns keep the total twist, the total flip and the parity of the pieces, and
//! reach every cube in which all three are zero.

use super::{
    Cube, Face,
    cubies::{CORNERS, Cubies, EDGES, identify},
    face::FACELETS,
    mend::mends,
};
use crate::puzzle::{Malformed, Unsolvable};

/// A reason, with the facelets at fault.
type Defect = (String, Vec<usize>);

/// Makes a cube of stickers in any six symbols.
pub(super) fn assemble(symbols: &[char; FACELETS]) -> Result<Cube, Malformed> {
    read_pieces(symbols).map_err(|fault| match mends(symbols).into_iter().next() {
        Some(mend) => Malformed::new(format!("{fault}; {}", mend.slip)).blaming(mend.cells),
        None => fault,
    })
}

/// Whether stickers in any six symbols are those of a solvable cube. It is quick to say no.
pub(super) fn is_solvable(symbols: &[char; FACELETS]) -> bool {
    let Ok(colours) = colours(symbols) else {
        return false;
    };
    let is_real = |corner: &[usize; 3]| identify(&CORNERS, corner.map(|at| colours[at])).is_some();
    CORNERS.iter().all(is_real) && read_pieces(symbols).is_ok_and(|it| it.cubies().is_solvable())
}

fn read_pieces(symbols: &[char; FACELETS]) -> Result<Cube, Malformed> {
    let colours = colours(symbols)?;
    let mut faults = piece_faults("corner", &CORNERS, &colours, symbols);
    faults.extend(piece_faults("edge", &EDGES, &colours, symbols));
    match miscount(&colours, symbols, &faults).or(faults.into_iter().next()) {
        Some((reason, cells)) => Err(Malformed::new(reason).blaming(cells)),
        None => Ok(Cube::from_stickers(colours).coloured_as(|face| symbols[face.centre()])),
    }
}

/// Names each sticker after the face whose centre it matches.
fn colours(symbols: &[char; FACELETS]) -> Result<[Face; FACELETS], Malformed> {
    let home = |symbol| {
        Face::ALL
            .into_iter()
            .find(|f| symbols[f.centre()] == symbol)
    };
    for face in Face::ALL {
        let symbol = symbols[face.centre()];
        if let Some(first) = home(symbol).filter(|&first| first != face) {
            let (one, other) = (first.name(), face.name());
            let reason = format!("the {one} and {other} centres are both {symbol}");
            return Err(Malformed::new(reason).blaming([first.centre(), face.centre()]));
        }
    }
    let mut colours = [Face::Up; FACELETS];
    for (facelet, &symbol) in symbols.iter().enumerate() {
        colours[facelet] = home(symbol).ok_or_else(|| {
            let complaint = format!("(facelet {}) is the colour of no centre", facelet + 1);
            let strangers = (0..FACELETS).filter(|&other| symbols[other] == symbol);
            Malformed::token(&symbol.to_string(), complaint).blaming(strangers)
        })?;
    }
    Ok(colours)
}

/// A colour without nine stickers. Those of a surplus colour on a faulty piece are to blame.
fn miscount(
    colours: &[Face; FACELETS],
    symbols: &[char; FACELETS],
    faults: &[Defect],
) -> Option<Defect> {
    let count = |face: Face| colours.iter().filter(|&&colour| colour == face).count();
    let wrong = Face::ALL.into_iter().filter(|&face| count(face) != 9);
    let wrong: Vec<String> = wrong
        .map(|face| format!("{} has {}", symbols[face.centre()], count(face)))
        .collect();
    let suspects = faults.iter().flat_map(|fault| fault.1.iter().copied());
    let mut cells: Vec<usize> = suspects.filter(|&cell| count(colours[cell]) > 9).collect();
    cells.sort_unstable();
    cells.dedup();
    let reason = format!("each colour needs 9 stickers, but {}", wrong.join(" and "));
    (!wrong.is_empty()).then_some((reason, cells))
}

fn piece_faults<const SIDES: usize>(
    kind: &str,
    places: &[[usize; SIDES]],
    colours: &[Face; FACELETS],
    symbols: &[char; FACELETS],
) -> Vec<Defect> {
    let (mut unreal, mut twice) = (Vec::new(), Vec::new());
    let mut seen = vec![None::<&[usize; SIDES]>; places.len()];
    for place in places {
        let shown: String = place.iter().map(|&facelet| symbols[facelet]).collect();
        let (at, mut stickers) = (place_name(place), place.map(|facelet| colours[facelet]));
        if let Some((piece, _)) = identify(places, stickers) {
            if let Some(first) = seen[usize::from(piece)].replace(place) {
                let before = place_name(first);
                let reason = format!("the {kind} {shown} appears twice, at {before} and at {at}");
                twice.push((reason, [*first, *place].concat()));
            }
        } else {
            stickers.reverse();
            let why = match identify(places, stickers) {
                Some(_) => "run the wrong way round",
                None => "are on no piece together",
            };
            let reason = format!("the {at} {kind} cannot exist: its colours {shown} {why}");
            unreal.push((reason, place.to_vec()));
        }
    }
    unreal.extend(twice);
    unreal
}

/// Such as `top-right-front`.
fn place_name(facelets: &[usize]) -> String {
    let faces: Vec<&str> = facelets.iter().map(|&cell| Face::of(cell).name()).collect();
    faces.join("-")
}

pub(super) fn check_solvable(cube: &Cube) -> Result<(), Unsolvable> {
    check_laws(&cube.cubies()).map_err(|fault| {
        match mends(&cube.facelets().map(Face::letter)).into_iter().next() {
            Some(mend) => Unsolvable::new(format!("{fault}, but {}", mend.slip), mend.cells),
            None => fault,
        }
    })
}

/// Names every law that the pieces break.
fn check_laws(pieces: &Cubies) -> Result<(), Unsolvable> {
    let mut faults = Vec::new();
    if pieces.total_flip() != 0 {
        let (edges, flips) = (&pieces.edges, &pieces.flips);
        faults.push(turned("edge", "flipped", &EDGES, edges, flips));
    }
    if pieces.total_twist() != 0 {
        let how = match pieces.total_twist() {
            1 => "twisted clockwise",
            _ => "twisted counter-clockwise",
        };
        let (corners, twists) = (&pieces.corners, &pieces.twists);
        faults.push(turned("corner", how, &CORNERS, corners, twists));
    }
    if pieces.is_odd() {
        faults.push(swapped(pieces));
    }
    if faults.is_empty() {
        return Ok(());
    }
    let (reasons, cells): (Vec<String>, Vec<Vec<usize>>) = faults.into_iter().unzip();
    let mut cells = cells.concat();
    cells.sort_unstable();
    cells.dedup();
    Err(Unsolvable::new(reasons.join("; "), cells))
}

/// Turning any one piece in its place would mend the total. So a piece is named only where it
/// alone is turned; otherwise all that are not as on a solved cube are suspects.
fn turned<const SIDES: usize>(
    kind: &str,
    how: &str,
    places: &[[usize; SIDES]],
    pieces: &[u8],
    turns: &[u8],
) -> Defect {
    let all = 0..places.len();
    let askew: Vec<usize> = all.clone().filter(|&place| turns[place] != 0).collect();
    if let [place] = askew[..] {
        let at = place_name(&places[place]);
        let reason = format!("the {at} {kind} is {how}, which no turns can undo");
        return (reason, places[place].to_vec());
    }
    let suspects = all.filter(|&place| turns[place] != 0 || usize::from(pieces[place]) != place);
    (
        format!("one {kind} is {how}, which no turns can undo (the stickers cannot tell which)"),
        suspects.flat_map(|place| places[place]).collect(),
    )
}

fn swapped(pieces: &Cubies) -> Defect {
    let corners = CORNERS.iter().map(|place| &place[..]).zip(0..);
    let corners = corners.zip(pieces.corners);
    let edges = EDGES.iter().map(|place| &place[..]).zip(0..);
    let astray: Vec<&[usize]> = corners
        .chain(edges.zip(pieces.edges))
        .filter_map(|((place, home), piece)| (piece != home).then_some(place))
        .collect();
    let reason = match astray[..] {
        [one, other] => format!(
            "the {} and {} {} are swapped, which no turns can undo",
            place_name(one),
            place_name(other),
            if one.len() == 3 { "corners" } else { "edges" },
        ),
        _ => "two pieces are swapped, which no turns can undo (the stickers cannot tell which)"
            .into(),
    };
    (reason, astray.concat())
}
