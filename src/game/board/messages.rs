//! The messages that a step writes. Steps that are played unseen must leave none behind.

use bevy::prelude::*;

/// For each type of message that a step writes, a function that drops all of that type.
#[derive(Resource, Clone, Default)]
struct StepMessages(Vec<fn(&mut World)>);

pub(crate) trait StepMessageApp {
    /// Adds a message as `add_message` does, and has [`clear_messages`] drop it.
    fn add_step_message<M: Message>(&mut self) -> &mut Self;
}

impl StepMessageApp for App {
    fn add_step_message<M: Message>(&mut self) -> &mut Self {
        let mut all = self.world_mut().get_resource_or_init::<StepMessages>();
        all.0
            .push(|world| world.resource_mut::<Messages<M>>().clear());
        self.add_message::<M>()
    }
}

/// Drops the messages of steps that were played unseen, so that nothing shows or sounds for them.
pub(crate) fn clear_messages(world: &mut World) {
    for clear in world.resource::<StepMessages>().clone().0 {
        clear(world);
    }
}
