//! The gold button that starts a match, or continues one.

use crate::{game::PartyKind, ui::prelude::*};

/// The gold button gives up some of its usual height to the cards.
const TALLEST: f32 = 58.0;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum MatchButton {
    Start,
    Continue,
}

pub(in crate::ui) fn match_button_height(menu: &Menu) -> f32 {
    menu.gold_height().min(TALLEST)
}

pub(in crate::ui) fn match_length(words: &Words, way: PartyKind, wins_needed: u8) -> String {
    match (way, wins_needed) {
        (PartyKind::Together, _) => words.get("four-worlds"),
        (_, 1) => words.get("one-round"),
        (_, wins) => words.with("first-to", [("wins", wins.into())]),
    }
}

/// The gold button starts the match that is `planned`. If one is `unfinished`, it continues that, beside a button for a new one.
pub(in crate::ui) fn match_buttons(
    menu: &mut Menu,
    planned: String,
    unfinished: Option<String>,
    can_start: bool,
) -> Option<MatchButton> {
    let words = menu.brush.words;
    let height = match_button_height(menu);
    let Some(unfinished) = unfinished else {
        let is_chosen = if can_start {
            menu.gold_button(words.get("start-match"), planned, height)
        } else {
            menu.columns(1, height);
            menu.button(Button::new(menu.label("play", "start-match")).disabled_if(true))
        };
        return is_chosen.then_some(MatchButton::Start);
    };
    let places = menu.places(&[2.0, 1.0], height);
    menu.put_next_rows(places, true);
    let continues = menu.gold_button(words.get("continue-match"), unfinished, height);
    let new = Button::new(menu.label("restart", "new-match")).aside(planned);
    if menu
        .icon_button(new.disabled_if(!can_start), false)
        .is_some()
    {
        return Some(MatchButton::Start);
    }
    continues.then_some(MatchButton::Continue)
}
