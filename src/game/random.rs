//! Random numbers that are the same on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// [`RandomStream::pick_where`] gives up after this many choices that do not suit.
const TRIES: usize = 40;

/// One stream of random choices.
///
/// rand may change `StdRng` and `random_range` in any release, which would break every replay.
/// So this names its generator and reduces to a range by itself.
#[derive(Clone, Debug)]
pub(crate) struct RandomStream(Xoshiro256PlusPlus);

impl RandomStream {
    /// Each `purpose` gets its own stream, so that a new use of chance cannot disturb the others.
    pub(crate) fn new(seed: u64, purpose: &str) -> Self {
        let stream = purpose
            .bytes()
            .fold(0, |bits: u64, byte| bits.rotate_left(8) ^ u64::from(byte));
        Self(Xoshiro256PlusPlus::seed_from_u64(
            seed ^ stream.reverse_bits(),
        ))
    }

    /// A number from 0 to `bound - 1`. On the largest board the bias is under one part in 2^48.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `choices`, each as likely as any other.
    pub(crate) fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len()))
    }

    /// Takes one out of `pile`, each as likely as any other.
    pub(crate) fn draw<T>(&mut self, pile: &mut Vec<T>) -> Option<T> {
        (!pile.is_empty()).then(|| pile.swap_remove(self.below(pile.len())))
    }

    /// One of `choices` that `suits`, unless many tries find none. It costs the same on any board.
    pub(crate) fn pick_where<T: Copy>(
        &mut self,
        choices: &[T],
        suits: impl FnMut(&T) -> bool,
    ) -> Option<T> {
        (0..TRIES)
            .map_while(|_| self.pick(choices).copied())
            .find(suits)
    }
}
