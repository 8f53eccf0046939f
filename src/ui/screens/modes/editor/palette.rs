//! The editor's tools, with Undo, Redo and the mirror, and the page of things to place.

use super::state::{EditorMode, EditorState};
use crate::{
    game::Tile,
    levels::{Draft, Mirror, Tool},
    ui::prelude::*,
};

const THINGS_ON_A_LINE: usize = 3;

pub(super) fn palette(
    menu: &mut Menu,
    commands: &mut Commands,
    editor: &mut EditorState,
    draft: &mut Draft,
) {
    let words = menu.brush.words;
    let height = ((menu.room() - menu.height_of(4) - (menu.gold_height() - menu.row_height)) / 3.0
        - 11.0)
        .clamp(48.0, 88.0);
    for (index, tool) in Tool::PLAIN.into_iter().enumerate() {
        match index {
            0 => menu.columns(3, height),
            // This line ends with the button for things.
            3 => menu.columns(4, height),
            _ => {}
        }
        if let Some(row) = menu.icon_button(tool_label(menu, tool), tool == editor.tool) {
            editor.take_up(tool, row.click.is_some(), commands);
        }
    }
    things_button(menu, commands, editor);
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

fn tool_label(menu: &Menu, tool: Tool) -> Label {
    let (icon, message) = match tool {
        Tool::Wall => ("wall", "tool-wall"),
        Tool::Floor => ("eraser", "tool-floor"),
        Tool::Start => ("start", "tool-start"),
        Tool::Tunnel => ("tunnel", "tool-tunnel"),
        Tool::Line => ("line", "tool-line"),
        Tool::Fill => ("bucket", "tool-fill"),
        Tool::Place(_) => ("plus", "tool-things"),
    };
    menu.label(icon, message)
}

/// It shows the thing that is being placed, if one is.
fn things_button(menu: &mut Menu, commands: &mut Commands, editor: &mut EditorState) {
    let in_hand = match editor.tool {
        Tool::Place(tile) => editor.things.iter().position(|thing| thing.tile == tile),
        _ => None,
    };
    let label = match in_hand {
        Some(index) => editor.things[index].label(&menu.brush),
        None => tool_label(menu, Tool::Place(Tile::Food)),
    };
    if menu.icon_button(label, in_hand.is_some()).is_some() {
        editor.set_mode(EditorMode::PickingThing, commands);
        menu.focus_on(in_hand.unwrap_or(0));
    }
}

pub(super) fn pick_thing(menu: &mut Menu, commands: &mut Commands, editor: &mut EditorState) {
    let mut picked = None;
    menu.subheading(menu.brush.words.get("tool-things"));
    menu.list(menu.height_of(1), |menu| {
        let lines = editor.things.len().div_ceil(THINGS_ON_A_LINE);
        let height = (menu.room() / lines as f32 - 11.0).clamp(64.0, 96.0);
        for line in editor.things.chunks(THINGS_ON_A_LINE) {
            let mut places = menu.places(&[1.0; THINGS_ON_A_LINE], height);
            places.truncate(line.len());
            menu.put_next_rows(places, true);
            for thing in line {
                let tool = Tool::Place(thing.tile);
                if let Some(row) = menu.icon_button(thing.label(&menu.brush), tool == editor.tool) {
                    picked = Some((tool, row.click.is_some()));
                }
            }
        }
    });
    if menu.back() {
        editor.set_mode(EditorMode::Menu, commands);
        menu.focus_on(Tool::PLAIN.len());
    } else if let Some((tool, is_by_mouse)) = picked {
        editor.take_up(tool, is_by_mouse, commands);
        menu.focus_on(editor.place_of_tool());
    }
}
