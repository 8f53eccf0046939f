//! The controls of each action, and changing them without making a clash.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Action, Context};
use crate::text::cause::Cause;

/// How many keys, and how many buttons, one action may have.
pub(crate) const SLOTS: usize = 2;

/// A key or a gamepad button, as the settings name it.
pub(crate) trait Binding: Copy + PartialEq {
    /// What decides the label: a keyboard's layout, or a gamepad's brand.
    type Hardware;

    fn defaults(action: Action) -> Vec<Self>;

    /// What is printed on the key or button.
    fn label(self, hardware: &Self::Hardware) -> String;

    /// Whether one press could be both.
    fn overlaps(self, other: Self, _: &Self::Hardware) -> bool {
        self == other
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings<B>(BTreeMap<Action, Vec<B>>);

/// What came of asking for a new binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RebindResult {
    Done,
    /// This action had the control, and got the old one in exchange.
    SwappedWith(Action),
    /// This action has the control and cannot spare it. Nothing changed.
    NeededBy(Action),
}

impl<B: Binding> Default for Bindings<B> {
    fn default() -> Self {
        Self(
            Action::all()
                .map(|action| (action, B::defaults(action)))
                .collect(),
        )
    }
}

impl<B: Binding> Bindings<B> {
    pub(crate) fn of(&self, action: Action) -> &[B] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn action(&self, control: B, context: Context) -> Option<Action> {
        Action::all().find(|&action| action.works_in(context) && self.of(action).contains(&control))
    }

    /// Puts `control` in one of `action`'s slots. An action that had it gets the slot's old control.
    pub(crate) fn rebind(
        &mut self,
        action: Action,
        slot: usize,
        control: B,
        hardware: &B::Hardware,
    ) -> RebindResult {
        let overlap = |one: B, other: B| one.overlaps(other, hardware);
        let holders: Vec<_> = self.holders(action, control, overlap).collect();
        let mut changed = self.clone();
        let old = changed.fill_slot(action, slot, control, overlap);
        let Some(&first_holder) = holders.first() else {
            *self = changed;
            return RebindResult::Done;
        };
        // An empty slot has nothing to give in exchange.
        let Some(old) = old else {
            return RebindResult::NeededBy(first_holder);
        };
        for &holder in &holders {
            for theirs in changed.0.entry(holder).or_default() {
                if overlap(*theirs, control) {
                    *theirs = old;
                }
            }
        }
        for holder in holders {
            if changed.clash_of(holder, overlap).is_some() {
                return RebindResult::NeededBy(holder);
            }
        }
        *self = changed;
        RebindResult::SwappedWith(first_holder)
    }

    /// Returns the control that was in the slot.
    fn fill_slot(
        &mut self,
        action: Action,
        slot: usize,
        control: B,
        overlap: impl Fn(B, B) -> bool,
    ) -> Option<B> {
        let controls = self.0.entry(action).or_default();
        let old = controls.get(slot).copied();
        match controls.get_mut(slot) {
            Some(place) => *place = control,
            None => controls.push(control),
        }
        controls.dedup_by(|one, other| overlap(*one, *other));
        old
    }

    pub(crate) fn check(&self) -> Result<(), Cause> {
        for action in Action::all() {
            let fewest = if action.is_essential() { 1 } else { 0 };
            if !(fewest..=SLOTS).contains(&self.of(action).len()) {
                return Err(Cause::new("cause-bindings")
                    .with("fewest", fewest)
                    .with("most", SLOTS));
            }
        }
        Ok(())
    }

    /// Puts each changed action that clashes back to its default, and returns it with the one that it clashed with.
    pub(crate) fn reset_clashes(&mut self) -> Vec<(Action, Action)> {
        let mut reset = Vec::new();
        while let Some((action, other)) = self.first_changed_clash() {
            self.0.insert(action, B::defaults(action));
            reset.push((action, other));
        }
        reset
    }

    /// A character and a position clash only on some layouts, so only equal controls count here.
    fn first_changed_clash(&self) -> Option<(Action, Action)> {
        for action in Action::all() {
            if self.of(action) != B::defaults(action)
                && let Some(other) = self.clash_of(action, |one, other| one == other)
            {
                return Some((action, other));
            }
        }
        None
    }

    /// Unbinds `action` if another action has its default control, as it may in settings that were
    /// stored before `action` existed.
    pub(crate) fn give_up_default(&mut self, action: Action, overlap: impl Fn(B, B) -> bool) {
        if self.clash_of(action, overlap).is_some() && self.of(action) == B::defaults(action) {
            self.0.insert(action, Vec::new());
        }
    }

    /// An action that competes with `action` for one of its controls.
    fn clash_of(&self, action: Action, overlap: impl Fn(B, B) -> bool) -> Option<Action> {
        self.of(action)
            .iter()
            .find_map(|&control| self.holders(action, control, &overlap).next())
    }

    /// The actions that `control` would be taken from if `action` had it.
    fn holders(
        &self,
        action: Action,
        control: B,
        overlap: impl Fn(B, B) -> bool,
    ) -> impl Iterator<Item = Action> {
        Action::all().filter(move |&other| {
            action.competes_with(other) && self.of(other).iter().any(|&own| overlap(own, control))
        })
    }
}
