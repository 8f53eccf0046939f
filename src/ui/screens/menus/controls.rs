//! Rebinding: a row for each action, with its keys and then its buttons.

use crate::{
    activity::Activity,
    controls::{Control, InputCapture},
    player::bindings::{
        Binding, Bindings, Context, GamepadBrand, KeyboardLayout, RebindResult, SLOTS,
    },
    ui::prelude::*,
};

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

#[derive(Resource, Clone, Copy, Default)]
enum Rebinder {
    #[default]
    Browsing,
    Listening {
        action: Action,
        /// The slots of keys come first, and then those of buttons.
        column: usize,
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
    if let Rebinder::Listening {
        action,
        column,
        seconds_left,
    } = *rebinder
    {
        let (is_key, slot) = (column < SLOTS, column % SLOTS);
        let press = presses.pop_front();
        *rebinder = match press.map(|press| press.control) {
            // Someone with only a switch could never take that back.
            _ if press.is_some_and(|it| it.switch(&settings).is_some()) => Rebinder::Browsing,
            // Esc cancels, except where someone may really want it.
            _ if press
                .is_some_and(|it| it.action(&settings, Context::Menu) == Some(Action::Back))
                && is_key
                && !matches!(
                    action,
                    Action::Pause | Action::EndRun | Action::Back | Action::No
                ) =>
            {
                Rebinder::Browsing
            }
            Some(Control::Key(key)) if is_key => Rebinder::Answered(settings.keys.rebind(
                action,
                slot,
                key.binding_for(action),
                &layout,
            )),
            Some(Control::Button(_, button)) if !is_key => {
                Rebinder::Answered(settings.buttons.rebind(action, slot, button, &brand))
            }
            None if seconds_left > 0.0 => Rebinder::Listening {
                action,
                column,
                seconds_left: seconds_left - time.delta_secs(),
            },
            _ => Rebinder::Browsing,
        };
    }
    if !matches!(*rebinder, Rebinder::Listening { .. }) {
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
                if let Some(column) = action_row(menu, *rebinder, action, labels) {
                    *rebinder = Rebinder::Listening {
                        action,
                        column,
                        seconds_left: TIMEOUT_SECONDS,
                    };
                    commands.insert_resource(InputCapture::Everything);
                }
            }
            if menu.button(menu.label("undo", "reset-controls")) {
                (settings.keys, settings.buttons) = default();
                *rebinder = Rebinder::Reset;
            }
        });
        menu.note(status_line(&rebinder, words), NOTE_HEIGHT);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

/// Returns the column of the slot that was chosen.
fn action_row(
    menu: &mut Menu,
    rebinder: Rebinder,
    action: Action,
    labels: [[String; SLOTS]; 2],
) -> Option<usize> {
    let (line, name) = (
        menu.places(&[1.0], menu.row_height - 6.0)[0],
        menu.brush.words.variant("action", action),
    );
    let caption = menu
        .brush
        .text(&name)
        .size(16.0)
        .bold()
        .fit(slot_rect(line, 0).left() - line.left() - 12.0);
    caption.at(line.left_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER);
    let slots = (0..2 * SLOTS).map(|column| slot_rect(line, column).shrink2(vec2(4.0, 0.0)));
    menu.put_next_rows(slots.collect(), true);
    let mut chosen = None;
    for (index, label) in labels.into_iter().flatten().enumerate() {
        let (row, [ink, _]) = menu.blank_button(&Button::new(name.clone()).aside(&label));
        let is_awaited = matches!(rebinder, Rebinder::Listening { action: awaited, column, .. } if (awaited, column) == (action, index));
        let label = menu
            .brush
            .silent()
            .text(if is_awaited { "?" } else { &label })
            .size(14.0)
            .bold()
            .colour(ink);
        label
            .fit(row.rect.width() - 8.0)
            .at(row.rect.center(), Align2::CENTER_CENTER);
        if menu.sound_if(row.is_chosen(), Sound::MenuChoose) {
            chosen = Some(index);
        }
    }
    chosen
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
    match *rebinder {
        Rebinder::Browsing | Rebinder::Answered(RebindResult::Done) => words.get("rebind-browsing"),
        Rebinder::Listening {
            action,
            column,
            seconds_left,
        } => {
            let id = if column < SLOTS {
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
        Rebinder::Answered(RebindResult::SwappedWith(other)) => {
            words.with("rebind-swapped", [name(other)])
        }
        Rebinder::Answered(RebindResult::NeededBy(other)) => {
            words.with("rebind-refused", [name(other)])
        }
        Rebinder::Reset => words.get("rebind-reset"),
    }
}
