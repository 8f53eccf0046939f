//! What the window is showing, and the way that the player came there.

mod screen_stack;
mod states;

use bevy::prelude::*;

pub use self::states::{Phase, Screen};
pub(crate) use self::{
    screen_stack::{GoBack, LeaveBoard, OpenPage, OpenScreen, ScreenStack},
    states::Page,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_state::<Page>()
        .add_plugins(screen_stack::plugin);
}
