//! The three cards after a stage of a card expedition. They are dealt face down, and flipped in turn.

mod face;
mod next_stage;
mod way;

use bevy_egui::egui::{Rect, WidgetType};

use self::face::Wording;
use super::{
    dealing::{Dealing, Dealt, paint_ring},
    run_status::RunStatus,
};
use crate::{
    audio::Soundtrack,
    autopilot::Autopilot,
    flow::{ChooseOption, Phase, PhaseRequest, PlaybackRate, ToggleHelp},
    game::{
        CardExpedition, Interlude,
        card_expedition::{Card, Gift},
    },
    moment::Moment,
    ui::{
        prelude::*,
        screens::staging::backdrop_around,
        show::{AfterSteering, Show, Showing, once_per_step},
        widgets::{Brush, Pose, Row, split},
    },
};

const CARDS: usize = 3;
const LARGEST_CARD: egui::Vec2 = vec2(290.0, 440.0);
const GAP: f32 = 34.0;
const DEALING: Dealing = Dealing {
    cards: CARDS,
    start: 0.0,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Phase::Choosing),
        deal.run_if(resource_exists::<CardExpedition>.and_then(once_per_step)),
    );
    add_panel(app, Panel::Choosing, show);
    app.add_plugins(next_stage::plugin);
}

/// Marks the show in which the cards are dealt.
#[derive(Component)]
#[require(AfterSteering, DespawnOnExit::<Phase>(Phase::Choosing))]
struct Deal;

fn deal(mut commands: Commands, playback: Res<PlaybackRate>) {
    // At speed, the autopilot would take a card before it had been turned over.
    if playback.0 > 1.0 {
        return;
    }
    let end = DEALING.end();
    let show = Show { choices_at: end };
    commands.spawn((
        Deal,
        show,
        Moment::lasting(end),
        Soundtrack(DEALING.sounds()),
    ));
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    status: RunStatus,
    expedition: If<Res<CardExpedition>>,
    deal: Showing<Deal>,
) {
    let Some(interlude @ Interlude::Cards(cards)) = status.run.interlude else {
        return;
    };
    let moment = deal.moment();
    overlay.panel(|menu| {
        let squeeze = menu.squeeze;
        paint_backdrop(&menu.brush);
        let heading = write_heading(menu, &expedition);
        if status.is_on_autopilot() {
            menu.focus_on(Autopilot::card(&interlude).into());
        }
        let strip_height = way::height(&expedition, squeeze);
        let table = menu.strip(menu.room() - strip_height);
        let places = card_places(table, squeeze);
        for (index, (card, place)) in cards.into_iter().zip(places).enumerate() {
            let row = menu.widget_without_ring(place, Sense::CLICK, index == 0);
            describe(&row, card, menu.brush.words);
            let dealt = Dealt {
                index,
                place,
                lift: row.lift,
            };
            DEALING.paint(&menu.brush, table, dealt, &moment, |brush| {
                if row.is_focused {
                    paint_ring(brush, place);
                }
                face::paint_face(brush, place, card, row.is_focused);
            });
            if menu.choose_if(row.is_chosen()) {
                commands.spawn(next_stage::flight(card, place));
                commands.trigger(ChooseOption(index as u8));
            }
        }
        if status.session.policy().with_help.is_some() && menu.pressed(Action::Autopilot) {
            commands.trigger(ToggleHelp::Autopilot);
        }
        let strip = menu.strip(strip_height);
        way::the_way_so_far(menu, strip, &expedition, status.score());
        let pause = Align2::RIGHT_CENTER.anchor_size(heading.right_center(), vec2(130.0, 36.0));
        menu.put_next_rows(vec![pause], true);
        if menu.button_with_key(menu.label("pause", "menu"), Action::Back) {
            commands.trigger(PhaseRequest::Pause);
        }
    });
}

/// A win's backdrop, from its sunburst on, and the same in a mirror. That puts the sunburst in the middle.
fn paint_backdrop(brush: &Brush) {
    let Some(world) = brush.theme.world else {
        return;
    };
    let window = brush.painter.ctx().content_rect();
    let middle = window.center();
    let (left, right) = window.split_left_right_at_x(middle.x.round());
    let place = backdrop_around(window);
    for (half, across) in [(left, -1.0), (right, 1.0)] {
        let mut brush = brush.posed(Pose::default().stretched(vec2(across, 1.0), middle));
        brush.painter.set_clip_rect(half);
        brush.picture(place, &format!("results/win-{}", world.name()), 0.0);
    }
}

/// Returns the strip that the heading is in.
fn write_heading(menu: &mut Menu, expedition: &CardExpedition) -> Rect {
    let words = menu.brush.words;
    let strip = menu.strip(62.0 * menu.squeeze.powi(2) + 8.0);
    let cleared = words.with("stage-cleared", [("stage", expedition.stage.into())]);
    let headline = menu.brush.headline(cleared, 54.0 * menu.squeeze.powi(2));
    headline
        .jaunty()
        .fit(strip.width() - 280.0)
        .at(strip.center(), Align2::CENTER_CENTER);
    if menu.room() > 400.0 {
        let line = menu.strip(34.0).center();
        menu.brush
            .headline(words.get("take-a-card"), 20.0)
            .at(line, Align2::CENTER_CENTER);
    }
    strip
}

fn card_places(table: Rect, squeeze: f32) -> Vec<Rect> {
    let gap = GAP * squeeze.powi(2);
    let largest = vec2((LARGEST_CARD.x + gap) * CARDS as f32 - gap, LARGEST_CARD.y);
    let size = (table.size() - vec2(gap, 1.4 * gap)).min(largest);
    let line = Rect::from_center_size(table.center(), size);
    split(line, &[1.0; CARDS], gap + 4.0)
}

fn describe(row: &Row, card: Card, words: &Words) {
    let gift = Wording::of(card.gift, words);
    let price = Wording::of(Gift::Twist(card.price), words);
    let spoken = format!("{} {}: {}", gift.about, price.name, price.about);
    row.describe(WidgetType::Button, &gift.name, &spoken, true);
}
