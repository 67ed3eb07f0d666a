//! The pictures that come with the program.

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "assets/pictures"]
struct Files;

/// Names and titles, in the order shown. Saved games and links hold the names, so they never change.
const TITLES: &[(&str, &str)] = &[
    ("abc", "ABC"),
    ("lighthouse", "Lighthouse"),
    ("owl", "Owl"),
    ("fox", "Fox"),
    ("rocket", "Rocket"),
    ("cat", "Cat"),
    ("whale", "Whale"),
    ("toadstool", "Toadstool"),
    ("robot", "Robot"),
    ("frog", "Frog"),
    ("balloon", "Balloon"),
    ("penguin", "Penguin"),
    ("cactus", "Cactus"),
    ("octopus", "Octopus"),
    ("teatime", "Teatime"),
    ("castle", "Castle"),
    ("bee", "Bee"),
    ("ghost", "Ghost"),
    ("goldfish", "Goldfish"),
    ("sundae", "Ice Cream"),
    ("snail", "Snail"),
    ("panda", "Panda"),
    ("train", "Steam Train"),
    ("sunflower", "Sunflower"),
];

/// A picture of the gallery.
pub(crate) struct Exhibit {
    pub name: &'static str,
    pub title: &'static str,
    pub png: Cow<'static, [u8]>,
}

/// Every picture of the gallery.
pub(crate) fn gallery() -> impl Iterator<Item = Exhibit> {
    TITLES.iter().filter_map(|&(name, title)| {
        let png = Files::get(&format!("{name}.png"))?.data;
        Some(Exhibit { name, title, png })
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use image::GenericImageView;

    use super::*;
    use crate::{picture::Picture, puzzle::Size};

    #[test]
    fn every_picture_has_four_colours_and_sixteen_distinct_pieces() {
        assert!(gallery().count() >= 21 && TITLES[0].0 == "abc");
        assert_eq!(gallery().count(), TITLES.len());
        assert_eq!(Files::iter().count(), TITLES.len());
        for Exhibit { name, png, .. } in gallery() {
            let picture = image::load_from_memory(&png).unwrap();
            assert_eq!(picture.dimensions(), (32, 32), "{name}");
            let colours: HashSet<_> = picture.pixels().map(|(_, _, colour)| colour).collect();
            let piece = |cell: u32| picture.crop_imm(cell % 4 * 8, cell / 4 * 8, 8, 8);
            let pieces: HashSet<_> = (0..16).map(|cell| piece(cell).into_bytes()).collect();
            assert_eq!((colours.len(), pieces.len()), (4, 16), "{name}");
            let likenesses = Picture::from_png(&png).unwrap().likenesses(Size::new(4, 4));
            assert_eq!(likenesses, [None; 16], "{name}");
        }
    }
}
