//! What the pause menu says of a solo run: how it stands, the rules in force, and the keys.

use super::{
    gauges::Gauge,
    meters::{self, goal_picture},
    pops::Pops,
    run_prompts::level_hint,
    run_status::RunStatus,
};
use crate::{
    game::{Expedition, Speed, expedition::Gift},
    player::assists::Buttons,
    ui::{
        prelude::*,
        widgets::{Brush, KeyHint},
    },
};

const NAME_HEIGHT: f32 = 34.0;
const GAUGE_HEIGHT: f32 = 46.0;
/// The gauge's picture stands over those of the notes.
const GAUGE_SHIFT: f32 = 12.0;
const PICTURE: f32 = 26.0;
/// The words of a note start this far from its left edge.
const INDENT: f32 = 36.0;
const NOTE_SIZE: f32 = 14.5;
const NOTE_GAP: f32 = 7.0;
const KEYS_GAP: f32 = 8.0;
/// Of more twists than this, there is room only for the names.
const MOST_TWISTS_EXPLAINED: usize = 4;

pub(super) struct RunNotes {
    name: String,
    gauge: Gauge,
    /// The most needed come first, since a small window has no room for all.
    notes: Vec<Note>,
    keys: Vec<KeyHint<'static>>,
}

struct Note {
    /// A file in `assets/art`.
    picture: String,
    text: String,
}

impl Note {
    fn with_icon(icon: &str, text: String) -> Self {
        let picture = format!("icons/{icon}");
        Self { picture, text }
    }

    fn height(&self, brush: &Brush, width: f32) -> f32 {
        let lines = brush
            .text(&self.text)
            .size(NOTE_SIZE)
            .wrapped(width - INDENT);
        lines.size().y.max(PICTURE) + NOTE_GAP
    }

    fn show(self, brush: &Brush, place: egui::Rect) {
        let size = if self.picture.starts_with("tiles/") {
            vec2(30.0, 20.0)
        } else {
            egui::Vec2::splat(PICTURE)
        };
        let middle = place.left_center() + vec2(PICTURE / 2.0, 0.0);
        brush.picture(
            egui::Rect::from_center_size(middle, size),
            &self.picture,
            3.0,
        );
        let lines = brush
            .text(self.text)
            .size(NOTE_SIZE)
            .wrapped(place.width() - INDENT);
        let corner = place.left_center() + vec2(INDENT, -lines.size().y / 2.0);
        lines.at(corner);
    }
}

impl RunNotes {
    pub(super) fn new(
        brush: &Brush,
        status: &RunStatus,
        speed: &Speed,
        settings: &Settings,
    ) -> Self {
        let words = brush.words;
        let mut name = words.marking_assists(status.name(words), status.session.with_assists);
        let mut notes = standing(brush, status);
        match status.expedition.as_deref() {
            Some(expedition) => {
                name += &format!(" · {}", words.counted("hearts", expedition.hearts));
                notes.extend(expedition_notes(expedition, words));
            }
            None => notes.extend(rule_notes(status, words)),
        }
        Self {
            name,
            gauge: meters::points_or_moves(status, words),
            notes,
            keys: keys(status, speed, settings),
        }
    }

    /// The height that all of it needs in a column of `width`.
    pub(super) fn height(&self, menu: &Menu, width: f32) -> f32 {
        let notes: f32 = self
            .notes
            .iter()
            .map(|it| it.height(&menu.brush, width))
            .sum();
        NAME_HEIGHT + GAUGE_HEIGHT + notes + KEYS_GAP + menu.height_of_keys(&self.keys) + 2.0
    }

    pub(super) fn show(self, menu: &mut Menu, pops: &mut Pops) {
        let line = menu.strip(NAME_HEIGHT);
        let name = menu.brush.text(self.name).size(20.0).bold();
        name.fit(line.width())
            .at(line.left_center(), Align2::LEFT_CENTER);
        let place = menu.strip(GAUGE_HEIGHT);
        let width = self.gauge.width(&menu.brush).min(place.width());
        let place = place.with_max_x(place.left() + width);
        self.gauge
            .show(menu, pops, place.translate(vec2(-GAUGE_SHIFT, 0.0)));
        for note in self.notes {
            let height = note.height(&menu.brush, line.width());
            if height <= menu.room() {
                let place = menu.strip(height);
                note.show(&menu.brush, place);
            }
        }
        menu.space((menu.room() - menu.height_of_keys(&self.keys) - KEYS_GAP).max(0.0));
        menu.key_lines(&self.keys, 0.0);
    }
}

