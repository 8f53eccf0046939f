//! A friends' table in one line: a head, a name and a result for as many as fit, and always for the player.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Rect;

use crate::{
    flow::ShowFriend,
    player::friends::{Contest, FriendRun, Friends, Placing},
    theme::ThemeColour,
    ui::{
        prelude::*,
        widgets::{Brush, Mood, Portrait, split},
    },
};

/// A place has a head only if that leaves about this width for its words.
const NARROWEST_WORDS: f32 = 100.0;
const USUAL_PLACE: f32 = 170.0;
const WIDEST_PLACE: f32 = 190.0;
const GAP: f32 = 10.0;
/// A head is this share of its place's height, which leaves room for a hat.
const HEAD_SHARE: f32 = 0.66;

#[derive(SystemParam)]
pub(in crate::ui::screens) struct FriendTables<'w> {
    pub(in crate::ui::screens) friends: Res<'w, Friends>,
    pub(in crate::ui::screens) scores: Res<'w, Scores>,
}

/// A table that has a friend in it.
pub(in crate::ui::screens) struct FriendStrip<'a> {
    placings: Vec<Placing<'a>>,
    /// The best of the friends' runs.
    leader: &'a FriendRun,
}

impl FriendTables<'_> {
    pub(in crate::ui::screens) fn strip(&self, contest: Contest) -> Option<FriendStrip<'_>> {
        let placings = self.friends.table(contest, &self.scores);
        let leader = placings.iter().find_map(|it| it.friend)?;
        Some(FriendStrip { placings, leader })
    }
}

impl FriendStrip<'_> {
    /// The width in which every place would be shown.
    pub(in crate::ui::screens) fn full_width(&self) -> f32 {
        USUAL_PLACE * self.placings.len() as f32
    }

    /// The next row, as a button that opens the whole table.
    pub(in crate::ui::screens) fn button(&self, menu: &mut Menu, commands: &mut Commands) {
        let name = menu.brush.words.get("friends");
        let (face, ink) = self.blank_button(menu, name, commands);
        self.paint(&menu.brush, face.shrink2(vec2(8.0, 1.0)), ink);
    }

    /// As [`Self::button`], for a caller that fills the button. Returns its face, and the colour for its words.
    pub(in crate::ui::screens) fn blank_button(
        &self,
        menu: &mut Menu,
        name: String,
        commands: &mut Commands,
    ) -> (Rect, ThemeColour) {
        let button = Button::new(name).aside(self.spoken(menu.brush.words));
        let (row, [ink, _]) = menu.blank_button(&button);
        if menu.choose_if(row.is_chosen()) {
            commands.trigger(ShowFriend(self.leader.clone()));
        }
        (row.rect, ink)
    }

    pub(in crate::ui::screens) fn spoken(&self, words: &Words) -> String {
        let line = |it| words.placing(it, &self.leader.replay.rules).join(" ");
        Vec::from_iter(self.placings.iter().map(line)).join(", ")
    }

    pub(in crate::ui::screens) fn paint(&self, brush: &Brush, area: Rect, ink: ThemeColour) {
        let brush = brush.silent();
        let narrowest = NARROWEST_WORDS + area.height() * HEAD_SHARE;
        let fitting = (area.width() + GAP) / (narrowest + GAP);
        let shown = self.leaders_and_player((fitting as usize).max(2));
        let width = area.width().min(WIDEST_PLACE * shown.len() as f32);
        let line = Rect::from_center_size(area.center(), vec2(width, area.height()));
        let places = split(line, &vec![1.0; shown.len()], GAP);
        for (placing, place) in shown.into_iter().zip(places) {
            let [name, result] = brush.words.placing(placing, &self.leader.replay.rules);
            let name = match placing.mark {
                Some(_) => format!("{}. {name}", placing.rank),
                None => name,
            };
            let room = if place.width() >= narrowest {
                brush.head_of(placing, place)
            } else {
                place
            };
            let size = (place.height() * 0.36).min(17.0);
            let name = brush.text(name).size(size).heavy().colour(ink);
            name.fit(room.width())
                .at(room.left_center() + vec2(0.0, 1.0), Align2::LEFT_BOTTOM);
            let result = brush.text(result).size(size * 0.92).colour(ink);
            result
                .fit(room.width())
                .at(room.left_center(), Align2::LEFT_TOP);
        }
    }

    fn leaders_and_player(&self, count: usize) -> Vec<&Placing<'_>> {
        let mut shown = Vec::from_iter(self.placings.iter().take(count));
        let mut left_out = self.placings.iter().skip(count);
        if let Some(own) = left_out.find(|it| it.friend.is_none()) {
            shown[count - 1] = own;
        }
        shown
    }
}

impl Brush<'_> {
    /// Paints the head of whoever has `placing` at the left of `place`, and returns the room beside it.
    pub(in crate::ui::screens) fn head_of(&self, placing: &Placing, place: Rect) -> Rect {
        let outfit = match placing.friend {
            Some(run) => run.sender().outfit(),
            None => self.theme.outfit,
        };
        let height = (place.height() * HEAD_SHARE).round();
        let middle = place.left_center() + vec2(height * 0.55, height * 0.06);
        self.portrait_head(middle, height, Portrait::new(outfit, Mood::Happy));
        place.with_min_x(place.left() + height * 1.25 + 2.0)
    }
}
