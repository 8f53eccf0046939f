//! Rebinding: a row for each action, with its keys and then its buttons.

use super::binding_rows::{action_row, column_headings};
use crate::{
    activity::Activity,
    controls::{Control, InputCapture, Press},
    player::bindings::{
        Binding, Bindings, Context, GamepadBrand, KeyboardLayout, RebindResult, SLOTS,
    },
    ui::prelude::*,
};

/// Any key may be wanted as a binding, Esc included, so waiting is the way to cancel.
const TIMEOUT_SECONDS: f32 = 5.0;
const NOTE_HEIGHT: f32 = 48.0;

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
        slot: Slot,
        seconds_left: f32,
    },
    Answered(RebindResult),
    Reset,
}

impl Rebinder {
    fn awaited_column(self, action: Action) -> Option<usize> {
        match self {
            Self::Listening { slot, .. } if slot.action == action => Some(slot.column),
            _ => None,
        }
    }
}

/// The place of one binding.
#[derive(Clone, Copy, PartialEq)]
struct Slot {
    action: Action,
    /// The columns of keys come first, and then those of buttons.
    column: usize,
}

impl Slot {
    fn is_for_key(self) -> bool {
        self.column < SLOTS
    }

    /// Puts `press` in this slot. With `None`, the press has cancelled instead.
    fn bind(
        self,
        press: Press,
        settings: &mut Settings,
        layout: &KeyboardLayout,
        brand: &GamepadBrand,
    ) -> Option<RebindResult> {
        let action = self.action;
        // Someone with only a switch could never take its rebinding back.
        let is_switch = press.switch(settings).is_some();
        // Esc cancels, except for the actions for which someone may really want it.
        let may_take_esc = matches!(
            action,
            Action::Pause | Action::EndRun | Action::Back | Action::No
        );
        let is_esc =
            self.is_for_key() && press.action(settings, Context::Menu) == Some(Action::Back);
        if is_switch || (is_esc && !may_take_esc) {
            return None;
        }
        let index = self.column % SLOTS;
        match press.control {
            Control::Key(key) if self.is_for_key() => Some(settings.keys.rebind(
                action,
                index,
                key.binding_for(action),
                layout,
            )),
            Control::Button(_, button) if !self.is_for_key() => {
                Some(settings.buttons.rebind(action, index, button, brand))
            }
            _ => None,
        }
    }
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
    if let Rebinder::Listening { slot, seconds_left } = *rebinder {
        *rebinder = match presses.pop_front() {
            Some(press) => match slot.bind(press, &mut settings, &layout, &brand) {
                Some(result) => Rebinder::Answered(result),
                None => Rebinder::Browsing,
            },
            None if seconds_left > 0.0 => Rebinder::Listening {
                slot,
                seconds_left: seconds_left - time.delta_secs(),
            },
            None => Rebinder::Browsing,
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
        menu.row_height = menu.row_height.min(40.0);
        column_headings(menu);
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            for action in Action::all() {
                let labels = [
                    slot_labels(&settings.keys, action, &layout),
                    slot_labels(&settings.buttons, action, &brand),
                ];
                let awaited = rebinder.awaited_column(action);
                if let Some(column) = action_row(menu, action, labels, awaited) {
                    *rebinder = Rebinder::Listening {
                        slot: Slot { action, column },
                        seconds_left: TIMEOUT_SECONDS,
                    };
                    commands.insert_resource(InputCapture::Everything);
                }
            }
            if menu.button(menu.label("undo", "reset-controls")) {
                settings.keys = default();
                settings.buttons = default();
                *rebinder = Rebinder::Reset;
            }
        });
        menu.tip(status_line(&rebinder, words), NOTE_HEIGHT);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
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

fn status_line(rebinder: &Rebinder, words: &Words) -> String {
    let name = |action| ("action", words.variant("action", action).into());
    match *rebinder {
        Rebinder::Browsing | Rebinder::Answered(RebindResult::Done) => words.get("rebind-browsing"),
        Rebinder::Listening { slot, seconds_left } => {
            let id = if slot.is_for_key() {
                "rebind-press-key"
            } else {
                "rebind-press-button"
            };
            words.with(
                id,
                [
                    name(slot.action),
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
