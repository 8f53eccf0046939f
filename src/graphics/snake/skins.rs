//! Which skin the snake in a seat wears.

use crate::{
    flow::SeatLooks,
    game::Seat,
    player::progress::Skin,
    theme::{Theme, ThemeColour},
};

/// Its colours at head and tail, and its own marking.
pub(super) fn skin_of(
    seat: Seat,
    looks: &SeatLooks,
    theme: &Theme,
) -> ([ThemeColour; 2], Option<usize>) {
    let look = looks.get(seat);
    match look.outfit(theme.outfit).skin {
        Skin::Plain => (theme.snake.colours(look.colour), None),
        skin => theme.skin(skin),
    }
}
