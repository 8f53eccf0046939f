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
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_overlay.run_if(input_toggle_active(false, KeyCode::F9)),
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

    let mut counts = BTreeMap::<_, usize>::new();
    for (name, &cell, contact) in world.query::<(&Name, &Cell, &Contact)>().iter(world) {
        *counts.entry(name.to_string()).or_default() += 1;
        let colour = match contact {
            Contact::Solid(_) => Color32::RED,
            Contact::Harmful => Color32::YELLOW,
            _ => Color32::GREEN,
        };
        let at = floor.min + centre(cell) * layout.cell;
        painter.circle(
            pos2(at.x, at.y),
            layout.cell * 0.12,
            colour,
            (1.0, Color32::BLACK),
        );
    }
    let mut lines = vec![format!("step {}", world.resource::<Run>().steps)];
    lines.extend(
        counts
            .iter()
            .map(|(name, count)| format!("{count} × {name}")),
    );
    let pointed_at = egui.pointer_latest_pos().and_then(|at| {
        let cell = ((Vec2::new(at.x, at.y) - floor.min) / layout.cell).floor();
        world
            .resource::<Grid>()
            .get(Cell::new(cell.x as i32, cell.y as i32))
    });
    let snake = world
        .query_filtered::<Entity, (With<Body>, With<PlayerOne>)>()
        .single(world)?;
    lines.extend(describe(world, pointed_at.map_or(snake, |it| it.entity()))?);

    let text = painter.layout(
        lines.join("\n"),
        FontId::monospace(11.0),
        Color32::WHITE,
        layout.panel.width(),
    );
    let corner = pos2(layout.panel.min.x, layout.panel.max.y);
    let area = Align2::LEFT_BOTTOM.anchor_size(corner, text.size());
    painter.rect_filled(area.expand(6.0), 0.0, Color32::BLACK);
    painter.galley(area.min, text, Color32::WHITE);
    Ok(())
}

fn paint_grid(painter: &Painter, floor: Rect, side: f32, rules: &Rules) {
    let (stroke, font) = (
        egui::Stroke::new(1.0, Color32::from_gray(128)),
        FontId::monospace(10.0),
    );
    let number = |at, anchor, number: i32| {
        if side >= 14.0 || number % 10 == 0 {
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
    const LONGEST_LINE: usize = 100;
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
