//! The sentences that say where a boss is, what it threatens, and where it is open.

use super::sentences::Narrator;
use crate::game::{Act, Boss, Cell, Height};

impl Narrator<'_> {
    pub(super) fn boss(&self) -> Vec<String> {
        let Some((boss, kind)) = self.view.boss().zip(self.view.rules().boss()) else {
            return Vec::new();
        };
        if boss.act == Act::Dead {
            return Vec::new();
        }
        let words = self.words;
        let mut sentences = Vec::from_iter(self.nearest(words.boss(&kind.name), &boss.cells));
        match boss.height {
            Height::Air => sentences.push(words.get("doing-flying")),
            Height::Underground => sentences.push(words.get("doing-burrowing")),
            Height::Floor => {}
        }
        sentences.extend(self.boss_threats(boss));
        sentences.extend(self.nearest(words.get("sight-soft-spot"), &boss.soft));
        if boss.can_be_coiled {
            sentences.push(words.get("doing-open-to-coil"));
        }
        if boss.is_open() {
            sentences.push(self.soon(words.get("will-get-up"), boss.wait));
        } else {
            sentences.push(words.boss_advice(kind, boss.phase));
        }
        sentences
    }

    fn boss_threats(&self, boss: &Boss) -> Vec<String> {
        let words = self.words;
        let mut sentences = Vec::new();
        if let Some(place) = self.nearest(words.get("sight-threat"), &boss.marked) {
            sentences.extend([place, self.soon(words.get("will-strike"), boss.wait)]);
        }
        if let Some(claws) = &boss.claws {
            sentences.push(self.soon(words.get("will-snip"), claws.wait));
        }
        sentences
    }

    /// Says that `what` is on the nearest of `cells`, if there are any.
    fn nearest(&self, what: String, cells: &[Cell]) -> Option<String> {
        let head = self.view.head();
        let &cell = cells.iter().min_by_key(|it| it.distance(head))?;
        Some(self.placed(what, self.way_to(cell)))
    }
}
