//! What a boss can see of the board. It goes through no tunnel, and over no edge.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    board::{Body, Boss, Crash, Grid, Heading, Lantern, Run, Speed},
    cell::{Cell, Direction},
    creatures::Scene,
    rules::{BossPhase, Rules, Seat, Trick},
};

pub(super) struct Arena<'a> {
    pub(super) rules: &'a Rules,
    pub(super) grid: &'a Grid,
    pub(super) phase: &'a BossPhase,
    /// Each living snake's head and heading, in the order of the seats.
    heads: Vec<(Cell, Direction)>,
    /// The cells beside each head, and those that it will reach before its player could turn.
    paths: Vec<Cell>,
    pub(super) lanterns: usize,
    /// These are sorted.
    pub(super) lit_lanterns: Vec<Cell>,
    least_warning: u8,
}

/// All that an [`Arena`] needs besides the grid.
#[derive(SystemParam)]
pub(super) struct Surroundings<'w, 's> {
    pub(super) rules: Res<'w, Rules>,
    pub(super) run: Res<'w, Run>,
    speed: Res<'w, Speed>,
    snakes: Query<'w, 's, (&'static Seat, &'static Body, &'static Heading), Without<Crash>>,
    cells: Query<'w, 's, &'static Cell>,
    lanterns: Query<'w, 's, (&'static Cell, &'static Lantern)>,
}

impl Surroundings<'_, '_> {
    pub(super) fn arena<'a>(&'a self, boss: &Boss, grid: &'a Grid) -> Result<Arena<'a>> {
        let rules = &*self.rules;
        let least_warning = Scene::least_warning(rules, self.speed.step_ms());
        let mut heads = Vec::new();
        let mut paths = Vec::new();
        for (_, body, &Heading(way)) in self.snakes.iter().sort::<&Seat>() {
            let head = *self.cells.get(body.head())?;
            heads.push((head, way));
            paths.extend(rules.neighbours(head));
            paths.extend(rules.cells_ahead(head, way).take(least_warning.into()));
        }
        let lit = self.lanterns.iter().filter(|(_, lantern)| lantern.is_lit);
        let mut lit_lanterns: Vec<_> = lit.map(|(&cell, _)| cell).collect();
        lit_lanterns.sort_unstable();
        Ok(Arena {
            rules,
            grid,
            phase: &rules.boss().ok_or("the rules have no boss")?.phases[boss.phase],
            heads,
            paths,
            lanterns: self.lanterns.count(),
            lit_lanterns,
            least_warning,
        })
    }
}

/// The tricks that `boss` may use in this step.
pub(super) fn tricks_of<'a>(boss: &Boss, rules: &'a Rules) -> &'a [Trick] {
    match rules.boss() {
        Some(it) if !boss.is_pausing() => &it.phases[boss.phase].tricks,
        _ => &[],
    }
}

/// The cells within `reach` columns and rows of any of `cells`, those included. They are sorted.
pub(super) fn spread(cells: &[Cell], reach: i32) -> Vec<Cell> {
    let mut all: Vec<_> = cells.iter().flat_map(|cell| cell.square(reach)).collect();
    all.sort_unstable();
    all.dedup();
    all
}

impl Arena<'_> {
    /// `steps`, or more if a person needs longer to see a harm coming.
    pub(super) fn fair(&self, steps: u8) -> u8 {
        steps.max(self.least_warning)
    }

    /// Whether nothing on `cell` stops a boss. It tramples food.
    pub(super) fn is_clear(&self, cell: Cell) -> bool {
        self.grid.is_free(cell) || self.grid.is_food(cell)
    }

    /// Whether something that came onto `cell` unannounced would give a player no time to turn.
    pub(super) fn is_in_a_path(&self, cell: Cell) -> bool {
        self.paths.contains(&cell)
    }

    pub(super) fn can_enter(&self, cell: Cell) -> bool {
        self.is_clear(cell) && !self.is_in_a_path(cell)
    }

    pub(super) fn distance_to_heads(&self, cell: Cell) -> u32 {
        let distances = self.heads.iter().map(|(head, _)| head.distance(cell));
        distances.min().unwrap_or(u32::MAX)
    }

    /// Where the head nearest to `boss` will be after `steps` straight on, or just before a wall.
    pub(super) fn prey(&self, boss: &Boss, steps: u8) -> Cell {
        let from = boss.cells[0];
        let nearest = self.heads.iter().min_by_key(|(it, _)| it.distance(from));
        let Some(&(head, way)) = nearest else {
            return from;
        };
        let line = self.rules.cells_ahead(head, way).take(steps.into());
        let on_floor = line.take_while(|&cell| self.grid.is_floor(cell));
        on_floor.last().unwrap_or(head)
    }

    /// The floor within `reach` columns and rows of any of `cells`.
    pub(super) fn floor_round(&self, cells: &[Cell], reach: i32) -> Vec<Cell> {
        let mut floor = spread(cells, reach);
        floor.retain(|&cell| self.grid.is_floor(cell));
        floor
    }
}
