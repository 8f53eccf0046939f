//! Which keys or buttons do what, and changing that without making a clash.

mod action;
mod buttons;
mod keys;
mod layout;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    action::{Action, Context},
    buttons::GamepadBrand,
    keys::KeyBinding,
    layout::{KeyboardLayout, character_for, us_character},
};
use crate::text::cause::Cause;

/// How many keys, and how many buttons, one action may have.
pub(crate) const SLOTS: usize = 2;

/// A key or a gamepad button, as the settings name it.
pub(crate) trait Binding: Copy + PartialEq {
    /// What decides its label: a keyboard's layout, or a gamepad's brand.
    type Hardware;

    fn defaults(action: Action) -> Vec<Self>;

    /// What is printed on it.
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

    pub(crate) fn rebind(
        &mut self,
        action: Action,
        slot: usize,
        control: B,
        hardware: &B::Hardware,
    ) -> RebindResult {
        let overlap = |one: B, other: B| one.overlaps(other, hardware);
        let old = self.of(action).get(slot).copied();
        let conflicts: Vec<_> = self.conflicts(action, control, overlap).collect();
        let mut changed = self.clone();
        for &other in &conflicts {
            let theirs = changed.0.entry(other).or_default();
            let swap = |&own: &B| {
                if overlap(own, control) {
                    old
                } else {
                    Some(own)
                }
            };
            *theirs = theirs.iter().filter_map(swap).collect();
        }
        let ours = changed.0.entry(action).or_default();
        match ours.get_mut(slot) {
            Some(place) => *place = control,
            None => ours.push(control),
        }
        ours.dedup_by(|one, other| overlap(*one, *other));

        let is_broken =
            |&other: &Action| old.is_none() || changed.clash_of(other, overlap).is_some();
        if let Some(other) = conflicts.iter().copied().find(is_broken) {
            return RebindResult::NeededBy(other);
        }
        *self = changed;
        conflicts.first().map_or(RebindResult::Done, |&other| {
            RebindResult::SwappedWith(other)
        })
    }

    pub(crate) fn check(&self) -> Result<(), Cause> {
        for action in Action::all() {
            let fewest = usize::from(action.is_essential());
            if !(fewest..=SLOTS).contains(&self.of(action).len()) {
                return Err(Cause::new("cause-bindings")
                    .with("fewest", fewest)
                    .with("most", SLOTS));
            }
        }
        Ok(())
    }

    /// Puts each changed action that clashes back to its default, and names it with the other.
    /// A character and a position clash only on some layouts, so they are left alone.
    pub(crate) fn reset_clashes(&mut self) -> Vec<(Action, Action)> {
        let mut reset = Vec::new();
        while let Some((action, other)) = Action::all()
            .filter(|&action| self.of(action) != B::defaults(action))
            .find_map(|action| Some((action, self.clash_of(action, |one, other| one == other)?)))
        {
            self.0.insert(action, B::defaults(action));
            reset.push((action, other));
        }
        reset
    }

    /// Settings that were stored before `action` existed may use its default for something else, and keep it.
    pub(crate) fn give_up_default(&mut self, action: Action, overlap: impl Fn(B, B) -> bool) {
        if self.clash_of(action, overlap).is_some() && self.of(action) == B::defaults(action) {
            self.0.insert(action, Vec::new());
        }
    }

    fn clash_of(&self, action: Action, overlap: impl Fn(B, B) -> bool) -> Option<Action> {
        self.of(action)
            .iter()
            .find_map(|&control| self.conflicts(action, control, &overlap).next())
    }

    /// The actions that `control` would be taken from if `action` had it.
    fn conflicts(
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
