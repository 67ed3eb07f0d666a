//! The permutations of six things, by number, with tables of their products.
//!
//! Both permutations and exchanges are numbered so that those of fewer things come first. So one
//! set of tables serves every count of squares.

use std::{array, sync::LazyLock};

/// The number of a permutation. The identity is 0.
pub(super) type Perm = u16;

/// A set of exchanges, with a bit for each of [`EXCHANGES`].
pub(super) type Exchanges = u16;

/// How many permutations there are.
pub(super) const ORDER: usize = 720;

/// A row of products is seen as this long, so that no index into it needs a check.
const ROW: usize = 1 << Perm::BITS;

pub(super) type Products = [Perm; ROW];

/// The pairs that a swap can exchange.
#[rustfmt::skip]
pub(super) const EXCHANGES: [[usize; 2]; 15] = [
    [0, 1],
    [0, 2], [1, 2],
    [0, 3], [1, 3], [2, 3],
    [0, 4], [1, 4], [2, 4], [3, 4],
    [0, 5], [1, 5], [2, 5], [3, 5], [4, 5],
];

pub(super) static GROUP: LazyLock<Group> = LazyLock::new(Group::new);

pub(super) struct Group {
    images: [[u8; 6]; ORDER],
    inverses: [Perm; ORDER],
    lengths: [u8; ORDER],
    shortening: [Exchanges; ORDER],
    exchanges: [Perm; 15],
    /// Each permutation with each exchange before it, and after it.
    exchanged: Box<[[[Perm; ORDER]; 15]; 2]>,
    /// Row `b` holds at `a` the product of `b` and then `a`. Padding follows the last row.
    products: Box<[Perm; ORDER * ORDER + ROW]>,
}

/// The members of a set of exchanges.
pub(super) fn members(mut set: Exchanges) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

/// The number of the permutation that takes each `i` to `images[i]`.
pub(super) fn number(images: [u8; 6]) -> Perm {
    (1..6).rev().fold(0, |number, last| {
        let larger = images[..last].iter().filter(|&&image| image > images[last]);
        number * (last as Perm + 1) + larger.count() as Perm
    })
}

impl Group {
    fn new() -> Self {
        let mut images = [[0, 1, 2, 3, 4, 5]; ORDER];
        let mut lengths = [0; ORDER];
        let mut products = vec![[0; ORDER]; ORDER];
        let mut neighbours = vec![[0; 15]; ORDER];
        // Breadth first from the identity, noting how each permutation was reached.
        let mut reached = vec![(0, 0, 0)];
        for next in 0..ORDER {
            let from = reached[next].0;
            for (exchange, [one, other]) in EXCHANGES.into_iter().enumerate() {
                let mut image = images[from];
                image.swap(one, other);
                neighbours[from][exchange] = number(image);
                let to = usize::from(neighbours[from][exchange]);
                if to != 0 && lengths[to] == 0 {
                    (images[to], lengths[to]) = (image, lengths[from] + 1);
                    reached.push((to, from, exchange));
                }
            }
        }
        products[0] = array::from_fn(|perm| perm as Perm);
        for &(to, from, exchange) in &reached[1..] {
            products[to] = products[from].map(|perm| neighbours[usize::from(perm)][exchange]);
        }
        let invert = |image: [u8; 6]| {
            let mut inverse = [0; 6];
            (0..6).for_each(|i| inverse[usize::from(image[i])] = i as u8);
            number(inverse)
        };
        let shortening = array::from_fn(|perm| {
            let shortens = |&e: &usize| lengths[usize::from(neighbours[perm][e])] < lengths[perm];
            (0..15).filter(shortens).map(|exchange| 1 << exchange).sum()
        });
        let exchanges = neighbours[0].map(usize::from);
        let before = exchanges.map(|exchange| products[exchange]);
        let after = exchanges.map(|exchange| array::from_fn(|perm| products[perm][exchange]));
        let mut products = products.into_flattened();
        products.resize(ORDER * ORDER + ROW, 0);
        Self {
            inverses: images.map(invert),
            images,
            lengths,
            shortening,
            exchanges: neighbours[0],
            exchanged: Box::new([before, after]),
            products: products.try_into().expect("a row for each permutation"),
        }
    }

    pub fn images(&self, perm: Perm) -> [u8; 6] {
        self.images[usize::from(perm)]
    }

    #[inline(always)]
    pub fn inverse(&self, perm: Perm) -> Perm {
        self.inverses[usize::from(perm)]
    }

    /// The permutation that does `inner`, and then `outer`.
    #[inline(always)]
    pub fn product(&self, outer: Perm, inner: Perm) -> Perm {
        self.products_after(inner)[usize::from(outer)]
    }

    /// [`Group::product`] with this `inner`, for each `outer`.
    #[inline(always)]
    pub fn products_after(&self, inner: Perm) -> &Products {
        let row = self.products[usize::from(inner) * ORDER..].first_chunk();
        row.expect("padding after the last row")
    }

    /// One of [`EXCHANGES`] as a permutation.
    #[inline(always)]
    pub fn exchange(&self, exchange: usize) -> Perm {
        self.exchanges[exchange]
    }

    /// A permutation with an exchange before it (side 0), or after it (side 1).
    #[inline(always)]
    pub fn exchanged(&self, side: usize, perm: Perm, exchange: usize) -> Perm {
        self.exchanged[side][exchange][usize::from(perm)]
    }

    /// The fewest exchanges that make a permutation.
    #[inline(always)]
    pub fn length(&self, perm: Perm) -> u8 {
        self.lengths[usize::from(perm)]
    }

    /// The fewest exchanges that turn one permutation into another.
    #[inline(always)]
    pub fn distance(&self, one: Perm, other: Perm) -> u8 {
        self.length(self.product(other, self.inverse(one)))
    }

    /// The exchanges that shorten a permutation, on whichever side. All others lengthen it.
    #[inline(always)]
    pub fn shortening(&self, perm: Perm) -> Exchanges {
        self.shortening[usize::from(perm)]
    }
}
