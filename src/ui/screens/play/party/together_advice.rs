//! The line that says what to do in Together: the goal, how to beat a creature, and how to hatch an egg.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Order, Rect};

use crate::{
    flow::{CurrentMatch, Phase},
    game::{Run, Species, party::Team},
    graphics::Eggs,
    moment::{Beat, Moment},
    theme::art,
    ui::{
        prelude::*,
        screen_reader::announce,
        screens::{
            add_prompt,
            play::{
                meters::creature_picture,
                pops::{HudPops, Readout},
            },
        },
        spots::Spots,
        widgets::{Brush, Pose},
    },
};

const ARRIVE: Beat = Beat::lasting(0.2).eased(EaseFunction::BackOut);
/// A lesson that has been up for this long has been read, and is not given again.
const READING_SECONDS: f32 = 6.0;
const PLATE: egui::Vec2 = vec2(720.0, 50.0);
/// The plate is no taller than this share of the room, so that it keeps to the board's wall.
const HEIGHT_SHARE: f32 = 0.1;
const WORDS_SIZE: f32 = 20.0;
/// A boss's calls go at the top.
const PLACES: [Align2; 2] = [Align2::CENTER_BOTTOM, Align2::CENTER_TOP];

pub(super) fn plugin(app: &mut App) {
    add_prompt(app, advise.run_if(any_with_component::<Team>));
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Goal,
    LastChance,
    Hatching,
    /// The creature that has this mark.
    Creature(char),
}

impl Topic {
    fn is_lesson(self) -> bool {
        matches!(self, Self::Hatching | Self::Creature(_))
    }

    /// A number of its own, by which the HUD notices a new topic.
    fn number(self) -> i64 {
        match self {
            Self::Goal => 1,
            Self::LastChance => 2,
            Self::Hatching => 3,
            Self::Creature(mark) => u32::from(mark).into(),
        }
    }
}

struct Advice {
    topic: Topic,
    picture: String,
    text: String,
}

#[derive(SystemParam)]
struct Adviser<'w, 's> {
    current: CurrentMatch<'w>,
    team: Single<'w, 's, &'static Team>,
    eggs: Eggs<'w, 's>,
    creatures: Query<'w, 's, &'static Species>,
    phase: Res<'w, State<Phase>>,
    rules: Res<'w, Rules>,
    run: Res<'w, Run>,
    words: Res<'w, Words>,
}

impl Adviser<'_, '_> {
    /// All that could be said now, the most urgent first.
    fn all(&self) -> impl Iterator<Item = Advice> {
        let spiny = self.creatures.iter().filter(|it| it.guards_all_round());
        let lessons = spiny.map(|species| Advice {
            topic: Topic::Creature(species.mark),
            picture: creature_picture(species),
            text: self
                .words
                .named("loop-round-creature", self.words.creature(&species.name)),
        });
        self.goal().into_iter().chain(self.on_eggs()).chain(lessons)
    }

    fn goal(&self) -> Option<Advice> {
        if *self.phase != Phase::Countdown || !self.run.is_board_new() {
            return None;
        }
        let boss = &self.rules.boss()?.name;
        let count = ("count", self.rules.together()?.waves.len().into());
        let name = ("name", self.words.boss(boss).into());
        Some(Advice {
            topic: Topic::Goal,
            picture: art::boss_portrait(boss),
            text: self.words.with("waves-then-boss", [count, name]),
        })
    }

    /// There is nothing to say unless a friend is left to do the hatching.
    fn on_eggs(&self) -> Option<Advice> {
        let seats = &self.current.get()?.seats;
        if self.eggs.shown().count() == seats.len() {
            return None;
        }
        let (egg, ..) = self.eggs.shown().min_by_key(|it| it.0.steps_left)?;
        let (topic, id, picture) = if self.team.is_on_last_chance() {
            (Topic::LastChance, "hatch-or-lose", "icons/heart-broken")
        } else {
            (Topic::Hatching, "how-to-hatch", "items/egg-cracked")
        };
        Some(Advice {
            topic,
            picture: picture.into(),
            text: self.words.named(id, &seats.get(egg.seat.0)?.name),
        })
    }
}

fn advise(
    mut overlay: Overlay,
    mut spots: Spots,
    mut pops: HudPops,
    adviser: Adviser,
    mut taught: Local<Vec<Topic>>,
) {
    let advice = adviser.all().find(|it| !taught.contains(&it.topic));
    let number = advice.as_ref().map_or(0, |it| it.topic.number());
    let moment = pops.since_new(Readout::Advice, number, READING_SECONDS);
    let Some(advice) = advice else {
        return;
    };
    if adviser.run.is_board_over() {
        return;
    }
    if advice.topic.is_lesson() && moment.is_over() {
        taught.push(advice.topic);
    }
    let room = spots.under_strip().expand2(vec2(0.0, 8.0));
    let size = PLATE.min(room.size() * vec2(1.0, HEIGHT_SHARE));
    let plate = spots.off_the_heads(size, room, &PLACES);
    let brush = overlay.brush(Order::Middle);
    announce(brush.painter.ctx(), "advice", &advice.text);
    paint(&brush.silent(), plate, &advice, &moment);
}

fn paint(brush: &Brush, plate: Rect, advice: &Advice, moment: &Moment) {
    let pose = Pose::default().scaled(moment.movement(ARRIVE), plate.center());
    let brush = brush.faded(moment.presence(ARRIVE));
    brush.as_one_piece(pose, |brush| {
        let face = brush.slab(plate, brush.look.panel).shrink2(vec2(10.0, 2.0));
        let (square, room) = face.split_left_right_at_x(face.left() + face.height());
        brush.picture(square, &advice.picture, 0.0);
        let size = brush.size_to_fit(&advice.text, WORDS_SIZE, room.size());
        let line = brush.text(&advice.text).size(size).bold();
        line.wrapped_centred(room.width()).around(room.center());
    });
}
