//! What to print for each action: its real bindings, on the device that the player used last.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    controls::{Action, Binding, Bindings, Device, SLOTS},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyLabels>();
    app.add_systems(
        Update,
        relabel.run_if(resource_changed::<Settings>.or_eager(resource_changed::<Device>)),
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

    /// Empty if the action has no binding on this device.
    pub(super) fn first(&self, action: Action) -> &str {
        self.all(action).first().map_or("", String::as_str)
    }

    pub(super) fn firsts(&self, actions: &[Action]) -> Vec<&str> {
        actions.iter().map(|&action| self.first(action)).collect()
    }

    /// The binding of `action`, or of `substitute` if it has none.
    pub(super) fn first_or(&self, action: Action, substitute: Action) -> &str {
        self.first(if self.all(action).is_empty() {
            substitute
        } else {
            action
        })
    }
}

fn relabel(mut labels: ResMut<KeyLabels>, settings: Res<Settings>, device: Res<Device>) {
    labels.steering = std::array::from_fn(|side| {
        Action::STEERING
            .into_iter()
            .filter_map(|way| settings.keys.of(way).get(side))
            .map(|key| key.label())
            .collect()
    });
    labels.actions = match *device {
        Device::Keyboard => labels_of(&settings.keys),
        Device::Gamepad(_) => labels_of(&settings.buttons),
    };
}

fn labels_of<B: Binding>(bindings: &Bindings<B>) -> BTreeMap<Action, Vec<String>> {
    let labels = |action| {
        bindings
            .of(action)
            .iter()
            .map(|binding| binding.label())
            .collect()
    };
    Action::ALL.map(|action| (action, labels(action))).into()
}
