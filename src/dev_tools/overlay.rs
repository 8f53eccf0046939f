//! F9 shows the grid, the entities, and the components of the one under the pointer.

use std::collections::BTreeMap;

use bevy::{input::common_conditions::input_toggle_active, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, FontId, Id, LayerId, Order, Painter, pos2},
};

use crate::{
    game::{Body, Cell, Contact, Grid, PlayerOne, Rules, Run},
    graphics::{Layout, centre},
    ui::UiLayer,
};

/// In cells that are narrower than this many points, only every tenth row and column is numbered.
const NARROWEST_NUMBERED_CELL: f32 = 14.0;
const LONGEST_LINE: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_overlay
            .run_if(input_toggle_active(false, KeyCode::F9))
            .after(UiLayer::Notices),
    );
}

/// This reads any component of any entity through reflection, which takes the whole world.
fn show_overlay(world: &mut World) -> Result {
    let egui = world
        .query::<&mut EguiContext>()
        .single_mut(world)?
        .get_mut()
        .clone();
    let painter = egui.layer_painter(LayerId::new(Order::Debug, Id::new("dev tools")));
    let layout = *world.resource::<Layout>();
    let Some(floor) = layout.floor else {
        return Ok(());
    };
    paint_grid(&painter, floor, layout.cell, world.resource::<Rules>());
    mark_entities(world, &painter, floor, layout.cell);

    let mut lines = vec![format!("step {}", world.resource::<Run>().steps)];
    lines.extend(count_entities(world));
    let inspected = match entity_under_pointer(world, &egui, &layout) {
        Some(entity) => entity,
        None => world
            .query_filtered::<Entity, (With<Body>, With<PlayerOne>)>()
            .single(world)?,
    };
    lines.extend(describe(world, inspected)?);
    paint_lines(&painter, &lines, layout.panel);
    Ok(())
}

/// Puts a dot on each entity of the board, whose colour says what it is to a snake.
fn mark_entities(world: &mut World, painter: &Painter, floor: Rect, side: f32) {
    for (&cell, contact) in world.query::<(&Cell, &Contact)>().iter(world) {
        let colour = match contact {
            Contact::Solid(_) => Color32::RED,
            Contact::Harmful => Color32::YELLOW,
            _ => Color32::GREEN,
        };
        let at = floor.min + centre(cell) * side;
        painter.circle(pos2(at.x, at.y), side * 0.12, colour, (1.0, Color32::BLACK));
    }
}

/// A line for each name on the board, with how many entities have it.
fn count_entities(world: &mut World) -> Vec<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    let mut names = world.query_filtered::<&Name, (With<Cell>, With<Contact>)>();
    for name in names.iter(world) {
        *counts.entry(name.as_str()).or_default() += 1;
    }
    let line = |(name, count)| format!("{count} × {name}");
    counts.into_iter().map(line).collect()
}

fn entity_under_pointer(world: &World, egui: &egui::Context, layout: &Layout) -> Option<Entity> {
    let pointer = egui.pointer_latest_pos()?;
    let at = layout.on_board(Vec2::new(pointer.x, pointer.y))?.floor();
    let occupant = world
        .resource::<Grid>()
        .get(Cell::new(at.x as i32, at.y as i32))?;
    Some(occupant.entity())
}

/// Writes `lines` upwards from the foot of `panel`.
fn paint_lines(painter: &Painter, lines: &[String], panel: Rect) {
    let font = FontId::monospace(11.0);
    let text = painter.layout(lines.join("\n"), font, Color32::WHITE, panel.width());
    let area = Align2::LEFT_BOTTOM.anchor_size(pos2(panel.min.x, panel.max.y), text.size());
    painter.rect_filled(area.expand(6.0), 0.0, Color32::BLACK);
    painter.galley(area.min, text, Color32::WHITE);
}

fn paint_grid(painter: &Painter, floor: Rect, side: f32, rules: &Rules) {
    let stroke = egui::Stroke::new(1.0, Color32::from_gray(128));
    let font = FontId::monospace(10.0);
    let number = |at, anchor, number: i32| {
        if side >= NARROWEST_NUMBERED_CELL || number % 10 == 0 {
            painter.text(at, anchor, number, font.clone(), Color32::GRAY);
        }
    };
    for column in 0..rules.size.width {
        let x = floor.min.x + column as f32 * side;
        painter.vline(x, floor.min.y..=floor.max.y, stroke);
        number(pos2(x + 2.0, floor.min.y), Align2::LEFT_TOP, column);
    }
    for row in 0..rules.size.height {
        let y = floor.min.y + row as f32 * side;
        painter.hline(floor.min.x..=floor.max.x, y, stroke);
        number(pos2(floor.min.x + 2.0, y), Align2::LEFT_TOP, row);
    }
}

/// A line for each component of `entity` that is registered for reflection.
fn describe(world: &World, entity: Entity) -> Result<Vec<String>> {
    let components = world.inspect_entity(entity)?;
    let values = components.filter_map(|info| world.get_reflect(entity, info.type_id()?).ok());
    let line = |value: &dyn Reflect| {
        let short = ShortName(&format!("{value:?}")).to_string();
        short.chars().take(LONGEST_LINE).collect()
    };
    let mut lines: Vec<_> = values.filter(|it| !it.is::<Name>()).map(line).collect();
    lines.sort();
    let name = world.get::<Name>(entity).map_or("", Name::as_str);
    lines.insert(0, format!("\n{name} {entity}"));
    Ok(lines)
}
