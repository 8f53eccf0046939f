//! The awards at the end of a match. They follow the podium, and each snake gets its rosette in turn.

mod card;
mod stage;

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Rect;

use self::{
    card::{PINNED_AT, paint_card},
    stage::Stage,
};
use crate::{
    audio::Soundtrack,
    awards::{Honour, honours},
    flow::{Match, Phase},
    graphics::Layout,
    moment::{Beat, Moment},
    standings::{MatchLength, RoundResult},
    ui::{
        prelude::*,
        show::{Show, Showing},
    },
};

const HEADING: Beat = Beat::lasting(0.3).eased(EaseFunction::BackOut);
/// The first snake's turn starts this many seconds in, and each next one so much later.
const FIRST_TURN: f32 = 0.7;
const TURN_SECONDS: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Proceedings>();
}

/// How far the end of the match has got.
#[derive(Resource, Default)]
pub(super) enum Proceedings {
    #[default]
    BeforeAwards,
    Awards(Vec<Honour>),
    /// The player has gone back from the awards to the standings.
    AfterAwards,
}

/// Marks the show in which the awards are given.
#[derive(Component)]
#[require(DespawnOnExit::<Phase>(Phase::Ended))]
struct Presentation;

/// A match has awards once it has a champion, or when a team has lost and may go home.
fn has_awards(current: &Match) -> bool {
    let is_party = matches!(current.length, MatchLength::FirstTo(_));
    is_party && (current.champion().is_some() || current.result() == Some(RoundResult::Lost))
}

#[derive(SystemParam)]
pub(super) struct Ceremony<'w, 's> {
    commands: Commands<'w, 's>,
    proceedings: ResMut<'w, Proceedings>,
    presentation: Showing<'w, 's, Presentation>,
}

impl Ceremony<'_, '_> {
    pub(super) fn is_due(&self, current: &Match) -> bool {
        has_awards(current) && matches!(*self.proceedings, Proceedings::BeforeAwards)
    }

    pub(super) fn is_open(&self, current: &Match) -> bool {
        has_awards(current) && matches!(*self.proceedings, Proceedings::Awards(_))
    }

    /// The awards are staged only the first time.
    pub(super) fn open(&mut self, current: &Match) {
        let honours = honours(current);
        if self.is_due(current) {
            self.commands.spawn(presentation(honours.len()));
        }
        *self.proceedings = Proceedings::Awards(honours);
    }

    /// The podium's only button. The awards also come by themselves, once its `moment` is over.
    pub(super) fn offer(&mut self, menu: &mut Menu, place: Rect, current: &Match, moment: &Moment) {
        menu.put_next_rows(vec![place], true);
        let label = menu.brush.words.get("awards");
        if menu.gold_button(label, String::new(), menu.row_height) || moment.is_over() {
            self.open(current);
        }
    }

    /// The icon and the message of the button between the awards and the standings, once they have been given.
    pub(super) fn switch_label(&self, current: &Match) -> Option<(&'static str, &'static str)> {
        match *self.proceedings {
            _ if !has_awards(current) => None,
            Proceedings::BeforeAwards => None,
            Proceedings::Awards(_) => Some(("cup", "standings")),
            Proceedings::AfterAwards => Some(("medal-gold", "awards")),
        }
    }

    pub(super) fn switch_button(&mut self, menu: &mut Menu, current: &Match) {
        let Some((icon, id)) = self.switch_label(current) else {
            return;
        };
        if !menu.button(menu.label(icon, id)) {
            return;
        }
        if self.is_open(current) {
            *self.proceedings = Proceedings::AfterAwards;
        } else {
            self.open(current);
        }
    }

    /// Paints all but the buttons, with `line` under the heading.
    pub(super) fn show(
        &self,
        menu: &mut Menu,
        layout: &Layout,
        current: &Match,
        line: &str,
    ) -> Choices {
        let honours = match &*self.proceedings {
            Proceedings::Awards(honours) => &honours[..],
            _ => &[],
        };
        let moment = self.presentation.moment();
        let stage = Stage::new(layout, honours.len());
        let brush = &menu.brush;
        stage.paint_backdrop(brush);
        brush.pop_piece(&moment, HEADING, stage.heading.center(), |brush| {
            stage.write_heading(brush, line);
        });
        for (index, (honour, &place)) in honours.iter().zip(&stage.cards).enumerate() {
            let turn = Turn {
                moment: &moment,
                index,
                start: turn_start(index),
            };
            paint_card(brush, place, current, honour, turn);
        }
        Choices {
            moment,
            beat: choices_beat(honours.len()),
            places: stage.buttons,
        }
    }
}

/// When one snake gets its award.
#[derive(Clone, Copy)]
struct Turn<'a> {
    moment: &'a Moment,
    index: usize,
    start: f32,
}

/// Where and when the buttons come in.
pub(super) struct Choices {
    moment: Moment,
    beat: Beat,
    places: [Rect; 2],
}

impl Choices {
    /// `fill` is given the places of the gold button and of the line of small ones.
    pub(super) fn pop_in(self, menu: &mut Menu, fill: impl FnOnce(&mut Menu, Rect, Rect)) {
        let [gold, line] = self.places;
        let pivot = gold.union(line).center();
        menu.popping_in(&self.moment, self.beat, pivot, |menu| {
            fill(menu, gold, line)
        });
    }
}

fn turn_start(index: usize) -> f32 {
    FIRST_TURN + index as f32 * TURN_SECONDS
}

fn choices_beat(seats: usize) -> Beat {
    HEADING.delayed(turn_start(seats))
}

fn presentation(seats: usize) -> impl Bundle {
    /// The sound of an award has its thump this many seconds in.
    const THUMP: f32 = 0.3;
    let sound = |index| (turn_start(index) + PINNED_AT - THUMP, Sound::Party("award"));
    let choices = choices_beat(seats);
    (
        Presentation,
        Show {
            choices_at: choices.start(),
        },
        Moment::lasting(choices.end()),
        Soundtrack((0..seats).map(sound).collect()),
    )
}
