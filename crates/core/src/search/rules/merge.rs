//! Sums of sums, and differences. They take long to find, so only a long search asks for them.
//!
//! Two little killers on neighbouring diagonals compete for the high digits of the same rows and
//! boxes. Neither can tell, but their sum can. And two arrows that share most of their cells differ
//! by a short sum.

use alloc::vec::Vec;

use super::equation::Equation;
use super::peers::Peers;
use super::sum::Sum;

/// The most equations to look at. The work grows as the square.
const MOST: usize = 40;

/// New sums that follow from `stated`, for variables with these `values`.
pub(super) fn merged_sums(stated: &[Equation], peers: &Peers, values: &[u16]) -> Vec<Sum> {
    let stated = &stated[..stated.len().min(MOST)];
    let mut found: Vec<Equation> = differences(stated).collect();
    for side in [false, true] {
        found.extend(clusters(stated, side, peers, values));
    }
    found.iter().map(|equation| Sum::new(equation, peers)).collect()
}

/// For each equation, its shortest difference from another, if that is shorter than itself.
fn differences(stated: &[Equation]) -> impl Iterator<Item = Equation> {
    stated.iter().enumerate().filter_map(|(index, equation)| {
        let others = stated.iter().enumerate().filter(|&(other, _)| other != index);
        let shortest =
            others.map(|(_, other)| equation.plus(other, -1)).min_by_key(Equation::len)?;
        (shortest.len() < equation.len()).then_some(shortest)
    })
}

/// Joins, again and again, the two equations that gain most by it on one side.
fn clusters(stated: &[Equation], side: bool, peers: &Peers, values: &[u16]) -> Vec<Equation> {
    let spare = |equation: &Equation, side| Sum::new(equation, peers).spare(side, values);
    let with_spare = stated.iter().map(|equation| (equation.clone(), spare(equation, side)));
    let mut clusters: Vec<_> =
        with_spare.filter(|(equation, own)| *own <= spare(equation, !side)).map(Some).collect();
    // The share of their spare that two clusters keep when joined, in 64ths, and their indices.
    let mut options: Vec<(i32, [usize; 2])> = Vec::new();
    let (mut found, mut paired) = (Vec::new(), 0);
    loop {
        for later in paired..clusters.len() {
            for earlier in 0..later {
                if let (Some((a, spare_a)), Some((b, spare_b))) =
                    (&clusters[earlier], &clusters[later])
                {
                    let joined = spare(&a.plus(b, 1), side);
                    let gain = spare_a + spare_b - joined;
                    if 4 * gain > joined && a.len() + b.len() <= 64 {
                        options.push((joined * 64 / (spare_a + spare_b).max(1), [earlier, later]));
                    }
                }
            }
        }
        paired = clusters.len();
        options.retain(|(_, pair)| pair.iter().all(|&index| clusters[index].is_some()));
        let Some(&(_, pair)) = options.iter().min() else { return found };
        if let [Some((a, _)), Some((b, _))] = pair.map(|index| clusters[index].take()) {
            let joined = a.plus(&b, 1);
            found.push(joined.clone());
            clusters.push(Some((joined.clone(), spare(&joined, side))));
        }
    }
}
