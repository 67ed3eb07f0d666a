//! The six faces, and where their facelets lie in space.
//!
//! The axes 0, 1 and 2 point right, up and to the front. Facelets are counted face by face in the
//! order U R F D L B, and row by row as the face is seen on the unfolded cube.

/// The facelets of a cube.
pub(crate) const FACELETS: usize = 54;

/// A place or a direction. A piece's coordinates are each -1, 0 or 1.
pub(super) type Vector = [i8; 3];

/// A side of the cube as it is held. It also names the colour that a new cube has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// `U` in the notation.
    Up,
    /// `R` in the notation.
    Right,
    /// `F` in the notation.
    Front,
    /// `D` in the notation.
    Down,
    /// `L` in the notation.
    Left,
    /// `B` in the notation.
    Back,
}

impl Face {
    /// In the order of the notation.
    pub const ALL: [Self; 6] = [
        Self::Up,
        Self::Right,
        Self::Front,
        Self::Down,
        Self::Left,
        Self::Back,
    ];

    /// The face that a facelet lies on.
    pub(crate) fn of(facelet: usize) -> Self {
        Self::ALL[facelet / 9]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.letter() == letter)
    }

    /// Its letter in the notation.
    pub fn letter(self) -> char {
        ['U', 'R', 'F', 'D', 'L', 'B'][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["top", "right", "front", "bottom", "left", "back"][self as usize]
    }

    /// The facelet in the middle.
    pub(crate) fn centre(self) -> usize {
        self as usize * 9 + 4
    }

    /// The face on the other side.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// The axis that runs through this face.
    pub(crate) fn axis(self) -> usize {
        [1, 0, 2][self as usize % 3]
    }

    /// 1 if the axis points at this face, and -1 if away from it.
    pub(crate) fn side(self) -> i8 {
        if (self as usize) < 3 { 1 } else { -1 }
    }

    /// The column and row of this face on the unfolded cube.
    pub(crate) fn place_in_net(self) -> (usize, usize) {
        [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (3, 1)][self as usize]
    }
}

/// The piece that a facelet is on, and the way that it faces.
pub(super) fn locate(facelet: usize) -> (Vector, Vector) {
    let face = Face::of(facelet);
    let (across, down) = ((facelet % 3) as i8 - 1, (facelet % 9 / 3) as i8 - 1);
    let piece = match face {
        Face::Up => [across, 1, down],
        Face::Right => [1, -down, -across],
        Face::Front => [across, -down, 1],
        Face::Down => [across, -1, -down],
        Face::Left => [-1, -down, across],
        Face::Back => [-across, -down, -1],
    };
    let mut normal = [0; 3];
    normal[face.axis()] = face.side();
    (piece, normal)
}

/// Turns a vector by a quarter, clockwise as seen from where the axis points.
pub(super) fn rotate(mut vector: Vector, axis: usize) -> Vector {
    let (first, second) = ((axis + 1) % 3, (axis + 2) % 3);
    (vector[first], vector[second]) = (vector[second], -vector[first]);
    vector
}

/// Which of a face's nine facelets comes to `index` when the face turns clockwise by some quarters.
pub(super) fn turned(index: usize, quarters: usize) -> usize {
    (0..quarters).fold(index, |index, _| [6, 3, 0, 7, 4, 1, 8, 5, 2][index])
}

/// Where a facelet lies on its face, such as `top-left`.
pub(crate) fn spot_name(facelet: usize) -> &'static str {
    const NAMES: [[&str; 3]; 3] = [
        ["top-left", "top-middle", "top-right"],
        ["middle-left", "centre", "middle-right"],
        ["bottom-left", "bottom-middle", "bottom-right"],
    ];
    NAMES[facelet % 9 / 3][facelet % 3]
}
