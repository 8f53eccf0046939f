//! The end of the Journey, and the credits.

use crate::{
    audio::Soundtrack,
    levels::main_path,
    moment::Moment,
    ui::{
        names::star_total,
        prelude::*,
        screens::{
            play::GoToMap,
            staging::{Celebration, Occasion},
        },
        show::{Show, Showing},
        widgets::{Brush, Mood, Portrait},
    },
};

/// A second press of the key that opened the credits must not close them.
const CHOICES_AT: f32 = Celebration::IRIS.end() + 0.6;
/// Each message, with the middle of its place in the column and the size of its type.
const LINES: [(&str, f32, f32); 4] = [
    ("ending-story", 246.0, 23.0),
    ("credits-game", 334.0, 17.0),
    ("credits-made-with", 394.0, 17.0),
    ("credits-thanks", 464.0, 26.0),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Ending), begin);
    add_panel(app, Panel::Page(Page::Ending), show);
}

#[derive(Component)]
#[require(DespawnOnExit::<Page>(Page::Ending))]
struct Credits;

fn begin(mut commands: Commands) {
    // The victory before it has opened the iris already.
    let moment = Moment::lasting(Celebration::END).delayed(-Celebration::IRIS.end());
    let sounds = Soundtrack(vec![(Celebration::IRIS.end(), Sound::Fanfare("reward"))]);
    commands.spawn((
        Credits,
        Show {
            choices_at: CHOICES_AT,
        },
        moment,
        sounds,
    ));
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    progress: Res<Progress>,
    credits: Showing<Credits>,
) {
    let scene = Celebration::new(&overlay.layout);
    let moment = credits.moment();
    overlay.panel(|menu| {
        let brush = menu.brush.clone();
        let words = brush.words;
        scene.paint_scene(&brush, Occasion::Victory, &moment);
        let portrait = Portrait::new(brush.theme.outfit, Mood::Happy);
        scene.paint_victor(&brush, portrait, &moment);
        let heading = words.get("ending-heading");
        scene.write_headline(&brush, [&heading, &star_total(&progress)], &moment);
        write_credits(&brush, &scene);
        let [gold, _] = scene.buttons();
        menu.put_next_rows(vec![gold], true);
        if menu.gold_button(menu.label("map", "journey"), String::new(), gold.height()) {
            commands.trigger(GoToMap(main_path().len() - 1));
        } else if menu.pressed(Action::Back) {
            commands.trigger(GoBack);
        }
    });
}

fn write_credits(brush: &Brush, scene: &Celebration) {
    let plate = scene.band(182.0, vec2(470.0, 330.0));
    brush.slab(plate, brush.look.panel);
    let width = plate.width() * 0.9;
    for (id, middle, size) in LINES {
        let text = brush.text(brush.words.get(id)).size(size * scene.unit);
        text.bold()
            .wrapped_centred(width)
            .around(scene.band(middle, egui::Vec2::ZERO).center());
    }
}
