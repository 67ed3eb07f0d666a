//! Fits a beam's score, which is a weighted sum of counts.
//!
//! At each depth of a beam, the position that led to the solution should score lower than its rivals, which are
//! others of that depth. That is a logistic regression, and AdaGrad solves it. Better weights find better
//! solutions, which teach the next round.

use crate::puzzle::Rng;

/// For each rival, the counts in which it differs from the position that led to the solution, and by how much.
#[derive(Clone)]
pub(crate) struct Example(Vec<Vec<(u16, i16)>>);

impl Example {
    pub fn new(chosen: &[i16], rivals: impl IntoIterator<Item = Vec<i16>>) -> Self {
        let excesses = |rival: Vec<i16>| {
            let excesses = (0..).zip(rival.iter().zip(chosen).map(|(its, own)| its - own));
            excesses.filter(|&(_, excess)| excess != 0).collect()
        };
        Self(rivals.into_iter().map(excesses).collect())
    }
}

/// Makes a pass over the examples for each step size. A score that is higher by 1 makes a position e times less
/// likely to lead to the solution. `most` gives the greatest size of each weight.
pub(crate) fn learn(
    examples: &[Example],
    weights: &mut [f32],
    rates: &[f32],
    most: impl Fn(usize) -> f32,
    rng: &mut Rng,
) {
    let (mut squares, mut slopes) = (vec![20.0f32; weights.len()], vec![0.0; weights.len()]);
    for rate in rates.iter().flat_map(|&rate| vec![rate; examples.len()]) {
        let Example(rivals) = &examples[rng.below(examples.len())];
        let odds = |rival: &Vec<(u16, i16)>| {
            let term = |&(at, excess): &(u16, i16)| weights[usize::from(at)] * f32::from(excess);
            (-rival.iter().map(term).sum::<f32>()).min(20.0).exp()
        };
        let odds = Vec::from_iter(rivals.iter().map(odds));
        let total = 1.0 + odds.iter().sum::<f32>();
        for (rival, odds) in rivals.iter().zip(odds) {
            for &(at, excess) in rival {
                slopes[usize::from(at)] += odds / total * f32::from(excess);
            }
        }
        for at in rivals.iter().flatten().map(|&(at, _)| usize::from(at)) {
            let slope: f32 = std::mem::take(&mut slopes[at]);
            if slope != 0.0 {
                squares[at] += slope * slope;
                let weight = weights[at] + rate * slope / squares[at].sqrt();
                weights[at] = weight.clamp(-most(at), most(at));
            }
        }
    }
}

#[test]
fn a_count_that_marks_the_chosen_position_gets_a_weight_below_zero() {
    let examples = vec![Example::new(&[1, 5, 0], [vec![0, 5, 1], vec![0, 5, 0]]); 100];
    let (mut weights, mut rng) = ([0.0; 3], Rng::new("search", "fit", 0));
    learn(&examples, &mut weights, &[1.0], |_| 0.5, &mut rng);
    assert_eq!(weights, [-0.5, 0.0, 0.5]);
}
