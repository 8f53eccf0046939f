//! What player one has done to creatures, fruit, lanterns and ice so far, in any kind of run.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    Ate, Body, BossNews, Cell, Coiled, Creature, CreatureNews, Deed, Grid, Happening, Lantern,
    PlannedMove, PlayerOne, Ripe, Rules, Run, Streak, Verb, has_hit_body,
};

#[derive(Clone, Copy, Default)]
pub(super) struct Verbs {
    pub(super) bites: u32,
    /// The creatures that a bite killed.
    pub(super) bitten: u32,
    /// The charges that its body stopped.
    pub(super) blocks: u32,
    /// The things, and of those the creatures, that this step's coil squeezed.
    pub(super) things_in_coil: u32,
    pub(super) creatures_in_coil: u32,
    pub(super) best_streak: u32,
    pub(super) ripe_meals: u32,
    pub(super) steps_on_ice: u32,
    pub(super) lanterns_lit: u32,
}

/// What is remembered from one step to the next.
#[derive(Default)]
pub(super) struct Memory {
    verbs: Verbs,
    streak: Streak,
    ripe_fruit: Vec<Cell>,
    unlit_lanterns: Vec<Cell>,
}

#[derive(SystemParam)]
pub(super) struct Observed<'w, 's> {
    player: Single<'w, 's, (Entity, &'static Body, &'static PlannedMove), With<PlayerOne>>,
    cells: Query<'w, 's, &'static Cell>,
    creatures: Query<'w, 's, &'static Creature>,
    ripe_fruit: Query<'w, 's, &'static Cell, With<Ripe>>,
    lanterns: Query<'w, 's, (&'static Cell, &'static Lantern)>,
    rules: Res<'w, Rules>,
    grid: Res<'w, Grid>,
    run: Res<'w, Run>,
}

/// Run this before the first step and after each.
pub(super) fn count_verbs(
    now: Observed,
    mut news: MessageReader<CreatureNews>,
    mut boss_news: MessageReader<BossNews>,
    mut coils: MessageReader<Coiled>,
    mut meals: MessageReader<Ate>,
    mut memory: Local<Memory>,
) -> Verbs {
    let (snake, _, planned) = *now.player;
    let own_coils = coils.read().filter(|coil| coil.snake == snake);
    let squeezed = Vec::from_iter(own_coils.flat_map(|coil| coil.squeezed.iter().copied()));
    let lit = squeezed
        .iter()
        .filter(|it| memory.unlit_lanterns.contains(it))
        .count();
    let is_ripe = |meal: &&Ate| meal.snake == snake && memory.ripe_fruit.contains(&meal.cell);
    let ripe_meals = meals.read().filter(is_ripe).count();
    // Between two stages of an expedition, the last move is still there.
    let is_ice = |cell| now.grid.is_ice(cell, &now.rules);
    let is_on_ice = now.run.interlude.is_none() && planned.target.is_some_and(is_ice);

    let verbs = &mut memory.verbs;
    verbs.things_in_coil = squeezed.len() as u32;
    verbs.creatures_in_coil = 0;
    verbs.lanterns_lit += lit as u32;
    verbs.ripe_meals += ripe_meals as u32;
    verbs.steps_on_ice += u32::from(is_on_ice);
    for BossNews(deed) in boss_news.read() {
        match deed {
            Deed::Blocked { by_snake: true } => verbs.blocks += 1,
            Deed::Hurt { verb, .. } if *verb == Some(Verb::Bite) => verbs.bites += 1,
            _ => {}
        }
    }
    for news in news.read() {
        memory.add_news(news, !squeezed.is_empty(), &now);
    }

    let unlit = now.lanterns.iter().filter(|(_, lantern)| !lantern.is_lit);
    memory.unlit_lanterns = unlit.map(|(&cell, _)| cell).collect();
    memory.ripe_fruit = now.ripe_fruit.iter().copied().collect();
    memory.verbs
}

impl Memory {
    fn add_news(&mut self, news: &CreatureNews, has_coiled: bool, now: &Observed) {
        let verbs = &mut self.verbs;
        let is_kill = matches!(news.happening, Happening::Died(_));
        match news.happening {
            Happening::Hurt(Verb::Bite) | Happening::Died(Verb::Bite) if now.has_bitten(news) => {
                verbs.bites += 1;
                verbs.bitten += u32::from(is_kill);
            }
            Happening::Hurt(Verb::Coil) | Happening::Died(Verb::Coil) if has_coiled => {
                verbs.creatures_in_coil += 1;
            }
            Happening::Blocked if has_hit_body(news, &now.creatures, &now.grid, &now.rules) => {
                verbs.blocks += 1;
            }
            _ => return,
        }
        if is_kill {
            verbs.best_streak = verbs.best_streak.max(self.streak.add_kill(now.run.steps));
        }
    }
}

impl Observed<'_, '_> {
    /// A rival can bite too. The head that bit is on the creature's cell, or beside it.
    fn has_bitten(&self, news: &CreatureNews) -> bool {
        let (_, body, _) = *self.player;
        let is_beside = |head: &Cell| head.distance(news.cell) <= 1;
        !self.rules.has_several_snakes() || self.cells.get(body.head()).is_ok_and(is_beside)
    }
}
