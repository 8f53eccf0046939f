//! The egui overlay: one file for each screen, all built from the same few widgets.

mod arrangement;
mod board_overlay;
mod custom_speeds;
mod feat_names;
mod focus;
mod fonts;
mod game_names;
mod key_labels;
mod menu_presses;
mod names;
mod notices;
mod pasting;
mod pointer_steering;
mod position;
mod prelude;
mod problems;
mod rectangles;
mod screen_reader;
mod screens;
mod shouts;
mod show;
mod spots;
mod system_fonts;
mod typing;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui,
};

#[cfg(feature = "dev_tools")]
pub(crate) use self::screens::reload_map;
use crate::{
    flow::{Page, Phase, Screen},
    graphics::Layout,
    player::settings::Settings,
    theme::Theme,
};

const LIFT_SECONDS: f32 = 0.12;
const SCROLL_BAR_WIDTH: f32 = 12.0;

pub(crate) fn plugin(app: &mut App) {
    // One font texture has no use for bindless mode, which warns on drivers that lack it.
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    });
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings.auto_create_primary_context = false;
    // An input method would swallow the steering keys.
    egui_settings.enable_ime = false;
    // Keys reach the menus as actions, as gamepad buttons do.
    egui_settings
        .input_system_settings
        .run_write_keyboard_input_messages_system = false;

    // Without this order, a glyph is missing from the first frame that uses it.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );

    app.add_computed_state::<Panel>();
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            UiLayer::OverBoard,
            UiLayer::Labels,
            UiLayer::Marks,
            UiLayer::Panel,
            UiLayer::Notices,
        )
            .chain(),
    );
    app.add_systems(
        Update,
        (
            follow_zoom,
            follow_theme.run_if(resource_changed::<Theme>),
            follow_motion.run_if(resource_changed::<Settings>),
            widgets::forget_pictures,
        )
            .chain()
            .in_set(UiSet::Style),
    );
    app.add_plugins((
        arrangement::plugin,
        pointer_steering::plugin,
        typing::plugin,
        pasting::plugin,
        fonts::plugin,
        key_labels::plugin,
        menu_presses::plugin,
        board_overlay::plugin,
        screens::plugin,
        show::plugin,
        notices::plugin,
        position::plugin,
        screen_reader::plugin,
    ));
}

/// Which menu, card or HUD is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Panel {
    Title,
    Page(Page),
    Hud,
    Pause,
    Question,
    Result,
    Choosing,
    Viewer,
    Editor,
}

impl Panel {
    /// A panel of tiles takes the whole window.
    fn is_made_of_tiles(self) -> bool {
        matches!(
            self,
            Self::Title
                | Self::Choosing
                | Self::Page(
                    Page::QuickPlay
                        | Page::Watch
                        | Page::Twists
                        | Page::PartyTwists
                        | Page::LevelTwists
                        | Page::Journey
                        | Page::Ending
                        | Page::Challenge
                )
        )
    }
}

impl ComputedStates for Panel {
    type SourceStates = (Screen, Option<Phase>, Page);

    fn compute(sources: Self::SourceStates) -> Option<Self> {
        Some(match sources {
            (Screen::Title, _, Page::Closed) => Self::Title,
            (Screen::Editor, _, Page::Closed) => Self::Editor,
            (Screen::Replay, _, Page::Closed) => Self::Viewer,
            (_, Some(Phase::Paused), Page::Closed) => Self::Pause,
            (_, Some(Phase::AskingToEnd), Page::Closed) => Self::Question,
            (_, Some(Phase::Ended), Page::Closed) => Self::Result,
            (_, Some(Phase::Choosing), Page::Closed) => Self::Choosing,
            (_, _, Page::Closed) => Self::Hud,
            (_, _, page) => Self::Page(page),
        })
    }
}

/// The UI's systems outside the egui pass. `frame.rs` puts them in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum UiSet {
    /// Takes the presses that mean the same on every page.
    Shortcuts,
    /// Follows the language, and finds fonts for new letters.
    Fonts,
    /// Works out what each action's key or button is called.
    KeyLabels,
    /// Makes egui follow the theme and the window's scale.
    Style,
    /// Does what single screens need before they are drawn.
    Screens,
    /// Adds and removes the notices.
    Notices,
    /// Gives a press to the menu, and moves its focus.
    Focus,
}

/// The layers of the overlay, from the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum UiLayer {
    /// The board itself, for the pointer.
    OverBoard,
    /// What any run may have written over its board.
    Labels,
    /// What one screen draws over the board.
    Marks,
    Panel,
    Notices,
}

fn follow_zoom(mut egui: Single<&mut EguiContext>, layout: Res<Layout>) {
    egui.get_mut().set_zoom_factor(layout.zoom);
}

/// egui eases a widget as the focus comes and goes, unless it is given no time for it.
fn follow_motion(mut egui: Single<&mut EguiContext>, settings: Res<Settings>) {
    let seconds = if settings.reduced_motion {
        0.0
    } else {
        LIFT_SECONDS
    };
    egui.get_mut()
        .all_styles_mut(|style| style.animation_time = seconds);
}

/// Our widgets paint themselves. This is for what egui draws: glyph edges and scroll bars.
fn follow_theme(mut egui: Single<&mut EguiContext>, theme: Res<Theme>) {
    let look = theme.menus;
    let is_dark = look.text.luminance() > look.panel.luminance();
    egui.get_mut().all_styles_mut(|style| {
        style.visuals = if is_dark {
            egui::Visuals::dark()
        } else {
            egui::Visuals::light()
        };
        style.visuals.override_text_color = Some(look.muted.into());
        style.visuals.extreme_bg_color = look.button.mix(look.text, 0.12).into();
        let widgets = &mut style.visuals.widgets;
        for state in [
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
        ] {
            state.bg_fill = look.chart().into();
            state.corner_radius = look.corner_radius.into();
        }
        style.spacing.item_spacing = egui::Vec2::ZERO;
        style.spacing.scroll = egui::style::ScrollStyle {
            bar_width: SCROLL_BAR_WIDTH,
            bar_inner_margin: 0.0,
            bar_outer_margin: 3.0,
            handle_min_length: 3.0 * SCROLL_BAR_WIDTH,
            ..egui::style::ScrollStyle::solid()
        };
    });
}
