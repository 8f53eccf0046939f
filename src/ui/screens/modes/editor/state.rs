//! How the author of a level is working.

use bevy::prelude::*;

use super::{details::Field, things::Thing};
use crate::{
    controls::InputCapture,
    game::{Cell, Tile},
    levels::{Draft, Mirror, Tool, line},
    ui::typing::Typing,
};

/// How the author is working, as opposed to what they have made.
#[derive(Resource)]
pub(super) struct EditorState {
    pub(super) mode: EditorMode,
    pub(super) tool: Tool,
    pub(super) mirror: Mirror,
    pub(super) pen: Cell,
    /// Where the line that is being drawn starts.
    pub(super) line_start: Option<Cell>,
    /// All that can be placed. It is read when the editor opens.
    pub(super) things: Vec<Thing>,
    /// The line that is typed, while one is.
    pub(super) typed: Field,
}

impl Default for EditorState {
    fn default() -> Self {
        Self {
            mode: EditorMode::Menu,
            tool: Tool::Wall,
            mirror: Mirror::Off,
            pen: Cell::new(10, 8),
            line_start: None,
            things: Vec::new(),
            typed: Field::Name,
        }
    }
}

/// What keys and buttons are doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EditorMode {
    Menu,
    /// Moving the pen over the grid.
    MovingPen,
    /// Moving the pen, and painting each cell on the way.
    Painting,
    /// Changing the level's name, size, goal and so on.
    Details,
    /// Picking a creature or another thing to place.
    PickingThing,
    /// Being asked about unsaved work.
    ConfirmingExit,
}

impl EditorState {
    pub(super) fn has_pen(&self) -> bool {
        matches!(self.mode, EditorMode::MovingPen | EditorMode::Painting)
    }

    /// The mouse can go straight to the grid. Keys need a pen there.
    pub(super) fn take_up(&mut self, tool: Tool, is_by_mouse: bool, commands: &mut Commands) {
        self.tool = tool;
        let mode = if is_by_mouse {
            EditorMode::Menu
        } else {
            EditorMode::MovingPen
        };
        self.set_mode(mode, commands);
    }

    /// The tool's place in the palette, where all the things share the last.
    pub(super) fn place_of_tool(&self) -> usize {
        let place = Tool::PLAIN.iter().position(|&tool| tool == self.tool);
        place.unwrap_or(Tool::PLAIN.len())
    }

    pub(super) fn thing(&self, tile: Tile) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.tile == tile)
    }

    /// Draws the line from its start to the pen, if one has been started.
    pub(super) fn finish_line(&mut self, draft: &mut Draft) {
        if let Some(start) = self.line_start.take() {
            let size = draft.level().maze.size();
            let mut cells = line(start, self.pen);
            cells.retain(|&cell| size.contains(cell));
            draft.begin_edit();
            draft.paint_stroke(&cells, Tool::Wall, self.mirror);
        }
    }

    pub(super) fn set_mode(&mut self, mode: EditorMode, commands: &mut Commands) {
        self.mode = mode;
        self.line_start = None;
        match mode {
            EditorMode::MovingPen | EditorMode::Painting => {
                commands.insert_resource(InputCapture::Actions)
            }
            EditorMode::Details
            | EditorMode::PickingThing
            | EditorMode::Menu
            | EditorMode::ConfirmingExit => Typing::stop(commands),
        }
    }
}

/// Whether a tool paints as it is dragged. Starts, tunnels and most things are placed one at a time.
pub(super) fn drags(tool: Tool) -> bool {
    matches!(
        tool,
        Tool::Wall | Tool::Floor | Tool::Place(Tile::Ice | Tile::Quicksand)
    )
}
