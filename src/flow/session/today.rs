//! The player's own date, which chooses the daily challenge.

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date};

use crate::text::language::local_date;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Today>();
    app.add_systems(First, follow_the_calendar);
}

/// The date on which the game is being played.
#[derive(Resource)]
pub(crate) struct Today {
    pub(crate) date: Date,
    is_fixed: bool,
}

impl Today {
    /// A date that does not follow the calendar, so that a test plays the same challenge every day.
    pub(crate) fn fixed(date: Date) -> Self {
        Self {
            date,
            is_fixed: true,
        }
    }
}

impl Default for Today {
    fn default() -> Self {
        Self {
            date: local_date(Timestamp::now()),
            is_fixed: false,
        }
    }
}

/// The game may be left open over midnight.
fn follow_the_calendar(mut today: ResMut<Today>) {
    if !today.is_fixed {
        *today = Today::default();
    }
}
