//! The end of the Journey, and the credits.

use crate::{
    audio::Soundtrack,
    moment::{Beat, Moment},
    ui::{
        names::star_total,
        prelude::*,
        screens::staging::{Occasion, Stage},
        show::{Show, Showing},
        widgets::{Brush, Mood, Portrait},
    },
};

const LINE: Beat = Stage::CHOICES.then(0.4);
const SECONDS_BETWEEN_LINES: f32 = 0.25;
/// Each message, with the middle of its place in the column and the size of its type.
const LINES: [(&str, f32, f32); 4] = [
    ("ending-story", 262.0, 23.0),
    ("credits-game", 350.0, 17.0),
    ("credits-made-with", 410.0, 17.0),
    ("credits-thanks", 482.0, 26.0),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Ending), begin);
    add_panel(app, Panel::Page(Page::Ending), show);
}

#[derive(Component)]
#[require(Show, DespawnOnExit::<Page>(Page::Ending))]
struct Credits;

fn begin(mut commands: Commands) {
    // There is no board to look at first.
    let moment = Moment::lasting(Stage::END).delayed(-Stage::CURTAIN.end());
    let sounds = Soundtrack(vec![(Stage::CHOICES.start(), Sound::Moment("reward"))]);
    commands.spawn((Credits, moment, sounds));
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    progress: Res<Progress>,
    credits: Showing<Credits>,
) {
    let stage = Stage::new(&overlay.layout);
    let moment = credits.moment();
    overlay.panel(|menu| {
        let brush = menu.brush.clone();
        let words = brush.words;
        stage.paint_scene(&brush, Occasion::Victory, &moment);
        let portrait = Portrait::new(brush.theme.outfit, Mood::Happy);
        stage.paint_victor(&brush, portrait, &moment);
        let heading = words.get("ending-heading");
        stage.write_headline(&brush, [&heading, &star_total(&progress)], &moment);
        write_credits(&brush, &stage, &moment);
        let gold = stage.band(570.0, vec2(360.0, 86.0));
        menu.put_next_rows(vec![gold], true);
        let is_chosen = menu.gold_button(words.get("back"), String::new(), gold.height());
        if is_chosen || menu.pressed(Action::Back) {
            commands.trigger(GoBack);
        }
    });
}

fn write_credits(brush: &Brush, stage: &Stage, moment: &Moment) {
    let plate = stage.band(196.0, vec2(470.0, 336.0));
    brush.slab(plate, brush.look.panel);
    let width = plate.width() * 0.9;
    for (index, (id, middle, size)) in LINES.into_iter().enumerate() {
        let brush = brush.faded(moment.fade(LINE.in_turn(index, SECONDS_BETWEEN_LINES)));
        let text = brush.text(brush.words.get(id)).size(size * stage.unit);
        text.bold()
            .wrapped_centred(width)
            .around(stage.band(middle, egui::Vec2::ZERO).center());
    }
}
