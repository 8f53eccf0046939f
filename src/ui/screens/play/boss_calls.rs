//! A boss's entrance, and the line that says what to do in each new phase.

use std::f32::consts::PI;

use bevy_egui::egui::{Order, Rect};

use crate::{
    audio::{BossCall, Soundtrack},
    flow::{HidesOffer, Phase, Session},
    game::{Act, Boss, BossRules},
    graphics::Fleeting,
    moment::{Beat, Moment},
    theme::art,
    ui::{
        prelude::*,
        screen_reader::announce,
        screens::PanelPart,
        show::{Show, once_per_step},
        spots::Spots,
        widgets::{Brush, Pose},
    },
};

const OPEN: Beat = Beat::lasting(0.25).eased(EaseFunction::BackOut);
const STEP_UP: Beat = Beat::lasting(0.45)
    .delayed(0.1)
    .eased(EaseFunction::BackOut);
const NAME: Beat = STEP_UP.then(0.25).eased(EaseFunction::BackOut);
/// The motif comes to its hit as this starts.
const ROAR: Beat = Beat::lasting(0.5).delayed(1.27);
const LEAVE: Beat = ROAR.then(0.2).delayed(1.2);
const LINE_ARRIVES: Beat = OPEN.delayed(0.5);
const LINE_LEAVES: Beat = LINE_ARRIVES.then(0.25).delayed(3.5);

/// A late entrance is shown only if no more than this share of the boss's own has passed.
const LATEST_ENTRANCE: f32 = 0.25;

const BANNER: egui::Vec2 = vec2(780.0, 250.0);
/// The portrait stands this share of the banner's height above its plate.
const PORTRAIT_RISE: f32 = 0.3;
const LINE_PLATE: egui::Vec2 = vec2(640.0, 58.0);
const MIDDLE_OR_EDGE: [Align2; 3] = [
    Align2::CENTER_CENTER,
    Align2::CENTER_TOP,
    Align2::CENTER_BOTTOM,
];
pub(super) const TOP_OR_BOTTOM: [Align2; 2] = [Align2::CENTER_TOP, Align2::CENTER_BOTTOM];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Waiting), enter.run_if(once_per_step));
    app.add_systems(
        Update,
        (
            skip_entrance,
            (enter_late, call_phase).run_if(in_state(Phase::Moving)),
        )
            .in_set(UiSet::Screens),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (show_entrance, show_phase)
            .chain()
            .in_set(PanelPart::Prompt),
    );
}

#[derive(Component)]
pub(in crate::ui::screens) struct Entrance;

#[derive(Component)]
#[require(Name::new("Boss's new phase"), DespawnOnExit::<Phase>(Phase::Moving))]
struct PhaseCall;

fn entrance(kind: &BossRules) -> impl Bundle + use<> {
    let motif = Sound::Boss(kind.name.clone(), BossCall::Entrance);
    let moment = Moment::lasting(LEAVE.end());
    (Entrance, moment, Soundtrack(vec![(0.0, motif)]))
}

/// The first turn ends it, as it ends the wait.
fn enter(mut commands: Commands, rules: Res<Rules>) {
    if let Some(kind) = rules.boss() {
        let owner = DespawnOnExit(Phase::Waiting);
        commands.spawn((entrance(kind), Show::default(), HidesOffer, owner));
    }
}

/// In Together the boss comes in the middle of the round, while the snakes stand still. No key skips that.
fn enter_late(
    mut commands: Commands,
    boss: Single<&Boss>,
    rules: Res<Rules>,
    session: Res<Session>,
    mut shown_in: Local<Option<u64>>,
) {
    // A round that is continued or joined part-way through the entrance has no time left for it.
    let is_new = boss.act == Act::Entering && boss.share_done(0.0) < LATEST_ENTRANCE;
    if let Some(kind) = rules.boss()
        && is_new
        && rules.together().is_some()
        && shown_in.replace(session.id) != Some(session.id)
    {
        let name = Name::new("Boss's entrance");
        commands.spawn((name, entrance(kind), Fleeting, DespawnOnExit(Phase::Moving)));
    }
}

/// The run has had every press already, so this looks at the buttons themselves.
fn skip_entrance(
    mut commands: Commands,
    entrance: Single<(Entity, &Moment), (With<Entrance>, With<Show>)>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
) {
    let (entity, moment) = *entrance;
    let is_pressed = keys.get_just_pressed().next().is_some()
        || gamepads
            .iter()
            .any(|it| it.get_just_pressed().next().is_some());
    if is_pressed && moment.has_begun(OPEN) {
        commands.entity(entity).try_despawn();
    }
}

/// This looks at the boss itself, since an online round can miss its news.
fn call_phase(
    mut commands: Commands,
    boss: Single<&Boss>,
    session: Res<Session>,
    mut last_called: Local<Option<(u64, usize)>>,
) {
    let call = (session.id, boss.phase);
    if boss.act == Act::Rallying && last_called.replace(call) != Some(call) {
        commands.spawn((PhaseCall, Moment::lasting(LINE_LEAVES.end())));
    }
}

