//! Rebinding: a row for each action, with its keys and then its buttons.

use crate::{
    activity::Activity,
    bindings::{Binding, Bindings, GamepadBrand, KeyboardLayout, RebindResult, SLOTS},
    controls::{Control, InputCapture},
    ui::prelude::*,
};

const COLUMNS: usize = 2 * SLOTS;
const SLOT_WIDTH: f32 = 80.0;
/// Any key may be wanted as a binding, Esc included, so waiting is the way to cancel.
const TIMEOUT_SECONDS: f32 = 5.0;
const NOTE_HEIGHT: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinder>();
    app.add_systems(OnExit(Page::Controls), |mut commands: Commands| {
        commands.insert_resource(Rebinder::default());
        commands.remove_resource::<InputCapture>();
    });
    add_panel(
        app,
        Panel::Page(Page::Controls),
        (listen.run_if(resource_exists::<InputCapture>), show).chain(),
    );
}

#[derive(Resource, Default)]
struct Rebinder {
    column: usize,
    status: Status,
}

#[derive(Clone, Copy, Default)]
enum Status {
    #[default]
    Browsing,
    Listening {
        action: Action,
        seconds_left: f32,
    },
    Answered(RebindResult),
    Reset,
}

fn listen(
    mut commands: Commands,
    mut rebinder: ResMut<Rebinder>,
    mut presses: ResMut<PressQueue>,
    mut settings: ResMut<Settings>,
    mut activity: ResMut<Activity>,
    layout: Res<KeyboardLayout>,
    brand: Res<GamepadBrand>,
    time: Res<Time>,
) {
    activity.keep_animating();
    presses.retain(|press| !press.repeat && !matches!(press.control, Control::Stick(..)));
    let (is_key, slot) = (rebinder.column < SLOTS, rebinder.column % SLOTS);
    if let Status::Listening {
        action,
        seconds_left,
    } = rebinder.status
    {
        rebinder.status = match presses.pop_front().map(|press| press.control) {
            Some(Control::Key(key)) if is_key => Status::Answered(settings.keys.rebind(
                action,
                slot,
                key.binding_for(action),
                &layout,
            )),
            Some(Control::Button(_, button)) if !is_key => {
                Status::Answered(settings.buttons.rebind(action, slot, button, &brand))
            }
            None if seconds_left > 0.0 => Status::Listening {
                action,
                seconds_left: seconds_left - time.delta_secs(),
            },
            _ => Status::Browsing,
        };
    }
    if !matches!(rebinder.status, Status::Listening { .. }) {
        commands.remove_resource::<InputCapture>();
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut rebinder: ResMut<Rebinder>,
    mut settings: ResMut<Settings>,
    layout: Res<KeyboardLayout>,
    brand: Res<GamepadBrand>,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("controls"));
        menu.row_height = menu.row_height.min(36.0);
        let headings = menu.strip(20.0);
        for (column, label) in [(0, "keyboard"), (SLOTS, "gamepad")] {
            let over = slot_rect(headings, column).union(slot_rect(headings, column + SLOTS - 1));
            let text = menu
                .brush
                .text(words.get(label))
                .size(14.0)
                .colour(menu.brush.look.muted);
            text.at(over.center(), Align2::CENTER_CENTER);
        }
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            for action in Action::all() {
                let labels = [
                    slot_labels(&settings.keys, action, &layout),
                    slot_labels(&settings.buttons, action, &brand),
                ];
                if action_row(menu, &mut rebinder, action, labels) {
                    rebinder.status = Status::Listening {
                        action,
                        seconds_left: TIMEOUT_SECONDS,
                    };
                    commands.insert_resource(InputCapture::Everything);
                }
            }
            if menu.button(words.get("reset-controls")) {
                (settings.keys, settings.buttons) = default();
                rebinder.status = Status::Reset;
            }
        });
        menu.note(status_line(&rebinder, words), NOTE_HEIGHT);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

/// Returns whether one of its slots was chosen.
fn action_row(
    menu: &mut Menu,
    rebinder: &mut Rebinder,
    action: Action,
    labels: [[String; SLOTS]; 2],
) -> bool {
    let row = menu.row(menu.row_height, Sense::CLICK);
    let slots = (0..COLUMNS).map(|column| slot_rect(row.rect, column));
    // While the page listens, the slot must stay the one that was chosen.
    let is_chosen = !matches!(rebinder.status, Status::Listening { .. })
        && menu.pick_column(&row, &mut rebinder.column, slots);

    let (brush, look) = (&menu.brush, menu.brush.look);
    row.describe(
        egui::WidgetType::Button,
        &brush.words.variant("action", action),
        &labels.as_flattened()[rebinder.column],
        true,
    );
    brush.plate(row.rect, look.panel);
    let room = slot_rect(row.rect, 0).left() - row.rect.left() - 20.0;
    let name = brush
        .text(brush.words.variant("action", action))
        .size(16.0)
        .bold()
        .fit(room);
    name.at(
        row.rect.left_center() + vec2(14.0, 0.0),
        Align2::LEFT_CENTER,
    );
    for (column, label) in labels.into_iter().flatten().enumerate() {
        let is_current = row.is_focused && column == rebinder.column;
        let is_listening = matches!(rebinder.status, Status::Listening { action: awaited, .. } if awaited == action);
        let label = if is_listening && column == rebinder.column {
            "?".to_owned()
        } else {
            label
        };
        brush.slot(
            slot_rect(row.rect, column).shrink2(vec2(3.0, 4.0)),
            label,
            is_current,
        );
    }
    is_chosen
}

fn slot_labels<B: Binding>(
    bindings: &Bindings<B>,
    action: Action,
    hardware: &B::Hardware,
) -> [String; SLOTS] {
    std::array::from_fn(|slot| {
        bindings
            .of(action)
            .get(slot)
            .map(|binding| binding.label(hardware))
            .unwrap_or_default()
    })
}

fn slot_rect(row: egui::Rect, column: usize) -> egui::Rect {
    let left =
        row.left() + 190.0 + SLOT_WIDTH * column as f32 + if column < SLOTS { 0.0 } else { 10.0 };
    egui::Rect::from_x_y_ranges(left..=left + SLOT_WIDTH, row.y_range())
}

fn status_line(rebinder: &Rebinder, words: &Words) -> String {
    let name = |action| ("action", words.variant("action", action).into());
    match rebinder.status {
        Status::Browsing | Status::Answered(RebindResult::Done) => words.get("rebind-browsing"),
        Status::Listening {
            action,
            seconds_left,
        } => {
            let id = if rebinder.column < SLOTS {
                "rebind-press-key"
            } else {
                "rebind-press-button"
            };
            words.with(
                id,
                [
                    name(action),
                    ("seconds", (seconds_left.ceil().max(1.0) as u32).into()),
                ],
            )
        }
        Status::Answered(RebindResult::SwappedWith(other)) => {
            words.with("rebind-swapped", [name(other)])
        }
        Status::Answered(RebindResult::NeededBy(other)) => {
            words.with("rebind-refused", [name(other)])
        }
        Status::Reset => words.get("rebind-reset"),
    }
}
