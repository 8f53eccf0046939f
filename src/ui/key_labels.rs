//! What to print for each action: its real bindings, on the device that the player used last.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::UiSet;
use crate::{
    controls::Device,
    player::{
        bindings::{Action, Binding, GamepadBrand, KeyboardLayout, SLOTS},
        settings::Settings,
    },
    storage::StorageProblem,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyLabels>();
    app.add_systems(
        Update,
        (relabel, report_clashes)
            .chain()
            .in_set(UiSet::KeyLabels)
            .run_if(
                resource_changed::<Settings>
                    .or_eager(resource_changed::<Device>)
                    .or_eager(resource_changed::<KeyboardLayout>)
                    .or_eager(resource_changed::<GamepadBrand>),
            ),
    );
}

#[derive(Resource, Default)]
pub(super) struct KeyLabels {
    actions: BTreeMap<Action, Vec<String>>,
    /// Each side of the keyboard, as in `WASD`, whatever the device.
    steering: [String; SLOTS],
}

impl KeyLabels {
    pub(super) fn all(&self, action: Action) -> &[String] {
        self.actions.get(&action).map_or(&[], Vec::as_slice)
    }

    pub(super) fn steering(&self, side: usize) -> &str {
        &self.steering[side]
    }

    /// The label is empty if the action has no binding on this device.
    pub(super) fn first(&self, action: Action) -> &str {
        self.all(action).first().map_or("", String::as_str)
    }

    pub(super) fn firsts(&self, actions: &[Action]) -> Vec<&str> {
        actions.iter().map(|&action| self.first(action)).collect()
    }

    /// The binding of `action`, or of `substitute` if it has none.
    pub(super) fn first_or(&self, action: Action, substitute: Action) -> &str {
        if self.all(action).is_empty() {
            self.first(substitute)
        } else {
            self.first(action)
        }
    }
}

fn relabel(
    mut labels: ResMut<KeyLabels>,
    settings: Res<Settings>,
    device: Res<Device>,
    layout: Res<KeyboardLayout>,
    brand: Res<GamepadBrand>,
) {
    labels.steering = std::array::from_fn(|side| {
        Action::STEERING
            .into_iter()
            .filter_map(|way| settings.keys.of(way).get(side))
            .map(|key| key.label(&layout))
            .collect()
    });
    let labels_of = |action| match *device {
        Device::Keyboard => {
            let keys = settings.keys.of(action).iter();
            keys.filter(|&&key| settings.keys.shadowed_by(action, key, &layout).is_none())
                .map(|key| key.label(&layout))
                .collect()
        }
        Device::Gamepad(_) => {
            let buttons = settings.buttons.of(action).iter();
            buttons.map(|button| button.label(&brand)).collect()
        }
    };
    labels.actions = Action::all()
        .map(|action| (action, labels_of(action)))
        .collect();
}

/// Reports, once, each key that another binding hides on this layout. It stays bound for other layouts.
fn report_clashes(
    settings: Res<Settings>,
    layout: Res<KeyboardLayout>,
    mut problems: MessageWriter<StorageProblem>,
    mut told: Local<Vec<(Action, Action)>>,
) {
    for action in Action::all() {
        for &key in settings.keys.of(action) {
            if let Some(other) = settings.keys.shadowed_by(action, key, &layout)
                && !told.contains(&(action, other))
            {
                told.push((action, other));
                problems.write(StorageProblem::WrongSetting {
                    key: format!("keys.{}", action.name()),
                    cause: other.clash(),
                });
            }
        }
    }
}
