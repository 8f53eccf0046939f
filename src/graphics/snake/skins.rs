//! Which skin the snake in a seat wears.

use crate::{
    flow::SeatColours,
    game::Seat,
    player::progress::Skin,
    theme::{Theme, ThemeColour},
};

/// Its colours at head and tail, and its own marking.
pub(super) fn skin_of(
    seat: Seat,
    colours: &SeatColours,
    theme: &Theme,
) -> ([ThemeColour; 2], Option<usize>) {
    let colour = colours.of(seat);
    match colours.skin(seat) {
        None if seat == Seat(0) && colour == 0 => theme.skin(theme.outfit.skin),
        None | Some(Skin::Plain) => (theme.snake.colours(colour), None),
        Some(skin) => theme.skin(skin),
    }
}
