//! The custom game. The board previews each change.

use crate::{
    game::{Edges, TailRule},
    ui::{
        custom_speeds::{STEPS_MS, speed_number},
        prelude::*,
    },
};

const FOODS: [usize; 11] = [1, 2, 3, 4, 5, 7, 10, 20, 50, 100, 500];
const NOTE_HEIGHT: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Custom), show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    previewed: Res<Rules>,
    saved_runs: Res<SavedRuns>,
) {
    let mut game = settings.custom.clone();
    let saved = game.rules().ok().and_then(|it| saved_runs.of(&it, None));
    let mut starts = false;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("custom"));
        starts = menu.gold_play("play", String::new(), saved);
        menu.space(4.0);
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            for (label, side) in [("width", &mut game.width), ("height", &mut game.height)] {
                side_slider(menu, menu.label(label, label), side);
            }
            speed_slider(menu, &mut game.step_ms);
            menu.variants(
                "wall",
                "edges",
                &mut game.edges,
                &[Edges::Walls, Edges::Wrap],
            );
            menu.variants(
                "start",
                "tail",
                &mut game.tail,
                &[TailRule::Free, TailRule::Solid],
            );
            menu.choice(
                menu.label("plus", "foods"),
                &mut game.foods,
                &FOODS,
                |count| count.to_string(),
            );
            if menu
                .button(Button::new(menu.label("dice", "twists")).aside(words.twists(&game.twists)))
            {
                commands.trigger(OpenPage(Page::Twists));
            }
        });
        menu.note(words.variant("about-tail", game.tail), NOTE_HEIGHT);
        menu.foot_with_back(&mut commands);
    });
    match game.rules() {
        Ok(rules) if starts => commands.trigger(PlayOrContinue(rules.into())),
        Ok(rules) if rules != *previewed => commands.trigger(ShowDemo(rules.into())),
        _ => {}
    }
    if game != settings.custom {
        settings.custom = game;
    }
}

fn speed_slider(menu: &mut Menu, step_ms: &mut i32) {
    let before = speed_number(*step_ms);
    let mut speed = before;
    let label = menu.label("gauge", "speed");
    menu.slider(
        label,
        &mut speed,
        1..=STEPS_MS.len() as i32,
        1,
        before.to_string(),
    );
    if speed != before {
        *step_ms = STEPS_MS[speed as usize - 1];
    }
}

/// Most of the track is for the sizes that people play on.
fn side_slider(menu: &mut Menu, label: Label, side: &mut i32) {
    let mut sides: Vec<_> = (*Rules::SIDES.start()..=40)
        .chain([48, 56, 64, 96, 128, *Rules::SIDES.end()])
        .collect();
    // The settings file may hold any other size.
    if let Err(place) = sides.binary_search(side) {
        sides.insert(place, *side);
    }
    let before = sides.partition_point(|it| it < side) as i32;
    let mut notch = before;
    menu.slider(
        label,
        &mut notch,
        0..=sides.len() as i32 - 1,
        1,
        side.to_string(),
    );
    if notch != before {
        *side = sides[notch as usize];
    }
}
