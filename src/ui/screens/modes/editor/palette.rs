//! The editor's tools, with Undo, Redo and the mirror.

use super::state::{EditorMode, EditorState};
use crate::{
    levels::{Draft, Mirror, Tool},
    ui::prelude::*,
};

pub(super) fn palette(
    menu: &mut Menu,
    commands: &mut Commands,
    editor: &mut EditorState,
    draft: &mut Draft,
) {
    let words = menu.brush.words;
    let height = ((menu.room() - menu.height_of(4)) / 3.0 - 11.0).clamp(48.0, 88.0);
    for tools in Tool::VARIANTS.chunks(3) {
        menu.columns(3, height);
        for &tool in tools {
            let label = Label::new(tool_icon(tool), words.variant("tool", tool));
            if let Some(row) = menu.icon_button(label, tool == editor.tool) {
                editor.tool = tool;
                // The mouse can go straight to the grid. Keys need a pen there.
                let mode = if row.click.is_some() {
                    EditorMode::Menu
                } else {
                    EditorMode::MovingPen
                };
                editor.set_mode(mode, commands);
            }
        }
    }
    menu.columns(3, height);
    let undo = Button::new(menu.label("undo", "undo")).disabled_if(!draft.can_undo());
    if menu.icon_button(undo, false).is_some() {
        draft.undo();
    }
    let redo = Button::new(menu.label("redo", "redo")).disabled_if(!draft.can_redo());
    if menu.icon_button(redo, false).is_some() {
        draft.redo();
    }
    let icon = format!(
        "mirror-{}",
        serde_variant::to_variant_name(&editor.mirror).unwrap_or_default()
    );
    let mirror =
        Button::new(menu.label(&icon, "mirror")).aside(words.variant("mirror", editor.mirror));
    if menu
        .icon_button(mirror, editor.mirror != Mirror::Off)
        .is_some()
    {
        editor.mirror = Mirror::VARIANTS[(editor.mirror as usize + 1) % Mirror::VARIANTS.len()];
    }
}

fn tool_icon(tool: Tool) -> &'static str {
    match tool {
        Tool::Wall => "wall",
        Tool::Floor => "eraser",
        Tool::Start => "start",
        Tool::Tunnel => "tunnel",
        Tool::Line => "line",
        Tool::Fill => "bucket",
    }
}
