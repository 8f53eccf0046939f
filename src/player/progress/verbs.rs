//! What player one has done to creatures, fruit, lanterns and ice so far, in any kind of run.
//!
//! What the board's [`Tally`] has is taken from there. The rest leaves out the kills of charms and rivals, which it includes.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    Body, BossNews, Cell, Coiled, Count, CreatureNews, Deed, Happening, Lantern, PlayerOne, Rules,
    Run, Streak, Tally, Verb,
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
    tally: Tally,
    unlit_lanterns: Vec<Cell>,
}

#[derive(SystemParam)]
pub(super) struct Observed<'w, 's> {
    player: Single<'w, 's, (Entity, &'static Body, Option<&'static Tally>), With<PlayerOne>>,
    cells: Query<'w, 's, &'static Cell>,
    lanterns: Query<'w, 's, (&'static Cell, &'static Lantern)>,
    rules: Res<'w, Rules>,
    run: Res<'w, Run>,
}

/// Run this before the first step and after each.
pub(super) fn count_verbs(
    now: Observed,
    mut news: MessageReader<CreatureNews>,
    mut boss_news: MessageReader<BossNews>,
    mut coils: MessageReader<Coiled>,
    mut memory: Local<Memory>,
) -> Verbs {
    let (snake, _, tally) = *now.player;
    let own_coils = coils.read().filter(|coil| coil.snake == snake);
    let squeezed = Vec::from_iter(own_coils.flat_map(|coil| coil.squeezed.iter().copied()));
    let lit = squeezed
        .iter()
        .filter(|it| memory.unlit_lanterns.contains(it))
        .count();
    if let Some(tally) = tally {
        memory.add_gains(tally);
    }

    let verbs = &mut memory.verbs;
    verbs.things_in_coil = squeezed.len() as u32;
    verbs.creatures_in_coil = 0;
    verbs.lanterns_lit += lit as u32;
    for BossNews(deed) in boss_news.read() {
        if matches!(deed, Deed::Hurt { verb, .. } if *verb == Some(Verb::Bite)) {
            verbs.bites += 1;
        }
    }
    for news in news.read() {
        memory.add_news(news, !squeezed.is_empty(), &now);
    }

    let unlit = now.lanterns.iter().filter(|(_, lantern)| !lantern.is_lit);
    memory.unlit_lanterns = unlit.map(|(&cell, _)| cell).collect();
    memory.verbs
}

impl Memory {
    /// Each board of an expedition has a new tally, so only what it has gained is added.
    fn add_gains(&mut self, tally: &Tally) {
        let gain = |count| tally.get(count).saturating_sub(self.tally.get(count));
        self.verbs.blocks += gain(Count::Blocks);
        self.verbs.ripe_meals += gain(Count::RipeMeals);
        self.verbs.steps_on_ice += gain(Count::Ice);
        self.tally = tally.clone();
    }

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