/// The length and the time, the goal, and what earns stars.
fn standing(brush: &Brush, status: &RunStatus) -> Vec<Note> {
    let words = brush.words;
    let mut notes = Vec::from_iter(status.mark(words).map(|it| Note::with_icon("robot", it)));
    if !status.is_puzzle() {
        notes.push(Note::with_icon("clock", status.length_and_time(words)));
    }
    if let Some((goal, [reached, needed])) = status.goal() {
        let name = words.goal(goal, &status.session.game.rules);
        notes.push(Note {
            picture: goal_picture(goal, brush),
            text: format!("{name} · {reached} / {needed}"),
        });
    }
    if let Some(limits) = status.limits_for_stars() {
        notes.push(Note::with_icon("star", words.star_limits(limits)));
    }
    notes
}

/// The twists in force, and the level's hint.
fn rule_notes(status: &RunStatus, words: &Words) -> Vec<Note> {
    let twists = &status.session.game.rules.twists;
    let mut notes = Vec::new();
    if twists.len() > MOST_TWISTS_EXPLAINED {
        notes.push(Note::with_icon("dice", words.about_twists(twists)));
    } else {
        notes.extend(twists.iter().map(|&twist| Note {
            picture: format!("tiles/twist-{}", twist.name()),
            text: words.variant("about-twist", twist),
        }));
    }
    let hint = level_hint(status, words);
    if !hint.is_empty() {
        notes.push(Note::with_icon("bulb", hint));
    }
    notes
}

/// The cards that are held, and what is new on this stage.
fn expedition_notes(expedition: &Expedition, words: &Words) -> Vec<Note> {
    let Some(latest) = expedition.cards.last() else {
        return vec![Note::with_icon("heart", words.get("first-stage"))];
    };
    let cards = expedition.cards.iter();
    let gifts = Vec::from_iter(cards.clone().map(|it| words.get(&it.gift.id())));
    let prices = Vec::from_iter(cards.map(|it| words.get(&Gift::Twist(it.price).id())));
    let held = Note {
        picture: format!("tiles/{}", latest.gift.id()),
        text: format!(
            "{}\n{}",
            gifts.join(", "),
            words.named("price", prices.join(", "))
        ),
    };
    let news = match expedition.boss() {
        Some(boss) => Note {
            picture: format!("items/{}", boss.name()),
            text: words.get(&format!("about-{}", boss.name())),
        },
        None => Note {
            picture: format!("tiles/twist-{}", latest.price.name()),
            text: words.variant("about-twist", latest.price),
        },
    };
    vec![held, news]
}

/// The keys that work during this run, and have no button in the menu.
fn keys(status: &RunStatus, speed: &Speed, settings: &Settings) -> Vec<KeyHint<'static>> {
    let mut hints: Vec<KeyHint> = Vec::new();
    if status.is_puzzle() {
        hints.push(("action-undo", &[Action::Undo]));
        hints.push(("action-redo", &[Action::Redo]));
        hints.push(("puzzle-hint", &[Action::Hint]));
    } else {
        if settings.assists.steering == Buttons::FourWays {
            hints.push(("steer", &Action::STEERING));
        }
        if speed.has_keys() || status.is_watching() {
            hints.push(("faster-slower", &[Action::Faster, Action::Slower]));
        }
        hints.push(("action-hint", &[Action::Hint]));
    }
    let autopilot = if status.is_on_autopilot() {
        "take-the-controls"
    } else {
        "action-autopilot"
    };
    hints.push((autopilot, &[Action::Autopilot]));
    hints.push(("action-pause", &[Action::Pause]));
    hints
}
