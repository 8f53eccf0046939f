//! The party's lobby on the couch, and the parts that the online lobby shares with it.
//!
//! | File | Job |
//! | --- | --- |
//! | `seats`, `plan` | who is at this machine, and the match that their choices come to |
//! | `start`, `ways`, `choices` | the gold button, the three tiles, and the rows under the cards |
//! | `cards`, `card_face`, `card_line` | what a snake's card holds, how it is painted, and its buttons |
//! | `editing`, `greetings` | what those buttons do, and the hop and the call of a new snake |
//! | `preview` | the demo beside the page |
//! | `couch` | the page |

mod card_face;
mod card_line;
mod cards;
mod choices;
mod couch;
mod editing;
mod greetings;
mod plan;
mod preview;
mod seats;
mod start;
mod ways;

use bevy::prelude::*;

pub(super) use self::seats::Lobby;
#[cfg(feature = "online")]
pub(super) use self::{
    card_line::{CardLine, Vacancies},
    cards::{Card, Change, Readiness, add_rival_cards},
    choices::choose_set_up,
    editing::SeatEditor,
    greetings::Greeter,
    plan::Plan,
    preview::Preview,
    start::{MatchButton, match_button_height, match_buttons, match_length},
    ways::{choose_way, show_tip, show_way, way_picture},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((couch::plugin, seats::plugin));
}
