//! What the HUD says of an expedition: the hearts, coins and beads, the stage, and its waves.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Rect;

use super::{
    bead_row::Bead,
    coin_flights::{COIN_PICTURE, Flights},
    gauges::{Gauge, Meter, Under},
    pops::{HudPops, Readout},
    run_name::show_run_name,
};
use crate::{
    game::{
        Body, Cell, Expedition, Interlude, PlayerOne, Run, Waves,
        expedition::{StopKind, Worn},
    },
    graphics::{Layout, Pulses, centre},
    levels::JourneyWorld,
    moment::{Beat, Moment},
    theme::art,
    ui::{
        prelude::*,
        widgets::{Brush, Pose, Prompt, to_egui},
    },
};

const BANNER_IN: Beat = Beat::lasting(0.25).eased(EaseFunction::BackOut);
const BANNER_OUT: Beat = BANNER_IN.then(0.15).delayed(1.1);
const WAVE_BANNER_HEIGHT: f32 = 46.0;
const CLEARED_BANNER: egui::Vec2 = vec2(520.0, 84.0);

#[derive(SystemParam)]
pub(super) struct StageHud<'w, 's> {
    expedition: Option<Res<'w, Expedition>>,
    waves: Query<'w, 's, &'static Waves>,
    bodies: Query<'w, 's, &'static Body, With<PlayerOne>>,
    cells: Query<'w, 's, &'static Cell>,
    run: Res<'w, Run>,
    layout: Res<'w, Layout>,
    pulses: Pulses<'w, 's>,
    flights: Flights<'w, 's>,
}

impl StageHud<'_, '_> {
    pub(super) fn is_shown(&self) -> bool {
        self.expedition.is_some()
    }

    pub(super) fn coins(&self) -> Option<Gauge> {
        let coins = self.expedition.as_ref()?.coins;
        let meter = Meter {
            figure: Readout::Coins,
            value: coins.into(),
            picture: COIN_PICTURE.into(),
            text: coins.to_string(),
            under: Under::Nothing,
        };
        Some(Gauge::Coins(meter, self.flights.coins()))
    }

    pub(super) fn beads(&self, words: &Words) -> Option<Gauge> {
        let expedition = self.expedition.as_ref()?;
        let bead = |&Worn { charm, level }: &Worn| {
            let worn = expedition.kit.charm(charm);
            let title = ("name", words.charm(worn).into());
            Bead {
                picture: art::bead(&worn.name),
                spoken: words.with("hud-bead", [title, ("level", level.into())]),
                level,
                swelling: self.pulses.swelling(charm),
                glow: self.pulses.glow(charm),
            }
        };
        Some(Gauge::Beads(expedition.worn.iter().map(bead).collect()))
    }

    /// Writes the stage's name over its waves. A new wave takes their place for a moment, and so hides no cell.
    /// `mark` says why the run sets no record.
    pub(super) fn show(&self, brush: &Brush, pops: &mut HudPops, room: Rect, mark: Option<String>) {
        let Some((expedition, waves)) = self.expedition.as_ref().zip(self.waves.iter().next())
        else {
            return;
        };
        let words = brush.words;
        if !show_new_wave(brush, pops, room, waves) {
            let parts = Vec::from_iter(waves_left(waves, words).into_iter().chain(mark));
            let caption = (!parts.is_empty()).then(|| parts.join(" · "));
            show_run_name(brush, room, stage_name(expedition, words), caption);
        }
        // A boss's death is a moment of its own.
        let is_cleared = self.run.interlude == Some(Interlude::Camp) && waves.in_all > 0;
        let cleared = pops.since_change(Readout::Cleared, is_cleared.into(), BANNER_OUT.end());
        if is_cleared && let Some(area) = self.room_away_from_head() {
            banner(brush, area, words.get("fight-won"), &cleared);
        }
    }

    fn room_away_from_head(&self) -> Option<Rect> {
        let head = self.cells.get(self.bodies.iter().next()?.head()).ok()?;
        let floor = to_egui(self.layout.floor?);
        let is_low = self.layout.locate(centre(*head))?.y > floor.center().y;
        let middle = floor.lerp_inside(vec2(0.5, if is_low { 0.25 } else { 0.75 }));
        let size = CLEARED_BANNER.min(floor.size() * vec2(0.9, 0.2));
        Some(Rect::from_center_size(middle, size))
    }
}

/// Fills `room` with a banner for a moment after a wave has been called. Says whether it did.
pub(super) fn show_new_wave(brush: &Brush, pops: &mut HudPops, room: Rect, waves: &Waves) -> bool {
    let called = pops.since_fall(Readout::Waves, waves.left() as i64, BANNER_OUT.end());
    if called.is_over() || !called.has_begun(BANNER_IN) || waves.in_all == 0 {
        return false;
    }
    let text = match waves.left() {
        0 => brush.words.get("last-wave-comes"),
        left => brush.words.counted("wave-comes", waves.in_all - left),
    };
    let size = vec2(room.width(), room.height().min(WAVE_BANNER_HEIGHT));
    let area = Rect::from_center_size(room.center(), size);
    banner(brush, area, text, &called);
    true
}

fn banner(brush: &Brush, area: Rect, text: String, moment: &Moment) {
    let pose = Pose::default().scaled(0.4.lerp(1.0, moment.movement(BANNER_IN)), area.center());
    let opacity = moment.presence(BANNER_IN) * (1.0 - moment.fade(BANNER_OUT));
    brush.faded(opacity).as_one_piece(pose, |brush| {
        brush.banner(area, text, Align2::CENTER_CENTER);
    });
}

fn stop_kind(expedition: &Expedition) -> StopKind {
    expedition
        .route
        .stop()
        .map_or(StopKind::Fight, |it| it.kind)
}

fn stage_name(expedition: &Expedition, words: &Words) -> String {
    let world = words.variant("world", JourneyWorld::nth(expedition.world));
    words.with(
        "stage-name",
        [
            ("world", world.into()),
            ("number", expedition.route.taken.len().into()),
            ("kind", words.variant("stop", stop_kind(expedition)).into()),
        ],
    )
}

/// A boss's stage has no waves.
fn waves_left(waves: &Waves, words: &Words) -> Option<String> {
    match waves.left() {
        _ if waves.in_all == 0 => None,
        0 => Some(words.get("last-wave")),
        left => Some(words.counted("waves-left", left)),
    }
}

/// Makes `prompt` say what this stage is, and what its twist does.
pub(super) fn introduce_stage(
    prompt: &mut Prompt,
    expedition: &Expedition,
    waves: &Waves,
    words: &Words,
) {
    prompt.headline = match stop_kind(expedition) {
        StopKind::Boss => words.get("beat-the-boss"),
        StopKind::Hard => words.counted("beat-hard-waves", waves.in_all),
        _ => words.counted("beat-waves", waves.in_all),
    };
    if let Some(twist) = expedition.twist {
        let name = ("name", words.variant("twist", twist).into());
        let about = ("about", words.variant("about-twist", twist).into());
        prompt.headline += &format!("\n{}", words.with("stage-twist", [name, about]));
    } else if expedition.stage == 1 && prompt.note.is_empty() {
        prompt.note = words.get("first-fight");
    }
}
