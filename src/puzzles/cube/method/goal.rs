//! What a step of the Cube aims for, however the cube is held.

use super::{
    hold::Hold,
    last_layer::{ALIGN, work_left},
    pieces::{self, Piece},
};
use crate::{
    method::Goal,
    puzzles::cube::{Cube, Face},
};

#[derive(Clone, Copy)]
pub enum Want {
    /// The pieces are solved.
    Home,
    /// They are in the top layer, or solved.
    Lifted,
    /// The last layer has less work left in one of its tasks, and none in those before.
    Less {
        task: usize,
        than: u8,
        /// So many of the tasks were done before the step.
        done: usize,
    },
}

pub struct Aim {
    pub bottom: Face,
    pub pieces: Vec<Piece>,
    pub kept: Vec<Piece>,
    pub want: Want,
}

impl Aim {
    fn upright(&self, cube: &Cube) -> Cube {
        Hold::new(cube, self.bottom, [""; 6]).cube
    }

    fn has_done(&self, cube: &Cube, tasks: usize) -> bool {
        work_left(&self.upright(cube))[..tasks]
            .iter()
            .all(|&left| left == 0)
    }
}

impl Goal<Cube> for Aim {
    fn is_reached(&self, cube: &Cube) -> bool {
        let cube = &self.upright(cube);
        let mut pieces = self.pieces.iter();
        match self.want {
            Want::Home => pieces.all(|piece| piece.is_solved(cube)),
            Want::Lifted => {
                pieces.all(|piece| piece.is_solved(cube) || pieces::is_on_top(piece.place(cube)))
            }
            Want::Less { task, than, .. } => {
                self.is_kept(cube) && self.has_done(cube, task) && work_left(cube)[task] < than
            }
        }
    }

    fn is_kept(&self, cube: &Cube) -> bool {
        self.kept.iter().all(|piece| piece.is_solved(cube))
            && match self.want {
                // A turn of the top breaks nothing.
                Want::Less { done, .. } => self.has_done(cube, done.min(ALIGN)),
                Want::Home | Want::Lifted => true,
            }
    }

    fn pieces(&self, cube: &Cube) -> Vec<usize> {
        let places = self.pieces.iter().map(|piece| piece.place(cube));
        places.flat_map(pieces::facelets).copied().collect()
    }

    fn destinations(&self, cube: &Cube) -> Vec<usize> {
        let homes = self.pieces.iter().map(|piece| piece.home(cube));
        let mut facelets: Vec<usize> = homes.flat_map(pieces::facelets).copied().collect();
        if matches!(self.want, Want::Less { task: ..2, .. }) {
            let top = pieces::centre(&self.upright(cube), Face::Up);
            facelets.retain(|&at| pieces::centre(cube, Face::of(at)) == top);
        }
        facelets
    }
}