fn show_entrance(
    mut overlay: Overlay,
    mut spots: Spots,
    moment: Single<&Moment, With<Entrance>>,
    rules: Res<Rules>,
) {
    let Some(kind) = rules.boss() else {
        return;
    };
    let room = spots.under_strip();
    let scale = (room.width() / BANNER.x)
        .min(room.height() * 0.42 / BANNER.y)
        .min(1.2);
    let area = spots.off_the_heads(BANNER * scale, room, &MIDDLE_OR_EDGE);
    let brush = overlay.brush(Order::Middle);
    let name = brush.words.boss(&kind.name);
    let advice = brush.words.boss_advice(kind, kind.from_phase);
    announce(brush.painter.ctx(), "boss", &format!("{name}. {advice}"));
    let brush = brush.faded(moment.presence(OPEN) * (1.0 - moment.fade(LEAVE)));

    let plate = area.with_min_y(area.top() + area.height() * PORTRAIT_RISE);
    let unfolding = Pose::default().stretched(vec2(1.0, moment.movement(OPEN)), plate.center());
    brush.as_one_piece(unfolding, |brush| paint_plate(brush, plate));

    let square = area
        .with_max_x(area.left() + area.height())
        .translate(vec2(10.0, -14.0) * scale);
    paint_portrait(&brush, square, &kind.name, &moment);

    let words = plate.with_min_x(square.right()).shrink(14.0 * scale);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.55);
    let brush = brush.faded(moment.presence(NAME));
    let slam = Pose::default().scaled(
        2.0.lerp(1.0, moment.movement(NAME)) + 0.08 * roar(&moment),
        upper.center(),
    );
    let name = brush.posed(slam).headline(name, (56.0 * scale).round());
    let name = name.colour(brush.theme.shine()).or_plain(brush.look.text);
    name.fit(upper.width())
        .at(upper.center(), Align2::CENTER_CENTER);
    write_advice(&brush, lower, &advice, (22.0 * scale).round().max(14.0));
}

/// How far the boss has swollen with its roar, from 0 to 1 and back.
fn roar(moment: &Moment) -> f32 {
    (PI * moment.movement(ROAR)).sin()
}

fn paint_portrait(brush: &Brush, square: Rect, boss: &str, moment: &Moment) {
    let size = moment.movement(STEP_UP) + 0.18 * roar(moment);
    let shake = 4.0 * roar(moment) * (moment.movement(ROAR) * 40.0).sin();
    let pose = Pose::default()
        .scaled(size, square.center_bottom())
        .turned(shake, square.center());
    let portrait = brush.faded(moment.presence(STEP_UP)).posed(pose);
    portrait.picture(square, &art::boss_portrait(boss), 0.0);
}

fn show_phase(
    mut overlay: Overlay,
    mut spots: Spots,
    calls: Query<&Moment, With<PhaseCall>>,
    boss: Single<&Boss>,
    rules: Res<Rules>,
) {
    let playing = calls.iter().find(|it| !it.is_over());
    let Some((moment, kind)) = playing.zip(rules.boss()) else {
        return;
    };
    let room = spots.under_strip().expand2(vec2(0.0, 8.0));
    let size = LINE_PLATE.min(room.size() * vec2(1.0, 0.11));
    let plate = spots.off_the_heads(size, room, &TOP_OR_BOTTOM);
    let brush = overlay.brush(Order::Middle);
    let advice = brush.words.boss_advice(kind, boss.phase);
    announce(brush.painter.ctx(), "boss", &advice);
    let brush = brush.faded(moment.presence(LINE_ARRIVES) * (1.0 - moment.fade(LINE_LEAVES)));
    let pose = Pose::default().scaled(moment.movement(LINE_ARRIVES), plate.center());
    brush.as_one_piece(pose, |brush| {
        paint_plate(brush, plate);
        let square = plate
            .with_max_x(plate.left() + plate.height())
            .translate(vec2(8.0, -3.0));
        brush.picture(square, &art::boss_portrait(&kind.name), 0.0);
        let words = plate
            .with_min_x(square.right())
            .shrink(8.0)
            .translate(vec2(0.0, -2.0));
        write_advice(brush, words, &advice, (plate.height() * 0.38).round());
    });
}

fn paint_plate(brush: &Brush, plate: Rect) {
    let warm = brush.look.panel.mix(brush.theme.threat(), 0.14);
    brush.slab(
        plate,
        if brush.theme.is_plain() {
            brush.look.panel
        } else {
            warm
        },
    );
}

fn write_advice(brush: &Brush, room: Rect, advice: &str, largest: f32) {
    let size = brush.size_to_fit(advice, largest, room.size());
    let line = brush.text(advice).size(size).bold();
    line.wrapped_centred(room.width()).around(room.center());
}
